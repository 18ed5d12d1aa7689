"""Checks and chooses the paths to which screenshots, videos and recordings are written."""

import itertools
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from emulator.errors import BadInput
from emulator.host.file_names import as_name


class FileType(NamedTuple):
    """A type of output file: its name in messages, its suffix, and its first bytes."""

    name: str
    suffix: str
    signature: bytes


PNG = FileType("a PNG", ".png", b"\x89PNG")
GIF = FileType("a GIF", ".gif", b"GIF8")
RECORDING = FileType("a recording", ".midprec", b'{"format":"pymidp recording"')


def check_folder_exists(path: Path) -> None:
    if not os.path.isdir(path.absolute().parent):
        raise BadInput(f"cannot save {path}: its folder does not exist")


def check_output(path: Path, file_type: FileType) -> None:
    """Raise BadInput if the folder is missing, or a file of another type would be overwritten.

    One slip on the command line must not destroy a program or its saved games.
    """
    check_folder_exists(path)
    if path.suffix.lower() != file_type.suffix and os.path.isfile(path):
        with explain_save_errors(path), path.open("rb") as file:
            start = file.read(len(file_type.signature))
        if start not in (b"", file_type.signature):
            raise BadInput(f"{path} exists and is not {file_type.name}: choose another name")


@contextmanager
def explain_save_errors(path: Path) -> Iterator[None]:
    """Turn an OSError in the block into a BadInput that says that `path` cannot be saved."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot save {path}: {error.strerror or error}") from None


def create_numbered_file(folder: Path, title: str, suffix: str) -> Path:
    """Create an empty file with the first free number, such as snake-003.png, and return it.

    Creating it reserves the name, so that two emulators cannot choose the same one.
    """
    prefix = as_name("-".join(re.findall(r"\w+", title.lower()))[:40]) or "midlet"
    with explain_save_errors(folder / f"{prefix}{suffix}"):
        folder.mkdir(parents=True, exist_ok=True)
        for number in itertools.count(1):
            path = folder / f"{prefix}-{number:03}{suffix}"
            try:
                path.touch(exist_ok=False)
                break
            except FileExistsError:
                continue
    return path
