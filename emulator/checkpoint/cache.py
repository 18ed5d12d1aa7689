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
from typing import Literal, NamedTuple

import platformdirs
import pygame
from xxhash import xxh3_64_intdigest

from emulator.checkpoint.timeline import Checkpoint
from emulator.host.bundled import ROOT

FOLDER_VARIABLE = "MIDP_CACHE"

Pool = Literal["state", "earlier", "undo"]
MAX_BYTES: dict[Pool, int] = {"state": 160 << 20, "earlier": 64 << 20, "undo": 32 << 20}
"""The room on disk for each state's last checkpoint, for those before it, and for Undo's. They are
apart so that an evening of rewinding cannot push out the place in another game."""
_DISK_TO_MEMORY = 4

_FORMAT = b"pymidp checkpoints 1\n"
_KEY_BYTES = 32
_HEAD_BYTES = len(_FORMAT) + hashlib.sha256().digest_size
_IMPORTED_AT = time.time_ns()
_open_private = functools.partial(os.open, mode=0o600)


class Shortcut(NamedTuple):
    """Checkpoints, and a finished recording in whose bytes each has its `length`."""

    recording: bytes
    checkpoints: list[Checkpoint]


class MemoryCache:
    """Shortcuts by the bytes of the state that they lead to. The least recently used go first."""

    def __init__(self) -> None:
        self._pools: dict[Pool, dict[bytes, bytes]] = {pool: {} for pool in MAX_BYTES}

    def get(self, state: bytes) -> Shortcut | None:
        digest = _digest(state)
        if (entry := self._read("state", digest) or self._read("undo", digest)) is None:
            return None
        recording, last = marshal.loads(entry)
        recording = recording or state
        earlier = self._read("earlier", digest if recording is state else _digest(recording))
        listed = [*marshal.loads(earlier), last] if earlier else [last]
        return Shortcut(recording, sorted({Checkpoint(*each) for each in listed}))

    def put(self, state: bytes, shortcut: Shortcut, for_undo: bool) -> None:
        *earlier, last = (each[:] for each in shortcut.checkpoints)  # `marshal` takes plain tuples.
        recording = b"" if shortcut.recording == state else shortcut.recording
        self._write(
            "undo" if for_undo else "state", _digest(state), marshal.dumps((recording, last))
        )
        if earlier and not for_undo:
            self._write("earlier", _digest(shortcut.recording), marshal.dumps(earlier))

    def _read(self, pool: Pool, digest: bytes) -> bytes | None:
        entries = self._pools[pool]
        if digest in entries:
            entries[digest] = entries.pop(digest)
        return entries.get(digest)

    def _write(self, pool: Pool, digest: bytes, entry: bytes) -> None:
        entries = self._pools[pool]
        entries.pop(digest, None)
        entries[digest] = entry
        while sum(map(len, entries.values())) > MAX_BYTES[pool] // _DISK_TO_MEMORY:
            del entries[next(iter(entries))]


class DiskCache(MemoryCache):
    """The same in files. One that cannot be read or written only makes a state slow to load."""

    def __init__(self) -> None:
        chosen = os.environ.get(FOLDER_VARIABLE)
        self.folder = Path(chosen or platformdirs.user_cache_path("pymidp", appauthor=False))

    def _read(self, pool: Pool, digest: bytes) -> bytes | None:
        with suppress(OSError):
            file = self._file(pool, digest)
            if file.stat().st_size <= MAX_BYTES[pool]:
                data = file.read_bytes()
                head, entry = data[:_HEAD_BYTES], data[_HEAD_BYTES:]
                if hmac.compare_digest(self._head(file, entry), head):
                    with suppress(OSError):
                        file.touch()
                    return entry
        return None

    def _write(self, pool: Pool, digest: bytes, entry: bytes) -> None:
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = self._file(pool, digest)
            # Not atomic, since a file that is half written fails its signature.
            with open(path, "wb", opener=_open_private) as file:
                file.write(self._head(path, entry) + entry)
            self._trim(pool)

    def _file(self, pool: Pool, digest: bytes) -> Path:
        return self.folder / f"{_digest(_installation() + digest).hex()}.{pool}-checkpoint"

    def _head(self, file: Path, entry: bytes) -> bytes:
        """The format, and a signature that ties the content to the file's name."""
        return _FORMAT + hmac.digest(self._key(), file.name.encode() + _digest(entry), "sha256")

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

    def _trim(self, pool: Pool) -> None:
        files = [(file.stat(), file) for file in self.folder.glob(f"*.{pool}-checkpoint")]
        room = MAX_BYTES[pool]
        for status, file in sorted(files, key=lambda each: -each[0].st_mtime_ns):
            if (room := room - status.st_size) < 0:
                file.unlink()


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


@functools.lru_cache(maxsize=1)
def _installation() -> bytes:
    """A digest of the code that a checkpoint depends on: pymidp's files, Python and pygame."""
    if getattr(sys, "frozen", False):  # Its files are unpacked anew at each start.
        status = os.stat(sys.executable)
        return _digest(ascii((sys.executable, status.st_size, status.st_mtime_ns)).encode())
    files, is_changing = [], False
    for package in ("midp", "emulator"):
        for folder, folders, names in os.walk(ROOT / package):
            folders[:] = [name for name in folders if name != "__pycache__"]
            for name in names:
                with open(path := os.path.join(folder, name), "rb", buffering=0) as file:
                    files.append((path, xxh3_64_intdigest(file.read())))
                    # One that has changed since this process began may not be what it is running.
                    changed = os.fstat(file.fileno()).st_mtime_ns
                    is_changing |= _IMPORTED_AT < changed < time.time_ns()
    versions = sys.version, sys.flags.optimize, pygame.version.ver, is_changing and _IMPORTED_AT
    return _digest(ascii((versions, sorted(files))).encode())
