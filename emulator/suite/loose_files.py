"""Files that lie in a folder: which of them count, and reading one within a limit."""

from pathlib import Path

from midp.base.errors import OutOfMemoryError

MAX_FILE_BYTES = 64 << 20


def is_sidecar(path: str) -> bool:
    """Whether macOS made this file, to hold another's attributes on a disk or in an archive."""
    return "__MACOSX/" in path or path.rpartition("/")[2].startswith("._")


def read_file(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise OutOfMemoryError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return path.read_bytes()
