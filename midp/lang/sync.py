"""Java's `synchronized` keyword, as a `with` block and as a decorator."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, overload

from midp.base.errors import not_null
from midp.base.objects import Class
from midp.runtime.library_locks import SynchronizedObject
from midp.runtime.monitors import need_stack
from midp.runtime.phone import current

P = ParamSpec("P")
R = TypeVar("R")


class _SynchronizedBlock:
    """A context manager that holds an object's lock. A Python class stands for its `Class`."""

    __slots__ = ("_monitors", "_target")

    def __init__(self, target: object) -> None:
        self._target = Class.of(target) if isinstance(target, type) else target

    def __enter__(self) -> None:
        need_stack()
        phone = current()
        if isinstance(self._target, SynchronizedObject) and phone.timing.library_locks:
            self._target._midp_locked_once = True
        self._monitors = phone.monitors
        self._monitors.enter(self._target)

    def __exit__(self, *error: object) -> None:
        self._monitors.exit(self._target)


class _SynchronizedStaticMethod:
    """A placeholder for a static method, which replaces itself with one that locks the class.

    The decorator cannot do that at once, since the class does not exist until its body has run.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def __set_name__(self, owner: type, name: str) -> None:
        setattr(owner, name, staticmethod(_locked(self._function, owner)))


@overload
def synchronized(target: type) -> _SynchronizedBlock: ...  # type: ignore[overload-overlap]
@overload
def synchronized(target: Callable[P, R]) -> Callable[P, R]: ...  # type: ignore[overload-overlap]
@overload
def synchronized(target: object) -> _SynchronizedBlock: ...
def synchronized(target: object) -> Any:
    """Hold an object's lock for a block or a method, as Java's keyword does.

    - `synchronized(target)` in a `with` statement holds the lock of `target`, which may be any
      object. Another thread that wants the lock waits. The thread that has it may take it again.
    - `@synchronized` on a method holds the lock of `self` during each call. Above `@staticmethod`
      or `@classmethod` it locks the class, and on a plain function, that function.

    Raises:
        NullPointerException: If `target` is None.
    """
    if isinstance(target, staticmethod):
        return _SynchronizedStaticMethod(target.__func__)
    if isinstance(target, classmethod):
        return classmethod(_locked(target.__func__))
    if inspect.isfunction(target):
        is_method = target.__code__.co_varnames[: target.__code__.co_argcount][:1] in _RECEIVERS
        return _locked(target, None if is_method else target)
    return _SynchronizedBlock(not_null(target, "the object to synchronize on"))


_RECEIVERS = (("self",), ("cls",), ("this",))
"""The names of a first parameter that show a function to be a method."""


def _locked(function: Callable[..., R], lock: object = None) -> Callable[..., R]:
    """Wrap `function` so that it holds `lock`, or else the lock of its first argument."""

    @functools.wraps(function)
    def locked(*args: Any, **kwargs: Any) -> R:
        with _SynchronizedBlock(args[0] if lock is None else lock):
            return function(*args, **kwargs)

    return locked
