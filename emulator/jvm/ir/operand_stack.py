"""Simulates the JVM's operand stack during translation, so that none is needed at run time.

The stack holds expressions. `iload_1, iload_2, iand` pushes `i1` and `i2`, and replaces them with
`(i1 & i2)`. Nothing is written until an instruction such as `istore_3` makes a statement of it.

Within an expression, Python evaluates in the order that Java did. A statement, though, runs before
the expressions that are still on the stack. Any that could tell the difference is first spilled,
that is, assigned to a temporary. So `a[i++] = 0` becomes:

    t1 = i2
    i2 += 1
    a1[t1] = 0
"""

import itertools
from dataclasses import replace

from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.ir.blocks import SourceLine
from emulator.jvm.ir.values import ACTS, PURE, READS, THROWS, Value, typed, wrapped

StackShape = tuple[tuple[str, tuple[int, str] | None], ...]
"""What is on the stack where blocks meet: each value's `kind` and `uninitialized`, bottom first."""

_LONGEST_EXPRESSION = 300  # CPython refuses 200 nested brackets.
_DEEPEST_STACK = 1024


class OperandStack:
    """The operand stack of one basic block, with the statements written for that block so far.

    It starts with the variables `s0`, `s1` and so on, as `shape` describes them. Bytecode that
    misuses the stack raises BadClass.
    """

    def __init__(self, shape: StackShape, this: str | None) -> None:
        self.values = [
            replace(typed(f"s{depth}", kind, simple=True), uninitialized=uninitialized)
            for depth, (kind, uninitialized) in enumerate(shape)
        ]
        self.this = this
        """The variable that holds `this`, and so is never null, if there is one."""
        self.lines: list[SourceLine] = []
        self.pc = 0
        """That of the instruction being lifted."""
        self.throws = False
        """Whether anything in the block may throw. If not, it needs no `try`."""
        self.unlocks = False
        """Whether the block releases a monitor."""
        self.initialised: set[str] = set()
        """The classes whose initialisation the block has already checked."""
        self.uninitialized_locals: dict[str, Value] = {}
        """The local variables that hold a placeholder from `new`, by name."""
        self.ranges: dict[str, tuple[int, int]] = {}
        """The least and the greatest value of each integer local whose range is known here."""
        self._temporaries = itertools.count(1)

    def scratch(self, values: list[Value]) -> "OperandStack":
        """Another stack, with these values and no lines, whose temporaries have other names."""
        other = OperandStack((), None)
        other.values, other.pc, other._temporaries = list(values), self.pc, self._temporaries
        return other

    def push(self, value: Value) -> None:
        if value.effect == ACTS:
            for below in self.values:
                below.held_across_call = below.kind == "A" and not below.simple
        self.values.append(value)
        if value.effect >= THROWS:
            self.throws = True
        if len(value.code) > _LONGEST_EXPRESSION:
            self.make_simple(1)
        if len(self.values) > _DEEPEST_STACK:
            raise BadClass(f"the operand stack is over {_DEEPEST_STACK} deep")

    def peek(self, depth: int = 0) -> Value:
        """The value that is `depth` below the top."""
        if depth >= len(self.values):
            raise BadClass("the operand stack runs out")
        return self.values[-1 - depth]

    def pop_any(self) -> Value:
        """Pop the top value, whatever it is.

        The memory limit sees a thread's local variables, but not the operands that Python is
        holding. So a reference that waits for a call also gets a name: `M1((h0 := M2()), M3())`.
        """
        value = self.values.pop()
        if not value.held_across_call:
            return value
        return replace(value, code=f"(h{len(self.values)} := {value.code})", held_across_call=False)

    def pop_unwrapped(self, kind: str) -> Value:
        """Pop a value of this kind, for a use that can take an integer that is not yet wrapped."""
        value = self.peek()
        if value.kind != kind or value.uninitialized:
            raise BadClass("an operand has the wrong type")
        return _with_buffer(self.pop_any())

    def pop(self, kind: str) -> Value:
        """Pop a value of this kind, exactly as Java has it."""
        return wrapped(self.pop_unwrapped(kind))

    def pop_all(self, kinds: str) -> list[Value]:
        """Pop one value for each letter of `kinds`. Both are in the order of pushing."""
        return [self.pop(kind) for kind in reversed(kinds)][::-1]

    def count_values(self, words: int, skip: int = 0) -> int:
        """How many values make up this many words of the JVM's stack, below the top `skip` values.

        `pop2` and the `dup` instructions count in words, of which a long or a double takes two.
        """
        count = 0
        while words > 0:
            words -= 2 if self.peek(skip + count).kind in "JD" else 1
            count += 1
        if words:
            raise BadClass("a long or a double is split")
        return count

    def emit(self, code: str, effect: int = ACTS, assigns: str | None = None) -> None:
        """Write a statement, after what must run before it. It may change the local `assigns`."""
        self.spill(assigns)
        self.throws |= effect >= THROWS
        self.lines.append(SourceLine(code, self.pc))

    def spill(self, assigns: str | None = None) -> None:
        """Spill each value that is not pure, or that reads `assigns`, which is about to change."""
        for index, value in enumerate(self.values):
            if value.effect or (assigns and assigns in value.code and not value.uninitialized):
                self._spill_one(index)

    def make_simple(self, count: int, wrap: bool = False) -> None:
        """Make the top `count` values simple, so that they may be repeated or reordered.

        With `wrap`, they are first made exactly what Java has, as by `pop`.
        """
        self.peek(count - 1)
        top = range(len(self.values) - count, len(self.values))
        if wrap:
            self.values[-count:] = [wrapped(_with_buffer(each)) for each in self.values[-count:]]
        if any(self.values[index].effect for index in top):
            self.spill()
        for index in top:
            if not self.values[index].simple:
                self._spill_one(index)

    def prepare_assignment(self, count: int) -> None:
        """Keep Java's order of evaluation in `target = value`, where Python evaluates `value`
        first.

        The value is on top, and the target is made of the `count` below it. Those are spilled if
        the order could matter.
        """
        last = self.peek().effect
        before = max(self.peek(depth).effect for depth in range(1, count + 1))
        if min(last, before) > PURE and (max(last, before) == ACTS or min(last, before) > READS):
            value = self.values.pop()
            self.spill()
            self.values.append(value)

    def end_block(self, keep: int = 0) -> StackShape:
        """Assign the stack to `s0`, `s1` and so on, for the next block, and return its shape.

        The top `keep` values are left out, for the branch that ends this block to use.
        """
        values = self.values
        for depth in range(len(values) - keep):
            name = f"s{depth}"
            values[depth] = wrapped(_with_buffer(values[depth]))
            if values[depth].code == name or values[depth].uninitialized:
                continue
            if any(name in above.code for above in values[depth + 1 :]):
                self.spill(name)
            self.lines.append(SourceLine(f"{name} = {values[depth].code}", self.pc))
            values[depth] = typed(name, values[depth].kind, simple=True)
        return tuple((each.kind, each.uninitialized) for each in values[: len(values) - keep])

    def _spill_one(self, index: int) -> None:
        value = self.values[index]
        name = f"t{next(self._temporaries)}"
        self.lines.append(SourceLine(f"{name} = {value.code}", self.pc))
        self.values[index] = Value(
            name, value.kind, PURE, value.low, value.high, True, buffer_maker=value.buffer_maker
        )


def _with_buffer(value: Value) -> Value:
    """Make the real buffer, if `value` stands for one by its text alone."""
    return Value(f"{value.buffer_maker}({value.code})", "A", ACTS) if value.buffer_maker else value
