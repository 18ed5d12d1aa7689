"""Reads the modules and resources of a Python MIDlet, within a limit."""

from pathlib import Path

from midp.base.errors import OutOfMemoryError

MAX_FILE_BYTES = 64 << 20


def read_file(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise OutOfMemoryError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return path.read_bytes()
