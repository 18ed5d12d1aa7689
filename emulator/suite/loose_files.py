"""Reads the files of a suite that is a folder, not a JAR."""

from pathlib import Path

from emulator.host.file_names import names_in, to_nfc
from midp.base.errors import OutOfMemoryError

MAX_FILE_BYTES = 64 << 20


def is_sidecar(path: str) -> bool:
    """Whether this is a `._name` file, in which macOS keeps the attributes of the file `name`."""
    return "__MACOSX/" in path or path.rpartition("/")[2].startswith("._")


def read_file(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise OutOfMemoryError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return path.read_bytes()


def read_resource(folder: Path, path: str, any_case: bool) -> bytes | None:
    """The content of the file that `resource_file` finds, or None."""
    file = resource_file(folder, path, any_case)
    return read_file(file) if file else None


def resource_file(folder: Path, path: str, any_case: bool) -> Path | None:
    """The file at a slash-separated path below `folder`, or None if there is none."""
    place = folder
    for part in to_nfc(path).split("/"):
        # Look in the folder's listing, so that letter case counts on every file system.
        names = names_in(place)
        if part not in names and any_case:
            part = next((name for name in names if name.lower() == part.lower()), part)
        if part not in names:
            return None
        place /= names[part]
    return place if place.is_file() else None
