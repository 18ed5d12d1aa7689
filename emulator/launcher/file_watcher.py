"""Notices that a program's files were saved."""

import itertools
import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from emulator.suite.base import FolderSuite, Suite

PERIOD_SECONDS = 0.2
MAX_FILES = 1000
# A bigger tree is looked at less often, so that an idle window stays cheap.
_FILES_A_PERIOD = 150

# What editors and runs leave beside a program. A log would restart it without end.
_LITTER = ("~", "#", "___", ".swp", ".tmp", ".bak", ".log", ".out", ".midprec", "__pycache__")
_FOREIGN = ("pyvenv.cfg", "CACHEDIR.TAG")

Stamps = dict[str, tuple[int, int, int]]


class FileWatcher:
    """Compares listings, so it sees a save by rename, and works on network and container mounts."""

    def __init__(self, ignored: Iterable[Path] = ()) -> None:
        self._ignored = {os.path.abspath(path) for path in ignored}
        self._suite: Suite | None = None
        self._launched: Stamps = {}
        self._seen: Stamps = {}
        self._next_look = 0.0
        self._saved = False

    def ignore(self, path: Path) -> None:
        """A file or folder that the emulator itself writes."""
        self._ignored.add(os.path.abspath(path))

    def follow(self, suite: Suite | None) -> None:
        self._suite = suite
        self.accept()

    def accept(self) -> None:
        """The files as they are now call for no restart."""
        self._launched = self._seen = self._stamps()
        self._saved = False

    def saved(self, now: float) -> bool:
        """Whether files have changed and then stood still, as half of a save is no use."""
        if now >= self._next_look and not self._saved:
            before, self._seen = self._seen, self._stamps()
            self._saved = before == self._seen != self._launched
            periods = max(1, len(before) / _FILES_A_PERIOD) if before == self._seen else 1
            self._next_look = now + PERIOD_SECONDS * periods
        return self._saved

    def _stamps(self) -> Stamps:
        stamps = {}
        for path in itertools.islice(self._files(), MAX_FILES):
            with suppress(OSError):
                status = os.stat(path)
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps

    def _files(self) -> Iterator[str]:
        if self._suite is None:
            return
        main = self._suite.path
        yield str(main)
        if not isinstance(self._suite, FolderSuite):
            yield from map(str, main.parent.glob("*.[jJ][aA][dD]"))
            return
        # Nearest first, since a lone file may lie in a huge tree.
        folders = deque([str(main.parent)])
        for visited in range(MAX_FILES):
            if not folders:
                return
            entries = _listing(folders.popleft())
            if visited and any(entry.name in _FOREIGN for entry in entries):
                continue
            for entry in entries:
                hidden = entry.name.startswith(".") or entry.name.endswith(_LITTER)
                if hidden or entry.path in self._ignored:
                    continue
                if entry.is_dir():
                    folders.append(entry.path)
                else:
                    yield entry.path


def _listing(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: (entry.name[-3:] != ".py", entry.name))
    except OSError:
        return []
