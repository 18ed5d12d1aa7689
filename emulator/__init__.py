"""The handset and what surrounds it."""

import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from emulator.cli import run
    from emulator.errors import BadInput
    from emulator.handset import Handset

__all__ = ["BadInput", "Handset", "run"]

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# Lazily, so that a project which only has the package installed never loads pygame.
_HOMES = {"BadInput": "errors", "Handset": "handset", "run": "cli"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'emulator' has no attribute {name!r}")
    if name == "run":
        importlib.import_module("emulator.import_path").demote_script_folder()
    return getattr(importlib.import_module(f"emulator.{_HOMES[name]}"), name)
