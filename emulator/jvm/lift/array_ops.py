"""Lifts the instructions that make, read and write arrays.

An array is a list, so Python checks for null and for an index past the end.
"""

from collections.abc import Callable, Sequence
from typing import Any

from emulator.jvm.classfile.bytecode import Instruction, block_starts
from emulator.jvm.classfile.descriptors import BadClass, array_of, default_of, dotted, kind_of
from emulator.jvm.classfile.reader import Handler, Pool
from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import ACTS, RANGES, THROWS, Value, reusable, typed
from emulator.jvm.lift.arithmetic import narrowed
from emulator.jvm.link.loader import ClassLoader

LONGEST_ARRAY = 2**24
"""A length that no array reaches. It bounds the range of `length`, and of any valid index."""

_PRIMITIVES = dict(enumerate("ZCFDBSIJ", 4))
"""The element types of `newarray`, by its operand."""


class ArrayOps:
    """The array instructions of one method. Those that make an array need its class's constants."""

    def __init__(self, loader: ClassLoader, pool: Pool) -> None:
        self._names, self._arrays, self._pool = loader.names, loader.arrays, pool

    def operations(self) -> dict[str, Callable[..., None]]:
        """The function that lifts each operation, by the name in `Instruction.op`."""
        return {
            "array_load": _load,
            "array_store": _store,
            "length": _length,
            "new_primitives": self._new_primitives,
            "new_references": self._new_references,
            "new_nested": self._new_nested,
            "fill": self._fill,
        }

    def _new_primitives(self, stack: OperandStack, code: int) -> None:
        if code not in _PRIMITIVES:
            raise BadClass(f"there is no array type {code}")
        self._new(stack, f"[{_PRIMITIVES[code]}")

    def _new_references(self, stack: OperandStack, index: int) -> None:
        self._new(stack, array_of(self._pool.class_name(index)))

    def _new(self, stack: OperandStack, name: str) -> None:
        cls = self._names.constant(self._arrays.type_of(name), dotted(name), ("array", name))
        length = stack.pop("I").code
        stack.push(Value(f"new_array({cls}, {default_of(name[1:])}, {length})", "A", ACTS))

    def _new_nested(self, stack: OperandStack, index: int, dimensions: int) -> None:
        """Lift `multianewarray`."""
        name = self._pool.class_name(index)
        if not dimensions or not name.startswith("[" * dimensions):
            raise BadClass(f"{dotted(name)} does not have {dimensions} dimensions")
        lengths = ", ".join(each.code for each in stack.pop_all("I" * dimensions))
        stack.push(
            Value(f"new_nested({self._names.literal('A', name).code}, {lengths})", "A", ACTS)
        )

    def _fill(self, stack: OperandStack, values: list[Any]) -> None:
        """Lift the instruction that `fold_literals` makes, as in `t1[:3] = K7`."""
        stack.make_simple(1)
        name = self._names.constant(values, str(values))
        stack.emit(f"{stack.peek().code}[:{len(values)}] = {name}")


def _subscript(at: Value) -> str:
    """The code between the brackets, such as `i2 if i2 >= 0 else index(i2)`.

    Python would count a negative index from the end. One test serves for that and for an overflow,
    and is left out if the range rules out both.
    """
    too_high = at.high >= 2**32
    if at.low >= 0 and not too_high:
        return at.code
    first, again = reusable(at)
    test = f"{first} >= 0" + f" and {again} < {LONGEST_ARRAY}" * too_high
    return f"{again} if {test} else index({again})"


def _load(stack: OperandStack, element: str) -> None:
    at, array = stack.pop_unwrapped("I"), stack.pop("A")
    effect = max(array.effect, at.effect, THROWS)
    stack.push(typed(f"{_indexable(array)}[{_subscript(at)}]", element, effect))


def _store(stack: OperandStack, element: str) -> None:
    """Lift a store into an array. A reference is first checked against the array's element type."""
    checked = element == "A" and stack.peek().code != "None"
    if checked:
        stack.make_simple(3, wrap=True)
    stack.prepare_assignment(2)
    if element in "BCS":
        value = narrowed(stack.pop_unwrapped("I"), element).code
    else:
        value = stack.pop(element).code
    at, array = stack.pop_unwrapped("I"), _indexable(stack.pop("A"))
    if checked:
        value = (
            f"{value} if {array}.fits[type({value})] else check_store({array}, {at.code}, {value})"
        )
    stack.emit(f"{array}[{_subscript(at)}] = {value}")


def _indexable(array: Value) -> str:
    return "NULL" if array.code == "None" else array.code  # Python warns of `None[0]`.


def _length(stack: OperandStack) -> None:
    array = stack.pop("A")
    stack.push(Value(f"len({array.code})", "I", max(array.effect, THROWS), 0, LONGEST_ARRAY))


def fold_literals(
    code: list[Instruction], handlers: Sequence[Handler], pool: Pool
) -> list[Instruction]:
    """Replace the stores that initialise an array such as `{1, 2, 3}` with one `fill` instruction.

    A compiler writes four instructions for each element, and such tables are most of some games'
    code.
    """
    starts = block_starts(code, handlers)
    folded, at = [], 0
    while at < len(code):
        made = code[at]
        folded.append(made)
        at += 1
        if made.op != "new_primitives" or at < 2 or made.pc in starts:
            continue
        element = _PRIMITIVES.get(made.args[0], "I").replace("Z", "B")
        length, first = constant_of(code[at - 2], "I", pool), at
        values: list[Any] = []
        while len(step := code[at : at + 4]) == 4 and step[0][1:3] == ("dup", (1, 0)):
            index, value = constant_of(step[1], "I", pool), constant_of(step[2], element, pool)
            if (
                None in (length, index, value)
                or not len(values) <= index < min(length, len(values) + 256)
                or step[3][1:3] != ("array_store", (element,))
                or any(each.pc in starts for each in step)
            ):
                break
            values += [default_of(element)] * (index - len(values)) + [value]
            at += 4
        if values:
            folded.append(Instruction(code[first].pc, "fill", (values,)))
    return folded


def constant_of(instruction: Instruction, type_: str, pool: Pool) -> Any:
    """The constant that an instruction pushes, if it is one of this type."""
    if instruction.op not in ("const", "ldc"):
        return None
    kind, value = pool.literal(*instruction.args) if instruction.op == "ldc" else instruction.args
    if kind != kind_of(type_):
        return None
    return value if type_ in "FD" or RANGES[type_][0] <= value <= RANGES[type_][1] else None
