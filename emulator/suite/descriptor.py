"""Reads the `Name: value` files that describe a suite: a JAD, and a JAR's manifest."""

import codecs
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.file_formats import refuse_utf16
from emulator.host.file_names import to_nfc
from midp.io.encodings import Decoder

MAX_BYTES = 1 << 20
_MOST_WARNINGS = 3
_NAMING = re.compile(r"Manifest-Version|MIDlet-(Name|Vendor|Version|\d+)")
_KEPT_IN_A_VALUE = {
    "the quotes are": re.compile(rb'^".*"$'),
    "the # and what follows it are": re.compile(rb"\s#\s"),
    "a no-break space is": re.compile(rb"\S\xc2\xa0"),
}


@dataclass(frozen=True)
class MidletEntry:
    """One `MIDlet-n` attribute."""

    name: str
    icon: str
    class_name: str

    @property
    def simple_name(self) -> str:
        """The class's name without its package."""
        return re.split(r"[./\\]", self.class_name.removesuffix(".class"))[-1]


@dataclass(frozen=True)
class Jad:
    """A descriptor file, as it is on disk and as it was read."""

    path: Path
    data: bytes
    attributes: dict[str, str]
    warnings: list[str]


def read_jad(path: Path, encoding: str | None) -> Jad:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    warnings: list[str] = []
    attributes = parse_descriptor(data, str(path), encoding, warn=warnings.append)
    return Jad(path, data, with_composed_names(attributes), warnings[:_MOST_WARNINGS])


def parse_descriptor(
    data: bytes,
    source: str,
    encoding: str | None = None,
    *,
    skip_junk: bool = False,
    warn: Callable[[str], None] = lambda message: None,
) -> dict[str, str]:
    """The attributes in a JAD or a manifest. `source` names the file in messages.

    A line that is not UTF-8 is decoded with `encoding`. Without one, a stray byte becomes U+FFFD.
    `warn` is told of such a byte, of a name that may be mistyped, and, unless `skip_junk` is set,
    of a line that is not an attribute.
    """
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source}: a descriptor may be at most {MAX_BYTES >> 20} MB")
    refuse_utf16(data, source)
    lines: list[tuple[int, bytes]] = []
    data = data.rstrip(b"\0\x1a")  # Padding, or DOS's end of file.
    # Joined before decoding, as wrapping may split a character.
    for number, line in enumerate(data.splitlines(), 1):
        line = line.removeprefix(codecs.BOM_UTF8)  # Joining two files leaves one in the middle.
        indented_attribute = re.match(rb"\s+(MIDlet|MicroEdition)-[\w-]+:", line)
        if line[:1] in (b" ", b"\t") and lines and not indented_attribute:
            lines[-1] = (lines[-1][0], lines[-1][1] + line[1:])
        elif line.strip():
            lines.append((number, line))
    attributes = {}
    for number, line in lines:
        text = line.decode("utf-8", "replace")
        if text.encode() != line and encoding:
            text = Decoder(encoding).decode(line, final=True)
        elif text.encode() != line:
            warn(f"{source}, line {number}: not UTF-8; save it as UTF-8, or give --encoding")
        name, colon, value = text.partition(":")
        if colon:
            attributes[name.strip()] = value.strip()
            for what, pattern in _KEPT_IN_A_VALUE.items() if _NAMING.fullmatch(name) else ():
                if pattern.search(line.partition(b":")[2].strip()):
                    warn(f"{source}, line {number}: {what} part of the value of {name}")
        elif not skip_junk:
            warn(f"{source}, line {number}: skipped {name[:40]!r}, which is not 'Name: value'")
    return attributes


def with_composed_names(attributes: dict[str, str]) -> dict[str, str]:
    """The attributes, with Unicode NFC in those that name things, since macOS may save NFD."""
    return {k: to_nfc(v) if _NAMING.fullmatch(k) else v for k, v in attributes.items()}


def parse_entry(value: str) -> MidletEntry:
    fields = [each.strip() for each in value.rsplit(",", 2)]
    return MidletEntry(fields[0], fields[1] if len(fields) == 3 else "", fields[-1])


def named_midlets(attributes: dict[str, str]) -> list[MidletEntry]:
    """`MIDlet-1`, and those that follow it without a gap."""
    found: list[MidletEntry] = []
    while value := attributes.get(f"MIDlet-{len(found) + 1}"):
        found.append(parse_entry(value))
    return found


def entries(attributes: dict[str, str], source: str) -> list[MidletEntry]:
    """Like `named_midlets`, but raise BadInput if there is none. A Python suite needs one."""
    if not (found := named_midlets(attributes)):
        raise BadInput(f"{source}: no MIDlet-1; add a line such as 'MIDlet-1: Game, , game.Game'")
    for number, entry in enumerate(found, 1):
        if not entry.class_name:
            key = f"MIDlet-{number}"
            raise BadInput(f"{source}: {key} must be 'name, icon, class', not {attributes[key]!r}")
    return found
