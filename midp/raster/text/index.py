"""Which strings a bitmap shows. Drawing only takes notes; the pixels are checked on demand."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import pygame

from midp.raster.colour import narrow, new_565

if TYPE_CHECKING:
    from midp.raster.text.typeface import Typeface

Box = tuple[int, int, int, int]
"""Left, top, right and bottom; the last two are just outside."""

TextIndex = dict[tuple[int, int, Box], tuple[str, "Typeface", int]]
"""(x, top, clip) to (text, typeface, colour), oldest first."""

MAX_NOTES = 256
_SHADOW_OFFSET = 2


def trim(notes: TextIndex) -> None:
    """Make room. The trail of a moving string goes before a label that was drawn once."""
    newest = {note[0]: place for place, note in notes.items()}
    for place in list(notes)[: -MAX_NOTES // 2]:
        if newest[notes[place][0]] is not place:
            del notes[place]
    for place in list(notes)[: -MAX_NOTES * 3 // 4]:
        del notes[place]


def carry(source: TextIndex, target: TextIndex, dx: int, dy: int, box: Box) -> None:
    """Note the text that a blit moved by (dx, dy) into a box of the target."""
    left, top, right, bottom = box
    moved: dict[Box, Box] = {}
    for (x, y, clip), note in list(source.items()):
        x, y = x + dx, y + dy
        if y >= bottom or x >= right or y + note[1].height <= top:
            continue
        seen = moved.get(clip)
        if seen is None:
            seen = moved[clip] = (
                max(clip[0] + dx, left),
                max(clip[1] + dy, top),
                min(clip[2] + dx, right),
                min(clip[3] + dy, bottom),
            )
        if seen[0] < seen[2] and seen[1] < seen[3]:
            place = (x, y, seen)
            target.pop(place, None)
            target[place] = note
    if len(target) > MAX_NOTES:
        trim(target)


class _Shown(NamedTuple):
    text: str
    x: int
    top: int
    baseline: int
    box: pygame.Rect
    ink: pygame.Mask


def visible_text(notes: TextIndex, surface: pygame.Surface) -> list[str]:
    shown: list[_Shown] = []
    for (x, top, clip), (text, face, rgb) in reversed(notes.items()):
        box = pygame.Rect(x, top, face.width(text), face.height).clip(
            clip[0], clip[1], clip[2] - clip[0], clip[3] - clip[1]
        )
        if not box:
            continue
        scratch = new_565(*box.size)
        face.draw(scratch, text, x - box.x, top - box.y, 0xFFFFFF)
        ink, coloured = _where(scratch, 0xFFFFFF), _where(surface.subsurface(box), rgb)
        intact = 0 < ink.count() == ink.overlap_area(coloured, (0, 0))
        if intact and coloured.count() < box.width * box.height:
            found = _Shown(text, x, top, top + face.baseline, box, ink)
            if not any(_repeats(found, newer) for newer in shown):
                shown.append(found)
    return [found.text for found in _reading_order(shown)]


def _where(surface: pygame.Surface, rgb: int) -> pygame.Mask:
    # A colour key compares exactly; mask.from_threshold cannot on 565.
    keyed = new_565(*surface.get_size())
    keyed.blit(surface)
    keyed.set_colorkey(narrow(rgb))
    mask = pygame.mask.from_surface(keyed)
    mask.invert()
    return mask


def _repeats(old: _Shown, new: _Shown) -> bool:
    """Is the older string the newer one's shadow, or only a part of its ink?"""
    if old.text == new.text and max(abs(old.x - new.x), abs(old.top - new.top)) <= _SHADOW_OFFSET:
        return True
    offset = (new.box.x - old.box.x, new.box.y - old.box.y)
    return old.ink.overlap_area(new.ink, offset) == old.ink.count()


def _reading_order(shown: list[_Shown]) -> list[_Shown]:
    lines: list[list[_Shown]] = []
    for found in sorted(shown, key=lambda found: found.baseline):
        # Fonts of different sizes share a line without sharing a baseline.
        if lines and (found.top + found.baseline) // 2 < lines[-1][0].baseline:
            lines[-1].append(found)
        else:
            lines.append([found])
    return [found for line in lines for found in sorted(line, key=lambda found: found.x)]
