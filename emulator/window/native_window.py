"""Draws the phone, the sidebar, the messages and the toolbar in the operating system's window."""

from collections.abc import Sequence

import pygame

from emulator.handset.handset import Handset
from emulator.window.arrangement import Arrangement
from emulator.window.panels import message_box, sidebar
from emulator.window.panels.font import drawable
from emulator.window.panels.message_box import MessageBox
from emulator.window.panels.overlay import Overlay
from emulator.window.panels.sidebar import SidebarRow
from emulator.window.panels.toolbar import Toolbar
from emulator.window.skin.phone_view import PhoneLook, PhoneView, fitting_scale, natural_size
from emulator.window.skin.skin import Skin, load_skin
from emulator.window.skin.turning import turned_size
from emulator.window.view_choices import ViewMemory
from emulator.window.window_frame import WindowFrame

_WIDEST_MESSAGE_IN_ROWS = 24


class NativeWindow:
    """Lays out the window's parts as the user's choices say, and redraws those that have changed.

    `Arrangement` says where each part goes. A strip for messages shows `idle_hint` while it has
    none. The phone starts off turned by `turns`.
    """

    def __init__(
        self,
        handset: Handset,
        overlay: Overlay,
        toolbar: Toolbar,
        memory: ViewMemory,
        scale: int | None,
        rows: Sequence[SidebarRow],
        idle_hint: str,
        turns: int,
    ) -> None:
        self._screen = handset.device.profile.screen
        self._skin = load_skin(handset.device)
        self._overlay = overlay
        self._toolbar = toolbar
        self._memory = memory
        self._idle_hint = idle_hint
        self._turns = turns
        self._live = self._appearance = PhoneLook.of(handset)
        self._rows = rows
        self._drawn: tuple[object, ...] | None = None
        """What is on the screen of each part, or None if it is not known."""
        self._opened_with_body = memory.now.body
        self.frame = WindowFrame(self._arrangement(memory.now.body), scale, memory)
        self.sdl_window = self.frame.sdl_window
        self._draw_first()

    def close(self) -> None:
        self.frame.close()

    @property
    def surface(self) -> pygame.Surface:
        return self.sdl_window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each unit of the window's size and mouse positions: 2 on a Retina display."""
        return self.surface.width / self.sdl_window.size[0]

    @property
    def body_shown(self) -> bool:
        choices = self._memory.now
        return choices.body_in_fullscreen if choices.fullscreen else choices.body

    def rearrange(self) -> None:
        """Size the window for what it now holds, after a change in the user's choices."""
        body = self._memory.now.body
        hidden_since = self._opened_with_body and not body
        with_body = Arrangement(natural_size(self._screen, self._skin), self._keypad_has_room)
        self.frame.suit(self._arrangement(body), with_body if hidden_since else None)
        self._drawn = None

    def turn_to(self, turns: int) -> None:
        """Show the phone turned clockwise by this many quarter turns."""
        if turns != self._turns:
            self._turns = turns
            self.rearrange()

    def change_phone(self, handset: Handset, skin: Skin | None) -> None:
        """Show the handset's new device, in a window that is sized for it afresh."""
        self._screen, self._skin = handset.device.profile.screen, skin
        self._live = self._appearance = PhoneLook.of(handset)
        self.rearrange()
        self._draw_first()

    def set_title(self, title: str) -> None:
        self.sdl_window.title = drawable(title)

    def invalidate(self) -> None:
        """Make the next redraw complete, as when the desktop has uncovered the window."""
        self._drawn = None

    def show(
        self, handset: Handset, rows: Sequence[SidebarRow], instead: PhoneLook | None = None
    ) -> bool:
        """Take the handset's present picture and the sidebar's `rows`, and then `redraw`.

        `instead` is shown in place of the handset's picture, as during a call or a rewind.
        """
        self._live = PhoneLook.of(handset, self._live)
        self._appearance = instead or self._live
        before, self._rows = self._rows, rows
        if len(before) != len(rows):
            self.rearrange()
        return self.redraw()

    def redraw(self) -> bool:
        """Draw whatever has changed, and return whether anything had.

        It uses the picture that `show` last took, so it is safe while the phone is running.
        """
        if self._layout_inputs != self._laid_out_for:
            self._lay_out()
        messages, buttons = self._box.contents(self._overlay), self._toolbar.contents()
        pointer = buttons.shown or not self._memory.now.fullscreen
        if pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(pointer)
        state = self._appearance, messages, buttons, self._rows
        if state == self._drawn:
            return False
        surface, width = self.surface, self.view.size[0]
        if self._drawn is None or self._drawn[:3] != state[:3]:
            area = surface.subsurface((0, 0), self.view.size)
            # Panels that are unchanged cover the same place again, so they leave nothing behind.
            same_panels = self._drawn is not None and self._drawn[1:3] == state[1:3]
            self.view.draw(area, self._appearance, intact=same_panels)
            self._box.draw(surface, messages)
            self._toolbar.draw(surface, buttons)
        if self._rows and (self._drawn is None or self._drawn[3] != self._rows):
            beside = surface.subsurface(width, 0, surface.width - width, surface.height)
            sidebar.draw(beside, self._rows)
        self._drawn = state
        self.sdl_window.flip()
        return True

    def _arrangement(self, body: bool) -> Arrangement:
        natural = natural_size(self._screen, self._skin if body else None)
        holds_messages = body and self._turns == 0 and self._keypad_has_room
        return Arrangement(turned_size(natural, self._turns), holds_messages, self._rows)

    @property
    def _keypad_has_room(self) -> bool:
        """Whether the phone has enough body under its LCD to hold messages."""
        if (skin := self._skin) is None:
            return False
        _, top, _, height = skin.layout.lcd
        return skin.size[1] - (top + height) * skin.zoom >= message_box.strip_height(1)

    @property
    def _layout_inputs(self) -> tuple[object, ...]:
        """All that the layout depends on."""
        choices = self.body_shown, self._turns, self._memory.now.whole_scales
        return self.surface.size, self.frame.scale, bool(self._rows), self._skin, choices

    def _lay_out(self) -> None:
        """Fit the phone, the message box and the toolbar to the window's present size."""
        self._laid_out_for, self._drawn = self._layout_inputs, None
        contents, density = self._arrangement(self.body_shown), self.density
        size, strip, panel_scale = contents.areas(self.surface.size, density)
        scale = fitting_scale(contents.natural, size)
        if self.frame.scale is not None:
            scale = min(scale, self.frame.scale * density)
        if self._memory.now.whole_scales:
            scale = int(scale)
        skin = self._skin if self.body_shown else None
        self.view = view = PhoneView(self._screen, skin, size, scale, self._turns)
        lcd = view.lcd.inflate(2 * round(scale), 2 * round(scale))  # Vibration moves it.
        text_scale = scale if contents.holds_messages else panel_scale * density
        if not (strip or contents.holds_messages):  # Full screen is read from further away.
            text_scale = max(text_scale, min(view.body.x / 170, 5 * density))
        row_height = round(10 * density + 6 * text_scale)
        top = pygame.Rect(0, 0, size[0], lcd.top)
        if strip:
            self._box = MessageBox(strip, pygame.Rect(), row_height, self._idle_hint)
            self._toolbar.place(strip, row_height, at_foot=True)
        elif contents.holds_messages:
            keypad = pygame.Rect(view.body.x, lcd.bottom, view.body.w, size[1] - lcd.bottom)
            self._box = MessageBox(keypad, top, row_height)
            self._toolbar.place(top, row_height)
        else:
            margin = pygame.Rect(0, 0, view.body.x - round(scale), size[1])
            self._toolbar.place(margin.move(size[0] - margin.w, 0), row_height)
            margin.w = min(margin.w, _WIDEST_MESSAGE_IN_ROWS * row_height)
            self._box = MessageBox(margin, pygame.Rect(), row_height)

    def _draw_first(self) -> None:
        """Draw a new phone, and use a small copy of it as the window's icon."""
        self._lay_out()
        self.view.draw(self.surface, self._appearance)
        body = self.surface.subsurface(self.view.body.clip(self.surface.get_rect()))
        icon = pygame.Surface((64, 64), pygame.SRCALPHA)
        place = body.get_rect().fit(icon.get_rect())
        icon.blit(pygame.transform.smoothscale(body.convert(icon), place.size), place)
        self.sdl_window.set_icon(icon)
