"""Escapes the control characters in a MIDlet's text, so that a terminal does not obey them."""

import re

# Control characters other than the tab and line ends, and those that reorder a line.
_ACTIVE = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


def printable(text: str) -> str:
    """Escape every unprintable character, line ends too. This is for a name or a short phrase."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def printable_lines(text: str) -> str:
    """Escape the control characters in running text, but keep its tabs and line ends.

    A final carriage return is dropped, as it is usually half of a line end.
    """
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text.removesuffix("\r"))
