"""`Suite`, the base of every kind of program that a handset can launch."""

import ast
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from types import CellType
from typing import Any, Literal, NamedTuple

from emulator.errors import BadInput
from emulator.host.digest import digest, json_digest
from emulator.host.file_names import as_text
from emulator.suite.descriptor import MidletEntry
from emulator.suite.loose_files import read_resource
from midp.base.errors import OutOfMemoryError
from midp.runtime.phone import Phone
from midp.runtime.program import Program

ReadKind = Literal["module", "classes", "resource", "attribute"]


class Read(NamedTuple):
    """A file, attribute or body of code that a run has used, with a hash of its content.

    A recording lists these, so that a replay can tell what has changed. The hash is empty for one
    that was missing.
    """

    kind: ReadKind
    name: str
    digest: str


class Code(NamedTuple):
    """A summary of a suite's code, by which the data folder tells one game from another."""

    language: Literal["java", "python"]
    midlets: list[str]
    """The names of its MIDlet classes, without their packages."""
    digest: str
    pieces: Callable[[], Iterable[bytes]]
    """A function that gives its lines or strings. An edit or an upgrade keeps most of them."""


class Suite(Program, ABC):
    """One program's attributes, resources and code, opened for one launch.

    `path` is the file that the user would call the program. `descriptors` are the contents of the
    manifest and the JAD that `attributes` came from. Where they disagree, the later one wins.
    """

    def __init__(
        self, path: Path, attributes: dict[str, str], descriptors: Sequence[bytes] = ()
    ) -> None:
        self.path = path
        self.opened_as = path
        """The file that opens the same suite again, which for a JAR may be its JAD."""
        self.descriptors = descriptors
        self.named = "MIDlet-Name" in attributes
        """Whether a descriptor names the suite. If not, it is named after its file."""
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
        """The text encoding that the program assumes, if that is not the phone's default."""
        self.chosen = 1
        """The n of the `MIDlet-n` that `load` gives."""
        self.warnings: list[str] = []
        """Faults in its descriptors that do not stop it from running."""
        self.runs_like: Suite | None = None
        """For a menu, the suite that it lists, whose handset it is shown on."""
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
        """The MIDlet that was chosen."""
        return self.entries[self.chosen - 1]

    def choose(self, number: int) -> None:
        """Pick the MIDlet of the attribute `MIDlet-<number>`."""
        if not 1 <= number <= len(self.entries):
            names = ", ".join(f"{n} ({each.name})" for n, each in enumerate(self.entries, 1))
            raise BadInput(f"{self.path} has no MIDlet {number}: it has {names}")
        self.chosen = number

    @abstractmethod
    def load(self, phone: Phone) -> type:
        """Load and return the chosen MIDlet's class. This runs on the phone's first thread."""

    @abstractmethod
    def code(self) -> Code:
        """Describe the code, without running it."""

    def modules(self) -> list[object]:
        """The Python modules that were loaded for this launch alone."""
        return []

    def loaded_state(self) -> Any:
        """All that `load` has made, for a checkpoint to copy, or None if there can be none."""
        return None

    def prepare(self, phone: Phone) -> None:
        """Do the part of `load` that is outside `loaded_state`."""

    def adopt(self, phone: Phone, state: Any) -> None:
        """Take a copy of `loaded_state` in place of loading. `prepare` has been called."""

    def syntax_tree(self, filename: str, line: int) -> ast.Module | None:
        """A tree with the function that has a line, as it was compiled. None for other files."""
        return None

    def shared_cells(self) -> dict[str, CellType]:
        """The variables that all of the program's functions share, by name."""
        return {}

    def attribute(self, name: str) -> str | None:
        self._note("attribute", name)
        return super().attribute(name)

    def resource(self, path: str, any_case: bool) -> bytes | None:
        data = self.read(path, any_case)
        self.on_read(Read("resource", _ANY_CASE * any_case + path, _digest_of(data)))
        return data

    def has_changed(self, read: Read) -> bool:
        """Whether something that a recorded run read has other content now."""
        try:
            return self._digest(read.kind, read.name) != read.digest
        except (OSError, OutOfMemoryError):
            return True

    def close(self) -> None:
        """Release what `load` took."""

    def _note(self, kind: ReadKind, name: str) -> None:
        self.on_read(Read(kind, name, self._digest(kind, name)))

    def _digest(self, kind: ReadKind, name: str) -> str:
        """The hash of what a `Read` names, as it is now. Subclasses add their kinds of code."""
        if kind == "resource":
            return _digest_of(self.read(name.removeprefix(_ANY_CASE), name.startswith(_ANY_CASE)))
        if kind == "attribute" and name in self.attributes:
            return json_digest(self.attributes[name])
        return ""


_ANY_CASE = "/"
"""A prefix that marks a `Read` of a resource in any letter case. No normalised path has it."""


def _digest_of(data: bytes | None) -> str:
    return "" if data is None else digest(data)


class FolderSuite(Suite):
    """A suite whose resources are the files beside `path`."""

    def read(self, path: str, any_case: bool) -> bytes | None:
        return read_resource(self.path.parent, path, any_case)
