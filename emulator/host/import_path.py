"""Keeps the files beside a game from being imported in place of the emulator's own modules."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def script_folder_last() -> Iterator[None]:
    """Have Python search the script's folder last, since a game may have its own `queue.py`.

    The MIDlet can still import that file, because its modules are not found through `sys.path`.
    """
    main = sys.modules["__main__"]
    script = None if getattr(main, "__spec__", None) else getattr(main, "__file__", None)
    folder = os.path.dirname(os.path.realpath(script)) if script else os.getcwd()
    ours = os.path.realpath(os.path.join(os.path.dirname(__file__), os.pardir, os.pardir))
    before = list(sys.path)
    if folder != ours:
        sys.path.sort(key=lambda entry: os.path.realpath(entry) == folder)
    try:
        yield
    finally:
        sys.path[:] = before
