"""Text to bytes and back, under Java's names for the encodings."""

import codecs
import re

from midp.base.errors import UnsupportedEncodingException
from midp.io.utf16 import whole
from midp.runtime import phone

_ASCII_WITHIN = ("iso8859-1", "utf-8", "ascii", "gbk")
_BOM = "\ufeff"
_SURROGATE = re.compile("[\ud800-\udfff]")

# The codec, and whether a byte-order mark is written and heeded. Python's own "utf-16" would
# take the host's byte order.
_JAVA_NAMES = {
    "utf-16": ("utf-16-be", True),
    "unicode": ("utf-16-be", True),
    "unicodebig": ("utf-16-be", True),
    "unicodelittle": ("utf-16-le", True),
    "iso-10646-ucs-2": ("utf-16-be", False),
    "utf-32": ("utf-32-be", False),
    "windows-31j": ("cp932", False),
}
_NOT_CHARSETS = {
    *("charmap", "idna", "mbcs", "oem", "punycode", "undefined"),
    *("raw-unicode-escape", "unicode-escape"),
}


def _find(name: str | None) -> tuple[str, bool]:
    """None is the phone's default encoding."""
    name = phone.current().encoding if name is None else name
    if known := _JAVA_NAMES.get(name.lower()):
        return known
    try:
        codec = codecs.lookup(name).name
        "".encode(codec)  # Refuses codecs that are not for text, such as zlib.
    except (LookupError, ValueError):
        codec = "undefined"
    if codec in _NOT_CHARSETS:
        raise UnsupportedEncodingException(f"no encoding is called {name!r}")
    return _JAVA_NAMES.get(codec, (codec, False))


class Encoder:
    """Encodes text that comes in pieces. What the encoding lacks becomes `?`."""

    def __init__(self, name: str | None = None) -> None:
        self._codec, self._mark_due = _find(name)
        self._encoder = codecs.getincrementalencoder(self._codec)("replace")
        self._high_surrogate = ""

    def encode(self, text: str, final: bool = False) -> bytes:
        text, self._high_surrogate = whole(self._high_surrogate + text), ""
        if not final and "\ud800" <= text[-1:] <= "\udbff":
            text, self._high_surrogate = text[:-1], text[-1]
        if self._codec.startswith("utf-16"):
            text = _SURROGATE.sub("\ufffd", text)
        if text and self._mark_due:
            text, self._mark_due = _BOM + text, False
        return self._encoder.encode(text, final)


class Decoder:
    """Decodes bytes that come in pieces. What is malformed becomes U+FFFD."""

    def __init__(self, name: str | None = None) -> None:
        self._codec, self._mark_due = _find(name)
        # Plain values only, so that a shallow copy serves as a reader's mark.
        self._state = codecs.getincrementaldecoder(self._codec)().getstate()

    @property
    def passes_ascii(self) -> bool:
        """Whether a byte below 128 would now come out as itself."""
        return self._codec in _ASCII_WITHIN and not self._state[0]

    def decode(self, data: bytes, final: bool = False) -> str:
        held, flags = self._state
        if self._mark_due and len(held + data) >= 2:
            data, held, self._mark_due = held + data, b"", False
            if data[:2] in (codecs.BOM_LE, codecs.BOM_BE):
                self._codec = "utf-16-le" if data[:2] == codecs.BOM_LE else "utf-16-be"
                data = data[2:]
        decoder = codecs.getincrementaldecoder(self._codec)("replace")
        decoder.setstate((held, flags))
        text = decoder.decode(data, final)
        self._state = decoder.getstate()
        return text
