"""Argument checks that screens and items share.

A `TypeError` from here is short, because the API's method catches it and has
`raise_for_arguments` reword it with the name of the call and of the parameter.
"""

from collections.abc import Callable

from midp.base.arguments import of_kind, wrong_type
from midp.base.callbacks import refuse_class
from midp.base.errors import IllegalArgumentException, IndexOutOfBoundsException, not_null


def required_text(text: str | None, what: str) -> str:
    """Return a string that Java would refuse as null. `what` names it in that error."""
    return not_null(of_kind(text, str), what)


def index_below(index: float, limit: int) -> int:
    """Return `index` as an int, or raise unless it is at least 0 and less than `limit`."""
    if not 0 <= int(index) < limit:
        rule = f"must be from 0 to {limit - 1}" if limit else "is out of range: there is nothing"
        raise IndexOutOfBoundsException(f"index {index} {rule}")
    return int(index)


def unknown_constant(value: object, message: str) -> Exception:
    """The error for a value that is none of the constants or key codes that a method takes.

    None gets Java's exception as a number does, since a program may catch that for "no key".
    """
    if value is None or hasattr(value, "__int__"):
        return IllegalArgumentException(message)
    return TypeError(message)


def check_listener(listener: object, call: str, method: str, parameters: str) -> None:
    """Refuse a listener, given to `call`, that has no `method` and is not itself a function."""
    refuse_class(call, "listener", listener, method)
    if listener is not None and not callable(getattr(listener, method, listener)):
        fix = f"An object serves too, if it has a method {method}(self, {parameters})"
        raise wrong_type(call, "listener", listener, Callable | None, fix)
