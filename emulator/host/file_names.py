"""File names and terminal text under a locale that is not UTF-8.

Names on disk are nearly always UTF-8 even then, and Python shows them as stray bytes.
"""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress

_SPELL_OUT = "midp.spell_out"


def as_text(name: str) -> str:
    """What a name from the file system or the command line says."""
    with suppress(UnicodeError):
        name = os.fsencode(name).decode("utf-8")
    return composed(name)


def composed(text: str) -> str:
    """macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", text)


def as_name(text: str) -> str:
    """What to ask the file system for, given a path that came as text."""
    try:
        os.fsencode(text)
    except UnicodeError:
        return os.fsdecode(text.encode("utf-8", "replace"))
    return text


def names_in(folder: os.PathLike[str]) -> dict[str, str]:
    """Each name in a folder, by its text and in that order. A file or nothing has none."""
    found = os.listdir(folder) if os.path.isdir(folder) else []
    return dict(sorted((as_text(name), name) for name in found))


def print_anything() -> None:
    """From now on a file's name prints as its bytes, and a letter the terminal lacks as `\\u…`."""
    codecs.register_error(_SPELL_OUT, _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII means that no locale is set. click then prints UTF-8, but spoils names.
            unset = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if unset else None, errors=_SPELL_OUT)


def _spell_out(error: UnicodeError) -> tuple[str | bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)
