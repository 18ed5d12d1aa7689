"""Converts colours between RGB565 and RGB888, and makes surfaces in our pixel formats.

SDL converts 565 to 888 in three different ways, so that conversion is always done here.
"""

import pygame

ARGB_MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
MAX_CACHED_COLOURS = 4096

# A channel grows to 8 bits by repeating its top bits, so that the brightest value becomes 255.
_WIDE5 = [v << 3 | v >> 2 for v in range(32)]
_WIDE6 = [v << 2 | v >> 4 for v in range(64)]

# Tables from a pixel's high or low byte to an 8-bit channel. Green has bits in both bytes.
_RED = bytes(_WIDE5[high >> 3] for high in range(256))
_GREEN_HIGH = bytes(_WIDE6[(high & 7) << 3] for high in range(256))
_GREEN_LOW = bytes(_WIDE6[low >> 5] for low in range(256))
_BLUE = bytes(_WIDE5[low & 31] for low in range(256))


def to_565(rgb: int) -> int:
    """0xRRGGBB as RGB565, which keeps the top bits of each channel."""
    return rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F


class _Cache565(dict[int, int]):
    def __missing__(self, rgb: int) -> int:
        if len(self) >= MAX_CACHED_COLOURS:
            self.clear()
        pixel = self[rgb] = to_565(rgb)
        return pixel


cached_565 = _Cache565()
"""The results of `to_565`, by colour. One look-up is quicker than its eight operations."""


def to_888(pixel: int) -> int:
    """An RGB565 pixel as 0xRRGGBB."""
    return _WIDE5[pixel >> 11] << 16 | _WIDE6[pixel >> 5 & 63] << 8 | _WIDE5[pixel & 31]


def bytes_to_888(raw: bytes) -> bytes:
    """Little-endian RGB565 pixels as three bytes each: red, green and blue."""
    low, high = raw[0::2], raw[1::2]
    green = int.from_bytes(high.translate(_GREEN_HIGH)) | int.from_bytes(low.translate(_GREEN_LOW))
    rgb = bytearray(3 * len(low))
    rgb[0::3] = high.translate(_RED)
    rgb[1::3] = green.to_bytes(len(low))
    rgb[2::3] = low.translate(_BLUE)
    return bytes(rgb)


def new_565(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), 0, 16, (0xF800, 0x07E0, 0x001F, 0))


def new_drawable_565(width: int, height: int) -> pygame.Surface:
    """An RGB565 surface that is fast to draw on: its rows are not a multiple of 16 bytes apart.

    When they are, SDL on x86 bypasses the CPU's cache as it copies, and takes 20 times as long.
    """
    surface = new_565(width, height)
    if surface.get_pitch() % 16:
        return surface
    return new_565(width + 2, height).subsurface(0, 0, width, height)


def new_argb(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA, 32, ARGB_MASKS)
