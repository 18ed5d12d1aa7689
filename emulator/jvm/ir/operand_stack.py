"""The operand stack of one basic block, and the statements written for it.

Values stay on the stack as expressions, which Python evaluates in the order Java did. A statement
would overtake them, so those that could tell the difference first move to temporaries.
"""

from dataclasses import replace

from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.ir.blocks import SourceLine
from emulator.jvm.ir.values import ACTS, PURE, READS, THROWS, Value, typed, wrapped

StackShape = tuple[tuple[str, tuple[int, str] | None], ...]
"""The kind of each value where blocks meet, and its `unbuilt`."""

_LONGEST_EXPRESSION = 300  # CPython refuses 200 nested brackets.
_DEEPEST_STACK = 1024


class OperandStack:
    def __init__(self, shape: StackShape, this: str | None) -> None:
        self.values = [
            replace(typed(f"s{depth}", kind, simple=True), uninitialized=uninitialized)
            for depth, (kind, uninitialized) in enumerate(shape)
        ]
        self.this = this
        """The name of the local that is never null."""
        self.lines: list[SourceLine] = []
        self.pc = 0
        self.throws = False
        self.unlocks = False
        self.initialised: set[str] = set()
        self.uninitialized_locals: dict[str, Value] = {}
        self.ranges: dict[str, tuple[int, int]] = {}
        """The least and most that some of the `int` locals can hold here."""
        self._temporaries = 0

    def push(self, value: Value) -> None:
        if value.effect == ACTS:
            for below in self.values:
                below.waits = below.kind == "A" and not below.simple
        self.values.append(value)
        if value.effect >= THROWS:
            self.throws = True
        if len(value.code) > _LONGEST_EXPRESSION:
            self.make_simple(1)
        if len(self.values) > _DEEPEST_STACK:
            raise BadClass(f"the operand stack is over {_DEEPEST_STACK} deep")

    def peek(self, depth: int = 0) -> Value:
        if depth >= len(self.values):
            raise BadClass("the operand stack runs out")
        return self.values[-1 - depth]

    def pop_any(self) -> Value:
        """Pop the top value, whatever it is.

        The memory limit sees a thread's local variables, but not the operands that Python is
        holding. So a reference that waits for a call also gets a name: `M1((h0 := M2()), M3())`.
        """
        value = self.values.pop()
        if not value.waits:
            return value
        return replace(value, code=f"(h{len(self.values)} := {value.code})", waits=False)

    def pop_unwrapped(self, kind: str) -> Value:
        """The top value, which may be an integer that is not yet wrapped."""
        value = self.peek()
        if value.kind != kind or value.uninitialized:
            raise BadClass("an operand has the wrong type")
        return _with_buffer(self.pop_any())

    def pop(self, kind: str) -> Value:
        return wrapped(self.pop_unwrapped(kind))

    def pop_all(self, kinds: str) -> list[Value]:
        return [self.pop(kind) for kind in reversed(kinds)][::-1]

    def count_values(self, words: int, skip: int = 0) -> int:
        """How many values, below the top `skip`, fill this many words."""
        count = 0
        while words > 0:
            words -= 2 if self.peek(skip + count).kind in "JD" else 1
            count += 1
        if words:
            raise BadClass("a long or a double is split")
        return count

    def emit(self, code: str, effect: int = ACTS, assigns: str | None = None) -> None:
        self.spill(assigns)
        self.throws |= effect >= THROWS
        self.lines.append(SourceLine(code, self.pc))

    def spill(self, assigns: str | None = None) -> None:
        """Evaluate whatever is not pure, or reads the variable that is about to change."""
        for index, value in enumerate(self.values):
            if value.effect or (assigns and assigns in value.code and not value.uninitialized):
                self._spill_one(index)

    def make_simple(self, count: int, wrap: bool = False) -> None:
        """Make the top values simple, so that they may be repeated or reordered."""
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
        """Python evaluates what it assigns before the target, which is `count` values."""
        last = self.peek().effect
        before = max(self.peek(depth).effect for depth in range(1, count + 1))
        if min(last, before) > PURE and (max(last, before) == ACTS or min(last, before) > READS):
            value = self.values.pop()
            self.spill()
            self.values.append(value)

    def end_block(self, keep: int = 0) -> StackShape:
        """Put the stack where the next block expects it. The top `keep` values are the exit's."""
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
        self._temporaries += 1
        name = f"t{self._temporaries}"
        self.lines.append(SourceLine(f"{name} = {value.code}", self.pc))
        self.values[index] = Value(
            name, value.kind, PURE, value.low, value.high, True, buffer_maker=value.buffer_maker
        )


def _with_buffer(value: Value) -> Value:
    return Value(f"{value.buffer_maker}({value.code})", "A", ACTS) if value.buffer_maker else value
