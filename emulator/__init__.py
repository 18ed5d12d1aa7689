"""The handset and what surrounds it."""

import importlib
import os
from typing import TYPE_CHECKING, Any

from emulator.host.import_path import script_folder_last

if TYPE_CHECKING:
    from emulator.errors import BadInput
    from emulator.handset.handset import Handset

__all__ = ["BadInput", "Handset", "run"]

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# Lazily, so that a project which only has the package installed never loads pygame.
_HOMES = {"BadInput": "errors", "Handset": "handset.handset"}


def run(target: str | os.PathLike[str], *options: str) -> None:
    """`midp run TARGET`, for an IDE's Run button. Options default to the script's own."""
    with script_folder_last():
        from emulator.cli import main

        main.run(target, *options)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'emulator' has no attribute {name!r}")
    with script_folder_last():
        return getattr(importlib.import_module(f"emulator.{_HOMES[name]}"), name)
