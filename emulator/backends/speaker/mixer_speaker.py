"""`MixerSpeaker`, which keeps the list of sounds that the audio thread should be playing."""

from pathlib import Path

from emulator.backends.speaker.audio_thread import ActiveSound, AudioThread
from emulator.backends.speaker.soundfont import soundfont_warning
from midp.runtime.phone import Phone
from midp.runtime.sound import Clip, Playback, Speaker

MAX_SOUNDS = 16


class MixerSpeaker(Speaker):
    """A speaker that plays through the computer's sound device: `Handset(speaker=MixerSpeaker)`.

    MIDI is played with the `.sf2` file `soundfont`, or else by the built-in synthesiser. It only
    reads the phone's clock and gives warnings, so a run is the same with or without it.
    """

    def __init__(self, phone: Phone, soundfont: Path | None = None) -> None:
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
        if (clip.tones or clip.events) and not (self._muted or self._closed):
            self._thread().warm_up()

    def play(self, playback: Playback) -> None:
        clip = playback.clip
        if clip.duration and (clip.tones or clip.events or clip.audio):
            now = self.phone.scheduler.time()
            self._sounds = [
                sound for sound in self._sounds if not sound.finished or sound.playback.end > now
            ]
            if len(self._sounds) == MAX_SOUNDS:
                self._sounds.remove(min(self._sounds, key=lambda sound: sound.playback.end))
            self._sounds.append(self._from_now(playback))
            self._publish()

    def adjust(self, playback: Playback) -> None:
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

    def _from_now(self, playback: Playback) -> ActiveSound:
        """A sound that starts at the position which the phone clock gives."""
        return ActiveSound(playback, max(self.phone.scheduler.time() - playback.origin, 0))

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
            self._soundfont, self.phone.warn_once
        )
        return self._audio_thread
