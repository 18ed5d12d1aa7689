"""The globals of translated code.

Whatever comes from a class file is known there by a letter and a number, so that no name or
string from a JAR is ever Python source, and none can reach an attribute of Python's own.
"""

import itertools
import math
import sys
from collections.abc import Hashable
from typing import Any

from emulator.jvm.ir.values import Value, integer, typed


class Namespace:
    def __init__(self) -> None:
        self.globals: dict[str, Any] = {"__builtins__": {}}
        self.meanings: dict[str, str] = {}
        """What each symbol stands for, for listings."""
        self._symbols: dict[Hashable, str] = {}
        self._numbers = itertools.count(1)

    def symbol(self, letter: str, meaning: str, key: Hashable = None) -> str:
        """A new name, or the one given before for this `key`."""
        if key is not None and (letter, key) in self._symbols:
            return self._symbols[letter, key]
        name = f"{letter}{next(self._numbers)}"
        self.meanings[name] = meaning
        if key is not None:
            self._symbols[letter, key] = name
        return name

    def constant(self, value: object, meaning: str, key: Hashable = None) -> str:
        name = self.symbol("K", meaning, key)
        self.globals.setdefault(name, value)
        return name

    def literal(self, kind: str, value: Any) -> Value:
        if kind in "IJ":
            return integer(value, kind)
        if isinstance(value, str):
            code = self.constant(sys.intern(value), repr(value), ("string", value))
        elif value is None:
            code = "None"
        elif math.isfinite(value):
            code = f"({value!r})" if math.copysign(1, value) < 0 else repr(value)
        else:
            code = self.constant(value, repr(value), ("number", repr(value)))
        return typed(code, kind, simple=True)

    def define(self, source: str, filename: str = "<java>") -> Any:
        """The function that this source defines."""
        made: dict[str, Any] = {}
        exec(compile(source, filename, "exec", dont_inherit=True), self.globals, made)
        return made.popitem()[1]
