"""Lets a stream's subclass override one overload of `read` or `write`, as it can in Java."""

import functools
import inspect
from typing import Any


def inherit_overloads(cls: type[Any], name: str, only: dict[int, Any] | None = None) -> None:
    """Make the method `name` of a MIDlet's subclass pass other overloads on to its base class.

    In Java, defining `read()` overrides that one overload. In Python it would hide them all, so the
    method is wrapped in one that gives it only the calls that fit its parameters.

    Two overloads may have the same number of parameters, as `write(int)` and `write(byte[])` do.
    `only` then maps that number to the type of the first argument that the subclass's method gets.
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
