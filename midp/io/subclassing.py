"""What lets a stream's subclass be written as it was in Java."""

import functools
import inspect
from typing import Any


def inherit_overloads(cls: type[Any], name: str, only: dict[int, Any] | None = None) -> None:
    """Send the calls that a subclass's method cannot take to the method that it hides.

    In Java `read()` overrides one overload; in Python it would hide them all. Where two overloads
    have as many parameters, `only` maps that count to the type of the overridden one's first.
    """
    method = vars(cls).get(name)
    if not inspect.isfunction(method) or cls.__module__.startswith("midp."):
        return
    code = inspect.unwrap(method).__code__
    if code.co_flags & inspect.CO_VARARGS:
        return
    most = code.co_argcount - 1
    least = most - len(inspect.unwrap(method).__defaults__ or ())
    first = (only or {}).get(most, object) if least == most else object

    @functools.wraps(method)
    def dispatch(self: Any, *args: Any, **named: Any) -> Any:
        if named or (least <= len(args) <= most and (not args or isinstance(args[0], first))):
            return method(self, *args, **named)
        return getattr(super(cls, self), name)(*args)

    setattr(cls, name, dispatch)
