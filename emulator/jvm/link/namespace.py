"""The globals of translated code, and the symbols by which that code refers to things.

A symbol is a letter and a number, such as `S4`; `emulator.jvm` lists the letters. Whatever comes
from a class file is known only by its symbol. So no name or string from a JAR is ever Python
source, and none can reach an attribute of Python's own.
"""

import ast
import functools
import itertools
import math
import sys
from collections.abc import Hashable
from types import CodeType, FunctionType
from typing import Any

from emulator.jvm.ir.values import Value, integer, typed


class Namespace:
    """One JAR's globals and symbols. Its code has none of Python's built-ins unless given them."""

    def __init__(self) -> None:
        self.globals: dict[str, Any] = {"__builtins__": {}}
        self.meanings: dict[str, str] = {}
        """What each symbol stands for, for listings."""
        self._symbols: dict[Hashable, str] = {}
        self._numbers = itertools.count(1)
        self._sources: dict[str, str] = {}
        """The source of each function, by the file name that its code has."""

    def symbol(self, letter: str, meaning: str, key: Hashable = None) -> str:
        """A new symbol, or the one that this letter and `key` were given before."""
        if key is not None and (letter, key) in self._symbols:
            return self._symbols[letter, key]
        name = f"{letter}{next(self._numbers)}"
        self.meanings[name] = meaning
        if key is not None:
            self._symbols[letter, key] = name
        return name

    def constant(self, value: object, meaning: str, key: Hashable = None) -> str:
        """The symbol of a global that holds `value`. The same `key` gives the same global."""
        name = self.symbol("K", meaning, key)
        self.globals.setdefault(name, value)
        return name

    def literal(self, kind: str, value: Any) -> Value:
        """The expression for a constant. Strings are interned, as Java's literals are."""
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

    def define(self, source: str, filename: str = "") -> Any:
        """Compile the source of one function with these globals, and return the function."""
        filename = filename or f"<java-{len(self._sources)}>"
        self._sources[filename] = source
        made: dict[str, Any] = {}
        exec(compile(source, filename, "exec", dont_inherit=True), self.globals, made)
        return made.popitem()[1]

    def define_closure(self, source: str, filename: str, variable: str, cell: Any) -> Any:
        """Like `define`, for a function whose one `nonlocal` variable is to be this cell."""
        name = source.removeprefix("def ").partition("(")[0]
        # The outer function is never called. `global` keeps a recursive call from being a second
        # variable of the closure.
        outer = self.define(f"def outer({variable}):\n global {name}\n {source}", filename).__code__
        self._sources[filename] = source
        code = next(each for each in outer.co_consts if isinstance(each, CodeType))
        return FunctionType(code.replace(co_firstlineno=1), self.globals, closure=(cell,))

    def syntax_tree(self, filename: str) -> ast.Module | None:
        """The tree of the function whose code has this file name, if that is one of these."""
        return _parse(self._sources[filename]) if filename in self._sources else None


_parse = functools.lru_cache(maxsize=64)(ast.parse)
