"""`MixerSpeaker`, which keeps the list of sounds that the audio thread should be playing."""

from collections.abc import Callable
from pathlib import Path

from emulator.backends.speaker.audio_thread import ActiveSound, AudioThread
from emulator.backends.speaker.live_input import LiveInput
from emulator.backends.speaker.soundfont import soundfont_warning
from midp.runtime.phone import Phone
from midp.runtime.sound import Clip, Playback, Speaker

MAX_SOUNDS = 16


class MixerSpeaker(Speaker):
    """A speaker that plays through the computer's sound device: `Handset(speaker=MixerSpeaker)`.

    MIDI is played with the `.sf2` file `soundfont`, or else by the built-in synthesiser. It only
    reads the phone's clock and gives warnings, so a run is the same with or without it.
    `volume` gives the player's own volume, from 0 to 1, and is called from another thread.
    """

    def __init__(
        self, phone: Phone, soundfont: Path | None = None, volume: Callable[[], float] = lambda: 1
    ) -> None:
        self._volume = volume
        self._soundfont = soundfont
        self._sounds: list[ActiveSound] = []
        self._audio_thread: AudioThread | None = None
        self._muted = self._closed = False
        super().__init__(phone)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            now = self.phone.scheduler.time()
            left = [
                sound.playback
                for sound in self._sounds
                if not sound.ended and sound.playback.end > now
            ]
            self._sounds = [self._from_now(playback) for playback in left]
            self._publish()

    def prepare(self, clip: Clip) -> None:
        if not (clip.audio or self._muted or self._closed):
            self._thread().warm_up()

    def play(self, playback: Playback) -> None:
        if playback.clip.audible:
            self._add(self._from_now(playback))
            self._publish()

    def adjust(self, playback: Playback) -> None:
        sound = self._find(playback)
        if sound and not sound.live and (sound.speed != playback.speed or playback.pitch):
            self._restart(sound)
        self._publish()

    def send(self, playback: Playback, status: int, first: int, second: int) -> None:
        if self._muted or self._closed:
            return  # The playback's settings are asked for again when it is unmuted.
        sound = self._find(playback)
        if sound is None:
            self._add(sound := self._from_now(playback, live=True))
        elif sound.live is None:
            sound = self._restart(sound, live=True)
        assert sound.live is not None
        sound.live.add(self.phone.scheduler.time(), status, first, second)
        self._publish()

    def stop(self, playback: Playback, gently: bool = False) -> None:
        for sound in self._sounds:
            if sound.playback is playback:
                sound.ended = True
        if not gently:
            self._sounds = [sound for sound in self._sounds if sound.playback is not playback]
        self._publish()

    def close(self) -> None:
        self._closed = True
        self._sounds = []
        if self._audio_thread is not None:
            self._audio_thread.close()
            self._audio_thread = None

    def _find(self, playback: Playback) -> ActiveSound | None:
        return next((sound for sound in self._sounds if sound.playback is playback), None)

    def _add(self, new: ActiveSound) -> None:
        """Add a sound, in place of another if there are too many."""
        now = self.phone.scheduler.time()
        self._sounds = [
            sound for sound in self._sounds if not sound.finished or sound.playback.end > now
        ]
        if len(self._sounds) == MAX_SOUNDS:
            # The sound of a `MIDIControl` alone goes first, since its next message brings it back.
            self._sounds.remove(
                min(self._sounds, key=lambda each: (each.playback.clip.audible, each.playback.end))
            )
        self._sounds.append(new)

    def _restart(self, sound: ActiveSound, live: bool = False) -> ActiveSound:
        """Replace a sound, so that what has been rendered ahead for it is not heard."""
        new = self._sounds[self._sounds.index(sound)] = self._from_now(sound.playback, live)
        return new

    def _from_now(self, playback: Playback, live: bool = False) -> ActiveSound:
        """A sound that starts at the position which the phone clock gives.

        MIDI is rendered live once the MIDlet has changed it, since more changes are likely.
        """
        clip, speed = playback.clip, playback.speed
        position = round(max(self.phone.scheduler.time() - playback.origin, 0) * speed)
        changed = live or speed != 1 or playback.pitch or playback.settings()
        if not clip.audible or (changed and clip.events and not clip.waves):
            return ActiveSound(playback, position, speed, LiveInput(playback))
        return ActiveSound(playback, position, speed)

    def _publish(self) -> None:
        """Tell the audio thread what should be heard now."""
        audible = () if self._muted or self._closed else tuple(self._sounds)
        if audible or self._audio_thread is not None:
            self._thread().set_sounds(audible)

    def _thread(self) -> AudioThread:
        """The audio thread, which is started on first use."""
        if self._soundfont is not None and (warning := soundfont_warning()):
            self.phone.warn_once(warning)
            self._soundfont = None
        self._audio_thread = self._audio_thread or AudioThread(
            self._soundfont, self.phone.warn_once, self._volume
        )
        return self._audio_thread
