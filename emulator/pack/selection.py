"""Chooses the files that go into a pack."""

import functools
import os
import posixpath
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.file_names import as_text, names_in
from emulator.pack.rules import LeftOut, why_left_out, why_left_out_below
from emulator.suite.archive import MAX_ENTRIES

_EXCLUDED = LeftOut("--exclude")


class Selection:
    """The files of the project at `root` that are chosen so far, and those that were passed over.

    `excluded` are the patterns of `--exclude`, which win over every way of adding a file.
    """

    def __init__(self, root: Path, excluded: Sequence[str]) -> None:
        self.root = root
        self.files: dict[str, Path] = {}
        """Each chosen file, by its path in the pack."""
        self.left_out: dict[str, str] = {}
        """The reason for each file or folder that was passed over."""
        self._names_in = functools.cache(names_in)
        self._excluded = [_tidy(pattern) for pattern in excluded]
        for pattern in self._excluded:
            # A mistyped pattern would otherwise give away what it was meant to hold back.
            if not any(_matches(self._name(path), pattern) for path in root.rglob("*")):
                raise BadInput(f"--exclude {pattern} matches nothing in {root}")

    def add(self, file: Path) -> None:
        self.files[self._name(file)] = file
        self.left_out.pop(self._name(file), None)
        if len(self.files) > MAX_ENTRIES:
            raise BadInput(f"{self.root} has over {MAX_ENTRIES} files, which is the limit")

    def add_folder(self, folder: Path) -> None:
        """Add all that is below a folder, except what the rules leave out."""
        for name in names_in(folder).values():
            path = folder / name
            why = _EXCLUDED if self._is_excluded(path) else why_left_out(path, self.root)
            if why and self._name(path) not in self.files:
                self.left_out[self._name(path) + "/" * os.path.isdir(path)] = why.reason
            elif path.is_dir():
                self.add_folder(path)
            else:
                self.add(path)

    def add_included(self, pattern: str) -> None:
        """Add what a pattern of `--include` matches, whatever the rules say of it."""
        if not (found := self._find(_tidy(pattern))):
            raise BadInput(f"--include {pattern} matches nothing in {self.root}")
        for path in found:
            if path.is_dir():
                self.add_folder(path)
            elif path.is_file() and not self._is_excluded(path):
                self.add(path)

    def add_used(self, files: Iterable[Path]) -> None:
        """Add files that the MIDlet needs. The user must decide on one that may be private."""
        for file in sorted(files):
            name = self._name(file)
            if name in self.files or self._is_excluded(file):
                continue
            if (why := why_left_out_below(file, self.root)) and why.private:
                raise BadInput(
                    f"the MIDlet refers to {name}, which is left out ({why.reason}): give it to"
                    " --include to pack it, or to --exclude to do without it"
                )
            self.add(file)

    def add_named(self, patterns: Iterable[str]) -> None:
        """Add the files that the source seems to name."""
        for pattern in sorted(patterns):
            for file in filter(os.path.isfile, self._find(pattern)):
                why = why_left_out_below(file, self.root)
                # A computed name is only a guess, so it does not bring back a backup or a log.
                if not why or why.private or "*" not in pattern:
                    self.add_used([file])

    def _find(self, pattern: str) -> list[Path]:
        """What a glob pattern matches below the root. Like a phone, it forgives letter case."""
        found = [self.root]
        for part in pattern.lower().split("/"):
            found = [
                folder / name
                for folder in found
                for text, name in self._names_in(folder).items()
                # As in a shell, a wildcard does not match the dot of a hidden file.
                if (text[0] != "." or part[:1] == ".") and _is_like(text.lower(), part)
            ]
        return found

    def _name(self, path: Path) -> str:
        return as_text(path.relative_to(self.root).as_posix())

    def _is_excluded(self, path: Path) -> bool:
        return any(_matches(self._name(path), pattern) for pattern in self._excluded)


def _tidy(pattern: str) -> str:
    """A pattern as a shell may complete it, such as `./art/`, in the form of a path in a pack."""
    return posixpath.normpath(as_text(pattern).replace(os.sep, "/"))


def _matches(name: str, pattern: str) -> bool:
    """Whether a pattern matches a path or a folder above it, starting at any depth."""
    path, wanted = f"/{name}/".lower(), f"/{pattern}/".lower()
    return wanted in path or fnmatchcase(path, f"*{wanted}*")


def _is_like(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)  # A real name may have brackets.
