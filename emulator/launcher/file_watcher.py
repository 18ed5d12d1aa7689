"""Notices that a program's files were saved, for `--watch`."""

import os
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from emulator.suite.base import FolderSuite, Suite
from emulator.suite.pack import PackedSuite

if TYPE_CHECKING:
    from watchfiles.main import FileChange

PERIOD_SECONDS = 0.2
"""How often changes are collected, and so how long files must stand still to count as saved."""
MAX_FILES = 1000
"""A lone file may lie in a huge tree, so only this many files, and as many folders, are watched."""

# What editors and runs leave beside a program. A log would restart it without end.
_IGNORED = ("~", "#", "___", ".swp", ".tmp", ".bak", ".log", ".out", ".midprec", "__pycache__")
_TOOL_MARKERS = ("pyvenv.cfg", "CACHEDIR.TAG")
"""A folder that holds one of these is a virtual environment or a tool's cache."""

Versions = dict[str, tuple[int, int, int]]
"""The modification time, size and inode of each file, by its path."""


class FileWatcher:
    """Tells when the files of one suite have been saved. `close` stops it.

    watchfiles reports that something happened in the suite's folders. The files are then compared
    with those of the launch, since an editor's temporary file or a new empty folder is no reason
    to restart. Files and folders in `ignored` never count.
    """

    def __init__(self, ignored: Iterable[Path] = ()) -> None:
        self._ignored = {os.path.abspath(path) for path in ignored}
        self._suite: Suite | None = None
        self._changes: Generator[set[FileChange], None, None] | None = None
        self._launched: Versions = {}
        self._latest: Versions = {}
        self._next_check = 0.0
        self._saved = False

    def ignore(self, path: Path) -> None:
        """Disregard a file or folder, such as one that the emulator itself writes."""
        self._ignored.add(os.path.abspath(path))

    def follow(self, suite: Suite | None) -> None:
        """Watch this suite from now on, or with None nothing."""
        self._suite = suite
        self.accept()

    def accept(self) -> None:
        """Take the files as they are now for those of the launch."""
        self._launched = self._latest = self._scan()
        self._saved = False

    def saved(self, now: float) -> bool:
        """Whether files have changed since the launch, and have then stood still for a period.

        The wait keeps a half-written save from being run. `now` is in seconds, on any clock.
        """
        if now >= self._next_check and not self._saved:
            self._next_check = now + PERIOD_SECONDS
            if self._may_have_changed() or self._latest != self._launched:
                before, self._latest = self._latest, self._scan()
                self._saved = before == self._latest != self._launched
        return self._saved

    def close(self) -> None:
        """Stop watching, which ends the thread that watchfiles runs."""
        if self._changes is not None:
            self._changes.close()
            self._changes = None

    def _may_have_changed(self) -> bool:
        """Collect what watchfiles has seen since the last call, which takes a millisecond."""
        if self._changes is None:
            return False
        try:
            return any(not self._is_ignored(path) for _, path in next(self._changes))
        except (OSError, RuntimeError, UnicodeError, StopIteration):
            # The watch has ended, as when a folder is gone or a name is not UTF-8, so anything
            # may have changed. The scan that follows starts another.
            return True

    def _scan(self) -> Versions:
        """Watch the folders that the suite has now, and then return the versions of its files."""
        import watchfiles  # Only `--watch` needs it, and it is slow to import.

        self.close()
        if self._suite is None:
            return {}
        folders, files = self._find_paths(self._suite)
        # A linked file changes in the folder that the link points into.
        links = filter(os.path.islink, files)
        folders += [os.path.dirname(os.path.realpath(link)) for link in links]
        self._changes = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            debounce=1,
            step=1,
            rust_timeout=1,
            yield_on_timeout=True,
        )
        self._may_have_changed()  # The watch begins only when its generator is first asked.
        # Listed again, so that a file that came before the watch began is not missed.
        return _versions(self._find_paths(self._suite)[1])

    def _find_paths(self, suite: Suite) -> tuple[list[str], list[str]]:
        """A suite's folders and files, nearest first. A JAR has only itself and descriptors."""
        if isinstance(suite, PackedSuite):
            return [str(suite.opened_as.parent)], [str(suite.opened_as)]
        top, files = str(suite.path.parent), [str(suite.path)]
        if not isinstance(suite, FolderSuite):
            return [top], files + [str(path) for path in suite.path.parent.glob("*.[jJ][aA][dD]")]
        folders: list[str] = []
        queue = deque([top])
        while queue and len(folders) < MAX_FILES and len(files) < MAX_FILES:
            entries = _list_folder(folder := queue.popleft())
            if folders and (entries is None or any(e.name in _TOOL_MARKERS for e in entries)):
                continue
            folders.append(folder)
            for entry in entries or ():
                if not self._is_ignored(entry.path):
                    (queue if entry.is_dir() else files).append(entry.path)
        return folders, files[:MAX_FILES]

    def _is_ignored(self, path: str) -> bool:
        name = os.path.basename(path)
        ignored = name.startswith(".") or name.endswith(_IGNORED) or path in self._ignored
        return ignored and not (self._suite and path == str(self._suite.path))


def _list_folder(folder: str) -> list[os.DirEntry[str]] | None:
    """A folder's entries, or None if it cannot be read. Code comes first, as it matters most."""
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: (entry.name[-3:] != ".py", entry.name))
    except OSError:
        return None


def _versions(files: list[str]) -> Versions:
    versions = {}
    for path in files:
        with suppress(OSError):
            status = os.stat(path)
            versions[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return versions
