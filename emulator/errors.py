"""The error that the emulator raises to its user, as distinct from a MIDlet's exceptions."""

import codecs
import json
from typing import Any


class BadInput(ValueError):
    """A file, name or option that the emulator was given is wrong, and the user must correct it.

    The message is one line that names the cause. The `midp` command prints it without a traceback,
    and exits with status 2. It is also a `ValueError`.
    """


def refuse_utf16(data: bytes, source: str) -> None:
    """Notepad's "Unicode" and PowerShell's `>` write it, and no parser's complaint says so."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadInput(f"{source} is UTF-16, not UTF-8: save it as UTF-8")


def tagged_table(data: bytes, tag: str, complaint: str) -> dict[str, Any]:
    """The other fields of a JSON object whose `format` is `tag`. Anything else is BadInput."""
    try:
        table = json.loads(data)
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict) or table.pop("format", None) != tag:
        raise BadInput(complaint)
    return table
