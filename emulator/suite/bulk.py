"""Follows what a Python MIDlet does to whole collections, whose size is known only as it runs.

`[0] * n`, `data[a:b]` and `sum(data)` have no loop in the source. Each such value is passed through
a method of `BulkWork`, which charges for its length and counts it against a strict heap.
"""

import ast
from array import array
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from emulator.suite.syntax import (
    COMPREHENSIONS,
    FUNCTIONS,
    LOOPS,
    called_name,
    leaves_first,
    passed_through,
    prepend,
    replace_children,
)
from midp.runtime.footprint import size_of_data
from midp.runtime.heap import Heap
from midp.runtime.phone import Phone

T = TypeVar("T")

_MADE, _COPIED, _SCANNED = "__midp_made__", "__midp_copied__", "__midp_scanned__"
_MOVED, _GROWN, _SUSPECT = "__midp_moved__", "__midp_grown__", "__midp_suspect__"

_MAKERS = {"bytearray", "bytes", "array", "zeros", "ones", "empty"}
_ARRAY_MODULES = {"array", "numpy", "np"}
_COPIERS = {"list", "tuple", "set", "dict", "sorted"}
_COPYING_METHODS = {"copy", "join", "split", "encode", "decode"}
_SCANNERS = {"sum", "min", "max", "sorted"}
_SCANNING_METHODS = {"sort", "reverse", "count"}
_SIZED: set[type] = {list, tuple, range, str, bytes, bytearray, array, set, frozenset, dict, deque}
_SCAN_BYTECODES = 8
_LONGEST_RANGE = 1 << 30
"""A range may be too long for `len`."""
_MAY_ALLOCATE = (ast.Call, ast.List, ast.Tuple, ast.Dict, ast.Set, ast.JoinedStr, ast.Add)
_GUESSED_BYTES = 8


def add_bulk_calls(tree: ast.Module) -> None:
    """Pass each new, copied or scanned collection through `BulkWork`."""
    for node in leaves_first(tree):
        replace_children(node, _wrapped)
        match node:
            case ast.Call(func=ast.Name(name), args=[only]) if name in _SCANNERS:
                if not isinstance(only, (ast.Starred, *COMPREHENSIONS)):
                    node.args[0] = passed_through(_SCANNED, only)
            case ast.Call(func=ast.Attribute(attr=name) as method) if name in _SCANNING_METHODS:
                method.value = passed_through(_SCANNED, method.value)
            case ast.Assign(targets=[ast.Subscript(slice=ast.Slice())], value=value):
                if not (isinstance(value, ast.Call) and called_name(value) == _COPIED):
                    node.value = passed_through(_MOVED, value)


def add_heap_checks(tree: ast.Module) -> None:
    """Have the code tell a strict heap what else it may be allocating.

    A `+` or a `*` may join sequences, so its result is looked at. Python does not report a new
    object, so each function and loop makes a guess, which decides when the heap is next measured.
    """
    for node in leaves_first(tree):
        replace_children(node, _checked)
        match node:
            case ast.AugAssign(op=ast.Add()) if not _is_number(node.value):
                node.value = passed_through(_GROWN, node.value)
            case ast.Call(func=ast.Attribute(attr="extend"), args=[only]):
                if not isinstance(only, ast.Starred):
                    node.args[0] = passed_through(_GROWN, only)
        if isinstance(node, (*LOOPS, *FUNCTIONS)):
            inside = (each for statement in node.body for each in ast.walk(statement))
            if count := sum(map(_may_allocate, inside)):
                prepend(node.body, f"{_SUSPECT}({count * _GUESSED_BYTES})")


def _checked(value: ast.expr) -> ast.expr:
    match value:
        case ast.BinOp(left, ast.Add(), right) if not (_is_number(left) or _is_number(right)):
            return passed_through(_GROWN, value)
        case ast.BinOp(left, ast.Mult(), right) if not (_is_sequence(left) or _is_sequence(right)):
            return passed_through(_GROWN, value)
    return value


def _is_number(value: ast.expr) -> bool:
    return isinstance(value, ast.Constant) and isinstance(value.value, int | float)


def _may_allocate(node: ast.AST) -> bool:
    stores = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    return stores or isinstance(node, _MAY_ALLOCATE)


def _wrapped(value: ast.expr) -> ast.expr:
    match value:
        case ast.BinOp(op=ast.Mult()) if _is_sequence(value.left) or _is_sequence(value.right):
            return passed_through(_MADE, value)
        case ast.ListComp() | ast.SetComp() | ast.DictComp():
            return passed_through(_MADE, value)
        case ast.Call(ast.Name(name)) if name in _MAKERS:
            return passed_through(_MADE, value)
        case ast.Call(ast.Attribute(ast.Name(module), name)) if module in _ARRAY_MODULES:
            return passed_through(_MADE, value) if name in _MAKERS else value
        case ast.Call(ast.Name(name)) if name in _COPIERS:
            return passed_through(_COPIED, value)
        case ast.Call(ast.Attribute(attr=name)) if name in _COPYING_METHODS:
            return passed_through(_COPIED, value)
        case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
            return passed_through(_COPIED, value)
    return value


def _is_sequence(value: ast.expr) -> bool:
    """Whether an operand is plainly a sequence, and not a number."""
    match value:
        case ast.List() | ast.Tuple() | ast.Constant(value=str() | bytes()):
            return True
    return isinstance(value, ast.Call) and called_name(value) in (_MADE, _COPIED)


class BulkWork:
    """The functions that the added calls use on one phone. Each returns its argument."""

    def __init__(self, phone: Phone) -> None:
        self._costs, self._heap = phone.costs, phone.service(Heap)

    def builtins(self) -> dict[str, Callable[..., Any]]:
        return {
            _MADE: self._made,
            _COPIED: self._copied,
            _SCANNED: self._scanned,
            _MOVED: self._moved,
            _GROWN: self._grown,
            _SUSPECT: self._heap.suspect,
        }

    def _made(self, value: T) -> T:
        if size := size_of_data(value):
            self._heap.adopt(value, size)
            if self._costs:
                self._costs.spend_on_array(size)
        return value

    def _copied(self, value: T) -> T:
        if size := size_of_data(value):
            self._heap.adopt(value, size)
            if self._costs:
                self._costs.spend_on_copy(size)
        return value

    def _moved(self, value: T) -> T:
        if self._costs:
            self._costs.spend_on_copy(size_of_data(value))
        return value

    def _grown(self, value: T) -> T:
        if type(value) in _SIZED:
            self._heap.allocate(size_of_data(value))
        return value

    def _scanned(self, value: Any) -> Any:
        if self._costs and type(value) in _SIZED:
            length = len(value[:_LONGEST_RANGE] if type(value) is range else value)
            self._costs.spend(length * _SCAN_BYTECODES * self._costs.speed.bytecode_ns)
        return value
