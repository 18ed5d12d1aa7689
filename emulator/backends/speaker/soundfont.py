"""The user's sound font: checking it, and writing the MIDI files that SDL plays through it."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from emulator.backends.speaker.midi_events import BEND, PROGRAM, one_pass
from emulator.errors import BadInput
from midp.runtime.sound import FOREVER, Clip, MidiEvent

_TICK_US = 50
_HEADER = b"MThd\0\0\0\6\0\0\0\1" + (500_000 // _TICK_US).to_bytes(2)
_TAIL_US = 1_000_000
_FILE_BYTES = 256 * 1024
_FILE_US = 3_600_000_000


def check_soundfont(path: str | os.PathLike[str]) -> None:
    """Raise `BadInput` unless this is a whole SoundFont file that SDL can be told of."""
    try:
        with open(path, "rb") as file:
            header = file.read(12)
            lists = [_skip_list(file) for _ in range(3)]
            missing = file.tell() - file.seek(0, os.SEEK_END)
    except OSError as error:
        raise BadInput(f"cannot read the sound font {path}: {error.strerror}") from None
    if header[:4] != b"RIFF" or header[8:] != b"sfbk":
        raise BadInput(f"{path} is not a SoundFont (.sf2) file")
    if missing > 0 or lists != [b"INFO", b"sdta", b"pdta"]:
        raise BadInput(f"the sound font {path} is damaged or cut short")
    if {";", os.pathsep} & set(str(Path(path).absolute())):
        raise BadInput(f"move or rename {path}: SDL splits a sound font's path at ';' and ':'")


def soundfont_warning() -> str | None:
    """What to tell the user, if SDL would play without their sound font and report no error."""
    warning = "the sound font is not used, as {}, so the built-in instruments play"
    if sys.platform == "win32":
        return warning.format("pygame for Windows has no FluidSynth")
    forced = os.environ.get("SDL_FORCE_SOUNDFONTS", "").lower() not in ("", "0", "false")
    if forced and "SDL_SOUNDFONTS" in os.environ:
        return warning.format("SDL_FORCE_SOUNDFONTS is set")
    return None


def _skip_list(file: BinaryIO) -> bytes:
    """Move past one of a RIFF file's lists, and return its name."""
    header = file.read(12)
    file.seek(max(int.from_bytes(header[4:8], "little") - 4, 0), os.SEEK_CUR)
    return header[8:]


def midi_files(clip: Clip, position: int, passes: int) -> Iterator[bytes]:
    """SDL can neither seek in MIDI nor loop it without a gap, so the passes are written out."""
    done, start = divmod(position, clip.duration)
    whole = _track(one_pass(clip))
    repeats = max(min(_FILE_BYTES // len(whole), _FILE_US // clip.duration), 1)
    opening = _track(one_pass(clip, start)) if start else whole
    while passes == FOREVER or done < passes:
        count = repeats if passes == FOREVER else min(repeats, passes - done)
        done += count
        tail = _delay(_TAIL_US // _TICK_US if done == passes else 0)
        track = opening + whole * (count - 1) + tail + b"\xff\x2f\x00"
        yield _HEADER + b"MTrk" + len(track).to_bytes(4) + track
        opening = whole


def _track(events: Iterable[MidiEvent]) -> bytes:
    track, before = bytearray(), 0
    for time, status, first, second in events:
        tick = round(time / _TICK_US)
        track += _delay(tick - before)
        track += bytes((status, first) if PROGRAM <= status < BEND else (status, first, second))
        before = tick
    return bytes(track)


def _delay(ticks: int) -> bytes:
    """MIDI's variable-length number, which holds nearly four hours of these ticks."""
    ticks = min(ticks, 2**28 - 1)
    leading = [ticks >> shift & 127 | 128 for shift in (21, 14, 7) if ticks >> shift]
    return bytes([*leading, ticks & 127])
