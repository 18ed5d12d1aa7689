"""The host thread that opens the device, renders and decodes, so that no frame waits for them."""

import atexit
import importlib
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pygame

from emulator.backends.speaker import sampled, sdl_mixer
from emulator.backends.speaker.pcm import Stream
from emulator.backends.speaker.sdl_mixer import ChannelOutlet, MusicOutlet
from emulator.backends.speaker.soundfont import midi_files
from midp.runtime.sound import Clip, Playback

_POLL_SECONDS = 0.05
_TAIL_SECONDS = 2.0


@dataclass(eq=False)
class Cue:
    """A playback, and how many microseconds into its passes it is to be heard from."""

    playback: Playback
    position: int
    over: bool = False
    """It has ended on the phone clock."""
    heard: bool = False
    """The feeder has finished with it."""


@dataclass
class _Sounding:
    outlet: ChannelOutlet | MusicOutlet
    began: float
    cut_off: float | None = None


def stream(clip: Clip, position: int, passes: int) -> Stream:
    if clip.recording is not None:
        return sampled.stream(clip, position, passes)
    from emulator.backends.speaker import synth, tones  # They load numpy.

    return (tones.stream if clip.tones else synth.stream)(clip, position, passes)


class Feeder:
    """Makes what is heard match the cues that it was last given."""

    def __init__(self, soundfont: Path | None, warn: Callable[[str], None]) -> None:
        self._soundfont = soundfont
        self._warn = warn
        self._cues: tuple[Cue, ...] = ()
        self._sounding: dict[Cue, _Sounding] = {}
        self._closing = self._warm = False
        self._changed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="midp speaker", daemon=True)
        self._thread.start()
        atexit.register(self.close)  # Or pygame would close the mixer under the thread.

    def follow(self, cues: tuple[Cue, ...]) -> None:
        self._cues = cues
        self._changed.set()

    def warm_up(self) -> None:
        """Load the synthesiser ahead of its first note."""
        self._warm = True
        self._changed.set()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing = True
        self._changed.set()
        self._thread.join()

    def _run(self) -> None:
        while self._wait() and not self._cues:
            if self._warm:
                importlib.import_module("emulator.backends.speaker.synth")
        if self._closing:
            return
        with ExitStack() as stack:
            try:
                stack.enter_context(sdl_mixer.opened())
            except (pygame.error, OSError) as error:
                self._warn(f"there is no sound device, so sounds play silently ({error})")
                return
            stack.callback(self._keep_only, ())
            self._serve()
            while self._wait():
                self._serve()

    def _wait(self) -> bool:
        self._changed.wait(_POLL_SECONDS if self._sounding else None)
        self._changed.clear()
        return not self._closing

    def _serve(self) -> None:
        cues = self._cues
        self._keep_only(cues)
        for cue in cues:
            if cue.heard or self._closing:
                continue
            try:
                cue.heard = not self._feed(cue)
            except pygame.error as error:
                self._failed(cue, error)
            if cue.heard:
                self._silence(cue)

    def _feed(self, cue: Cue) -> bool:
        now = time.monotonic()
        if cue not in self._sounding:
            self._sounding[cue] = _Sounding(self._outlet(cue), now)
        sounding = self._sounding[cue]
        if cue.over:
            sounding.cut_off = sounding.cut_off or now + _TAIL_SECONDS
            if now > sounding.cut_off:
                return False
        return sounding.outlet.feed(cue.playback.gain)

    def _outlet(self, cue: Cue) -> ChannelOutlet | MusicOutlet:
        clip, passes = cue.playback.clip, cue.playback.passes
        if clip.events and self._soundfont is not None and self._claim_font(cue):
            return MusicOutlet(midi_files(clip, cue.position, passes), self._soundfont)
        return ChannelOutlet(stream(clip, cue.position, passes))

    def _claim_font(self, cue: Cue) -> bool:
        """The tune that ends last gets it, so that a jingle does not keep it from the music."""
        for rival, sounding in list(self._sounding.items()):
            if isinstance(sounding.outlet, MusicOutlet) and rival.playback.end < cue.playback.end:
                rival.position += round((time.monotonic() - sounding.began) * 1e6)
                self._silence(rival)
                self._changed.set()
        return MusicOutlet.claim()

    def _failed(self, cue: Cue, error: pygame.error) -> None:
        if cue in self._sounding and isinstance(self._sounding[cue].outlet, MusicOutlet):
            self._warn(f"cannot use {self._soundfont}, so the built-in instruments play ({error})")
            self._soundfont = None
            self._silence(cue)
            self._changed.set()
        else:
            kind = cue.playback.clip.content_type
            self._warn(f"cannot decode some {kind}, so it plays silently ({error})")
            cue.heard = True

    def _keep_only(self, cues: tuple[Cue, ...]) -> None:
        for cue in self._sounding.keys() - cues:
            self._silence(cue)

    def _silence(self, cue: Cue) -> None:
        if sounding := self._sounding.pop(cue, None):
            sounding.outlet.close()
