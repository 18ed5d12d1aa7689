"""Checks that the user's sound font is valid, and that SDL will use it."""

import os
import sys
from pathlib import Path
from typing import BinaryIO

from emulator.errors import BadInput


def check_soundfont(path: str | os.PathLike[str]) -> None:
    """Raise `BadInput` unless this is a complete SoundFont file, at a path that SDL accepts."""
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
    """A warning if SDL would silently ignore a sound font on this computer, or else None."""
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
