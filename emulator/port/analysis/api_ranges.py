"""Bounds on the numbers that the API returns."""

from emulator.port.analysis.ranges import Range, anything, exactly
from emulator.port.java.model import Method
from midp.base.api_packages import CORE

ON_SCREEN = Range(-(1 << 15), 1 << 15)
"""A coordinate, or a key's code."""
COUNT = Range(0, 0, up=1)
"""The length of an array or a string, or the size of a collection."""

_SIZE, _INDEX = Range(0, 1 << 15), Range(-1, 0, up=1)
_BY_NAME = {
    **dict.fromkeys(("length", "size", "capacity", "available", "numRecords"), COUNT),
    **dict.fromkeys(("getNumRecords", "getRecordSize", "getNextRecordID", "addRecord"), COUNT),
    **dict.fromkeys(("indexOf", "lastIndexOf", "search", "read", "getSelectedIndex"), _INDEX),
    **dict.fromkeys(("getRedComponent", "getGreenComponent", "getBlueComponent"), Range(0, 255)),
    **dict.fromkeys(("readUnsignedByte", "getGrayScale", "getLevel", "setLevel"), Range(0, 255)),
    **dict.fromkeys(("getFrame", "getFrameSequenceLength", "getRawFrameCount"), _SIZE),
    **dict.fromkeys(("getRows", "getColumns", "getKeyStates", "getGameAction"), _SIZE),
    **dict.fromkeys(("getColor", "getDisplayColor"), Range(0, 0xFFFFFF)),
    **dict.fromkeys(("freeMemory", "totalMemory"), Range(0, 1 << 30)),
    **dict.fromkeys(("sin", "cos"), Range(-1, 1)),
    "readUnsignedShort": Range(0, 0xFFFF),
    "currentTimeMillis": Range(0, 1 << 44),
    "digit": Range(-1, 35),
    "getKeyCode": ON_SCREEN,
    "getCell": ON_SCREEN,
}
"""For CLDC and MIDP alone: in other APIs, a name such as `sin` or `getColor` means other things."""
_EXTREME = ("hashCode", "animate")
"""Methods whose results are often near the limits of an `int`."""


def result_of(method: Method, arguments: list[Range], boxed: Range | None) -> Range:
    """What a method returns. `boxed` covers what the program puts in objects or streams, if any."""
    name, type_, owner = method.name, str(method.result), method.owner
    by_name = name in _BY_NAME and owner.package in CORE.modules
    if by_name and (type_ != "double" or arguments[0].is_finite):
        return _BY_NAME[name]
    if method.label == "Random.nextInt" and arguments:
        return Range(0, max(arguments[0].most - 1, 0), up=arguments[0].up)
    if owner.name == "Random" and type_ in ("float", "double"):
        return Range(0, 1)
    if owner.name == "Math" and name in ("min", "max", "abs", "floor", "ceil"):
        return _of_math(name, arguments[0], arguments[-1])
    if owner.name == "Calendar" and type_ == "int":
        return _SIZE
    if gives_boxed(method):
        # What the program did not write itself may be anything.
        return anything(type_, not boxed or boxed.extreme or owner.name in ("Float", "Double"))
    if owner.package.startswith("javax.microedition.lcdui") and type_ == "int":
        is_size = name.endswith(("Width", "Height", "Position"))
        # A layer may have been moved any number of times.
        return _SIZE if is_size else ON_SCREEN | Range(0, 0, 16, 16)
    return anything(type_, name.startswith("parse") or name in _EXTREME or "Bits" in name)


def gives_boxed(method: Method) -> bool:
    return method.name.endswith("Value") or method.name in ("readInt", "readLong")


def _of_math(name: str, a: Range, b: Range) -> Range:
    if not (a.is_finite and b.is_finite):
        return anything("double")
    if name == "abs":
        both = a | -a | exactly(0)
        return Range(0, both.most, up=both.up)
    if name in ("min", "max"):
        pick = min if name == "min" else max
        lower, upper = pick(a, b, key=lambda each: each.low), pick(a, b, key=lambda each: each.high)
        return Range(lower.least, upper.most, lower.down, upper.up)
    return a
