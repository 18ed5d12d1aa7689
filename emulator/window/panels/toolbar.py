"""The row of buttons that appears while the mouse moves. Each stands for a hotkey."""

import functools
import io
from collections.abc import Callable
from typing import NamedTuple

import pygame

from emulator.window.input.bindings import Bindings
from emulator.window.input.keymap import HOTKEYS
from emulator.window.panels import style
from emulator.window.panels.overlay import Overlay

SHOWN_SECONDS = 2.5

_ICONS = {
    "game_menu": "M5 7H19M5 12H19M5 17H19",
    "rewind": "M11.5 7L4.5 12L11.5 17ZM19 7L12 12L19 17Z",
    "turn": "M18.5 13A6.5 6.5 0 1 1 12 6.5H16M13.5 3.5L16.5 6.5L13.5 9.5",
    "fit": "M4.5 5.5H19.5V18.5H4.5ZM4.5 12H12V18.5M14.5 10L17 8",
    "body": "M9 3.5H15Q17 3.5 17 5.5V18.5Q17 20.5 15 20.5H9Q7 20.5 7 18.5V5.5Q7 3.5 9 3.5Z"
    "M7 12.5H17M10.3 16.5H10.4M13.6 16.5H13.7",
    "fullscreen": "M5 9.5V5H9.5M14.5 5H19V9.5M19 14.5V19H14.5M9.5 19H5V14.5",
}
"""For each button's hotkey, its icon as an SVG path in a square of 24 units."""


class ToolbarLook(NamedTuple):
    """All that the toolbar shows. While this stays equal, nothing needs redrawing."""

    shown: bool
    pointed_at: str | None


class Toolbar:
    """Shows its buttons for a while after the mouse has moved, and names the one under it."""

    def __init__(self, overlay: Overlay, bindings: Bindings, clock: Callable[[], float]) -> None:
        self.buttons: dict[str, pygame.Rect] = {}
        """Where each hotkey's button is, in the window's pixels."""
        self._overlay = overlay
        self._bindings = bindings
        self._clock = clock
        self._box = pygame.Rect()
        self._hides_at = 0.0
        self._pointed_at: str | None = None

    @property
    def shown(self) -> bool:
        return self._pointed_at is not None or self._clock() < self._hides_at

    def place(self, area: pygame.Rect, row_height: int, at_foot: bool = False) -> None:
        """Go in the top right corner of `area`, or the bottom right, and shrink to fit it."""
        pad = row_height // 4
        side = min(row_height * 7 // 4, (area.w - 2 * pad) // len(_ICONS), area.h - 2 * pad)
        side = max(side, row_height)
        self._box = box = pygame.Rect(0, area.y + pad, side * len(_ICONS), side)
        box.right = area.right - pad
        if at_foot:
            box.bottom = area.bottom - pad
        self.buttons = {
            name: pygame.Rect(box.x + at * side, box.y, side, side)
            for at, name in enumerate(_ICONS)
        }
        self._pointed_at = None

    def hotkey_at(self, point: tuple[int, int]) -> str | None:
        """The hotkey whose button is on show at a point of the window, or None."""
        under = (name for name, area in self.buttons.items() if area.collidepoint(point))
        return next(under, None) if self.shown else None

    def point_at(self, point: tuple[int, int]) -> None:
        """Follow the mouse to a point of the window."""
        self._hides_at = self._clock() + SHOWN_SECONDS
        name = self.hotkey_at(point)
        before, self._pointed_at = self._pointed_at, name
        if name and name != before:
            keys, meaning = self._bindings.keys_for(name), HOTKEYS[name].meaning
            self._overlay.flash(f"{keys[0]}: {meaning}" if keys else meaning)

    def hide(self) -> None:
        self._hides_at, self._pointed_at = 0.0, None

    def contents(self) -> ToolbarLook:
        return ToolbarLook(self.shown, self._pointed_at)

    def draw(self, target: pygame.Surface, contents: ToolbarLook) -> None:
        if not contents.shown:
            return
        radius = self._box.h // 6
        style.draw_panel(target, self._box, radius)
        for name, area in self.buttons.items():
            colour = style.TEXT
            if name == contents.pointed_at:
                colour = style.ACCENT
                pygame.draw.rect(target, style.TRACK, area.inflate(-4, -4), border_radius=radius)
            icon = _icon(name, area.h * 3 // 4, colour)
            target.blit(icon, icon.get_rect(center=area.center))


@functools.lru_cache(maxsize=32)
def _icon(name: str, side: int, colour: style.Colour) -> pygame.Surface:
    drawing = (
        f'<svg width="{side}" height="{side}" viewBox="0 0 24 24"><path d="{_ICONS[name]}"'
        f' fill="none" stroke="#{bytes(colour).hex()}" stroke-width="1.8"'
        ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return pygame.image.load(io.BytesIO(drawing.encode()), "icon.svg")
