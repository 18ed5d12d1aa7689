"""RGB565 pixels, shapes and glyphs: the only part of `midp` that uses pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

# The original pygame installs into the same folder, and draws clipped shapes differently.
if not getattr(pygame, "IS_CE", False):
    raise ImportError(
        "midp needs pygame-ce, but the original pygame is installed in its place. Run: "
        "pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
    )
