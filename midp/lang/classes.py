"""What Java's classes have and Python's lack: more constructors, and a full name."""

import functools
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from midp.lang.lazy_statics import initialize

P = ParamSpec("P")
T = TypeVar("T")
C = TypeVar("C", bound=type)


class _Constructor(Generic[T, P]):
    def __init__(self, function: Callable[Concatenate[T, P], None]) -> None:
        self._function = function

    def __get__(self, instance: T | None, owner: type[T]) -> Callable[P, T]:
        @functools.wraps(self._function)
        def construct(*args: P.args, **named: P.kwargs) -> T:
            if (made := instance) is None:
                initialize(owner)
                made = owner.__new__(owner)
            self._function(made, *args, **named)
            return made

        return construct


def constructor(function: Callable[Concatenate[T, P], None]) -> _Constructor[T, P]:
    """Make the method `function` a second constructor, which is written like `__init__`.

    Called on the class, as in `Ship.withSpeed(3)`, it makes an object and returns it. Called on an
    object, as in `super().withSpeed(3)`, it sets that object up.
    """
    return _Constructor(function)


def java_class(name: str, *, abstract: bool = False, private: bool = False) -> Callable[[C], C]:
    """A decorator that gives a class the full `name` that `Class.getName` and `forName` know.

    An inner class needs it, as in `@java_class("game.Bomb$Tick")`. `Class.newInstance` refuses a
    class that is marked `abstract`, or one whose constructor is marked `private`.
    """

    def mark(cls: Any) -> Any:
        cls._midp_name, cls._midp_abstract, cls._midp_private = name, abstract, private
        return cls

    return mark
