"""Implements `Player` and its two controls."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.arrays import Bytes, to_bytes
from midp.base.callbacks import callback
from midp.base.errors import IllegalArgumentException, IllegalStateException, null_word
from midp.base.objects import Object
from midp.lang import Long
from midp.media.control.tone import ToneControl
from midp.media.control.volume import VolumeControl
from midp.media.errors import MediaException
from midp.media.formats.tone_sequence import TONE_SEQUENCE, read_tone_sequence
from midp.media.interfaces import AnyPlayerListener, Control, Player, PlayerListener
from midp.media.listener_thread import ListenerThread
from midp.media.playhead import Playhead
from midp.runtime.phone import Phone
from midp.runtime.sound import FOREVER, Clip

_SEQUENCE_FIX = "Write one flat list of ints, such as [ToneControl.VERSION, 1, ToneControl.C4, 16]"
_STATE_NAMES = {
    Player.UNREALIZED: "not yet realized",
    Player.PREFETCHED: "prefetched",
    Player.STARTED: "started",
    Player.CLOSED: "closed",
}


class ClipPlayer(Object, Player):
    """The `Player` of every format. It keeps the state and listeners; `Playhead` keeps time."""

    def __init__(self, phone: Phone, clip: Clip) -> None:
        self._phone = phone
        self._state = Player.UNREALIZED
        self._loop_count = 1
        self._listeners: list[Callable[..., object]] = []
        """Bound methods are kept, so that listeners compare by identity and not by `equals`."""
        self._playhead = Playhead(phone, clip, self._reached_end)
        self._controls: dict[str, Control] = {"VolumeControl": Volume(self._playhead, self._post)}
        if clip.content_type == TONE_SEQUENCE:
            self._controls["ToneControl"] = Tones(self._set_sequence)

    def realize(self) -> None:
        self._check_state("realize")
        self._state = max(self._state, Player.REALIZED)

    def prefetch(self) -> None:
        self._check_state("prefetch")
        if self._state < Player.PREFETCHED:
            self._state = Player.PREFETCHED
            self._playhead.prepare()

    def start(self) -> None:
        self._check_state("start")
        playhead = self._playhead
        if self._state != Player.STARTED:
            if playhead.position() == playhead.clip.duration:
                playhead.seek(0)
            playhead.passes = playhead.passes or self._loop_count
            self._state = Player.STARTED
            self._post(PlayerListener.STARTED, Long(playhead.position()))
            playhead.start()

    def stop(self) -> None:
        self._check_state("stop")
        if self._state == Player.STARTED:
            self._playhead.stop()
            self._state = Player.PREFETCHED
            self._post(PlayerListener.STOPPED, Long(self._playhead.position()))

    def deallocate(self) -> None:
        self._check_state("deallocate")
        self.stop()
        self._state = min(self._state, Player.REALIZED)

    def close(self) -> None:
        if self._state != Player.CLOSED:
            self.stop()
            self._state = Player.CLOSED
            self._post(PlayerListener.CLOSED, None)
            self._listeners.clear()

    def setMediaTime(self, now: float) -> int:
        self._check_state("setMediaTime", Player.UNREALIZED)
        try:
            return self._playhead.seek(int(now))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Player.setMediaTime, now)

    def getMediaTime(self) -> int:
        self._phone.scheduler.charge()
        self._check_state("getMediaTime")
        return self._playhead.position()

    def getState(self) -> int:
        self._phone.scheduler.charge()
        return self._state

    def getDuration(self) -> int:
        self._check_state("getDuration")
        return self._playhead.clip.duration

    def getContentType(self) -> str:
        self._check_state("getContentType", Player.UNREALIZED)
        return self._playhead.clip.content_type

    def setLoopCount(self, count: int) -> None:
        self._check_state("setLoopCount", Player.STARTED)
        try:
            count = int(count)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Player.setLoopCount, count)
        if count < 1 and count != FOREVER:
            raise IllegalArgumentException(f"the loop count is positive or -1, not {count}")
        self._loop_count = self._playhead.passes = count

    def addPlayerListener(self, playerListener: AnyPlayerListener | None) -> None:
        self._check_state("addPlayerListener")
        if playerListener is not None:
            listener = callback(playerListener, "playerUpdate", "Player.addPlayerListener")
            if listener not in self._listeners:
                self._listeners.append(listener)

    def removePlayerListener(self, playerListener: AnyPlayerListener | None) -> None:
        self._check_state("removePlayerListener")
        listener = getattr(playerListener, "playerUpdate", playerListener)
        self._listeners = [each for each in self._listeners if each != listener]

    def getControl(self, controlType: str) -> Any:
        self._check_state("getControl", Player.UNREALIZED)
        if controlType is None:
            raise IllegalArgumentException(f"the control's type is {null_word()}")
        if not isinstance(controlType, str):
            fix = 'Give the name, such as "VolumeControl"'
            raise wrong_type("Player.getControl(controlType)", "controlType", controlType, str, fix)
        return self._controls.get(controlType.removeprefix("javax.microedition.media.control."))

    def getControls(self) -> list[Control]:
        self._check_state("getControls", Player.UNREALIZED)
        return list(self._controls.values())

    def _check_state(self, method: str, *forbidden: int) -> None:
        """Raise `IllegalStateException` if the player is closed, or in a `forbidden` state."""
        if self._state == Player.CLOSED or self._state in forbidden:
            raise IllegalStateException(
                f"{method} cannot be called on a Player that is {_STATE_NAMES[self._state]}"
            )

    def _post(self, event: str, data: object) -> None:
        for listener in self._listeners:
            self._phone.service(ListenerThread).post(listener, self, event, data)

    def _set_sequence(self, sequence: Bytes) -> None:
        self._check_state("setSequence", Player.PREFETCHED, Player.STARTED)
        if sequence is None:
            raise IllegalArgumentException(f"the tone sequence is {null_word()}")
        if isinstance(sequence, str):
            call = "ToneControl.setSequence(sequence)"
            raise wrong_type(call, "sequence", sequence, list[int], _SEQUENCE_FIX)
        try:
            self._playhead.clip = read_tone_sequence(to_bytes(sequence))
        except MediaException as error:
            raise IllegalArgumentException(error.getMessage()) from None
        self._playhead.seek(0)
        self._post(PlayerListener.DURATION_UPDATED, Long(self.getDuration()))

    def _reached_end(self, again: bool) -> None:
        """Called by the playhead at the end of each pass. `again` says that another has begun."""
        self._post(PlayerListener.END_OF_MEDIA, Long(self._playhead.clip.duration))
        if again:
            self._post(PlayerListener.STARTED, Long(0))
        else:
            self._state = Player.PREFETCHED


class Volume(Object, VolumeControl):
    """A player's `VolumeControl`."""

    def __init__(self, playhead: Playhead, post: Callable[[str, object], None]) -> None:
        self._playhead = playhead
        self._post = post
        self._level = 100
        self._muted = False

    def setMute(self, mute: bool) -> None:
        self._change(self._level, bool(mute))

    def isMuted(self) -> bool:
        return self._muted

    def setLevel(self, level: float) -> int:
        try:
            self._change(min(max(int(level), 0), 100), self._muted)
        except ARGUMENT_ERRORS:
            raise_for_arguments(VolumeControl.setLevel, level)
        return self._level

    def getLevel(self) -> int:
        return self._level

    def _change(self, level: int, muted: bool) -> None:
        if (level, muted) != (self._level, self._muted):
            self._level, self._muted = level, muted
            self._playhead.set_gain(0 if muted else level / 100)
            self._post(PlayerListener.VOLUME_CHANGED, self)


class Tones(Object, ToneControl):
    """A player's `ToneControl`."""

    def __init__(self, set_sequence: Callable[[Bytes], None]) -> None:
        self._set_sequence = set_sequence

    def setSequence(self, sequence: Bytes) -> None:
        try:
            self._set_sequence(sequence)
        except ARGUMENT_ERRORS:
            raise_for_arguments(ToneControl.setSequence, sequence, sequence=_SEQUENCE_FIX)
