"""`Class.forName` and `newInstance`, as Java has them, for a Python MIDlet."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from emulator.jvm.api import WHOLE_API
from midp.base.errors import IllegalAccessException, InstantiationException
from midp.base.objects import java_name
from midp.lang.arrays import PRIMITIVES, array_of

_PRIMITIVES = {letter: name for name, (letter, _) in PRIMITIVES.items()}


def array_class(name: str, find: Callable[[str], type]) -> type | None:
    """The class that a name such as `[I` or `[Ljava.lang.String;` stands for, if any."""
    element = name[1:] if name.startswith("[") else ""
    if element in _PRIMITIVES:
        return array_of(_PRIMITIVES[element])  # type: ignore[no-any-return]
    if element.startswith("[") or (element.startswith("L") and element.endswith(";")):
        return array_of(find(element if element[0] == "[" else element[1:-1]))  # type: ignore[no-any-return]
    return None


def class_named(name: str, modules: Iterable[object]) -> type | None:
    """The class of these modules that has this full name in Java, if any."""
    values = (each for module in modules for each in vars(module).values())
    return next((e for e in values if isinstance(e, type) and java_name(e) == name), None)


def instantiate(cls: type) -> Any:
    """Call a class's constructor that has no parameters, or throw what Java throws."""
    name, marks = java_name(cls), vars(cls)
    if listed := WHOLE_API.describe(name.replace(".", "/")):
        plain = listed.methods.get(("<init>", "()V"))
        possible = listed.kind == "class" and plain is not None and not plain.protected
    else:
        refused = "_midp_interface" in marks or marks.get("_midp_abstract") or name[0] == "["
        possible = not refused and _takes_no_arguments(cls)
    if not possible:
        raise InstantiationException(name)
    if marks.get("_midp_private"):
        raise IllegalAccessException(name)
    return cls()


def _takes_no_arguments(cls: Any) -> bool:
    try:
        inspect.signature(cls.__init__).bind(None)
    except TypeError:
        return False
    return True
