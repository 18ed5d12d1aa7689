"""What the emulator's text and JSON file formats have in common."""

import codecs
import json
from typing import Any

from emulator.errors import BadInput


def refuse_utf16(data: bytes, source: str) -> None:
    """Raise BadInput if a file is UTF-16. `source` is what the message calls the file.

    Notepad's "Unicode" and PowerShell's `>` write it, and a parser's own error would not say so.
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadInput(f"{source} is UTF-16, not UTF-8: save it as UTF-8")


def tagged_table(data: bytes, tag: str, complaint: str) -> dict[str, Any]:
    """Parse a JSON object whose `format` field is `tag`, and return its other fields.

    Any other data raises BadInput, with `complaint` as its message.
    """
    try:
        table = json.loads(data)
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict) or table.pop("format", None) != tag:
        raise BadInput(complaint)
    return table


def json_line(value: object) -> bytes:
    """A value as one line of compact JSON, with its newline."""
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
