"""Record stores on disk."""

from emulator.backends.storage.shelf import Shelf

__all__ = ["Shelf"]
