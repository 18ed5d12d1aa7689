"""What every kind of suite offers a handset."""

from abc import ABC, abstractmethod
from pathlib import Path

from emulator.errors import BadInput
from emulator.names import as_text, composed, names_in
from emulator.suite.descriptor import Entry
from emulator.suite.fingerprint import fingerprint_sources
from emulator.suite.loose_files import read_file
from midp.runtime.phone import Phone
from midp.runtime.program import Program


class Suite(Program, ABC):
    """Serves one launch. `path` is the file that the user would call the program."""

    def __init__(self, path: Path, attributes: dict[str, str]) -> None:
        self.path = path
        self.opened_as = path
        """The file that opens the same suite again, which for a JAR may be its JAD."""
        self.attributes = {
            "MIDlet-Name": as_text(path.stem),
            "MIDlet-Vendor": "Unknown",
            "MIDlet-Version": "1.0",
            **attributes,
        }
        self.entries = [Entry(self.name, "", path.stem)]
        """The suite's MIDlets."""
        self.encoding: str | None = None
        """What the program assumes for text, if that is not the phone's default."""
        self.chosen = 1
        """The n of the `MIDlet-n` that `load` gives."""

    @property
    def name(self) -> str:
        return self.attributes["MIDlet-Name"]

    @property
    def entry(self) -> Entry:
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
    def fingerprint(self) -> str:
        """A hash of the program, for recordings."""

    def close(self) -> None:
        """Release what `load` took."""


class FolderSuite(Suite):
    """A suite whose resources are the files beside `path`."""

    def fingerprint(self) -> str:
        return fingerprint_sources(self.path)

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
