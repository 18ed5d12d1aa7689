"""Converts between file names and text, so that a name means the same on every system.

Names on disk are nearly always UTF-8. Under a locale that is not, Python gives them with the wrong
letters or with escaped bytes.
"""

import os
import re
import unicodedata
from contextlib import suppress

RESERVED_ON_WINDOWS = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows allows no file of these names, with any extension."""


def as_text(name: str) -> str:
    """The text of a name that came from the file system or the command line, read as UTF-8."""
    with suppress(UnicodeError):
        name = os.fsencode(name).decode("utf-8")
    return to_nfc(name)


def to_nfc(text: str) -> str:
    """Normalise text to NFC, since macOS may store an accent separately from its letter."""
    return unicodedata.normalize("NFC", text)


def as_name(text: str) -> str:
    """The name to give the file system for a path that came as text. It reverses `as_text`."""
    try:
        os.fsencode(text)
    except UnicodeError:
        return os.fsdecode(text.encode("utf-8", "replace"))
    return text


def names_in(folder: os.PathLike[str]) -> dict[str, str]:
    """Map the text of each name in a folder to the name itself, sorted by the text.

    The result is empty if the folder is missing or is a file.
    """
    found = os.listdir(folder) if os.path.isdir(folder) else []
    return dict(sorted((as_text(name), name) for name in found))
