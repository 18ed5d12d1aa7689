"""`MixerSpeaker`: keeps the list of what should be sounding, by the phone clock."""

from pathlib import Path

from emulator.backends.speaker.audio_thread import Cue, Feeder
from emulator.backends.speaker.soundfont import soundfont_warning
from midp.runtime.phone import Phone
from midp.runtime.sound import Clip, Playback, Speaker

MAX_SOUNDS = 16


class MixerSpeaker(Speaker):
    """Plays through the host's sound device. Of the phone it uses only the clock and warnings."""

    def __init__(self, phone: Phone, soundfont: Path | None = None) -> None:
        self._soundfont = soundfont
        self._cues: list[Cue] = []
        self._feeder: Feeder | None = None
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
            left = [cue.playback for cue in self._cues if not cue.over and cue.playback.end > now]
            self._cues = [self._cue(playback) for playback in left]
            self._publish()

    def prepare(self, clip: Clip) -> None:
        if (clip.tones or clip.events) and not (self._muted or self._closed):
            self._started().warm_up()

    def play(self, playback: Playback) -> None:
        clip = playback.clip
        if clip.duration and (clip.tones or clip.events or clip.recording):
            now = self.phone.scheduler.time()
            self._cues = [cue for cue in self._cues if not cue.heard or cue.playback.end > now]
            if len(self._cues) == MAX_SOUNDS:
                self._cues.remove(min(self._cues, key=lambda cue: cue.playback.end))
            self._cues.append(self._cue(playback))
            self._publish()

    def adjust(self, playback: Playback) -> None:
        self._publish()

    def stop(self, playback: Playback, gently: bool = False) -> None:
        for cue in self._cues:
            if cue.playback is playback:
                cue.over = True
        if not gently:
            self._cues = [cue for cue in self._cues if cue.playback is not playback]
        self._publish()

    def close(self) -> None:
        self._closed = True
        self._cues = []
        if self._feeder is not None:
            self._feeder.close()
            self._feeder = None

    def _cue(self, playback: Playback) -> Cue:
        return Cue(playback, max(self.phone.scheduler.time() - playback.origin, 0))

    def _publish(self) -> None:
        audible = () if self._muted or self._closed else tuple(self._cues)
        if audible or self._feeder is not None:
            self._started().follow(audible)

    def _started(self) -> Feeder:
        if self._soundfont is not None and (warning := soundfont_warning()):
            self.phone.warn_once(warning)
            self._soundfont = None
        self._feeder = self._feeder or Feeder(self._soundfont, self.phone.warn_once)
        return self._feeder
