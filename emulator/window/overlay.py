"""What the window says over the phone: passing messages, lasting badges and a progress bar."""

import sys
from collections.abc import Callable, Collection
from typing import NamedTuple

import pygame

from emulator.window import style

TOAST_SECONDS = 5
_BRIEF_SECONDS = 2
_MAX_TOASTS = 3
_MAX_TOAST_CHARACTERS = 400


class _Toast(NamedTuple):
    text: str
    end: float
    brief: bool


class Overlay:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.banner: str | None = None
        """A message that stays until it is taken away."""
        self.badges: tuple[str, ...] = ()
        self.progress: tuple[str, float] | None = None
        self._clock = clock
        self._toasts: list[_Toast] = []

    def toast(self, text: str) -> None:
        self._add(_Toast(text[:_MAX_TOAST_CHARACTERS], self._clock() + TOAST_SECONDS, False))

    def flash(self, text: str, seconds: float = _BRIEF_SECONDS) -> None:
        """A brief answer to a hotkey, which takes the place of the last one."""
        self._toasts = [toast for toast in self._toasts if not toast.brief]
        self._add(_Toast(text, self._clock() + seconds, True))

    def report(self, text: str) -> None:
        """A toast that the terminal keeps too, where a path can be copied."""
        print(f"midp: {text}", file=sys.stderr, flush=True)
        self.toast(text)

    def withdraw(self, texts: Collection[str]) -> None:
        self._toasts = [toast for toast in self._toasts if toast.text not in texts]

    def _add(self, toast: _Toast) -> None:
        self.withdraw([toast.text])
        self._toasts.append(toast)
        del self._toasts[:-_MAX_TOASTS]

    @property
    def messages(self) -> tuple[str, ...]:
        now = self._clock()
        toasts = tuple(toast.text for toast in self._toasts if now < toast.end)
        return (*toasts, self.banner) if self.banner else toasts

    @property
    def contents(self) -> tuple[object, ...]:
        """While this stays equal, so does the drawing."""
        return self.messages, self.badges, self.progress

    def draw(self, target: pygame.Surface, lcd: pygame.Rect) -> None:
        if not any(self.contents):
            return
        unit = max(8, min(lcd.w // 28, lcd.h // 30))
        font = style.font(unit * 2)
        left = unit // 2
        for badge in self.badges:
            panel = _panel(font.render(badge, True, style.ACCENT), unit * 3 // 4)
            left = target.blit(panel, (left, unit // 2)).right + unit // 2
        bottom = target.height - unit
        width = max(40, min(target.width, lcd.w * 2) - 3 * unit)
        for message in reversed(self.messages):
            text = font.render(style.drawable(message), True, style.TEXT, wraplength=width)
            panel = _panel(text, unit)
            place = panel.get_rect(midbottom=(target.width // 2, bottom))
            bottom = target.blit(panel, place).top - unit // 2
        if self.progress:
            panel = _panel(_progress(font, *self.progress, lcd.w - 3 * unit), unit)
            target.blit(panel, panel.get_rect(center=lcd.center))


def _progress(font: pygame.Font, title: str, done: float, width: int) -> pygame.Surface:
    line = font.get_height() * 3 // 2
    content = pygame.Surface((width, 3 * line), pygame.SRCALPHA)
    for row, (text, colour) in {0: (title, style.TEXT), 2: ("Esc cancels", style.MUTED)}.items():
        words = font.render(text, True, colour)
        content.blit(words, words.get_rect(center=(width // 2, row * line + line // 2)))
    style.meter(content, pygame.Rect(0, line, width, line).inflate(0, -line // 2), done)
    return content


def _panel(content: pygame.Surface, unit: int) -> pygame.Surface:
    panel = pygame.Surface(content.get_rect().inflate(unit * 3 // 2, unit).size, pygame.SRCALPHA)
    whole = panel.get_rect()
    pygame.draw.rect(panel, style.PANEL, whole, border_radius=unit // 2)
    pygame.draw.rect(panel, style.EDGE, whole, width=1, border_radius=unit // 2)
    panel.blit(content, content.get_rect(center=whole.center))
    return panel
