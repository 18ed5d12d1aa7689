"""Where captures and recordings go."""

import itertools
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from emulator.errors import BadInput
from emulator.host.file_names import as_name


class Kind(NamedTuple):
    name: str
    suffix: str
    signature: bytes


PNG = Kind("a PNG", ".png", b"\x89PNG")
GIF = Kind("a GIF", ".gif", b"GIF8")
RECORDING = Kind("a recording", ".midprec", b'{"format":"pymidp recording"')


def check_folder_exists(path: Path) -> None:
    if not os.path.isdir(path.absolute().parent):
        raise BadInput(f"cannot save {path}: its folder does not exist")


def check_output(path: Path, kind: Kind) -> None:
    """One slip on the command line must not cost a program or its saved games."""
    check_folder_exists(path)
    if path.suffix.lower() != kind.suffix and os.path.isfile(path):
        with saving(path), path.open("rb") as file:
            start = file.read(len(kind.signature))
        if start not in (b"", kind.signature):
            raise BadInput(f"{path} exists and is not {kind.name}: choose another name")


@contextmanager
def saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot save {path}: {error.strerror or error}") from None


def claim(folder: Path, title: str, suffix: str) -> Path:
    """Make an empty file whose name was free, such as snake-003.png."""
    stem = as_name("-".join(re.findall(r"\w+", title.lower()))[:40]) or "midlet"
    with saving(folder / f"{stem}{suffix}"):
        folder.mkdir(parents=True, exist_ok=True)
        for number in itertools.count(1):
            path = folder / f"{stem}-{number:03}{suffix}"
            try:
                path.touch(exist_ok=False)
                break
            except FileExistsError:
                continue
    return path
