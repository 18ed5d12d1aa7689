"""Replaces a call of a short static method that only does arithmetic with the method's result.

Games call helpers such as a fixed-point `mul(a, b)` in their innermost loops, where the call costs
as much as the sum. A method qualifies only if nothing can tell the difference: it cannot throw,
uses no field or object, calls nothing, and has no loop, which would cost phone time. So

    static int abs(int a) { return a < 0 ? -a : a; }

makes `abs(i1)` into `(i1 if i1 >= 0 else ...)`.
"""

from typing import Any

from emulator.jvm.classfile.bytecode import Instruction, decode
from emulator.jvm.classfile.descriptors import BadClass, kind_of, split_method
from emulator.jvm.classfile.reader import SYNCHRONIZED, ClassFile, Member, Pool
from emulator.jvm.ir.blocks import SourceLine
from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import PURE, Value, wrapped
from emulator.jvm.lift import arithmetic
from emulator.jvm.lift.costs import is_charged_by_caller
from emulator.jvm.link.namespace import Namespace

_MOST_STEPS = 64
"""The limit on the instructions followed, along all paths together."""

_ARITHMETIC = {"binary", "negate", "shift", "convert", "compare"}

_Locals = dict[tuple[str, int], Value]
"""The simple value that each of the method's locals holds, by kind and slot."""


class _UnsuitableError(Exception):
    """The method has to be called after all."""


def replace_call(stack: OperandStack, names: Namespace, file: ClassFile, method: Member) -> bool:
    """Replace a static method's arguments with its result, if it qualifies. Say whether it did."""
    parameters, result = split_method(method.descriptor)
    kinds = "".join(map(kind_of, parameters))
    numeric = kinds and set(kinds + kind_of(result)) <= set("IJFD")
    if not numeric or method.flags & SYNCHRONIZED:
        return False
    try:
        if not is_charged_by_caller(method):  # Any other method's own code must take its time.
            return False
        code = decode(method.code or b"")
        stack.make_simple(len(kinds), wrap=True)
        arguments = stack.scratch(stack.values[-len(kinds) :]).pop_all(kinds)
        expansion = _Expansion(code, file.pool, names, kind_of(result))
        value = expansion.result_from(0, stack.scratch([]), _locals_of(arguments))
    except (BadClass, _UnsuitableError):  # If the method is corrupt, calling it reports that.
        return False
    del stack.values[-len(kinds) :]
    stack.lines += expansion.lines
    stack.push(value)
    return True


def _locals_of(arguments: list[Value]) -> _Locals:
    found, slot = {}, 0
    for each in arguments:
        found[each.kind, slot] = each
        slot += 2 if each.kind in "JD" else 1
    return found


class _Expansion:
    """Follows every path through one method, whose result is of `kind`, for one call."""

    def __init__(self, code: list[Instruction], pool: Pool, names: Namespace, kind: str) -> None:
        self.lines: list[SourceLine] = []
        """The temporaries of all the paths. Being pure, they can be set whichever path is taken."""
        self._code, self._pool, self._names, self._kind = code, pool, names, kind
        self._steps_left = _MOST_STEPS

    def result_from(self, start: int, stack: OperandStack, known: _Locals) -> Value:
        """What the method returns, if it reaches the pc `start` with this stack and locals."""
        stack.lines, known = self.lines, dict(known)
        if all(each.pc != start for each in self._code):
            raise _UnsuitableError
        for at, (pc, op, args, targets) in enumerate(self._code):
            if pc < start:
                continue
            self._steps_left -= 1
            if self._steps_left < 0:
                break
            if op == "return" and args == (self._kind,):
                return stack.pop_unwrapped(self._kind)
            if op == "goto":
                return self.result_from(targets[0], stack, known)
            if targets and at + 1 < len(self._code):
                test = arithmetic.condition(stack, op, args).test
                jumped, stayed = (
                    wrapped(self.result_from(arm, stack.scratch(stack.values), known))
                    for arm in (targets[0], self._code[at + 1].pc)
                )
                low, high = min(jumped.low, stayed.low), max(jumped.high, stayed.high)
                code = f"({jumped.code} if {test} else {stayed.code})"
                return Value(code, self._kind, PURE, low, high)
            self._step(stack, known, op, args)
            if stack.throws:
                break
        raise _UnsuitableError

    def _step(self, stack: OperandStack, known: _Locals, op: str, args: tuple[Any, ...]) -> None:
        """Lift an instruction that does not jump."""
        if op == "ldc":
            op, args = "const", self._pool.literal(*args)
        if op in _ARITHMETIC:
            getattr(arithmetic, op)(stack, *args)
        elif op == "const" and args[0] in ("I", "J", "F", "D"):
            stack.push(self._names.literal(*args))
        elif op == "load" and args in known:
            stack.push(known[args])
        elif op == "store":
            stack.make_simple(1, wrap=True)
            known[args] = stack.pop(args[0])
        else:
            raise _UnsuitableError
