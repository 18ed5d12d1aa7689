"""Runs a class's static initialiser at its first use, as Java does, and not on import."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from midp.base.errors import Error, NoClassDefFoundError
from midp.base.objects import InterfaceMeta, java_name
from midp.lang.sync import synchronized

_INITIALISER = "init_statics"
_own = type.__getattribute__


@dataclass
class _Progress:
    """How far a class's initialisation is. `fields` are those whose use starts it."""

    fields: set[str]
    begun: bool = False
    failed: bool = False


class _Ready(InterfaceMeta):
    """The metaclass of a class that is initialised. It adds nothing, so access is at full speed."""

    def __init__(cls, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        fields = {name for name, note in cls.__annotations__.items() if "ClassVar" in str(note)}
        type.__setattr__(cls, "_midp_progress", _Progress(fields))
        if cls.__module__ != __name__:
            type.__setattr__(cls, "__class__", _Waiting)


class _Waiting(_Ready):
    """The metaclass until then, which watches for the first use."""

    def __getattribute__(cls, name: str) -> Any:
        members = _own(cls, "__dict__")
        if name != _INITIALISER and isinstance(members.get(name), staticmethod):
            return _initialising(cls, _own(cls, name))
        if "_midp_progress" in members and name in members["_midp_progress"].fields:
            initialize(cls)
        return _own(cls, name)

    def __setattr__(cls, name: str, value: object) -> None:
        members = _own(cls, "__dict__")
        if "_midp_progress" in members and name in members["_midp_progress"].fields:
            initialize(cls)
        type.__setattr__(cls, name, value)

    def __call__(cls, *args: Any, **named: Any) -> Any:
        initialize(cls)
        return type.__call__(cls, *args, **named)


def _initialising(cls: type, method: Callable[..., Any]) -> Callable[..., Any]:
    """A static method that initialises its class once its arguments have been worked out."""

    def call(*args: Any, **named: Any) -> Any:
        initialize(cls)
        return method(*args, **named)

    return call


class LazyStatics(metaclass=_Ready):
    """A base that has a class's static method `init_statics` run at the class's first use.

    A use is making an object, calling a static method, or getting or setting, through the class, a
    field that is annotated `ClassVar`. Base classes are initialised first, and other threads wait.
    If the method fails, that use raises `Error`, and later ones `NoClassDefFoundError`.
    """

    _midp_interface = True  # So that it may stand anywhere among the bases.


def initialize(cls: type) -> None:
    """Run the static initialiser of `cls` now, if it inherits `LazyStatics` and has not begun.

    Raises:
        Error: If the initialiser fails.
        NoClassDefFoundError: If it has failed before.
    """
    if type(cls) is not _Waiting:
        return
    progress: _Progress = vars(cls)["_midp_progress"]
    with synchronized(progress):
        if progress.failed:
            raise NoClassDefFoundError(f"{java_name(cls)}, whose static initialiser failed")
        if progress.begun:
            return
        progress.begun = True
        try:
            if "_midp_interface" not in vars(cls.__bases__[0]):
                initialize(cls.__bases__[0])
            if _INITIALISER in vars(cls):
                getattr(cls, _INITIALISER)()
        except Exception as error:
            progress.failed = True
            if isinstance(error, Error | RecursionError | MemoryError):
                raise
            raise Error(f"the static initialiser of {java_name(cls)} failed") from error
        type.__setattr__(cls, "__class__", _Ready)
