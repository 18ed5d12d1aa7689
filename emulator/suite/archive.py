"""A JAR's files, each unpacked when it is first read, within limits.

This reads the ZIP format itself. `zipfile` refuses a whole archive for one entry's odd name, extra
field or version, and which of those it refuses depends on the version of Python.
"""

import posixpath
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from emulator.errors import BadInput
from midp.io.encodings import Decoder

MAX_JAR_BYTES = 32 << 20
MAX_UNPACKED_BYTES = 64 << 20
MAX_ENTRY_BYTES = 8 << 20
MAX_CLASS_BYTES = 8 << 20
MAX_ENTRIES = 20_000

_END, _END_64 = struct.Struct("<12xII2x"), struct.Struct("<4s36xQQ20x")
_LISTED, _LOCAL = struct.Struct("<4s4xHH4xIIIHHH8xI"), struct.Struct("<4s22xHH")
_EXTRA_FIELD = struct.Struct("<HH")
_ZIP_64, _UNICODE_PATH = 0x0001, 0x7075
_IN_ZIP_64_FIELD = 0xFFFFFFFF
_ENCRYPTED = 0x1
_STORED, _DEFLATED = 0, 8


class DamagedEntry(ValueError):
    """A file that cannot be unpacked. The message is the cause."""


class _ZipEntry(NamedTuple):
    """One file, as the ZIP's central directory describes it."""

    name: bytes
    flags: int
    method: int
    checksum: int
    size: int
    packed_size: int
    offset: int
    unicode_name: bytes


class Archive:
    """The files of a JAR, by path.

    A file whose name is not UTF-8 can also be read under the name that `encoding` gives it.
    `kind` is what a message calls the archive, since a pack is read this way too.
    """

    def __init__(self, path: Path, encoding: str | None = None, kind: str = "a JAR") -> None:
        with path.open("rb") as file:
            self.data = file.read(MAX_JAR_BYTES + 1)
        _within(len(self.data), MAX_JAR_BYTES, f"{path} is")
        try:
            entries = list(_directory(self.data, path))
        except (struct.error, OverflowError, _NoDirectory):
            raise BadInput(
                f"{path} is damaged, or is not {kind}: it has no readable list of files"
            ) from None
        _check_sizes(entries, path)
        entries = [each for each in entries if not each.name.endswith((b"/", b"\\"))]
        # Java writes UTF-8 without setting the flag for it. Of two with one name, the last counts.
        own = {_clean(each.name.decode(errors="replace")): each for each in entries}
        self.names = list(own)
        """One clean, relative path for each file, whatever the encoding."""
        decoder = Decoder(encoding or "latin-1")
        encoded = (each for each in entries if not each.name.isascii())
        self._entries = {
            **{_clean(decoder.decode(each.name, final=True)): each for each in encoded},
            **{
                _clean(each.unicode_name.decode(errors="replace")): each
                for each in entries
                if each.unicode_name
            },
            **own,
        }
        self._unpacked: dict[_ZipEntry, bytes] = {}

    def __iter__(self) -> Iterator[str]:
        """Every path that `read` knows."""
        return iter(self._entries)

    def read(self, path: str) -> bytes | None:
        """A file's content, or None if there is no such file. Raises DamagedEntry."""
        if (entry := self._entries.get(path)) is None:
            return None
        if (content := self._unpacked.get(entry)) is None:
            content = self._unpacked[entry] = _unpack(self.data, entry)
        return content


class _NoDirectory(Exception):
    """The list of files is missing or damaged."""


def _directory(data: bytes, path: Path) -> Iterator[_ZipEntry]:
    """Parse the central directory, which is the list of files at a ZIP's end."""
    if (end := data.rfind(b"PK\5\6", 0, len(data) - _END.size + 4)) < 0:
        raise _NoDirectory
    length, offset = _END.unpack_from(data, end)
    if end >= _END_64.size and data.startswith(b"PK\6\6", end - _END_64.size):
        end -= _END_64.size
        _, length, offset = _END_64.unpack_from(data, end)
    if (at := end - length) < 0:
        raise _NoDirectory
    prefix = at - offset  # Offsets do not count bytes that were put before the archive.
    for _ in range(MAX_ENTRIES + 1):
        if at >= end:
            return
        mark, flags, method, checksum, packed, size, *lengths, offset = _LISTED.unpack_from(
            data, at
        )
        if mark != b"PK\1\2":
            raise _NoDirectory
        at += _LISTED.size
        name, places, unicode_name = data[at : at + lengths[0]], [size, packed, offset], b""
        if lengths[1]:
            fields = _extra_fields(data[at + lengths[0] : at + lengths[0] + lengths[1]])
            places = _widened(places, fields.get(_ZIP_64, b""))
            # It starts with its version, and the checksum of the name that it stands for.
            if fields.get(_UNICODE_PATH, b"")[:5] == struct.pack("<BI", 1, zlib.crc32(name)):
                unicode_name = fields[_UNICODE_PATH][5:]
        size, packed, offset = places
        yield _ZipEntry(name, flags, method, checksum, size, packed, offset + prefix, unicode_name)
        at += sum(lengths)
    raise BadInput(f"{path} has over {MAX_ENTRIES} entries, which is the limit")


def _extra_fields(extra: bytes) -> dict[int, bytes]:
    fields, at = {}, 0
    while at + _EXTRA_FIELD.size <= len(extra):
        kind, length = _EXTRA_FIELD.unpack_from(extra, at)
        if not kind:  # Tools that align entries pad with zeros.
            break
        at += _EXTRA_FIELD.size + length
        fields[kind] = extra[at - length : at]
    return fields


def _widened(values: list[int], field: bytes) -> list[int]:
    """The 64-bit values from a ZIP64 extra field, in place of those marked as too large."""
    wide = iter(struct.unpack_from(f"<{len(field) // 8}Q", field))
    return [next(wide, each) if each == _IN_ZIP_64_FIELD else each for each in values]


def _check_sizes(entries: list[_ZipEntry], path: Path) -> None:
    if largest := max(entries, key=lambda each: each.size, default=None):
        name = largest.name.decode(errors="replace")
        _within(largest.size, MAX_ENTRY_BYTES, f"{path}: {name!r} is")
    _within(sum(each.size for each in entries), MAX_UNPACKED_BYTES, f"{path} unpacks to")
    classes = sum(each.size for each in entries if each.name.endswith(b".class"))
    _within(classes, MAX_CLASS_BYTES, f"the classes of {path} are")


def _within(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadInput(f"{what} over the limit of {limit >> 20} MB")


def _unpack(data: bytes, entry: _ZipEntry) -> bytes:
    """Decompress one file, or raise DamagedEntry."""
    if entry.flags & _ENCRYPTED:
        raise DamagedEntry("it is encrypted")
    if entry.method not in (_STORED, _DEFLATED):  # Phones have no others.
        raise DamagedEntry("it is neither stored nor deflated")
    at = entry.offset
    if not (0 <= at <= len(data) - _LOCAL.size and data.startswith(b"PK\3\4", at)):
        raise DamagedEntry("it is not where the archive's list says")
    _, name_length, extra_length = _LOCAL.unpack_from(data, at)
    at += _LOCAL.size
    if data[at : at + name_length] != entry.name:
        raise DamagedEntry("it has another name than in the archive's list")
    at += name_length + extra_length
    # Either stated size may be false. Only the unpacked one was checked, so it limits the work.
    content = data[at : at + min(entry.packed_size, 2 * entry.size + 1024)]
    if entry.method == _DEFLATED:
        try:
            content = zlib.decompressobj(-zlib.MAX_WBITS).decompress(content, entry.size + 1)
        except zlib.error:
            raise DamagedEntry("its compressed data is invalid") from None
    if zlib.crc32(content := content[: entry.size]) != entry.checksum:
        short = len(content) < entry.size
        raise DamagedEntry("it is cut short" if short else "its checksum is wrong")
    return content


def _clean(name: str) -> str:
    return posixpath.normpath(name.partition("\0")[0].replace("\\", "/").lstrip("/"))
