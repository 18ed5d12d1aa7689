"""The one `Player`, with its state machine and its controls."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from midp.base.arrays import Bytes, to_bytes
from midp.base.callbacks import callback
from midp.base.errors import IllegalArgumentException, IllegalStateException, null_word
from midp.base.objects import Object
from midp.lang import Long
from midp.media.control.tone import ToneControl
from midp.media.control.volume import VolumeControl
from midp.media.errors import MediaException
from midp.media.formats.tone_sequence import TONE_SEQUENCE, read_tone_sequence
from midp.media.interfaces import Control, Listens, Player, PlayerListener
from midp.media.listener_thread import Notifier
from midp.media.playhead import Transport
from midp.runtime.phone import Phone
from midp.runtime.sound import FOREVER, Clip

_STATE_NAMES = {
    Player.UNREALIZED: "not yet realized",
    Player.PREFETCHED: "prefetched",
    Player.STARTED: "started",
    Player.CLOSED: "closed",
}


class ClipPlayer(Object, Player):
    def __init__(self, phone: Phone, clip: Clip) -> None:
        self._phone = phone
        self._state = Player.UNREALIZED
        self._loop_count = 1
        self._listeners: list[Callable[..., object]] = []
        """As bound methods, which are equal only if their objects are the very same."""
        self._transport = Transport(phone, clip, self._reached_end)
        self._controls: dict[str, Control] = {"VolumeControl": Volume(self._transport, self._post)}
        if clip.content_type == TONE_SEQUENCE:
            self._controls["ToneControl"] = Tones(self._set_sequence)

    def realize(self) -> None:
        self._refuse("realize")
        self._state = max(self._state, Player.REALIZED)

    def prefetch(self) -> None:
        self._refuse("prefetch")
        if self._state < Player.PREFETCHED:
            self._state = Player.PREFETCHED
            self._transport.prepare()

    def start(self) -> None:
        self._refuse("start")
        transport = self._transport
        if self._state != Player.STARTED:
            if transport.position() == transport.clip.duration:
                transport.seek(0)
            transport.passes = transport.passes or self._loop_count
            self._state = Player.STARTED
            self._post(PlayerListener.STARTED, Long(transport.position()))
            transport.start()

    def stop(self) -> None:
        self._refuse("stop")
        if self._state == Player.STARTED:
            self._transport.stop()
            self._state = Player.PREFETCHED
            self._post(PlayerListener.STOPPED, Long(self._transport.position()))

    def deallocate(self) -> None:
        self._refuse("deallocate")
        self.stop()
        self._state = min(self._state, Player.REALIZED)

    def close(self) -> None:
        if self._state != Player.CLOSED:
            self.stop()
            self._state = Player.CLOSED
            self._post(PlayerListener.CLOSED, None)
            self._listeners.clear()

    def setMediaTime(self, now: float) -> int:
        self._refuse("setMediaTime", Player.UNREALIZED)
        return self._transport.seek(int(now))

    def getMediaTime(self) -> int:
        self._phone.scheduler.charge()
        self._refuse("getMediaTime")
        return self._transport.position()

    def getState(self) -> int:
        self._phone.scheduler.charge()
        return self._state

    def getDuration(self) -> int:
        self._refuse("getDuration")
        return self._transport.clip.duration

    def getContentType(self) -> str:
        self._refuse("getContentType", Player.UNREALIZED)
        return self._transport.clip.content_type

    def setLoopCount(self, count: int) -> None:
        self._refuse("setLoopCount", Player.STARTED)
        count = int(count)
        if count < 1 and count != FOREVER:
            raise IllegalArgumentException(f"the loop count is positive or -1, not {count}")
        self._loop_count = self._transport.passes = count

    def addPlayerListener(self, playerListener: Listens | None) -> None:
        self._refuse("addPlayerListener")
        if playerListener is not None:
            listener = callback(playerListener, "playerUpdate")
            if listener not in self._listeners:
                self._listeners.append(listener)

    def removePlayerListener(self, playerListener: Listens | None) -> None:
        self._refuse("removePlayerListener")
        listener = getattr(playerListener, "playerUpdate", playerListener)
        self._listeners = [each for each in self._listeners if each != listener]

    def getControl(self, controlType: str) -> Any:
        self._refuse("getControl", Player.UNREALIZED)
        if controlType is None:
            raise IllegalArgumentException(f"the control's type is {null_word()}")
        return self._controls.get(controlType.removeprefix("javax.microedition.media.control."))

    def getControls(self) -> list[Control]:
        self._refuse("getControls", Player.UNREALIZED)
        return list(self._controls.values())

    def _refuse(self, method: str, *states: int) -> None:
        if self._state == Player.CLOSED or self._state in states:
            raise IllegalStateException(
                f"{method} cannot be called on a Player that is {_STATE_NAMES[self._state]}"
            )

    def _post(self, event: str, data: object) -> None:
        for listener in self._listeners:
            self._phone.service(Notifier).post(listener, self, event, data)

    def _set_sequence(self, sequence: Bytes) -> None:
        self._refuse("setSequence", Player.PREFETCHED, Player.STARTED)
        if sequence is None:
            raise IllegalArgumentException(f"the tone sequence is {null_word()}")
        try:
            self._transport.clip = read_tone_sequence(to_bytes(sequence))
        except MediaException as error:
            raise IllegalArgumentException(error.getMessage()) from None
        self._transport.seek(0)
        self._post(PlayerListener.DURATION_UPDATED, Long(self.getDuration()))

    def _reached_end(self, again: bool) -> None:
        self._post(PlayerListener.END_OF_MEDIA, Long(self._transport.clip.duration))
        if again:
            self._post(PlayerListener.STARTED, Long(0))
        else:
            self._state = Player.PREFETCHED


class Volume(Object, VolumeControl):
    def __init__(self, transport: Transport, post: Callable[[str, object], None]) -> None:
        self._transport = transport
        self._post = post
        self._level = 100
        self._muted = False

    def setMute(self, mute: bool) -> None:
        self._change(self._level, bool(mute))

    def isMuted(self) -> bool:
        return self._muted

    def setLevel(self, level: float) -> int:
        self._change(min(max(int(level), 0), 100), self._muted)
        return self._level

    def getLevel(self) -> int:
        return self._level

    def _change(self, level: int, muted: bool) -> None:
        if (level, muted) != (self._level, self._muted):
            self._level, self._muted = level, muted
            self._transport.set_gain(0 if muted else level / 100)
            self._post(PlayerListener.VOLUME_CHANGED, self)


class Tones(Object, ToneControl):
    def __init__(self, set_sequence: Callable[[Bytes], None]) -> None:
        self._set_sequence = set_sequence

    def setSequence(self, sequence: Bytes) -> None:
        self._set_sequence(sequence)
