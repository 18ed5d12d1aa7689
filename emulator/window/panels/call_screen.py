"""Draws the screen of an incoming call, at the size of a phone's LCD and in its colours."""

import io

import pygame

from emulator.window.panels.font import font_for
from emulator.window.panels.style import Colour
from midp.raster.bitmap import Bitmap
from midp.runtime.profile import Profile

RINGS = 3
_HEADING = "Incoming call"
_CALLER = "555 0100"
_RECEIVER = (
    "M-9.5 -12.5Q-7.5 -14 -6 -12L-3 -7.5Q-2 -5.8 -3.4 -4.4L-5.2 -2.6Q-2.6 2.6 2.6 5.2L4.4 3.4"
    "Q5.8 2 7.5 3L12 6Q14 7.5 12.5 9.5Q9.5 14 4.5 12.5Q-8 8 -12.5 -4.5Q-14 -9.5 -9.5 -12.5Z"
)
"""A telephone's receiver, as an SVG path around the origin."""


def draw_call(profile: Profile, lcd: Bitmap, rings: int) -> bytes:
    """The screen as RGB, with this many `rings` of sound. Its status bar is copied from `lcd`."""
    screen, theme = profile.screen, profile.theme
    picture = pygame.Surface((lcd.width, lcd.height), depth=32)
    picture.blit(pygame.image.frombuffer(lcd.rgb_bytes(), picture.size, "RGB"))
    soft_bar = pygame.Rect(0, lcd.height - screen.soft_bar, lcd.width, screen.soft_bar)
    area = pygame.Rect(0, screen.top_bar, lcd.width, soft_bar.top - screen.top_bar)
    ink = _rgb(theme.text) if screen.monochrome else (255, 255, 255)
    paper = (_rgb(theme.background),) * 2 if screen.monochrome else ((30, 52, 84), (8, 14, 28))
    _fill_gradient(picture, area, *paper)

    row = max(9, min(26, area.h // 7, area.w // 8))
    pad = (area.h - 4 * row) // 10
    _write(picture, _HEADING, area.centerx, area.top + pad + row // 2 + 1, row, ink)
    _write(picture, _CALLER, area.centerx, area.bottom - pad - row // 2 - 1, row, ink)
    side = min(area.h - 2 * (pad + row) - 2, area.w * 2 // 3)
    if side > 0:
        disc = _rgb(theme.text) if screen.monochrome else (52, 190, 96)
        mark = _rgb(theme.background) if screen.monochrome else ink
        symbol = _ringing_symbol(side, rings, disc, mark)
        if screen.monochrome:
            symbol = _two_tone(symbol, ink, paper[0])
        picture.blit(symbol, symbol.get_rect(center=area.center))

    # The paused phone has its own label here. The bar's first column is clear of it.
    label = pygame.Rect(0, soft_bar.top, lcd.width // 2, soft_bar.h)
    picture.blit(
        pygame.transform.scale(picture.subsurface(0, label.y, 1, label.h), label.size), label
    )
    _write(picture, "Reject", *label.center, min(label.h, row), _rgb(theme.bar_text))
    return pygame.image.tobytes(picture, "RGB")


def _ringing_symbol(side: int, rings: int, disc: Colour, mark: Colour) -> pygame.Surface:
    """A receiver on a disc, with arcs of sound to each side. It is half as wide again as high."""
    arcs = "".join(
        f'<path d="M{sign * 0.8 * r} {-0.6 * r}A{r} {r} 0 0 {int(sign > 0)} {sign * 0.8 * r}'
        f' {0.6 * r}" fill="none" stroke="#{bytes(disc).hex()}" stroke-width="2.6"'
        ' stroke-linecap="round"/>'
        for r in range(29, 29 + 7 * rings, 7)
        for sign in (-1, 1)
    )
    drawing = (
        f'<svg width="{side * 3 // 2}" height="{side}" viewBox="-54 -36 108 72">{arcs}'
        f'<circle r="22" fill="#{bytes(disc).hex()}"/>'
        f'<path d="{_RECEIVER}" fill="#{bytes(mark).hex()}"/></svg>'
    )
    return pygame.image.load(io.BytesIO(drawing.encode()), "call.svg")


def _two_tone(symbol: pygame.Surface, ink: Colour, paper: Colour) -> pygame.Surface:
    """The symbol on paper, without the shades that a black and white LCD lacks."""
    flat = pygame.Surface(symbol.size, depth=32)
    flat.fill(paper)
    flat.blit(symbol)
    inked = pygame.mask.from_threshold(flat, ink, (110, 110, 110, 255))
    return inked.to_surface(setcolor=ink, unsetcolor=paper)


def _fill_gradient(target: pygame.Surface, area: pygame.Rect, top: Colour, foot: Colour) -> None:
    for y in range(area.h):
        target.fill(pygame.Color(top).lerp(foot, y / area.h), (area.x, area.y + y, area.w, 1))


def _write(target: pygame.Surface, text: str, x: int, y: int, height: int, colour: Colour) -> None:
    """Draw a row of text, centred on `x`, `y`."""
    font = font_for(min(height, 26))
    font.draw(target, text, x - font.width(text) // 2, y, colour)


def _rgb(colour: int) -> Colour:
    return colour >> 16, colour >> 8 & 0xFF, colour & 0xFF
