"""Java overloads that Python values cannot tell apart, such as `append(float)`.

The public method has the natural Python meaning. The other is a private method marked with its
descriptor, for callers that know Java's types.
"""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def variant(*signatures: str) -> Callable[[F], F]:
    """Mark a method as serving signatures like `"append(F)"`. It goes below `@staticmethod`."""

    def mark(function: F) -> F:
        vars(function)["_midp_variants"] = signatures
        return function

    return mark


def find_variant(cls: type, name: str, descriptor: str) -> Callable[..., Any] | None:
    """The unbound function for this overload, or None where the public method serves.

    The descriptor's return type is ignored. A subclass that overrides `name` hides the variants
    of its bases.
    """
    signature = name + descriptor[: descriptor.index(")") + 1]
    for owner in cls.__mro__:
        for member in vars(owner).values():
            function: Callable[..., Any] = getattr(member, "__func__", member)
            if signature in getattr(function, "_midp_variants", ()):
                return function
        if name in vars(owner):
            break
    return None
