"""Draws the panel beside the phone, which holds the help or the monitor."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from emulator.window.panels import style
from emulator.window.panels.font import Lettering, lettering

MIN_PITCH = 14
_MAX_PITCH = 24
_WIDTH_IN_PITCHES = 16
_FIRST_COLUMN = 0.42


class SidebarRow(NamedTuple):
    """With no `value` or `meter`, a heading."""

    name: str = ""
    value: str | None = None
    meter: float | None = None


def width(scale: int) -> int:
    """Beside a phone at this scale."""
    return _WIDTH_IN_PITCHES * min(_MAX_PITCH, MIN_PITCH - 2 + 5 * scale)


def least_height(lines: Sequence[SidebarRow]) -> int:
    return round(_pitches(lines) * MIN_PITCH)


def _pitches(lines: Sequence[SidebarRow]) -> float:
    return 0.5 + sum(1.4 if line == SidebarRow(line.name) else 1 for line in lines)


def draw(target: pygame.Surface, lines: Sequence[SidebarRow]) -> None:
    """The lettering shrinks until every line fits."""
    target.fill(style.PANEL)
    target.fill(style.TRACK, (0, 0, 1, target.height))
    pitch = min(target.width / _WIDTH_IN_PITCHES, target.height / _pitches(lines))
    font = lettering(round(min(pitch + 1, target.width / 17)))
    margin = target.width // 22
    row = pygame.FRect(margin, 0, target.width - 2 * margin, pitch)
    indent = row.w * _FIRST_COLUMN
    for line in lines:
        if line.meter is not None:
            style.meter(target, pygame.Rect(row.inflate(0, -pitch * 0.6)), line.meter)
        elif line.value is None:
            row.y += pitch * 0.4
            end = _write(target, font, line.name.upper(), row, style.MUTED) + margin // 2
            target.fill(style.TRACK, (end, row.centery - 1, row.right - end, 1))
        else:
            left = pygame.FRect(row.topleft, (indent - margin // 2, pitch))
            _write(target, font, line.name, left, style.ACCENT)
            _write(target, font, line.value, row.clip(row.move(indent, 0)), style.TEXT)
        row.y += pitch


def _write(
    target: pygame.Surface,
    font: Lettering,
    text: str,
    area: pygame.FRect,
    colour: style.Colour,
) -> int:
    """Shortens a text that is too long, and returns where it ends."""
    text = text[:80]
    while len(text) > 1 and font.width(text) > area.w:
        text = f"{text[:-2]}…"
    return font.draw(target, text, int(area.x), int(area.centery), colour)
