"""The operand stack of one basic block, and the statements written for it.

Values stay on the stack as expressions, which Python evaluates in the order Java did. A statement
would overtake them, so those that could tell the difference first move to temporaries.
"""

from dataclasses import replace

from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.ir.blocks import SourceLine
from emulator.jvm.ir.values import ACTS, PURE, READS, THROWS, Value, exact, typed

Shape = tuple[tuple[str, tuple[int, str] | None], ...]
"""The kind of each value where blocks meet, and its `unbuilt`."""

_LONGEST_EXPRESSION = 300  # CPython refuses 200 nested brackets.
_DEEPEST_STACK = 1024


class OperandStack:
    def __init__(self, shape: Shape, this: str | None) -> None:
        self.stack = [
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
            for below in self.stack:
                below.waits = below.kind == "A" and not below.simple
        self.stack.append(value)
        if value.effect >= THROWS:
            self.throws = True
        if len(value.code) > _LONGEST_EXPRESSION:
            self.hold(1)
        if len(self.stack) > _DEEPEST_STACK:
            raise BadClass(f"the operand stack is over {_DEEPEST_STACK} deep")

    def peek(self, depth: int = 0) -> Value:
        if depth >= len(self.stack):
            raise BadClass("the operand stack runs out")
        return self.stack[-1 - depth]

    def pop_any(self) -> Value:
        """Pop the top value, whatever it is.

        The memory limit sees a thread's local variables, but not the operands that Python is
        holding. So a reference that waits for a call also gets a name: `M1((h0 := M2()), M3())`.
        """
        value = self.stack.pop()
        if not value.waits:
            return value
        return replace(value, code=f"(h{len(self.stack)} := {value.code})", waits=False)

    def pop_unwrapped(self, kind: str) -> Value:
        """The top value, which may be an integer that is not yet wrapped."""
        value = self.peek()
        if value.kind != kind or value.uninitialized:
            raise BadClass("an operand has the wrong type")
        return _real(self.pop_any())

    def pop(self, kind: str) -> Value:
        return exact(self.pop_unwrapped(kind))

    def pop_all(self, kinds: str) -> list[Value]:
        return [self.pop(kind) for kind in reversed(kinds)][::-1]

    def count(self, words: int, skip: int = 0) -> int:
        """How many values, below the top `skip`, fill this many words."""
        count = 0
        while words > 0:
            words -= 2 if self.peek(skip + count).kind in "JD" else 1
            count += 1
        if words:
            raise BadClass("a long or a double is split")
        return count

    def emit(self, code: str, effect: int = ACTS, assigns: str | None = None) -> None:
        self.settle(assigns)
        self.throws |= effect >= THROWS
        self.lines.append(SourceLine(code, self.pc))

    def settle(self, assigns: str | None = None) -> None:
        """Evaluate whatever is not pure, or reads the variable that is about to change."""
        for index, value in enumerate(self.stack):
            if value.effect or (assigns and assigns in value.code and not value.uninitialized):
                self._spill(index)

    def hold(self, count: int, wrap: bool = False) -> None:
        """Make the top values simple, so that they may be repeated or reordered."""
        self.peek(count - 1)
        top = range(len(self.stack) - count, len(self.stack))
        if wrap:
            self.stack[-count:] = [exact(_real(each)) for each in self.stack[-count:]]
        if any(self.stack[index].effect for index in top):
            self.settle()
        for index in top:
            if not self.stack[index].simple:
                self._spill(index)

    def allow_last_first(self, count: int) -> None:
        """Python evaluates what it assigns before the target, which is `count` values."""
        last = self.peek().effect
        before = max(self.peek(depth).effect for depth in range(1, count + 1))
        if min(last, before) > PURE and (max(last, before) == ACTS or min(last, before) > READS):
            value = self.stack.pop()
            self.settle()
            self.stack.append(value)

    def leave(self, keep: int = 0) -> Shape:
        """Put the stack where the next block expects it. The top `keep` values are the exit's."""
        stack = self.stack
        for depth in range(len(stack) - keep):
            name = f"s{depth}"
            stack[depth] = exact(_real(stack[depth]))
            if stack[depth].code == name or stack[depth].uninitialized:
                continue
            if any(name in above.code for above in stack[depth + 1 :]):
                self.settle(name)
            self.lines.append(SourceLine(f"{name} = {stack[depth].code}", self.pc))
            stack[depth] = typed(name, stack[depth].kind, simple=True)
        return tuple((each.kind, each.uninitialized) for each in stack[: len(stack) - keep])

    def _spill(self, index: int) -> None:
        value = self.stack[index]
        self._temporaries += 1
        name = f"t{self._temporaries}"
        self.lines.append(SourceLine(f"{name} = {value.code}", self.pc))
        self.stack[index] = Value(
            name, value.kind, PURE, value.low, value.high, True, buffered=value.buffered
        )


def _real(value: Value) -> Value:
    return Value(f"{value.buffered}({value.code})", "A", ACTS) if value.buffered else value
