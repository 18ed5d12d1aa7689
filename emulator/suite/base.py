"""What every kind of suite offers a handset."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from emulator.errors import BadInput
from emulator.host.digest import digest, json_digest
from emulator.host.file_names import as_text, composed, names_in
from emulator.suite.descriptor import MidletEntry
from emulator.suite.loose_files import read_file
from midp.base.errors import OutOfMemoryError
from midp.runtime.phone import Phone
from midp.runtime.program import Program

ReadKind = Literal["module", "classes", "resource", "attribute"]


class Read(NamedTuple):
    """A part of the program that a run has read. The hash is empty for one that was missing."""

    kind: ReadKind
    name: str
    digest: str


class Code(NamedTuple):
    """What a suite's code is like, for telling one game from another."""

    language: Literal["java", "python"]
    midlets: list[str]
    """The names of its MIDlet classes, without their packages."""
    digest: str
    pieces: Callable[[], Iterable[bytes]]
    """Gives its lines or strings, most of which an edit or an upgrade keeps."""


class Suite(Program, ABC):
    """Serves one launch. `path` is the file that the user would call the program.

    `descriptors` are the manifest and JAD that `attributes` came from, the one that wins last.
    """

    def __init__(
        self, path: Path, attributes: dict[str, str], descriptors: Sequence[bytes] = ()
    ) -> None:
        self.path = path
        self.opened_as = path
        """The file that opens the same suite again, which for a JAR may be its JAD."""
        self.descriptors = descriptors
        self.named = "MIDlet-Name" in attributes
        """False if the suite has only its file's name."""
        self.attributes: dict[str, str] = {
            "MIDlet-Name": as_text(path.stem),
            "MIDlet-Vendor": "Unknown",
            "MIDlet-Version": "1.0",
            **attributes,
        }
        self.keeps_saves = True
        self.reads_host = False
        """Whether code that it loaded may read the computer's files or randomness."""
        self.entries = [MidletEntry(self.name, "", path.stem)]
        """The suite's MIDlets."""
        self.encoding: str | None = None
        """What the program assumes for text, if that is not the phone's default."""
        self.chosen = 1
        """The n of the `MIDlet-n` that `load` gives."""
        self.warnings: list[str] = []
        """What is amiss in its descriptors, and does not stop it."""
        self.on_read: Callable[[Read], None] = lambda read: None

    @property
    def name(self) -> str:
        return self.attributes["MIDlet-Name"]

    @property
    def vendor(self) -> str:
        return self.attributes["MIDlet-Vendor"]

    @property
    def place(self) -> str:
        """Where the suite is on this computer. No two suites have one place."""
        return os.path.realpath(self.opened_as)

    @property
    def entry(self) -> MidletEntry:
        return self.entries[self.chosen - 1]

    def choose(self, number: int) -> None:
        """Pick `MIDlet-n`."""
        if not 1 <= number <= len(self.entries):
            names = ", ".join(f"{n} ({each.name})" for n, each in enumerate(self.entries, 1))
            raise BadInput(f"{self.path} has no MIDlet {number}: it has {names}")
        self.chosen = number

    @abstractmethod
    def load(self, phone: Phone) -> type:
        """The MIDlet's class. This runs on the phone's first thread."""

    @abstractmethod
    def code(self) -> Code:
        """Describe the code, without running it."""

    def modules(self) -> list[object]:
        """The Python modules that were loaded for this launch alone."""
        return []

    def attribute(self, name: str) -> str | None:
        self._note("attribute", name)
        return super().attribute(name)

    def resource(self, path: str, any_case: bool) -> bytes | None:
        data = self.read(path, any_case)
        self.on_read(Read("resource", _ANY_CASE * any_case + path, _digest_of(data)))
        return data

    def has_changed(self, read: Read) -> bool:
        """Whether a run would now read something else there."""
        try:
            return self._digest(read.kind, read.name) != read.digest
        except (OSError, OutOfMemoryError):
            return True

    def close(self) -> None:
        """Release what `load` took."""

    def _note(self, kind: ReadKind, name: str) -> None:
        self.on_read(Read(kind, name, self._digest(kind, name)))

    def _digest(self, kind: ReadKind, name: str) -> str:
        """The hash of a part as it is now. Subclasses add the kinds that their code has."""
        if kind == "resource":
            return _digest_of(self.read(name.removeprefix(_ANY_CASE), name.startswith(_ANY_CASE)))
        if kind == "attribute" and name in self.attributes:
            return json_digest(self.attributes[name])
        return ""


_ANY_CASE = "/"
"""Starts the name of a resource that was looked for in any letter case. No clean path does."""


def _digest_of(data: bytes | None) -> str:
    return "" if data is None else digest(data)


class FolderSuite(Suite):
    """A suite whose resources are the files beside `path`."""

    def read(self, path: str, any_case: bool) -> bytes | None:
        place = self.path.parent
        for part in composed(path).split("/"):
            # By listing, so that a name means the same on every file system.
            names = names_in(place)
            if part not in names and any_case:
                part = next((name for name in names if name.lower() == part.lower()), part)
            if part not in names:
                return None
            place /= names[part]
        return read_file(place) if place.is_file() else None
