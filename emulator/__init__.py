"""Runs MIDlets: `Handset` drives a phone from Python, and `run` is the `midp run` command.

docs/architecture.md maps the folders.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

from emulator.host.import_path import script_folder_last

if TYPE_CHECKING:
    from emulator.errors import BadInput
    from emulator.handset.handset import Handset

__all__ = ["BadInput", "Handset", "run"]

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# Imported on first use: pytest loads our plugin in every project, and pygame is slow to import.
_HOMES = {"BadInput": "errors", "Handset": "handset.handset"}


def run(target: str | os.PathLike[str], *options: str) -> None:
    """Run the MIDlet `target` as `midp run` does, and exit. This is for an IDE's Run button.

    `options` are command-line options, such as `"--device", "k800"`. With none, those of the
    running script are used.
    """
    with script_folder_last():
        from emulator.cli import main

        main.run(target, *options)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'emulator' has no attribute {name!r}")
    with script_folder_last():
        return getattr(importlib.import_module(f"emulator.{_HOMES[name]}"), name)
