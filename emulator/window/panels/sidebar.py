"""Draws the panel beside the phone, which holds the help or the monitor."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from emulator.window.panels import style
from emulator.window.panels.font import PanelFont, font_for

MIN_ROW_HEIGHT = 14
_MAX_ROW_HEIGHT = 24
_WIDTH_IN_ROW_HEIGHTS = 16
_FIRST_COLUMN = 0.42


class SidebarRow(NamedTuple):
    """A name with its value, or a `meter` that is full at 1. A name alone is a heading."""

    name: str = ""
    value: str | None = None
    meter: float | None = None


def width(scale: int) -> int:
    """The sidebar's width beside a phone at this scale."""
    return _WIDTH_IN_ROW_HEIGHTS * min(_MAX_ROW_HEIGHT, MIN_ROW_HEIGHT - 2 + 5 * scale)


def min_height(rows: Sequence[SidebarRow]) -> int:
    """The height that the rows need to stay legible."""
    return round(_height_in_rows(rows) * MIN_ROW_HEIGHT)


def _height_in_rows(rows: Sequence[SidebarRow]) -> float:
    """The height of the rows in ordinary rows, with a margin and space above each heading."""
    return 0.5 + sum(1.4 if row == SidebarRow(row.name) else 1 for row in rows)


def draw(target: pygame.Surface, rows: Sequence[SidebarRow]) -> None:
    """Fill `target` with the rows, in a font small enough that all of them fit."""
    target.fill(style.PANEL)
    target.fill(style.TRACK, (0, 0, 1, target.height))
    row_height = min(target.width / _WIDTH_IN_ROW_HEIGHTS, target.height / _height_in_rows(rows))
    font = font_for(round(min(row_height + 1, target.width / 17)))
    margin = target.width // 22
    area = pygame.FRect(margin, 0, target.width - 2 * margin, row_height)
    indent = area.w * _FIRST_COLUMN
    for row in rows:
        if row.meter is not None:
            style.draw_meter(target, pygame.Rect(area.inflate(0, -row_height * 0.6)), row.meter)
        elif row.value is None:
            area.y += row_height * 0.4
            end = _write(target, font, row.name.upper(), area, style.MUTED) + margin // 2
            target.fill(style.TRACK, (end, area.centery - 1, area.right - end, 1))
        else:
            left = pygame.FRect(area.topleft, (indent - margin // 2, row_height))
            _write(target, font, row.name, left, style.ACCENT)
            _write(target, font, row.value, area.clip(area.move(indent, 0)), style.TEXT)
        area.y += row_height


def _write(
    target: pygame.Surface,
    font: PanelFont,
    text: str,
    area: pygame.FRect,
    colour: style.Colour,
) -> int:
    """Draw a text, cut short if it is wider than `area`, and return its right edge."""
    text = text[:80]
    while len(text) > 1 and font.width(text) > area.w:
        text = f"{text[:-2]}…"
    return font.draw(target, text, int(area.x), int(area.centery), colour)
