"""The size and place of the operating system's window, and whether it fills the screen."""

from dataclasses import replace

import pygame

from emulator.errors import BadInput
from emulator.window import desktop
from emulator.window.arrangement import Arrangement
from emulator.window.skin.turning import Point
from emulator.window.view_choices import ChosenSize, ViewMemory


class WindowFrame:
    """Opens SDL's window, and keeps it at a size that suits both its contents and the user.

    As its contents change, it keeps its height and changes its width. That height is the one that
    the user last dragged it to, or else that of the given `scale`, or else the desktop's.
    """

    def __init__(self, contents: Arrangement, scale: int | None, memory: ViewMemory) -> None:
        if scale is not None and not 1 <= scale <= desktop.MAX_SCALE:
            raise BadInput(f"the scale must be from 1 to {desktop.MAX_SCALE}, not {scale}")
        desktop.connect()
        self._memory = memory
        self._contents = contents
        self._with_body: Arrangement | None = None
        self._given_scale = scale
        self._chosen = None if scale else memory.now.size
        self._scale, self._size = self._wanted()
        """What the window was last sized for, and to. A scale of None is whatever fits."""
        self.sdl_window = pygame.Window("", self._size, resizable=True, allow_high_dpi=True)
        self.sdl_window.minimum_size = contents.size_at(1, 0)
        memory.now = replace(memory.now, maximized=memory.now.maximized and scale is None)
        if memory.now.maximized and not memory.now.fullscreen:
            self.sdl_window.maximize()
        if memory.now.fullscreen:
            self.sdl_window.set_fullscreen(desktop=True)

    def close(self) -> None:
        self._note_size()
        self.sdl_window.destroy()
        pygame.display.quit()

    @property
    def scale(self) -> float | None:
        """The scale that the window was sized for, or None if it has been given another size."""
        return self._scale if self.sdl_window.size == self._size else None

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the screen, or become a window again and `suit` what it now holds."""
        self._note_size()
        self._memory.change(fullscreen=fullscreen)
        if fullscreen:
            self.sdl_window.set_fullscreen(desktop=True)
        else:
            self.sdl_window.set_windowed()
            if self._memory.now.maximized:
                self.sdl_window.maximize()
            else:
                self._size = self.sdl_window.size
                self._resize(centred=True)

    def suit(self, contents: Arrangement, with_body: Arrangement | None = None) -> None:
        """Size the window for other contents, unless it fills the screen.

        `with_body` is the same phone in its body, if that has been hidden since the window opened.
        The bare LCD then gets the height that the given scale would give the whole phone.
        """
        self._note_size()
        # The phone stands still as the sidebar comes and goes.
        centred = len(contents.rows) == len(self._contents.rows)
        self._contents, self._with_body = contents, with_body
        if not (self._memory.now.fullscreen or self._memory.now.maximized):
            self._resize(centred)

    def _resize(self, centred: bool) -> None:
        """Take the wanted size and stay on the desktop. If `centred`, keep the same centre."""
        (x, y), old = self.sdl_window.position, self.sdl_window.size
        self._scale, self._size = self._wanted()
        self.sdl_window.minimum_size = self._contents.size_at(1, 0)
        self.sdl_window.size = width, height = self._size
        left = x + (old[0] - width) // 2 if centred else x
        if x + old[0] <= (right := desktop.room()[0]):
            left = min(left, right - width)
        top = max(y + (old[1] - height) // 2, min(y, desktop.DECORATION // 2))
        if (place := (max(left, min(x, 0)), top)) != (x, y):
            self.sdl_window.position = place

    def _note_size(self) -> None:
        """If the user has maximised or resized the window, remember that."""
        if self._memory.now.fullscreen:
            return
        width, height = size = self.sdl_window.size
        # SDL does not always tell when a window stops being maximised, so its size must.
        room = desktop.room()
        large = width >= room[0] - desktop.DECORATION and height >= room[1]
        if (maximized := large and size != self._size) != self._memory.now.maximized:
            self._memory.change(maximized=maximized)
        if size != self._size and not maximized:
            self._scale, self._size, self._given_scale = None, size, None
            width = max(1, width - self._contents.sidebar_width(height))
            self._chosen = ChosenSize((width, height), self._contents.natural)
            self._memory.change(size=self._chosen)

    def _wanted(self) -> tuple[float | None, Point]:
        """The scale and the size that the window should have."""
        contents, room = self._contents, desktop.room()
        alone, whole = replace(contents, rows=()), self._memory.now.whole_scales
        scale: float
        if self._chosen is not None:
            width, height = map(min, self._chosen.window, room)
            if self._chosen.shown != contents.natural:
                scale = alone.scale_for((room[0], height), whole)
                width = max(width, alone.size_at(scale, 0)[0])
            least = contents.size_at(1, room[1])
            height = max(height, least[1])
            width = min(width + contents.sidebar_width(height), room[0])
            return None, (max(width, least[0]), height)
        if self._given_scale is None:
            scale = contents.scale_for(room, whole)
        elif self._with_body is None:
            scale = self._given_scale
        else:
            height = self._with_body.size_at(self._given_scale, 0)[1]
            scale = max(self._given_scale, alone.scale_for((room[0], height), whole))
        return scale, contents.size_at(scale, room[1])
