"""The world's size. Its origin is at the bottom left, and y grows upwards."""

WIDTH = 176
HEIGHT = 220
CENTRE = WIDTH // 2

SCREEN_WIDTHS = 102, 176, 208, 240
"""The widths in pixels at which the world can be shown: the atlas is saved at each."""
