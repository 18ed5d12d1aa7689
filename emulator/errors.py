"""Errors of the emulator's own, as distinct from a MIDlet's."""

import codecs


class BadInput(ValueError):
    """A file, name or option that the user must correct. The message is one clear line."""


def refuse_utf16(data: bytes, source: str) -> None:
    """Notepad's "Unicode" and PowerShell's `>` write it, and no parser's complaint says so."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadInput(f"{source} is UTF-16, not UTF-8: save it as UTF-8")
