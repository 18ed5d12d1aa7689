"""SDL's events, and those that must wait while the phone is busy."""

from collections.abc import Callable

import pygame

from emulator.window.input import layouts

_CLOSES = (pygame.QUIT, pygame.WINDOWCLOSE)
_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class SdlEvents:
    """Closing and redrawing never wait."""

    def __init__(self, on_redraw: Callable[[], None], on_close: Callable[[], None]) -> None:
        self.closing = False
        self._on_redraw = on_redraw
        self._on_close = on_close
        self._deferred: list[pygame.Event] = []
        self._text_input = True  # As SDL starts.

    def set_text_input(self, wanted: bool) -> None:
        """Turn SDL's text input on or off. While it is on, an input method may take any key."""
        if wanted != self._text_input:
            self._text_input = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def take(self) -> list[pygame.Event]:
        events, self._deferred = [*self._deferred, *self._poll()], []
        return events

    def defer(self, *, drop_presses: bool = False) -> list[pygame.Event]:
        """Keep new events for the next `take`, and return them for a look."""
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
                    # For a text field that opens before this key has had its turn.
                    events.append(pygame.Event(pygame.TEXTINPUT, text=typed))
        return events
