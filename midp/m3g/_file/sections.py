"""Splits a file into its sections, and those into the bytes of each object (sections 4 to 10.1)."""

import zlib
from collections.abc import Iterator

from midp.base.errors import IOException
from midp.m3g._file.fields import FieldReader
from midp.m3g._file.limits import LoadLimits

IDENTIFIER = b"\xabJSR184\xbb\r\n\x1a\n"
HEADER, EXTERNAL_REFERENCE = 0, 255

_UNCOMPRESSED, _ZLIB = 0, 1
_FRAME_BYTES = 13
"""A section's compression scheme, two lengths and checksum."""

Chunk = tuple[int, memoryview]
"""An object's type and its data."""


def read_chunks(data: bytes, limits: LoadLimits) -> list[Chunk]:
    """Every object after the header, of a file that starts with the identifier.

    The header says where the file ends, so `data` may go on beyond that.
    """
    file = FieldReader(data)
    file.take(len(IDENTIFIER))
    if file.left and data[file.position] == _ZLIB:
        raise IOException("its header must not be compressed")
    has_references, size = _header(_section(file, limits))
    if size < file.position:
        raise IOException(f"its header gives too small a size, {size}")
    rest = FieldReader(file.take(size - file.position))
    limits.bytes.take(size)

    chunks: list[Chunk] = []
    while rest.left:
        section = _section(rest, limits)
        wanted = has_references and not chunks
        if any((kind == EXTERNAL_REFERENCE) != wanted for kind, _ in section):
            raise IOException(
                "its external references must fill the section after the header, which must say"
                " whether there are any"
            )
        chunks += section
    if not chunks:
        raise IOException("it holds no objects")
    return chunks


def _header(section: list[Chunk]) -> tuple[bool, int]:
    """Whether the file has external references, and its size."""
    if [kind for kind, _ in section] != [HEADER]:
        raise IOException("its first section must hold the header and nothing else")
    fields = FieldReader(section[0][1])
    if (version := fields.numbers("B", 2)) != [1, 0]:
        raise IOException(f"its format's version is {version[0]}.{version[1]}, and must be 1.0")
    has_references, size = fields.boolean(), fields.uint32()
    fields.uint32()  # The size with all that it refers to, which is only a hint.
    fields.string()  # The author's note.
    fields.finish()
    return has_references, size


def _section(file: FieldReader, limits: LoadLimits) -> list[Chunk]:
    limits.entries.take(1)
    start = file.take(9)
    fields = FieldReader(start)
    scheme, total, length = fields.byte(), fields.uint32(), fields.uint32()
    if scheme not in (_UNCOMPRESSED, _ZLIB):
        raise IOException(f"a section has the unknown compression scheme {scheme}")
    if total < _FRAME_BYTES:
        raise IOException(f"a section cannot be only {total} bytes long")
    stored = file.take(total - _FRAME_BYTES)
    if file.uint32() != zlib.adler32(stored, zlib.adler32(start)):
        raise IOException("a section's checksum is wrong")
    if not length:  # Such a section is ignored (section 6.3).
        return []
    if scheme == _ZLIB:
        limits.bytes.take(length)
        stored = _inflate(stored, length)
    if len(stored) != length:
        raise IOException(f"a section does not hold the {length:,} bytes that it should")
    return list(_chunks(FieldReader(stored), limits))


def _inflate(stored: memoryview, length: int) -> memoryview:
    """Decompress a section, stopping as soon as it is longer than it should be."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(stored, length + 1)
    except zlib.error:
        raise IOException("a section's compressed data is damaged") from None
    if len(data) <= length and not inflater.eof:
        raise IOException("a section's compressed data is cut short")
    return memoryview(data)


def _chunks(section: FieldReader, limits: LoadLimits) -> Iterator[Chunk]:
    while section.left:
        limits.objects.take(1)
        yield section.byte(), section.take(section.uint32())
