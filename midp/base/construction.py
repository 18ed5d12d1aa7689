"""Reports a subclass that forgot to call `super().__init__(...)`.

Java's compiler insists on that call. In Python, leaving it out would show up much later as an
`AttributeError` about some private name, so API classes put a placeholder where their state will
be, and using the placeholder raises an error that names the missing call.
"""

import inspect
from typing import Any, NoReturn


def missing_init(cls: type) -> TypeError:
    """The error for using an instance of `cls` whose API base class was never initialised."""
    base = next(
        each
        for each in cls.__mro__
        if each.__module__.startswith("midp.") and "__init__" in vars(each)
    )
    _, *parameters = inspect.signature(vars(base)["__init__"]).parameters.values()
    names = ["..." if each.kind is each.VAR_POSITIONAL else each.name for each in parameters]
    # A TypeError, because the emulator reports those even when a catch-all `except` hides them.
    return TypeError(
        f"{cls.__name__}.__init__ must call super().__init__({', '.join(names)}) before the object "
        f"is used, because {base.__name__} needs arguments"
    )


class _MissingAttribute:
    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        raise missing_init(owner)


def require_init() -> Any:
    """A class attribute that raises when it is read, until `__init__` sets it on the instance."""
    return _MissingAttribute()


class MissingState:
    """A placeholder for an instance's state object, which raises on any use.

    `__new__` stores one and `__init__` replaces it. Unlike `require_init`, it leaves nothing on
    the class, where a descriptor would slow every later read of the attribute.
    """

    owner: type

    def __init__(self, owner: type) -> None:
        vars(self)["owner"] = owner

    def __getattr__(self, name: str) -> NoReturn:
        raise missing_init(self.owner)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise missing_init(self.owner)
