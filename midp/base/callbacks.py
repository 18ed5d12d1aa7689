"""Finds the methods of a MIDlet that the API calls back, and spots misspelt ones."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from midp.base.arguments import describe_value, wrong_type
from midp.base.errors import IllegalArgumentException, not_null


def callback(target: object, method: str, call: str = "") -> Callable[..., Any]:
    """The function to call for a one-method interface, such as `Runnable`.

    It is the attribute of `target` that is called `method`, or else `target` itself, so that a
    plain function can serve as a listener. `call` is the API call that was given `target`, for
    messages. With it, a class whose `method` needs an instance is refused too.
    """
    found = getattr(
        not_null(target, f"the object whose {method}() is to be called"), method, target
    )
    if not callable(found):
        problem = f"{describe_value(target)} has no {method}() method and is not callable"
        fix = "Pass a function, without () after its name, or an object with that method"
        raise IllegalArgumentException(f"{call}: {problem}. {fix}" if call else problem)
    if call:
        refuse_class(call, "the argument", target, method)
    return found


def refuse_class(call: str, parameter: str, value: object, method: str) -> None:
    """Raise a `TypeError` for a class that was passed where its `method` needs an instance."""
    if isinstance(value, type) and needs_self(getattr(value, method, None)):
        raise wrong_type(call, parameter, value, object, f"Write {value.__name__}()")


def needs_self(method: object) -> bool:
    """Whether an attribute of a class is an ordinary method, and not a static or class method."""
    code = getattr(method, "__code__", None)
    return code is not None and code.co_varnames[:1] == ("self",)


def misspelt(cls: type, callbacks: Iterable[str]) -> list[str]:
    """A warning for each method, such as `key_pressed`, that was meant to be one of `callbacks`."""
    by_letters = {name.lower(): name for name in callbacks}
    own = {
        name: base
        for base in cls.__mro__
        if not base.__module__.startswith("midp.")
        for name, value in vars(base).items()
        if inspect.isfunction(value) and not name.startswith("_")
    }
    return [
        f"{base.__name__}.{name} is never called by the phone: did you mean {meant}?"
        for name, base in own.items()
        if (meant := by_letters.get(name.replace("_", "").lower())) and meant not in own
    ]
