"""Reads what the library shows of a program, without loading its classes."""

import os
import posixpath
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.digest import digest
from emulator.host.file_names import as_text
from emulator.suite.archive import Archive, DamagedEntry
from emulator.suite.base import Suite
from emulator.suite.descriptor import Jad, named_midlets, parse_descriptor, with_composed_names
from emulator.suite.finder import samples
from emulator.suite.jar import JarSuite
from midp.base.errors import OutOfMemoryError
from midp.io.utf16 import join_surrogates

SAMPLE = "sample:"
"""The start of a sample's key, which its name follows."""

_MAX_ICON_BYTES = 64 << 10
_MIDLET_CLASS = b"javax/microedition/midlet/MIDlet"


class PackedGames(BadInput):
    """A file is not a game itself, but an archive that holds JARs."""


@dataclass(frozen=True)
class ProgramSummary:
    """A program's descriptive attributes, and the content of its icon's file."""

    key: str
    """The same for every copy of a JAR. A Python program is edited, so its path decides its key."""
    name: str
    vendor: str
    about: str
    icon: bytes | None


def summarize_jar(path: Path, jad: Jad | None = None) -> ProgramSummary:
    """Read a JAR's manifest and icon. Raises BadInput or OSError if it is not a MIDlet suite."""
    archive = Archive(path)
    any_case = {name.lower(): name for name in archive}

    def read(name: str) -> bytes:
        with suppress(DamagedEntry):
            return archive.read(name) or archive.read(any_case.get(name.lower(), "")) or b""
        return b""

    manifest = parse_descriptor(read("META-INF/MANIFEST.MF"), str(path), "latin-1", skip_junk=True)
    attributes = with_composed_names(manifest) | (jad.attributes if jad else {})
    classes = (name for name in archive.names if name.endswith(".class"))
    if not named_midlets(attributes) and not any(_MIDLET_CLASS in read(name) for name in classes):
        if any(name.lower().endswith(".jar") for name in archive.names):
            raise PackedGames(f"{path} is an archive of JARs: unpack it to add them")
        raise BadInput(f"{path} is not a MIDlet suite: no class in it extends MIDlet")
    icon = next(filter(None, map(read, _icon_names(attributes))), None)
    return _summary(digest(archive.data), {"MIDlet-Name": as_text(path.stem)} | attributes, icon)


def summarize(suite: Suite) -> ProgramSummary:
    """The summary of a suite that is open."""
    icon = None
    with suppress(OSError, OutOfMemoryError):
        icon = next(
            filter(None, (suite.read(name, True) for name in _icon_names(suite.attributes))), None
        )
    return _summary(key_of(suite), suite.attributes, icon)


def key_of(suite: Suite) -> str:
    if isinstance(suite, JarSuite):
        return suite.code().digest
    for name, jad in samples().items():
        if os.path.realpath(jad) == suite.place:
            return SAMPLE + name
    return f"path:{digest(os.fsencode(suite.place))}"


def _icon_names(attributes: dict[str, str]) -> list[str]:
    names = [*(each.icon for each in named_midlets(attributes)[:1]), attributes.get("MIDlet-Icon")]
    paths = (posixpath.normpath(f"/{name}").lstrip("/") for name in names if name)
    return list(filter(None, paths))


def _summary(key: str, attributes: dict[str, str], icon: bytes | None) -> ProgramSummary:
    name, vendor, about = (
        one_line(attributes.get(f"MIDlet-{each}", "")) for each in ("Name", "Vendor", "Description")
    )
    icon = icon if icon and len(icon) <= _MAX_ICON_BYTES else None
    return ProgramSummary(key, name or "No name", vendor, about, icon)


def one_line(text: str) -> str:
    """Text that is safe to store and draw: short, and with a space for what is not printable."""
    if not (text := text[:200]).isprintable():
        text = "".join(each if each.isprintable() else " " for each in join_surrogates(text))
    return " ".join(text.split())
