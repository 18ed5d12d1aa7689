"""com.nokia.mid.sound"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Protocol, overload

from midp.base.arrays import Bytes, to_bytes
from midp.base.callbacks import callback
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.base.objects import Object, interface
from midp.media.errors import MediaException
from midp.media.formats.ringing_tone import read_ringing_tone
from midp.media.formats.sniff import read_clip
from midp.media.listener_thread import Notifier
from midp.media.playhead import Transport
from midp.runtime.phone import Phone, running
from midp.runtime.rules import Rule
from midp.runtime.sound import FOREVER, Clip

__all__ = ["Sound", "SoundListener"]

_MAX_HERTZ = 13_288
_AT_ONCE = 4


@interface
class SoundListener:
    def soundStateChanged(self, sound: Sound, event: int) -> None:
        raise NotImplementedError


class _HasSoundStateChanged(Protocol):
    def soundStateChanged(self, sound: Sound, event: int, /) -> object: ...


class _Playing:
    """The Sounds of one phone that are playing, earliest first."""

    def __init__(self, phone: Phone) -> None:
        self.sounds: list[Sound] = []


class Sound(Object):
    """A beep, a ringing tone or a WAV file."""

    FORMAT_TONE = 1
    FORMAT_WAV = 5
    SOUND_PLAYING = 0
    SOUND_STOPPED = 1
    SOUND_UNINITIALIZED = 3

    __phone: Phone = require_init()
    __state: int = require_init()
    __transport: Transport

    @overload
    def __init__(self, freq: float, duration: float, /) -> None: ...
    @overload
    def __init__(self, data: Bytes, type: int, /) -> None: ...
    def __init__(self, source: Any, detail: float, /) -> None:
        self.__phone = running("Sound")
        self.__state = Sound.SOUND_UNINITIALIZED
        self.__gain = 255
        self.__listener: Callable[..., object] | None = None
        self.__load(source, int(detail))

    @overload
    def init(self, freq: float, duration: float, /) -> None: ...
    @overload
    def init(self, data: Bytes, type: int, /) -> None: ...
    def init(self, source: Any, detail: float, /) -> None:
        """Become another sound. If that fails, this one is left uninitialised."""
        self.__release()
        self.__load(source, int(detail))

    def getState(self) -> int:
        self.__phone.scheduler.charge()
        return self.__state

    def play(self, loop: int) -> None:
        """Play from the beginning, `loop` times, or for ever if that is 0."""
        loop = int(loop)
        if loop < 0:
            raise IllegalArgumentException(f"the loop count is 0 or more, not {loop}")
        if self.__state != Sound.SOUND_UNINITIALIZED:
            self.__stop()
            self.__loops = self.__transport.passes = loop or FOREVER
            self.__transport.seek(0)
            self.__start()

    def stop(self) -> None:
        self.__stop()

    def resume(self) -> None:
        """Play on from where it was stopped. A tone, or a sound that has ended, starts again."""
        if self.__state == Sound.SOUND_STOPPED and self.__loops:
            transport = self.__transport
            if self.__format == Sound.FORMAT_TONE or not transport.passes:
                transport.seek(0)
            transport.passes = transport.passes or self.__loops
            self.__start()

    def release(self) -> None:
        self.__release()

    def setGain(self, gain: float) -> None:
        self.__gain = min(max(int(gain), 0), 255)
        if self.__state != Sound.SOUND_UNINITIALIZED:
            self.__transport.set_gain(self.__gain / 255)

    def getGain(self) -> int:
        return self.__gain

    def setSoundListener(
        self, listener: _HasSoundStateChanged | Callable[[Sound, int], object] | None
    ) -> None:
        self.__listener = None if listener is None else callback(listener, "soundStateChanged")

    @staticmethod
    def getConcurrentSoundCount(type: int) -> int:
        _check_format(type)
        return _AT_ONCE

    @staticmethod
    def getSupportedFormats() -> list[int]:
        return [Sound.FORMAT_TONE, Sound.FORMAT_WAV]

    def __load(self, source: Any, detail: int) -> None:
        if isinstance(source, int | float):
            clip, self.__format = _beep(int(source), detail), Sound.FORMAT_TONE
        else:
            clip, self.__format = _read(to_bytes(source), detail, self.__phone), detail
        self.__loops = 0
        self.__transport = Transport(self.__phone, clip, self.__reached_end)
        self.__transport.set_gain(self.__gain / 255)
        self.__transport.prepare()
        self.__enter(Sound.SOUND_STOPPED)

    def __start(self) -> None:
        playing = self.__phone.service(_Playing)
        playing.sounds = [each for each in playing.sounds if each.__transport.playing]
        rivals = [each for each in playing.sounds if each.__format == self.__format]
        if len(rivals) == _AT_ONCE:
            rivals[0].__stop()
        playing.sounds.append(self)
        self.__transport.start()
        self.__enter(Sound.SOUND_PLAYING)

    def __stop(self) -> None:
        if self.__state == Sound.SOUND_PLAYING:
            self.__transport.stop()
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
            self.__phone.service(Notifier).post(self.__listener, self, state)


def _check_format(kind: int) -> None:
    if kind not in Sound.getSupportedFormats():
        raise IllegalArgumentException(f"the type is FORMAT_TONE or FORMAT_WAV, not {kind}")


def _beep(hertz: int, millis: int) -> Clip:
    if not 0 <= hertz <= _MAX_HERTZ:
        raise IllegalArgumentException(f"the frequency is from 0 to {_MAX_HERTZ} Hz, not {hertz}")
    if millis <= 0:
        raise IllegalArgumentException(f"the duration must be positive, but is {millis}")
    return Clip.of_tone(69 + 12 * math.log2(max(hertz, 1) / 440), millis, 1.0 if hertz else 0.0)


def _read(data: bytes, kind: int, phone: Phone) -> Clip:
    _check_format(kind)
    mend = phone.follows(Rule.DAMAGED_MEDIA)
    try:
        if kind == Sound.FORMAT_TONE:
            return read_ringing_tone(data, mend)
        # Games pass AMR and MIDI as FORMAT_WAV too.
        return read_clip(data, "FORMAT_WAV", phone.warn_once, mend)
    except MediaException as error:
        raise IllegalArgumentException(error.getMessage()) from None
