"""The host thread that opens the sound device, renders and decodes, so that no frame waits."""

import atexit
import importlib
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pygame

from emulator.backends.speaker import sdl_mixer
from emulator.backends.speaker.live_input import LiveInput
from emulator.backends.speaker.midi_writer import midi_files
from emulator.backends.speaker.pcm import CannotDecode
from emulator.backends.speaker.rendering import stream
from emulator.backends.speaker.sdl_mixer import ChannelOutput, SoundFontOutput
from midp.runtime.sound import Playback

_POLL_SECONDS = 0.05
_LIVE_POLL_SECONDS = 0.01
_TAIL_SECONDS = 2.0
"""How long a sound may still be heard after it has ended on the phone clock."""


@dataclass(eq=False)
class ActiveSound:
    """A playback for the audio thread to play, from `position` microseconds after its origin."""

    playback: Playback
    position: int
    speed: float = 1.0
    """The playback's speed when this began. A `live` sound goes on to follow the playback's."""
    live: LiveInput | None = None
    ended: bool = False
    """Set by the speaker when the playback has ended on the phone clock."""
    finished: bool = False
    """Set by the audio thread when it has nothing more to play of it."""


@dataclass
class _Playing:
    """The audio thread's own state for one sound. Its times are from `time.monotonic`."""

    output: ChannelOutput | SoundFontOutput
    began: float
    cut_off: float | None = None


class AudioThread:
    """Plays the sounds that it was last given, and stops any others.

    The device is opened only when the first sound comes.
    """

    def __init__(
        self, soundfont: Path | None, warn: Callable[[str], None], volume: Callable[[], float]
    ) -> None:
        self._volume = volume
        self._soundfont = soundfont
        self._warn = warn
        self._sounds: tuple[ActiveSound, ...] = ()
        self._playing: dict[ActiveSound, _Playing] = {}
        self._closing = self._wants_synth = False
        self._changed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="midp speaker", daemon=True)
        self._thread.start()
        # Otherwise pygame would close the mixer at exit while the thread is still using it.
        atexit.register(self.close)

    def set_sounds(self, sounds: tuple[ActiveSound, ...]) -> None:
        """Replace the sounds that should be playing, without waiting."""
        self._sounds = sounds
        self._changed.set()

    def warm_up(self) -> None:
        """Load the synthesiser ahead of its first note."""
        self._wants_synth = True
        self._changed.set()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing = True
        self._changed.set()
        self._thread.join()

    def _run(self) -> None:
        while self._wait() and not self._sounds:
            if self._wants_synth:
                importlib.import_module("emulator.backends.speaker.synth")
        if self._closing:
            return
        with ExitStack() as stack:
            try:
                stack.enter_context(sdl_mixer.opened())
            except (pygame.error, OSError) as error:
                self._warn(f"there is no sound device, so sounds play silently ({error})")
                return
            stack.callback(self._stop_all_but, ())
            self._update()
            while self._wait():
                self._update()

    def _wait(self) -> bool:
        """Sleep until something changes or the outputs need refilling. False means to quit."""
        waits = (
            _LIVE_POLL_SECONDS if sound.live and not playing.output.idle else _POLL_SECONDS
            for sound, playing in self._playing.items()
        )
        self._changed.wait(min(waits, default=None))
        self._changed.clear()
        return not self._closing

    def _update(self) -> None:
        """Stop the sounds that are no longer wanted, and start or refill the others."""
        sounds = self._sounds
        self._stop_all_but(sounds)
        for sound in sounds:
            if sound.finished or self._closing:
                continue
            try:
                sound.finished = not self._refill(sound)
            except pygame.error as error:
                self._failed(sound, error)
            except CannotDecode as error:
                self._warn(str(error))
                sound.finished = True
            if sound.finished:
                self._stop(sound)

    def _refill(self, sound: ActiveSound) -> bool:
        """Keep one sound's output supplied. Return False once it is finished."""
        now = time.monotonic()
        if sound not in self._playing:
            self._playing[sound] = _Playing(self._open_output(sound), now)
        playing = self._playing[sound]
        if sound.ended:
            playing.cut_off = playing.cut_off or now + _TAIL_SECONDS
            if now > playing.cut_off:
                return False
        return playing.output.refill(sound.playback.gain * self._volume())

    def _open_output(self, sound: ActiveSound) -> ChannelOutput | SoundFontOutput:
        clip, passes = sound.playback.clip, sound.playback.passes
        plain_midi = clip.events and not (clip.waves or sound.live)
        if plain_midi and self._soundfont is not None and self._claim_font(sound):
            return SoundFontOutput(midi_files(clip, sound.position, passes), self._soundfont)
        return ChannelOutput(stream(clip, sound.position, passes, sound.speed, sound.live))

    def _claim_font(self, sound: ActiveSound) -> bool:
        """Try to get the sound font for `sound`, taking it from a tune that will end sooner.

        SDL plays one tune through it at a time, and a jingle should not keep it from the music. The
        other tune goes on with the built-in instruments.
        """
        for other, playing in list(self._playing.items()):
            if (
                isinstance(playing.output, SoundFontOutput)
                and other.playback.end < sound.playback.end
            ):
                other.position += round((time.monotonic() - playing.began) * 1e6)
                self._stop(other)
                self._changed.set()
        return SoundFontOutput.claim()

    def _failed(self, sound: ActiveSound, error: pygame.error) -> None:
        """Warn of an error from SDL, and fall back to the built-in instruments or to silence."""
        if sound in self._playing and isinstance(self._playing[sound].output, SoundFontOutput):
            self._warn(f"cannot use {self._soundfont}, so the built-in instruments play ({error})")
            self._soundfont = None
            self._stop(sound)
            self._changed.set()
        else:
            kind = sound.playback.clip.content_type
            self._warn(f"cannot decode some {kind}, so it plays silently ({error})")
            sound.finished = True

    def _stop_all_but(self, sounds: tuple[ActiveSound, ...]) -> None:
        for sound in self._playing.keys() - sounds:
            self._stop(sound)

    def _stop(self, sound: ActiveSound) -> None:
        if playing := self._playing.pop(sound, None):
            playing.output.close()
