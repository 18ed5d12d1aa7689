"""Draws the overlay where it covers none of the LCD: over the keypad, or in a strip of its own."""

import functools
from typing import NamedTuple

import pygame

from emulator.window.panels import style
from emulator.window.panels.font import font_for
from emulator.window.panels.overlay import Overlay, Page

MIN_WIDTH = 176
_PROGRESS_ROWS = 3
_BETWEEN_BADGES = "   "


def strip_height(scale: int) -> int:
    """The height of the message strip under a phone at this scale, which holds four rows."""
    return 45 + 27 * scale


class Contents(NamedTuple):
    """All that a message box shows. While this stays equal, nothing needs redrawing."""

    badges: tuple[str, ...]
    pages: tuple[Page, ...]
    progress: tuple[str, float] | None


class MessageBox:
    """Draws messages at the foot of `area`, and badges in `corner` if that is tall enough.

    With an `idle_hint` the box is a strip: it always fills its area, and shows that text when there
    is no message. Without one, it is only as tall as its messages.
    """

    def __init__(
        self, area: pygame.Rect, corner: pygame.Rect, row_height: int, idle_hint: str | None = None
    ) -> None:
        self.area = area
        self._idle_hint = idle_hint
        self._font = font_for(row_height - 1)
        self._row_height = row_height
        self._pad = row_height // 4
        self._corner = corner if corner.h >= self._row_height + 2 * self._pad else None
        self._frame = (
            area if idle_hint is not None else area.inflate(-2 * self._pad, -2 * self._pad)
        )
        self._max_rows = max(1, (self._frame.h - 2 * self._pad) // self._row_height)
        width = self._frame.w - 4 * self._pad
        self._wrap = functools.lru_cache(32)(functools.partial(self._font.wrap, width=width))

    def contents(self, overlay: Overlay) -> Contents:
        """Choose and wrap as much of the overlay as fits in the box."""
        badges, room = overlay.badges, self._max_rows
        if badges and self._corner is None:
            badges = self._wrap(_BETWEEN_BADGES.join(badges))
            room = max(1, room - len(badges))
        pages = overlay.arrange(self._wrap, 0 if overlay.progress else room)
        return Contents(badges, pages, overlay.progress)

    def draw(self, target: pygame.Surface, contents: Contents) -> None:
        badges, pages, progress = contents
        if self._corner is not None:
            self._draw_badges(target, self._corner, badges)
            badges = ()
        count = len(badges) + (_PROGRESS_ROWS if progress else sum(len(p.rows) for p in pages))
        box = self._frame.copy()
        target.set_clip(self.area)
        if self._idle_hint is not None:
            target.fill(style.PANEL, box)
            target.fill(style.TRACK, (box.topleft, (box.w, 1)))
        elif count:
            box.h = count * self._row_height + 2 * self._pad
            box.bottom = self._frame.bottom
            style.draw_panel(target, box, self._pad)
        row = pygame.Rect(box.x, box.y + self._pad, box.w, self._row_height).inflate(
            -4 * self._pad, 0
        )
        self._write(target, row, badges, style.ACCENT)
        if progress:
            self._write(target, row, progress[:1], style.TEXT)
            style.draw_meter(target, row.inflate(0, -self._row_height // 2), progress[1])
            self._write(target, row, ("", "Esc cancels"), style.MUTED)
        elif self._idle_hint and not pages:
            self._write(target, row, self._wrap(self._idle_hint), style.MUTED)
        for index, page in enumerate(pages):
            if index:
                target.fill(style.EDGE, (row.x, row.y, row.w, 1))
            self._draw_page(target, row, page)
        target.set_clip(None)

    def _draw_page(self, target: pygame.Surface, row: pygame.Rect, page: Page) -> None:
        """Draw one page of a message, with a scroll bar if it has more."""
        if page.total > 1:
            height = len(page.rows) * self._row_height
            bar = pygame.Rect(row.right + self._pad // 2, row.y, self._pad // 2, height)
            target.fill(style.TRACK, bar)
            bar.y, bar.h = bar.y + height * page.number // page.total, -(-height // page.total)
            target.fill(style.ACCENT, bar)
        self._write(target, row, page.rows, style.TEXT)

    def _write(
        self, target: pygame.Surface, row: pygame.Rect, texts: tuple[str, ...], colour: style.Colour
    ) -> None:
        """Draw each text in a row of its own, and move `row` down past them."""
        for text in texts:
            self._font.draw(target, text, row.x, row.centery, colour)
            row.y += self._row_height

    def _draw_badges(
        self, target: pygame.Surface, corner: pygame.Rect, badges: tuple[str, ...]
    ) -> None:
        box = pygame.Rect(
            corner.x + self._pad, corner.y + self._pad, 0, self._row_height + self._pad
        )
        for badge in badges:
            box.w = self._font.width(badge) + 2 * self._pad
            style.draw_panel(target, box, self._pad)
            self._font.draw(target, badge, box.x + self._pad, box.centery, style.ACCENT)
            box.x = box.right + self._pad
