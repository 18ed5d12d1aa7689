"""SDL's mixer, which all the handsets of a process share, and the two ways into it."""

import io
import math
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pygame

from emulator.backends.speaker.pcm import RATE, Stream

_CHANNELS = 64
_BUFFER_FRAMES = 1_024

_lock = threading.Lock()
_users = 0
_free_channels = list(range(_CHANNELS))
_music = threading.Lock()


@contextmanager
def opened() -> Iterator[None]:
    """Raises `pygame.error` if there is no device."""
    global _users
    with _lock:
        if not _users:
            with _without_alsa_chatter() if sys.platform == "linux" else nullcontext():
                pygame.mixer.init(RATE, -16, 2, _BUFFER_FRAMES, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                pygame.mixer.quit()


@contextmanager
def _without_alsa_chatter() -> Iterator[None]:
    """With no sound card ALSA prints a page. What other threads print meanwhile is passed on."""
    with tempfile.TemporaryFile() as held, open(os.dup(2), "wb") as real:
        os.dup2(held.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(real.fileno(), 2)
            held.seek(0)
            real.writelines(line for line in held if not line.startswith(b"ALSA lib"))


def _volume(gain: float) -> float:
    """Rounded up to SDL's steps, so that only a gain of 0 is silent."""
    return math.ceil(gain * 128) / 128


class ChannelOutlet:
    """Plays a stream. SDL holds one chunk behind the one that sounds, and joins them exactly."""

    def __init__(self, stream: Stream) -> None:
        if not _free_channels:
            raise pygame.error("every channel of the mixer is in use")
        self._stream = stream
        self._number = _free_channels.pop()
        self._channel = pygame.mixer.Channel(self._number)

    def feed(self, gain: float) -> bool:
        """False once all has been heard."""
        channel = self._channel
        channel.set_volume(_volume(gain))
        # A chunk that is queued just as the last one ends is never started.
        if not channel.get_busy() and (stranded := channel.get_queue()):
            channel.play(stranded)
        while channel.get_queue() is None and (chunk := next(self._stream, None)):
            channel.queue(pygame.mixer.Sound(buffer=chunk))
        return channel.get_sound() is not None or channel.get_queue() is not None

    def close(self) -> None:
        self._channel.stop()  # This only starts the chunk in the queue.
        self._channel.stop()
        _free_channels.append(self._number)


class MusicOutlet:
    """Plays MIDI files in turn through a sound font. SDL has room for one of these."""

    def __init__(self, files: Iterator[bytes], soundfont: Path) -> None:
        self._files = files
        self._soundfont = soundfont

    @staticmethod
    def claim() -> bool:
        """Whether one may be made. Closing it lets the next be."""
        return _music.acquire(blocking=False)

    def feed(self, gain: float) -> bool:
        music = pygame.mixer.music
        if not music.get_busy():
            if (file := next(self._files, None)) is None:
                return False
            pygame.mixer.set_soundfont(str(self._soundfont.absolute()))
            music.load(io.BytesIO(file), "mid")
            music.set_volume(_volume(gain))
            music.play()
        music.set_volume(_volume(gain))
        return True

    def close(self) -> None:
        try:
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()
        finally:
            _music.release()
