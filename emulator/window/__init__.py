"""The handset in a desktop window."""

from emulator.window.window import Window, show

__all__ = ["Window", "show"]
