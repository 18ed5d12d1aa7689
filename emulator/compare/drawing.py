"""Finds the call that drew one pixel of a frame, by running the program again and watching."""

import sys
from contextlib import closing
from functools import partial
from types import FrameType
from typing import NamedTuple
from weakref import WeakKeyDictionary

from emulator.compare.places import Calls, describe, program_calls
from emulator.compare.run import ProgramRun
from emulator.handset.session import Session
from midp.lcdui.graphics import Graphics
from midp.raster.bitmap import Bitmap
from midp.raster.registry import BitmapRegistry

Point = tuple[int, int]

_LOW_BITS = 0x0821
"""The lowest bit of each of red, green and blue in an RGB565 pixel."""


class _Author(NamedTuple):
    """The calls that drew a pixel, and the one that last copied it from a buffer, if any did."""

    drew: Calls
    copied: Calls


def who_drew(run: ProgramRun, time: int, point: Point, origin: Point) -> str:
    """In words, what last drew on a `point` of the screen that `run` showed at `time`.

    `origin` is where on the screen the program's canvas began.
    """
    watch = _PixelWatch(point, origin)
    again = ProgramRun(run.target, run.name, run.plan, watch.attach)
    drawn: _Author | None = None

    def on_frame() -> None:
        nonlocal drawn
        if again.clock <= time and not again.session.phone.error:
            drawn = watch.last_on(again.session.lcd.bitmap)

    watch.on_frame = on_frame
    with closing(again):
        while again.now <= time and not again.finished:
            again.step()
            for events in again.events.values():
                events.clear()
    if again.hung:
        return "not found, as the search took too long"
    if drawn is None:
        return "nothing has drawn there"
    if drawn.copied:
        return f"{describe(drawn.drew)}; copied by {describe(drawn.copied)}"
    return describe(drawn.drew) or "the phone itself, for a screen, a menu or a bar"


class _PixelWatch:
    """Knows which call last drew on one pixel of the LCD, and of each image that may be a buffer.

    A call may paint a pixel in the colour that it already has. So the pixel is changed very
    slightly before each call, and put back afterwards if the call left it alone.
    """

    def __init__(self, point: Point, origin: Point) -> None:
        self.on_frame = lambda: None
        self._on_lcd = point
        self._on_canvas = point[0] - origin[0], point[1] - origin[1]
        self._lcd: Bitmap | None = None
        self._last: WeakKeyDictionary[Bitmap, _Author | None] = WeakKeyDictionary()
        self._unsettled: tuple[Bitmap, int, _Author | None] | None = None
        """The latest call's bitmap, its pixel before the call, and who gets credit for a change."""

    def attach(self, session: Session) -> None:
        self._lcd, session.on_frame = session.lcd.bitmap, self.on_frame
        registry = session.phone.service(BitmapRegistry)
        registry.watch_draws(lambda bitmap: partial(self._before_draw, bitmap))

    def last_on(self, bitmap: Bitmap) -> _Author | None:
        self._settle()
        return self._last.get(bitmap)

    def _point(self, bitmap: Bitmap) -> Point:
        return self._on_lcd if bitmap is self._lcd else self._on_canvas

    def _before_draw(self, bitmap: Bitmap) -> None:
        self._settle()
        x, y = self._point(bitmap)
        if bitmap.opaque and 0 <= x < bitmap.width and 0 <= y < bitmap.height:
            pixel = bitmap.surface.get_at_mapped((x, y))
            self._unsettled = bitmap, pixel, self._author(bitmap, sys._getframe(1))
            self._set(bitmap, pixel ^ _LOW_BITS)

    def _author(self, target: Bitmap, caller: FrameType) -> _Author | None:
        """The calls that are drawing. For a copy of a buffer, those that drew on the buffer."""
        calls = program_calls(caller)
        frame: FrameType | None = caller
        while frame and str(frame.f_globals.get("__name__")).startswith("midp.raster"):
            frame = frame.f_back
        if frame and frame.f_code is Graphics.drawImage.__code__:
            source, left, top = (frame.f_locals[name] for name in ("source", "x", "y"))
            x, y = self._point(target)
            if self._point(source) == (x - left, y - top):
                earlier = self._last.get(source)
                if not calls:  # The phone is copying its own buffer.
                    return earlier
                if earlier:
                    return _Author(earlier.drew, calls[:1])
        return _Author(calls, [])

    def _settle(self) -> None:
        if self._unsettled is not None:
            (bitmap, pixel, author), self._unsettled = self._unsettled, None
            if bitmap.surface.get_at_mapped(self._point(bitmap)) == pixel ^ _LOW_BITS:
                self._set(bitmap, pixel)
            else:
                self._last[bitmap] = author

    def _set(self, bitmap: Bitmap, pixel: int) -> None:
        clip = bitmap.surface.get_clip()
        bitmap.surface.set_clip(None)
        bitmap.surface.set_at(self._point(bitmap), pixel)
        bitmap.surface.set_clip(clip)
