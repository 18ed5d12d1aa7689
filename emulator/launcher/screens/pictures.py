"""Makes the icons and thumbnails of the menus, at the size that a row or a banner has for them."""

import array
import zlib
from collections.abc import Callable
from contextlib import suppress

import pygame

from midp.lang import IllegalArgumentException, OutOfMemoryError
from midp.lcdui import Font, Graphics, Image
from midp.lcdui._system.drawing import TOP_LEFT, draw_label, fill, gradient, mix, system_font
from midp.lcdui._system.own_images import argb_image
from midp.lcdui._system.view import Rect
from midp.lcdui._widgets import icons
from midp.lcdui._widgets.style import WHITE, current_style, outline

Painter = Callable[[Graphics, Rect], None]
"""Draws a picture within an area."""

_TILE_COLOURS = (0x2F6FC4, 0x2E9455, 0xC2452D, 0x8552B8, 0x16929B, 0xB8860B, 0xC03F7B, 0x56657A)
_FOLDER_COLOURS = (0xFFE08A, 0xE8A830)
_MAX_PIXELS = 1 << 20


def icon(name: str, read: Callable[[], bytes | None]) -> Painter:
    """A program's icon, which `read` gives. Without a good one, it gets a tile with its initial."""
    return _picture(read, lambda g, area: _draw_tile(g, area, name), framed=False)


def thumbnail(read: Callable[[], bytes | None], label: str = "") -> Painter:
    """A small copy of the screenshot that `read` gives, or else an empty frame with a label."""
    return _picture(read, lambda g, area: _draw_blank(g, area, label), framed=True)


def folder(g: Graphics, area: Rect) -> None:
    x, y, width, height = _square(area)
    edge, tab = mix(_FOLDER_COLOURS[1], 0, 0.3), max(2, height // 6)
    fill(g, (x + 1, y + tab, width // 2 - 1, tab), edge)
    body = x, y + 2 * tab - 1, width, height - 3 * tab + 1
    gradient(g, (x + 1, body[1] + 1, width - 2, body[3] - 2), _FOLDER_COLOURS)
    outline(g, body, edge)


def plus(g: Graphics, area: Rect) -> None:
    x, y, side, _ = square = _square(area)
    _draw_plate(g, square, _TILE_COLOURS[1])
    margin, inner = side // 4, side // 2 - max(1, side // 16)
    fill(g, (x + margin, y + inner, side - 2 * margin, side - 2 * inner), WHITE)
    fill(g, (x + inner, y + margin, side - 2 * inner, side - 2 * margin), WHITE)


def radio_button(on: bool) -> Painter:
    def paint(g: Graphics, area: Rect) -> None:
        style, (x, y, width, height) = current_style(), area
        side = style.line_height * 3 // 4
        mark = icons.mark(side, False, on, style.theme.muted, style.accent)
        g.drawImage(mark, x + (width - side) // 2, y + (height - side) // 2, TOP_LEFT)

    return paint


def _picture(read: Callable[[], bytes | None], otherwise: Painter, framed: bool) -> Painter:
    """A painter that reads and scales its picture when it is first in view, and then keeps it."""
    made: dict[tuple[int, int], Image | None] = {}

    def paint(g: Graphics, area: Rect) -> None:
        x, y, width, height = area
        room = max(1, width - 2 * framed), max(1, height - 2 * framed)
        if room not in made:
            made[room] = _fitted(read(), room)
        if (image := made[room]) is None:
            otherwise(g, area)
            return
        w, h = image.getWidth(), image.getHeight()
        x, y = x + (width - w) // 2, y + (height - h) // 2
        g.drawImage(image, x, y, TOP_LEFT)
        if framed:
            outline(g, (x - 1, y - 1, w + 2, h + 2), current_style().theme.muted)

    return paint


def _fitted(data: bytes | None, room: tuple[int, int]) -> Image | None:
    """Decode a picture and make it fill `room`. None if it is missing or damaged."""
    with suppress(IllegalArgumentException, OutOfMemoryError):
        image = Image.createImage(data, 0, len(data)) if data else None
        if image is None or image.getWidth() * image.getHeight() > _MAX_PIXELS:
            return None
        source = pygame.Surface(image._midp.surface.size, pygame.SRCALPHA)
        source.blit(image._midp.surface, (0, 0))
        if times := min(room[0] // source.width, room[1] // source.height):
            # Enlarged by a whole number first, so that the pixels of a tiny icon stay sharp.
            source = pygame.transform.scale_by(source, times + 1)
        width, height = source.get_rect().fit((0, 0, *room)).size
        scaled = pygame.transform.smoothscale(source, (max(1, width), max(1, height)))
        pixels = array.array("I", pygame.image.tobytes(scaled, "BGRA"))
        return argb_image(pixels.tolist(), *scaled.size)
    return None


def _draw_tile(g: Graphics, area: Rect, name: str) -> None:
    square = _square(area)
    _draw_plate(g, square, _TILE_COLOURS[zlib.crc32(name.encode()) % len(_TILE_COLOURS)])
    fonts = (system_font(size, bold=True) for size in (Font.SIZE_LARGE, Font.SIZE_MEDIUM))
    font = next((each for each in fonts if each.getHeight() <= square[3]), system_font(bold=True))
    initial = next((char for char in name if char.isalnum()), "?").upper()[0]
    draw_label(g, initial, square, font, WHITE, 0.5)


def _draw_plate(g: Graphics, area: Rect, colour: int) -> None:
    x, y, width, height = area
    gradient(g, (x + 1, y + 1, width - 2, height - 2), (mix(colour, WHITE, 0.3), colour))
    outline(g, area, mix(colour, 0, 0.3))


def _draw_blank(g: Graphics, area: Rect, label: str) -> None:
    style, (x, y, width, height) = current_style(), area
    frame = x + width // 8, y, width - width // 4, height
    style.draw_field(g, frame, False, style.separator)
    draw_label(g, label, frame, style.bold, style.theme.muted, 0.5)


def _square(area: Rect) -> Rect:
    x, y, width, height = area
    side = min(width, height)
    return x + (width - side) // 2, y + (height - side) // 2, side, side
