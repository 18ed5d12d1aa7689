"""Gives a Python MIDlet the rules of Java that would otherwise clutter every line of a port.

A descriptor asks for them with `Pymidp-Rules: Java`, and docs/porting.md lists them. `rewrite`
changes the syntax tree, `helpers` has the functions that the changed code calls, and `late_imports`
lets modules import each other's classes.
"""

from emulator.errors import BadInput
from emulator.suite.descriptor import Jad

ATTRIBUTE, VALUE = "Pymidp-Rules", "Java"


def asked_for(jad: Jad) -> bool:
    """Whether a descriptor asks for the rules."""
    value = jad.attributes.get(ATTRIBUTE, "Python")
    if value.title() not in (VALUE, "Python"):
        raise BadInput(f"{jad.path}: {ATTRIBUTE} must be Java or Python, not {value!r}")
    return value.title() == VALUE
