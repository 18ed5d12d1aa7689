"""Lets `midp` call a JAR's methods, such as `paint`, `run` and `commandAction`.

`midp` calls `canvas.keyPressed(code)`, but the JAR's method is under a slot such as `m3`. So the
loader gives the class an adapter named `keyPressed`. That picks the overload, converts the
arguments to Java's values, calls the slot, and converts the result or the exception back.
"""

from collections.abc import Callable
from typing import Any

from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.descriptors import OBJECT, split_method
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.runtime.arrays import Arrays, CharView
from emulator.jvm.runtime.exceptions import thrown
from emulator.jvm.runtime.natives import to_utf16_units
from midp.base.arrays import fill_bytes, to_bytes
from midp.base.errors import Throwable

_NUMBERS: dict[str, type] = {"Z": bool, "C": str, "F": float, "D": float}
_TO_JAVA: dict[str, Callable[[Any], Any]] = {
    "Z": int,
    "C": ord,
    "Ljava/lang/String;": to_utf16_units,
}
_TO_PYTHON: dict[str, Callable[[Any], Any]] = {"Z": bool, "C": chr}


class Overrides:
    """Makes the adapters for one JAR's classes."""

    def __init__(self, hierarchy: Hierarchy, arrays: Arrays) -> None:
        self._hierarchy, self._arrays = hierarchy, arrays

    def adapter(
        self, overloads: dict[ApiMember, str | None], inherited: Callable[..., Any] | None
    ) -> Callable[..., Any]:
        """Make the one Python method that stands for all the API's overloads of a name.

        `overloads` has the slot of each that the JAR implements, and None for the others. Calls of
        those go to `inherited`, the API's own method.
        """
        choices = [(*split_method(each.descriptor), slot) for each, slot in overloads.items()]
        # An Object or a char parameter accepts a string too, so those overloads are tried last.
        choices.sort(key=lambda choice: (f"L{OBJECT};" in choice[0]) + 2 * ("C" in choice[0]))

        def adapt(receiver: object, *arguments: Any) -> Any:
            for parameters, result, slot in choices:
                if len(parameters) == len(arguments) and (
                    len(choices) == 1 or all(map(self._accepts, parameters, arguments))
                ):
                    if slot is None:
                        break
                    return self._call(getattr(receiver, slot), parameters, arguments, result)
            if inherited is None:
                raise TypeError(f"no overload of {next(iter(overloads)).label} takes {arguments}")
            return inherited(receiver, *arguments)

        return adapt

    def _accepts(self, type_: str, value: Any) -> bool:
        """Whether a value from `midp` can be the argument for a parameter of this type."""
        if type_[0] == "[":
            return value is None or isinstance(value, list | bytes | bytearray | CharView)
        if type_[0] == "L":
            return value is None or bool(self._hierarchy.type_test(type_[1:-1])[type(value)])
        return type(value) is _NUMBERS.get(type_, int)

    def _call(
        self, method: Any, parameters: tuple[str, ...], arguments: tuple[Any, ...], result: str
    ) -> Any:
        """Call a JAR's method. An array that had to be converted is copied back afterwards."""
        converted = list(map(self._to_java, parameters, arguments))
        try:
            value = method(*converted)
        except Throwable:
            raise
        except Exception as error:
            raise thrown(error) from None
        finally:
            for type_, given, copy in zip(parameters, arguments, converted, strict=True):
                if type_ == "[B" and isinstance(given, bytearray):
                    fill_bytes(given, 0, to_bytes(copy))
                elif type_ == "[C" and type(given) is list:
                    given[:] = map(chr, copy)
        return _TO_PYTHON[result](value) if result in _TO_PYTHON else value

    def _to_java(self, type_: str, value: Any) -> Any:
        if type_[0] == "[":
            return self._arrays.adopt(type_, value)
        return _TO_JAVA[type_](value) if type_ in _TO_JAVA else value
