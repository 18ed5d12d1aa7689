"""Checks and converts the arguments of `RecordStore`'s methods.

`call` is always the method's signature, for messages. Some wrong types raise a Java exception that
a program may catch or draw, so its class and text stay as they are. The `TypeError` that names the
call and the fix is attached as its cause, which a traceback shows first.
"""

from midp.base.arguments import wrong_type
from midp.base.arrays import Bytes, to_bytes
from midp.base.callbacks import needs_self
from midp.base.errors import ArrayIndexOutOfBoundsException, ArrayStoreException, not_null
from midp.io.utf16 import join_surrogates
from midp.rms.interfaces import RecordComparator, RecordFilter, RecordListener

_METHODS: dict[type, tuple[str, ...]] = {
    RecordFilter: ("matches",),
    RecordComparator: ("compare",),
    RecordListener: ("recordAdded", "recordChanged", "recordDeleted"),
}


def name_argument(call: str, parameter: str, value: object, what: str) -> str:
    """The name of a store, vendor or suite. `what` is the words for it if it is null."""
    name = not_null(value, what)
    if not isinstance(name, str):
        raise wrong_type(call, parameter, name, str)
    return join_surrogates(name)


def record_bytes(
    call: str, parameter: str, data: Bytes | None, offset: float, length: float | None
) -> bytes:
    """Copy the part of `data` that is to be stored. Java allows null for an empty record."""
    if data is None and not length:
        return b""
    try:
        return to_bytes(data, offset, length, ArrayIndexOutOfBoundsException)
    except ArrayStoreException as error:
        fix = "Encode it with String.getBytes(text)"
        raise error from wrong_type(call, parameter, data, bytearray | list[int], fix)


def callback_error(call: str, parameter: str, value: object, interface: type) -> TypeError | None:
    """The error for a filter, comparator or listener that cannot be called, or else None."""
    methods = [getattr(value, name) for name in _METHODS[interface] if hasattr(value, name)]
    if isinstance(value, type) and any(map(needs_self, methods)):
        fix = f"Pass an instance: {value.__name__}()"
    elif value is None or methods or callable(value):
        return None
    else:
        fix = f"Pass a function, or an object with a method {' or '.join(_METHODS[interface])}"
    return wrong_type(call, parameter, value, interface, fix)
