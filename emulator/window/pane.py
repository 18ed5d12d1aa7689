"""The native window: its size, and where the phone, the sidebar and the overlay go in it."""

from collections.abc import Sequence

import pygame

from emulator.errors import BadInput
from emulator.handset import Handset
from emulator.window import desktop, sidebar, style
from emulator.window.overlay import Overlay
from emulator.window.sidebar import Line
from emulator.window.skin import load_skin
from emulator.window.view import Look, Point, View, fitting_scale, natural_size


class Pane:
    def __init__(
        self, phone: Handset, overlay: Overlay, scale: int | None, lines: Sequence[Line]
    ) -> None:
        if scale is not None and not 1 <= scale <= desktop.MAX_SCALE:
            raise BadInput(f"the scale must be from 1 to {desktop.MAX_SCALE}, not {scale}")
        self._screen = phone.device.profile.screen
        self._skin = self._shown_skin = load_skin(phone.device)
        self._overlay = overlay
        self._look = Look.of(phone)
        self._lines = lines
        self._drawn: tuple[object, ...] | None = None
        self._covered = False
        desktop.connect()
        self._first_scale = scale or fitting_scale(self._natural, desktop.room())
        self._side = sidebar.width(self._first_scale) if lines else 0
        self.native = pygame.Window(
            "", self._size_at(self._first_scale), resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = self._natural[0] + self._side, self._natural[1]
        self.view = View(self._screen, self._shown_skin, self._phone_size)
        self.view.draw(self.surface, self._look)
        self._set_icon()

    def close(self) -> None:
        style.font.cache_clear()
        self.native.destroy()
        pygame.display.quit()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a unit of the mouse's position."""
        return self.surface.width / self.native.size[0]

    def toggle_body(self) -> None:
        """Show the bare LCD or the whole phone, keeping the LCD's size where there is room."""
        if self._skin is not None:
            self._shown_skin = None if self._shown_skin else self._skin
            largest = max(self._first_scale, fitting_scale(self._natural, desktop.room()))
            self._resize(min(self._scale, largest))

    def set_title(self, title: str) -> None:
        self.native.title = style.drawable(title)

    def invalidate(self) -> None:
        self._drawn = None

    def show(self, phone: Handset, lines: Sequence[Line]) -> bool:
        """Returns whether there was anything new to draw."""
        self._look = Look.of(phone, self._look)
        before, self._lines = self._lines, lines
        if len(before) != len(lines):
            self._resize(self._scale)
        return self.redraw()

    def redraw(self) -> bool:
        """With the phone as it was last shown."""
        if (self.view.size, self.view.skin) != (self._phone_size, self._shown_skin):
            self.view = View(self._screen, self._shown_skin, self._phone_size)
            self._drawn = None
        state = self._look, self._overlay.contents, self._lines
        if state == self._drawn:
            return False
        surface, (width, height) = self.surface, self.view.size
        if self._drawn is None or self._drawn[:2] != state[:2]:
            area = surface.subsurface(0, 0, width, height)
            self.view.draw(area, self._look, intact=bool(self._drawn) and not self._covered)
            self._overlay.draw(area, self.view.lcd)
            self._covered = any(self._overlay.contents)
        if self._lines and (self._drawn is None or self._drawn[2] != self._lines):
            sidebar.draw(surface.subsurface(width, 0, surface.width - width, height), self._lines)
        self._drawn = state
        self.native.flip()
        return True

    @property
    def _natural(self) -> Point:
        return natural_size(self._screen, self._shown_skin)

    @property
    def _scale(self) -> int:
        return max(1, round(self.view.scale / self.density))

    @property
    def _phone_size(self) -> Point:
        width, height = self.surface.size
        # A tiling desktop may refuse the room that the sidebar asked for.
        return max(width - round(self._side * self.density), width // 4), height

    def _size_at(self, scale: int) -> Point:
        width, height = self._natural
        least = min(sidebar.least_height(self._lines), desktop.room()[1])
        return width * scale + self._side, max(height * scale, least)

    def _resize(self, scale: int) -> None:
        self._side = sidebar.width(scale) if self._lines else 0
        self.native.minimum_size = self._natural[0] + self._side, self._natural[1]
        self.native.size = self._size_at(scale)
        self._drawn = None

    def _set_icon(self) -> None:
        body = self.surface.subsurface(self.view.body.clip(self.surface.get_rect()))
        icon = pygame.Surface((64, 64), pygame.SRCALPHA)
        place = body.get_rect().fit(icon.get_rect())
        icon.blit(pygame.transform.smoothscale(body.convert(icon), place.size), place)
        self.native.set_icon(icon)
