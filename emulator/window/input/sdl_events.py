"""Fetches SDL's events, and holds input back while the phone is too busy to take it."""

from collections.abc import Callable

import pygame

from emulator.window.input import layouts

_CLOSES = (pygame.QUIT, pygame.WINDOWCLOSE)
_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class SdlEvents:
    """The window's event queue.

    Requests to close or redraw the window are not queued. They go to `on_close` and `on_redraw` as
    soon as they are seen, so that they work while a MIDlet is stuck.
    """

    def __init__(self, on_redraw: Callable[[], None], on_close: Callable[[], None]) -> None:
        self.closing = False
        self._on_redraw = on_redraw
        self._on_close = on_close
        self._deferred: list[pygame.Event] = []
        self._text_input = True  # SDL starts with it on.

    def set_text_input(self, wanted: bool) -> None:
        """Turn SDL's text input on or off. While it is on, an input method may take any key."""
        if wanted != self._text_input:
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def take(self) -> list[pygame.Event]:
        """Return all events that are waiting, oldest first."""
        events, self._deferred = [*self._deferred, *self._poll()], []
        return events

    def defer(self, *, drop_presses: bool = False) -> list[pygame.Event]:
        """Keep new events for the next `take`, and return them so that the caller can look.

        Mouse movements are not kept, and with `drop_presses` nor are keys, text and clicks.
        """
        new = self._poll()
        dropped = (pygame.MOUSEMOTION, *(PRESSES if drop_presses else ()))
        self._deferred += [event for event in new if event.type not in dropped]
        return new

    def _poll(self) -> list[pygame.Event]:
        events = []
        for event in pygame.event.get():
            if event.type in _CLOSES:
                self.closing = True
                self._on_close()
            elif event.type in _REDRAWS:
                self._on_redraw()
            else:
                events.append(event)
                typed = event.type == pygame.KEYDOWN and layouts.character(event)
                if typed and not self._text_input:
                    # SDL sends no text now, but a text field may open before this key is handled.
                    events.append(pygame.Event(pygame.TEXTINPUT, text=typed))
        return events
