"""Keeps the checkpoints of save states, in the user's cache folder or else in memory.

Loading a checkpoint runs the code in it. So each file is signed with a key that never leaves that
folder, and none is ever read from a state, a backup or the data folder.
"""

import functools
import hashlib
import hmac
import marshal
import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pygame

from emulator.checkpoint.timeline import Checkpoint

FOLDER_VARIABLE = "MIDP_CACHE"
MAX_DISK_BYTES = 256 << 20
MAX_MEMORY_BYTES = 64 << 20

_FORMAT = b"pymidp checkpoints 1\n"
_SUFFIX = ".checkpoints"
_KEY_BYTES = _SIGNATURE_BYTES = 32
_IMPORTED_AT = time.time_ns()
_open_private = functools.partial(os.open, mode=0o600)


class Shortcut(NamedTuple):
    """Checkpoints, and a finished recording in whose bytes each has its `length`."""

    recording: bytes
    checkpoints: list[Checkpoint]


class MemoryCache:
    """Shortcuts by the bytes of the state that they lead to. The least recently used go first."""

    def __init__(self) -> None:
        self._entries: dict[bytes, bytes] = {}

    def get(self, state: bytes) -> Shortcut | None:
        if (entry := self._read(_digest(state))) is None:
            return None
        recording, checkpoints = marshal.loads(entry)
        return Shortcut(recording or state, [Checkpoint(*each) for each in checkpoints])

    def put(self, state: bytes, shortcut: Shortcut) -> None:
        recording = b"" if shortcut.recording == state else shortcut.recording
        self._write(_digest(state), marshal.dumps((recording, [*map(tuple, shortcut.checkpoints)])))

    def _read(self, digest: bytes) -> bytes | None:
        if digest in self._entries:
            self._entries[digest] = self._entries.pop(digest)
        return self._entries.get(digest)

    def _write(self, digest: bytes, entry: bytes) -> None:
        self._entries.pop(digest, None)
        self._entries[digest] = entry
        while sum(map(len, self._entries.values())) > MAX_MEMORY_BYTES:
            del self._entries[next(iter(self._entries))]


class DiskCache(MemoryCache):
    """The same in files. One that cannot be read or written only makes a state slow to load."""

    def __init__(self) -> None:
        chosen = os.environ.get(FOLDER_VARIABLE)
        self.folder = Path(chosen or platformdirs.user_cache_path("pymidp", appauthor=False))

    def _read(self, digest: bytes) -> bytes | None:
        with suppress(OSError):
            file = self._file(digest)
            if file.stat().st_size <= MAX_DISK_BYTES:
                data = file.read_bytes()
                entry = data[len(_FORMAT) + _SIGNATURE_BYTES :]
                if hmac.compare_digest(self._head(digest, entry), data[: len(data) - len(entry)]):
                    file.touch()
                    return entry
        return None

    def _write(self, digest: bytes, entry: bytes) -> None:
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Not atomic, since a file that is half written fails its signature.
            with open(self._file(digest), "wb", opener=_open_private) as file:
                file.write(self._head(digest, entry) + entry)
            self._trim()

    def _file(self, digest: bytes) -> Path:
        return self.folder / f"{_digest(_installation() + digest).hex()[:32]}{_SUFFIX}"

    def _head(self, digest: bytes, entry: bytes) -> bytes:
        signed = _installation() + digest + _digest(entry)
        return _FORMAT + hmac.digest(self._key(), signed, "sha256")

    def _key(self) -> bytes:
        """The folder's key. A new one replaces any that somebody else could know."""
        path = self.folder / "key"
        with suppress(FileNotFoundError), path.open("rb") as file:
            status, key = os.fstat(file.fileno()), file.read(_KEY_BYTES)
            shared = os.name == "posix" and (status.st_mode & 0o077 or status.st_uid != os.getuid())
            if len(key) == _KEY_BYTES and not shared:
                return key
        path.unlink(missing_ok=True)
        with open(path, "xb", opener=_open_private) as new:
            new.write(key := secrets.token_bytes(_KEY_BYTES))
        return key

    def _trim(self) -> None:
        files = [(file.stat(), file) for file in self.folder.glob(f"*{_SUFFIX}")]
        room = MAX_DISK_BYTES
        for status, file in sorted(files, key=lambda each: -each[0].st_mtime_ns):
            if (room := room - status.st_size) < 0:
                file.unlink()


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


@functools.cache
def _installation() -> bytes:
    """A digest of the code that a checkpoint depends on: pymidp's files, Python and pygame."""
    files = []
    for package in ("midp", "emulator"):
        for folder, folders, names in os.walk(sys.modules[package].__path__[0]):
            folders[:] = [name for name in folders if name != "__pycache__"]
            for name in names:
                status = os.stat(os.path.join(folder, name))
                files.append((folder, name, status.st_size, status.st_mtime_ns))
    # A file that has changed since this process began may not be the one that it is running.
    is_changing = any(_IMPORTED_AT < changed <= time.time_ns() for *_, changed in files)
    versions = sys.version, sys.flags.optimize, pygame.version.ver, is_changing and _IMPORTED_AT
    return _digest(ascii((versions, sorted(files))).encode())
