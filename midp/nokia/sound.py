"""`com.nokia.mid.sound`: Nokia's sound API, which is older than MIDP 2.0's `midp.media`."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Protocol, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.arrays import Bytes, to_bytes
from midp.base.callbacks import callback
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.base.objects import Object, interface
from midp.media.errors import MediaException
from midp.media.formats.ringing_tone import read_ringing_tone
from midp.media.formats.sniff import read_clip
from midp.media.listener_thread import ListenerThread
from midp.media.playhead import Playhead
from midp.runtime.phone import Phone, require_phone
from midp.runtime.rules import Rule
from midp.runtime.sound import FOREVER, Clip

__all__ = ["Sound", "SoundListener"]

_MAX_HERTZ = 13_288
_MAX_CONCURRENT = 4
_DATA_FIX = 'Read the bytes of the file from getResourceAsStream("/name.wav") first'
_TYPE_FIX = "Use Sound.FORMAT_TONE or Sound.FORMAT_WAV"


@interface
class SoundListener:
    """Is told when a `Sound` changes state. In Python, a function will do instead."""

    def soundStateChanged(self, sound: Sound, event: int) -> None:
        """Called when `sound` has entered the state `event`, one of its `SOUND_` constants.

        Calls come in order, on a thread that all sound listeners share.
        """
        raise NotImplementedError


class _HasSoundStateChanged(Protocol):
    def soundStateChanged(self, sound: Sound, event: int, /) -> object: ...


class _PlayingSounds:
    """A phone service that lists the sounds which are playing, earliest first."""

    def __init__(self, phone: Phone) -> None:
        self.sounds: list[Sound] = []


class Sound(Object):
    """A beep, a Nokia ringing tone or a sound file, ready to play.

    - `Sound(freq, duration)` is a beep of `freq` Hz, from 0 (silence) to 13,288, that lasts for
      `duration` milliseconds.
    - `Sound(data, type)` reads the bytes of a file, whose `type` is `FORMAT_TONE` or `FORMAT_WAV`.

    Raises:
        IllegalArgumentException: If `freq` is out of range, `duration` is not positive, `type` is
            unknown, or `data` cannot be read as that type.
        NullPointerException: If `data` is `None`.

    Examples:
        >>> from midp.lang import Thread
        >>> from midp.nokia.sound import Sound
        >>> beep = Sound(440, 100)
        >>> beep.play(2)
        >>> Thread.sleep(150)
        >>> beep.getState() == Sound.SOUND_PLAYING
        True
        >>> Thread.sleep(100)
        >>> beep.getState() == Sound.SOUND_STOPPED
        True
    """

    FORMAT_TONE = 1
    """The type of a Smart Messaging ringing tone, and of a beep."""
    FORMAT_WAV = 5
    """The type of a WAV file. Every other format that `Manager` plays is accepted under it too."""
    SOUND_PLAYING = 0
    SOUND_STOPPED = 1
    SOUND_UNINITIALIZED = 3
    """The states that `getState` returns. A sound starts out stopped."""

    __phone: Phone = require_init()
    __state: int = require_init()
    __playhead: Playhead

    @overload
    def __init__(self, freq: float, duration: float, /) -> None: ...
    @overload
    def __init__(self, data: Bytes, type: int, /) -> None: ...
    def __init__(self, source: Any, detail: float, /) -> None:
        self.__phone = require_phone("Sound")
        self.__state = Sound.SOUND_UNINITIALIZED
        self.__gain = 255
        self.__listener: Callable[..., object] | None = None
        detail = _checked("Sound", source, detail)
        try:
            self.__load(source, detail)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sound.__init__, source, detail)

    @overload
    def init(self, freq: float, duration: float, /) -> None: ...
    @overload
    def init(self, data: Bytes, type: int, /) -> None: ...
    def init(self, source: Any, detail: float, /) -> None:
        """Stop, and load another sound into this object. The gain and the listener are kept.

        - `init(freq, duration)` loads a beep.
        - `init(data, type)` loads the bytes of a file.

        The arguments and the exceptions are the constructor's. After an exception, the state is
        `SOUND_UNINITIALIZED`.
        """
        self.__release()
        detail = _checked("Sound.init", source, detail)
        try:
            self.__load(source, detail)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sound.init, source, detail)

    def getState(self) -> int:
        """The state: `SOUND_PLAYING`, `SOUND_STOPPED` or `SOUND_UNINITIALIZED`."""
        self.__phone.scheduler.charge()
        return self.__state

    def play(self, loop: int) -> None:
        """Play from the beginning, `loop` times, or for ever if that is 0.

        It returns at once, and does nothing after `release`. If four sounds of this type are
        playing already, the earliest is stopped.

        Raises:
            IllegalArgumentException: If `loop` is negative.
        """
        try:
            loop = int(loop)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sound.play, loop)
        if loop < 0:
            raise IllegalArgumentException(f"the loop count is 0 or more, not {loop}")
        if self.__state != Sound.SOUND_UNINITIALIZED:
            self.__stop()
            self.__loops = self.__playhead.passes = loop or FOREVER
            self.__playhead.seek(0)
            self.__start()

    def stop(self) -> None:
        """Stop playing, and keep the position for `resume`."""
        self.__stop()

    def resume(self) -> None:
        """Play a stopped sound on from where it was, with the loops that it had left.

        A tone, or a sound that has ended, starts from the beginning. One that has never been played
        stays stopped.
        """
        if self.__state == Sound.SOUND_STOPPED and self.__loops:
            playhead = self.__playhead
            if self.__format == Sound.FORMAT_TONE or not playhead.passes:
                playhead.seek(0)
            playhead.passes = playhead.passes or self.__loops
            self.__start()

    def release(self) -> None:
        """Stop, and become uninitialised. The sound cannot play again until `init` is called."""
        self.__release()

    def setGain(self, gain: float) -> None:
        """Set the volume to `gain`, limited to the range 0 (silent) to 255."""
        try:
            self.__gain = min(max(int(gain), 0), 255)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sound.setGain, gain)
        if self.__state != Sound.SOUND_UNINITIALIZED:
            self.__playhead.set_gain(self.__gain / 255)

    def getGain(self) -> int:
        """The volume, from 0 to 255. It starts at 255."""
        return self.__gain

    def setSoundListener(
        self, listener: _HasSoundStateChanged | Callable[[Sound, int], object] | None
    ) -> None:
        """Send changes of state to `listener`, in place of any earlier one.

        It is a `SoundListener`, a function that takes `(sound, event)`, or `None` for no listener.

        Raises:
            IllegalArgumentException: If it has no `soundStateChanged` and is not callable.
        """
        call = "Sound.setSoundListener"
        self.__listener = (
            None if listener is None else callback(listener, "soundStateChanged", call)
        )

    @staticmethod
    def getConcurrentSoundCount(type: int) -> int:
        """How many sounds of a `type` can play at once, which is 4.

        Raises:
            IllegalArgumentException: If `type` is not `FORMAT_TONE` or `FORMAT_WAV`.
        """
        _check_format(type)
        return _MAX_CONCURRENT

    @staticmethod
    def getSupportedFormats() -> list[int]:
        """The types that can be played: `FORMAT_TONE` and `FORMAT_WAV`."""
        return [Sound.FORMAT_TONE, Sound.FORMAT_WAV]

    def __load(self, source: Any, detail: int) -> None:
        """Load a frequency and a duration, or data and its type."""
        if isinstance(source, int | float):
            clip, self.__format = _beep(int(source), detail), Sound.FORMAT_TONE
        else:
            clip, self.__format = _read(to_bytes(source), detail, self.__phone), detail
        self.__loops = 0
        self.__playhead = Playhead(self.__phone, clip, self.__reached_end)
        self.__playhead.set_gain(self.__gain / 255)
        self.__playhead.prepare()
        self.__enter(Sound.SOUND_STOPPED)

    def __start(self) -> None:
        playing = self.__phone.service(_PlayingSounds)
        playing.sounds = [each for each in playing.sounds if each.__playhead.playing]
        same_format = [each for each in playing.sounds if each.__format == self.__format]
        if len(same_format) == _MAX_CONCURRENT:
            same_format[0].__stop()
        playing.sounds.append(self)
        self.__playhead.start()
        self.__enter(Sound.SOUND_PLAYING)

    def __stop(self) -> None:
        if self.__state == Sound.SOUND_PLAYING:
            self.__playhead.stop()
            self.__enter(Sound.SOUND_STOPPED)

    def __release(self) -> None:
        self.__stop()
        if self.__state != Sound.SOUND_UNINITIALIZED:
            self.__enter(Sound.SOUND_UNINITIALIZED)

    def __reached_end(self, again: bool) -> None:
        if not again:
            self.__enter(Sound.SOUND_STOPPED)

    def __enter(self, state: int) -> None:
        self.__state = state
        if self.__listener is not None:
            self.__phone.service(ListenerThread).post(self.__listener, self, state)


def _checked(call: str, source: object, detail: Any) -> int:
    """Check the types of the arguments that load a sound, and return `detail` as an int.

    `raise_for_arguments` could not tell which form a file name was meant for, to give the fix.
    """
    beep = isinstance(source, int | float)
    if (
        not beep
        and source is not None
        and (isinstance(source, str) or not hasattr(source, "__len__"))
    ):
        raise wrong_type(f"{call}(data, type)", "data", source, bytearray, _DATA_FIX)
    try:
        return int(detail)
    except ARGUMENT_ERRORS:
        if beep:
            raise wrong_type(f"{call}(freq, duration)", "duration", detail, float) from None
        raise wrong_type(f"{call}(data, type)", "type", detail, int, _TYPE_FIX) from None


def _check_format(kind: int) -> None:
    if kind not in Sound.getSupportedFormats():
        if not isinstance(kind, int | float):
            raise wrong_type("Sound.getConcurrentSoundCount(type)", "type", kind, int, _TYPE_FIX)
        raise IllegalArgumentException(f"the type is FORMAT_TONE or FORMAT_WAV, not {kind}")


def _beep(hertz: int, millis: int) -> Clip:
    if not 0 <= hertz <= _MAX_HERTZ:
        raise IllegalArgumentException(f"the frequency is from 0 to {_MAX_HERTZ} Hz, not {hertz}")
    if millis <= 0:
        raise IllegalArgumentException(f"the duration must be positive, but is {millis}")
    return Clip.of_tone(69 + 12 * math.log2(max(hertz, 1) / 440), millis, 1.0 if hertz else 0.0)


def _read(data: bytes, kind: int, phone: Phone) -> Clip:
    _check_format(kind)
    lenient = phone.follows(Rule.DAMAGED_MEDIA)
    try:
        if kind == Sound.FORMAT_TONE:
            return read_ringing_tone(data, lenient)
        # Games pass AMR and MIDI as FORMAT_WAV too.
        return read_clip(data, "FORMAT_WAV", phone.warn_once, lenient)
    except MediaException as error:
        raise IllegalArgumentException(error.getMessage()) from None
