"""The `Name: value` files that describe a suite."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from emulator.errors import BadInput, refuse_utf16
from midp.io.encodings import Decoder

MAX_BYTES = 1 << 20


@dataclass(frozen=True)
class Entry:
    """One `MIDlet-n` attribute."""

    name: str
    icon: str
    class_name: str

    @property
    def simple_name(self) -> str:
        """The class's name without its package."""
        return re.split("[./]", self.class_name)[-1]


@dataclass(frozen=True)
class Jad:
    """A descriptor file, as it is on disk and as it was read."""

    path: Path
    data: bytes
    attributes: dict[str, str]


def read_jad(path: Path, encoding: str | None) -> Jad:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    return Jad(path, data, parse_descriptor(data, str(path), encoding))


def parse_descriptor(
    data: bytes, source: str, encoding: str | None = None, *, skip_junk: bool = False
) -> dict[str, str]:
    """`encoding` serves a line that is not UTF-8, and `skip_junk` one that is no attribute.

    Both are for a file that the user cannot save again.
    """
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source}: a descriptor may be at most {MAX_BYTES >> 20} MB")
    refuse_utf16(data, source)
    lines: list[tuple[int, bytes]] = []
    data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a")  # Padding, or DOS's end of file.
    # Joined before decoding, as wrapping may split a character.
    for number, line in enumerate(data.splitlines(), 1):
        indented_attribute = re.match(rb"\s+(MIDlet|MicroEdition)-[\w-]+:", line)
        if line[:1] in (b" ", b"\t") and lines and not indented_attribute:
            lines[-1] = (lines[-1][0], lines[-1][1] + line[1:])
        elif line.strip():
            lines.append((number, line))
    attributes = {}
    for number, line in lines:
        try:
            text = line.decode("utf-8")
        except UnicodeDecodeError:
            if encoding is None:
                raise BadInput(
                    f"{source}, line {number}: not UTF-8; save it as UTF-8, or give --encoding"
                ) from None
            text = Decoder(encoding).decode(line, final=True)
        name, colon, value = text.partition(":")
        if colon:
            attributes[name.strip()] = value.strip()
        elif not skip_junk:
            raise BadInput(f"{source}, line {number}: expected 'Name: value', found {name[:40]!r}")
    return attributes


def entries(attributes: dict[str, str], source: str) -> list[Entry]:
    found: list[Entry] = []
    while value := attributes.get(key := f"MIDlet-{len(found) + 1}"):
        fields = [each.strip() for each in value.rsplit(",", 2)]
        if not fields[-1]:
            raise BadInput(f"{source}: {key} must be 'name, icon, class', not {value!r}")
        found.append(Entry(fields[0], fields[1] if len(fields) == 3 else "", fields[-1]))
    if not found:
        raise BadInput(f"{source}: no MIDlet-1; add a line such as 'MIDlet-1: Game, , game.Game'")
    return found
