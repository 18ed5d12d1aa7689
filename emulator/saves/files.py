"""Reads and writes whole files in the data folder, so that a crash never leaves half of one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from emulator.errors import BadInput

_MAX_BYTES = 65 << 20
"""Enough for the largest recording, with the first line that an undo step adds to it."""
_LAST_LINE_BYTES = 1 << 20


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, or raise BadInput and leave the old one.

    Only its owner can read the new file, since a state holds whatever was typed or received.
    """
    temporary = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, temporary = tempfile.mkstemp(".part", ".", path.parent)
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        os.replace(temporary, path)
    except OSError as error:
        if temporary is not None:
            with suppress(OSError):
                os.unlink(temporary)
        raise BadInput(f"cannot save {path}: {error.strerror}") from None


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """Leave the block if the file is missing, and turn any other failure into BadInput."""
    try:
        yield
    except FileNotFoundError:
        pass
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


class Files:
    """The files below `folder`, named by relative paths. With no folder, they are kept in memory.

    Every failure is a `BadInput` that names the file.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._memory: dict[str, bytes] = {}

    def read(self, name: str, limit: int = _MAX_BYTES) -> bytes | None:
        """The first `limit` bytes of a file, or None if there is no such file."""
        if self.folder is None:
            return self._memory.get(name)
        with _reading(self.folder / name), (self.folder / name).open("rb") as file:
            return file.read(limit)
        return None

    def last_line(self, name: str) -> bytes | None:
        """A file's last line, without reading the rest, or None if there is no such file."""
        data = self._memory.get(name)
        if self.folder is not None:
            with _reading(self.folder / name), (self.folder / name).open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _LAST_LINE_BYTES))
                data = file.read()
        return None if data is None else data.rstrip().rpartition(b"\n")[2]

    def date(self, name: str) -> float:
        """When a file was written, in seconds since 1970, or 0 if that is not known."""
        if self.folder is not None:
            with _reading(self.folder / name):
                return os.path.getmtime(self.folder / name)
        return 0

    def move(self, name: str, to: str) -> None:
        """Rename a file, if there is one, in place of any other."""
        if self.folder is None:
            if name in self._memory:
                self._memory[to] = self._memory.pop(name)
            return
        try:
            os.replace(self.folder / name, self.folder / to)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise BadInput(f"cannot save {self.folder / to}: {error.strerror}") from None

    def write(self, name: str, data: bytes) -> None:
        if self.folder is None:
            self._memory[name] = data
        else:
            write_atomically(self.folder / name, data)

    def remove(self, name: str) -> None:
        if self.folder is None:
            self._memory.pop(name, None)
            return
        try:
            (self.folder / name).unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(f"cannot remove {self.folder / name}: {error.strerror}") from None

    def names_in(self, subfolder: str) -> list[str]:
        """The names of the files in a subfolder, without the hidden ones of unfinished writes."""
        if self.folder is None:
            inside = (name.rpartition("/") for name in self._memory)
            return [name for parent, _, name in inside if parent == subfolder]
        return [path.name for path in (self.folder / subfolder).glob("[!.]*")]

    def label(self, name: str) -> str:
        """What to call a file in a message."""
        return str(self.folder / name) if self.folder else name
