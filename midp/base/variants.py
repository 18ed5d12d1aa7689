"""Lets a JAR reach the Java overloads that Python values cannot tell apart.

Java's `append(float)` and `append(double)` give different text, but Python has one `float`. The
public method has the meaning that is natural in Python. The other overload, its variant, is a
private method marked with its JVM signature, which the bridge from a JAR looks up.
"""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def variant(*signatures: str) -> Callable[[F], F]:
    """Mark a method as the variant for `signatures`, such as `"append(F)"` for `append(float)`.

    Put it below `@staticmethod`.
    """

    def mark(function: F) -> F:
        vars(function)["_midp_variants"] = signatures
        return function

    return mark


def find_variant(cls: type, name: str, descriptor: str) -> Callable[..., Any] | None:
    """The unbound variant for a method's JVM `descriptor`, or None if the public method serves.

    The descriptor's return type is ignored. A subclass that overrides `name` hides the variants of
    its bases.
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
