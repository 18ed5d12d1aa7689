"""Finds the methods of a MIDlet that the API calls back, and spots misspelt ones."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from midp.base.errors import IllegalArgumentException, not_null


def callback(target: object, method: str) -> Callable[..., Any]:
    """The function to call for a one-method interface, such as `Runnable`.

    It is the attribute of `target` that is called `method`, or else `target` itself, so that a
    plain function can serve as a listener.
    """
    found = getattr(
        not_null(target, f"the object whose {method}() is to be called"), method, target
    )
    if not callable(found):
        raise IllegalArgumentException(
            f"a {type(target).__name__} has no {method}() method and is not callable"
        )
    return found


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
