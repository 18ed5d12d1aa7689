"""Java's `toString`, `equals` and `hashCode` for any Python value, even if it is not an `Object`.

They belong with `midp.lang`, but `PrintStream` needs them and `midp.lang.System` imports that, so
putting them there would make an import cycle.
"""

from functools import lru_cache
from typing import Any

from midp.base.ints import i32
from midp.base.objects import Object, identity_hash, java_name
from midp.io.floats import double_bits, double_text
from midp.io.utf16 import join_chars, units

_ARRAY_NAMES: dict[type, str] = {list: "[I", bytearray: "[B"}
_ARRAYS = tuple(_ARRAY_NAMES)


def _inherits_from_object(value: object, method: str) -> bool:
    return getattr(type(value), method) is getattr(object, method)


def text_of(value: Any) -> str:
    """A value as Java's `String.valueOf` writes it, where a list of characters is a `char[]`."""
    if type(value) is str:
        return value
    if isinstance(value, list) and all(type(item) is str and len(item) == 1 for item in value):
        return join_chars(value)
    return object_text(value)


def object_text(value: Any) -> str:
    """A value as Java's `String.valueOf(Object)` writes it, where an array is a name and a hash."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return double_text(value)
    if hasattr(value, "toString") and not isinstance(value, type):
        return object_text(value.toString())
    if isinstance(value, _ARRAYS) or (
        _inherits_from_object(value, "__str__") and _inherits_from_object(value, "__repr__")
    ):
        # Python's default shows an address, which would differ from run to run.
        name = _ARRAY_NAMES.get(type(value)) or java_name(type(value))
        return f"{name}@{hash_of(value) & 0xFFFFFFFF:x}"
    return str(value)


def equal(a: Any, b: Any) -> bool:
    """Java's `a.equals(b)`, or `==` for Python's own values. An array equals only itself."""
    if isinstance(a, _ARRAYS) or isinstance(b, _ARRAYS):
        return a is b
    return bool(a.equals(b) if hasattr(a, "equals") and not isinstance(a, type) else a == b)


@lru_cache(maxsize=1024)
def string_hash(text: str) -> int:
    """Java's `String.hashCode`."""
    code = 0
    for unit in units(text):
        code = code * 31 + ord(unit) & 0xFFFFFFFF
    return i32(code)


def long_hash(value: int) -> int:
    """Java's `Long.hashCode`."""
    return i32(value ^ value >> 32)


def hash_of(value: Any) -> int:
    """Java's `hashCode` for any value. Python's `hash` would differ from run to run."""
    if isinstance(value, str):
        return string_hash(value)
    if isinstance(value, bool):
        return 1231 if value else 1237
    if isinstance(value, int):
        return value if -(2**31) <= value < 2**31 else long_hash(value)
    if isinstance(value, float):
        return long_hash(double_bits(value))
    if hasattr(value, "hashCode") and not isinstance(value, type):
        return i32(value.hashCode())
    if isinstance(value, tuple | bytes):
        code = 1
        for item in value:
            code = i32(code * 31 + hash_of(item))
        return code
    if isinstance(value, _ARRAYS) or _inherits_from_object(value, "__eq__"):
        return identity_of(value)
    return string_hash(type(value).__name__)


def identity_of(value: Any) -> int:
    """Java's `System.identityHashCode`, which is a serial number here.

    A value with no `__dict__` has nowhere to keep one, so it gets a hash of its type's name, or of
    its text if it is a string.
    """
    if value is None:
        return 0
    if isinstance(value, Object):
        return identity_hash(value)
    state = getattr(value, "__dict__", None)
    if not isinstance(state, dict):
        return string_hash(value if isinstance(value, str) else type(value).__name__)
    if "_midp_hash" not in state:
        state["_midp_hash"] = identity_hash(Object())
    return int(state["_midp_hash"])
