"""Java's modified UTF-8, which `writeUTF` and class files use.

It differs from UTF-8 in two ways: NUL takes two bytes, and each half of a surrogate pair is encoded
by itself in three.
"""

import re

from midp.base.errors import UTFDataFormatException
from midp.io.utf16 import units

_CHAR = re.compile(rb"[\x00-\x7f]+|[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")


def encode(text: str) -> bytes:
    return units(text).encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")


def decode(data: bytes) -> str:
    """Decode to a string of UTF-16 units.

    Python's codec will not do, because Java accepts characters written in more bytes than they
    need.
    """
    parts, at = [], 0
    while at < len(data):
        if not (match := _CHAR.match(data, at)):
            raise UTFDataFormatException(f"malformed modified UTF-8 at byte {at}")
        part, at = match[0], match.end()
        if part[0] < 0x80:
            parts.append(part.decode("ascii"))
        elif len(part) == 2:
            parts.append(chr((part[0] & 0x1F) << 6 | part[1] & 0x3F))
        else:
            parts.append(chr((part[0] & 0x0F) << 12 | (part[1] & 0x3F) << 6 | part[2] & 0x3F))
    return "".join(parts)
