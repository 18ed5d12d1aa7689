"""Finds the games in folders, in steps that are short enough to take between two frames."""

import itertools
import os
import re
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from emulator.errors import BadInput
from emulator.host.file_names import as_text
from emulator.library.collection import FileRecord, Finding, GameLibrary, stamp_of
from emulator.library.summary import PackedGames, ProgramSummary, summarize, summarize_jar
from emulator.suite.descriptor import read_jad
from emulator.suite.finder import open_suite, samples
from midp.base.terminal import printable

SUFFIXES = (".jad", ".jar", ".midp", ".zip")

_FILES_A_COMMIT = 200
_NAMES_A_STEP = 500
_GLANCE_STEPS = 200
_MOST_PRINTED = 20


class _Folder(NamedTuple):
    """What a folder holds that matters to a scan."""

    files: dict[str, str]
    """The path of each file that may be a game, by its name in lower case."""
    has_python: bool


class LibraryScan:
    """Keeps a library up to date with the disk. Nothing happens but in calls of `step`."""

    def __init__(self, library: GameLibrary) -> None:
        self.revision = 0
        """Goes up whenever the scan has changed the library."""
        self._library = library
        self._jobs: deque[Iterator[None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def add_samples(self) -> None:
        """Add the samples at once, so that the first list is never empty."""
        stamps = {str(jad): stamp_of(str(jad)) for jad in samples().values()}
        new = [path for path in stamps if not self._library.has_read(path, stamps[path])]
        self._commit([Finding(path, stamps[path], summarize(open_suite(path))) for path in new])

    def refresh(self) -> None:
        """Look for files that have gone, come back or changed, and for new ones in the folders."""
        self._jobs.append(self._check_files())
        self._jobs.extend(self._search(folder, False) for folder in self._library.folders())

    def add_folder(self, folder: str | Path) -> None:
        """Search a folder before anything else, and from now on at each `refresh`."""
        self._jobs.appendleft(self._check_files())  # The user may have moved games there.
        self._jobs.appendleft(self._search(os.path.abspath(os.path.expanduser(folder)), True))

    def forget_folder(self, folder: str) -> None:
        """Take a folder out of the library, even if it is being searched."""
        self._jobs.clear()
        self._library.forget_folder(folder)
        self.refresh()

    def step(self) -> None:
        """Read one file, or part of a folder's list."""
        if self._jobs and next(self._jobs[0], self) is self:
            self._jobs.popleft()

    def _check_files(self) -> Iterator[None]:
        changes = {}
        for path, record in self._library.files().items():
            if os.path.isfile(path) == record.missing:
                changes[path] = not record.missing
            yield
        self._library.mark_missing(changes)
        self.revision += bool(changes)

    def _search(self, top: str, asked: bool) -> Iterator[None]:
        """Add the games below a folder. If the user has just `asked`, say what came of it."""
        known, keys, problems = self._library.files(), set[str](), list[str]()
        findings: list[Finding] = []
        for found in _walk(top):
            if found is not None:
                path, folder = found
                record = known.get(path)
                stamp = stamp_of(path, *_jar_of_same_name(path, folder))
                if record is None or record.stamp != stamp or (asked and record.key is None):
                    summary = _read(path, folder, problems)
                    findings.append(Finding(path, stamp, summary))
                    record = FileRecord(summary.key if summary else None, stamp, False)
                if record.key is not None:
                    if asked and not keys:  # A folder with no games is not worth remembering.
                        self._library.add_folder(top)
                    keys.add(record.key)
            if len(findings) >= _FILES_A_COMMIT:
                self._commit(findings)
            yield
        self._commit(findings)
        if asked:
            self._report(top, len(keys), problems)

    def _commit(self, findings: list[Finding]) -> None:
        if findings:
            self._library.put(findings)
            findings.clear()
            self.revision += 1

    def _report(self, top: str, games: int, problems: list[str]) -> None:
        for problem in problems[:_MOST_PRINTED]:
            print(f"midp: {printable(problem)}", file=sys.stderr)
        name = as_text(os.path.basename(top) or top)
        text = f"Found {f'{games:,}' if games else 'no'} game{'s' * (games != 1)} in {name}."
        if len(problems) == 1:
            text += f" Skipped one file: {problems[0]}"
        elif problems:
            text += f" Skipped {len(problems):,} files: the terminal says why."
        self._library.news.append(printable(text))


def is_collection(target: str | Path) -> bool:
    """Whether this is a folder of games to add, and not one program to run."""
    folder = os.path.expanduser(target)
    if not os.path.isdir(folder):
        return False
    try:
        suite = open_suite(target)
    except BadInput:
        # A project with a mistake in it must go on getting the message that names the mistake.
        suite, suffixes = None, [os.path.splitext(name)[1].lower() for name in _names(folder)]
        if suffixes.count(".jad") == 1 and ".py" in suffixes:
            return False
    if suite is not None and suite.code().language == "python" and suite.path.suffix != ".midp":
        return False
    names, steps = set(), _walk(folder)
    for found in filter(None, itertools.islice(steps, _GLANCE_STEPS)):
        if summary := _read(*found, []):
            names.add(summary.name)
        if len(names) > (suite is not None):
            return True
    return suite is None and next(steps, steps) is not steps  # It is too large to tell yet.


def _names(folder: str) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)
    return []


def _walk(top: str) -> Iterator[tuple[str, _Folder] | None]:
    """Yield each file that may be a game, nearest first, and None between other short steps.

    Hidden files are skipped. Links are followed, but no folder is read twice.
    """
    queue, seen = deque([top]), set()
    while queue:
        place = queue.popleft()
        if (real := os.path.realpath(place)) in seen:
            continue
        seen.add(real)
        paths, has_python = [], False
        with suppress(OSError), os.scandir(place) as entries:
            for number, entry in enumerate(entries):
                if number % _NAMES_A_STEP == 0:
                    yield None
                name = entry.name.lower()
                has_python |= name.endswith(".py")
                with suppress(OSError):
                    if not name.startswith(".") and entry.is_dir():
                        queue.append(entry.path)
                    elif not name.startswith(".") and name.endswith(SUFFIXES) and entry.is_file():
                        paths.append(entry.path)
        folder = _Folder({os.path.basename(path).lower(): path for path in paths}, has_python)
        for path in sorted(paths):
            yield path, folder


def _jar_of_same_name(path: str, folder: _Folder) -> list[str]:
    """The JAR that has a JAD's name, as a list of one or none."""
    stem, suffix = os.path.splitext(os.path.basename(path).lower())
    jar = folder.files.get(f"{stem}.jar") if suffix == ".jad" else None
    return [jar] if jar else []


def _read(path: str, folder: _Folder, problems: list[str]) -> ProgramSummary | None:
    """Summarize a file, or add the reason why it is no game to `problems`."""
    suffix = os.path.splitext(path)[1].lower()
    try:
        if suffix in (".jar", ".zip"):
            return summarize_jar(Path(path))
        if suffix == ".jad" and not folder.has_python:
            # `open_suite` would list the folder again for each of its thousands of descriptors.
            jad = read_jad(Path(path), "latin-1")
            url = jad.attributes.get("MIDlet-Jar-URL", "").partition("?")[0]
            named = folder.files.get(unquote(re.split(r"[/\\]", url)[-1]).lower())
            for jar in [named] if named else _jar_of_same_name(path, folder):
                return summarize_jar(Path(jar), jad)
        return summarize(open_suite(path))
    except PackedGames as error:
        problems.append(str(error))
        return None
    except BadInput as error:
        problem = str(error)
    except OSError as error:
        problem = f"cannot read {path}: {error.strerror}"
    if suffix != ".zip":  # Most are not games, and nobody expects them to be.
        problems.append(problem)
    return None
