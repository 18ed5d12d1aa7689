"""Remembers the strings drawn on a bitmap, so that tests and tools can read a screen as text.

Drawing only adds an entry, which is cheap. Whether a string has since been painted over is worked
out from the pixels, when someone asks for the `visible_text`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import pygame

from midp.raster.colour import new_565, to_565
from midp.raster.geometry import Box

if TYPE_CHECKING:
    from midp.raster.text.typeface import Typeface

TextIndex = dict[tuple[int, int, Box], tuple[str, "Typeface", int]]
"""Maps where a string was drawn, (x, top, clip), to (text, typeface, colour), oldest first."""

MAX_ENTRIES = 256

_SHADOW_OFFSET = 2
"""The same string drawn twice within this many pixels is one string with a shadow or outline."""


def trim(entries: TextIndex) -> None:
    """Drop old entries from a full index.

    The earlier places of a string that moves go first, so that a label drawn only once survives.
    """
    newest = {entry[0]: place for place, entry in entries.items()}
    for place in list(entries)[: -MAX_ENTRIES // 2]:
        if newest[entries[place][0]] is not place:
            del entries[place]
    for place in list(entries)[: -MAX_ENTRIES * 3 // 4]:
        del entries[place]


def copy_entries(source: TextIndex, target: TextIndex, dx: int, dy: int, box: Box) -> None:
    """Add the entries of a bitmap that was drawn, moved by (dx, dy), into `box` of another."""
    left, top, right, bottom = box
    moved: dict[Box, Box] = {}
    for (x, y, clip), entry in list(source.items()):
        x, y = x + dx, y + dy
        if y >= bottom or x >= right or y + entry[1].height <= top:
            continue
        new_clip = moved.get(clip)
        if new_clip is None:
            new_clip = moved[clip] = (
                max(clip[0] + dx, left),
                max(clip[1] + dy, top),
                min(clip[2] + dx, right),
                min(clip[3] + dy, bottom),
            )
        if new_clip[0] < new_clip[2] and new_clip[1] < new_clip[3]:
            place = (x, y, new_clip)
            target.pop(place, None)
            target[place] = entry
    if len(target) > MAX_ENTRIES:
        trim(target)


class _VisibleString(NamedTuple):
    """A string that can still be read. `pixels` marks its glyphs within `box`."""

    text: str
    x: int
    top: int
    baseline: int
    box: pygame.Rect
    pixels: pygame.Mask


def visible_text(entries: TextIndex, surface: pygame.Surface) -> list[str]:
    """The strings that can still be read on `surface`, in reading order.

    A string counts if all of its pixels still have its colour, and something else in its box does
    not. Otherwise it has been painted over, or cannot be told from its background.
    """
    shown: list[_VisibleString] = []
    for (x, top, clip), (text, face, rgb) in reversed(entries.items()):
        box = pygame.Rect(x, top, face.width(text), face.height).clip(
            clip[0], clip[1], clip[2] - clip[0], clip[3] - clip[1]
        )
        if not box:
            continue
        scratch = new_565(*box.size)
        face.draw(scratch, text, x - box.x, top - box.y, 0xFFFFFF)
        pixels, coloured = (
            _pixels_of_colour(scratch, 0xFFFFFF),
            _pixels_of_colour(surface.subsurface(box), rgb),
        )
        intact = 0 < pixels.count() == pixels.overlap_area(coloured, (0, 0))
        if intact and coloured.count() < box.width * box.height:
            found = _VisibleString(text, x, top, top + face.baseline, box, pixels)
            if not any(_is_redundant(found, newer) for newer in shown):
                shown.append(found)
    return [found.text for found in _reading_order(shown)]


def _pixels_of_colour(surface: pygame.Surface, rgb: int) -> pygame.Mask:
    # A colour key compares exactly; mask.from_threshold cannot on 565.
    keyed = new_565(*surface.get_size())
    keyed.blit(surface)
    keyed.set_colorkey(to_565(rgb))
    mask = pygame.mask.from_surface(keyed)
    mask.invert()
    return mask


def _is_redundant(old: _VisibleString, new: _VisibleString) -> bool:
    """Whether the older string is the newer one's shadow, or lies wholly within its pixels."""
    if old.text == new.text and max(abs(old.x - new.x), abs(old.top - new.top)) <= _SHADOW_OFFSET:
        return True
    offset = (new.box.x - old.box.x, new.box.y - old.box.y)
    return old.pixels.overlap_area(new.pixels, offset) == old.pixels.count()


def _reading_order(shown: list[_VisibleString]) -> list[_VisibleString]:
    """Sort strings into lines from the top, and each line from the left."""
    lines: list[list[_VisibleString]] = []
    for found in sorted(shown, key=lambda found: found.baseline):
        # Fonts of different sizes share a line without sharing a baseline.
        if lines and (found.top + found.baseline) // 2 < lines[-1][0].baseline:
            lines[-1].append(found)
        else:
            lines.append([found])
    return [found for line in lines for found in sorted(line, key=lambda found: found.x)]
