"""Converts text to bytes and back, given Java's name for an encoding."""

import codecs
import re

from midp.base.errors import UnsupportedEncodingException
from midp.io.utf16 import join_surrogates
from midp.runtime import phone

_ASCII_COMPATIBLE = ("iso8859-1", "utf-8", "ascii", "gbk")
_BOM = "\ufeff"
_SURROGATE = re.compile("[\ud800-\udfff]")

# Names that mean something else to Python, or nothing. Each has its codec, and whether a byte-order
# mark (BOM) is written and obeyed. Python's own "utf-16" would take the host's byte order.
_JAVA_NAMES = {
    "utf-16": ("utf-16-be", True),
    "unicode": ("utf-16-be", True),
    "unicodebig": ("utf-16-be", True),
    "unicodelittle": ("utf-16-le", True),
    "iso-10646-ucs-2": ("utf-16-be", False),
    "utf-32": ("utf-32-be", False),
    "windows-31j": ("cp932", False),
}
# Python's codecs for text that are not character sets.
_NOT_CHARSETS = {
    *("charmap", "idna", "mbcs", "oem", "punycode", "undefined"),
    *("raw-unicode-escape", "unicode-escape"),
}


def _find_codec(name: str | None) -> tuple[str, bool]:
    """Python's codec for an encoding, and whether it has a BOM. None means the phone's default."""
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
    """Encodes text that comes in pieces. A character that the encoding lacks becomes `?`."""

    def __init__(self, name: str | None = None) -> None:
        self._codec, self._bom_pending = _find_codec(name)
        self._encoder = codecs.getincrementalencoder(self._codec)("replace")
        self._high_surrogate = ""

    def encode(self, text: str, final: bool = False) -> bytes:
        """Encode the next piece. Unless it is `final`, half a surrogate pair waits for the next."""
        text, self._high_surrogate = join_surrogates(self._high_surrogate + text), ""
        if not final and "\ud800" <= text[-1:] <= "\udbff":
            text, self._high_surrogate = text[:-1], text[-1]
        if self._codec.startswith("utf-16"):
            text = _SURROGATE.sub("\ufffd", text)
        if text and self._bom_pending:
            text, self._bom_pending = _BOM + text, False
        return self._encoder.encode(text, final)


class Decoder:
    """Decodes bytes that come in pieces. Malformed bytes become U+FFFD."""

    def __init__(self, name: str | None = None) -> None:
        self._codec, self._bom_pending = _find_codec(name)
        # Keep the decoder's state and not the decoder, so that a reader's mark can be a plain copy.
        self._state = codecs.getincrementaldecoder(self._codec)().getstate()

    @property
    def passes_ascii(self) -> bool:
        """Whether the next byte, if it is below 128, would decode to that ASCII character."""
        return self._codec in _ASCII_COMPATIBLE and not self._state[0]

    def decode(self, data: bytes, final: bool = False) -> str:
        """Decode the next piece. Unless it is `final`, part of a character waits for the next."""
        held, flags = self._state
        if self._bom_pending and len(held + data) >= 2:
            data, held, self._bom_pending = held + data, b"", False
            if data[:2] in (codecs.BOM_LE, codecs.BOM_BE):
                self._codec = "utf-16-le" if data[:2] == codecs.BOM_LE else "utf-16-be"
                data = data[2:]
        decoder = codecs.getincrementaldecoder(self._codec)("replace")
        decoder.setstate((held, flags))
        text = decoder.decode(data, final)
        self._state = decoder.getstate()
        return text
