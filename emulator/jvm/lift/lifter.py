"""Cuts a method into basic blocks, and lifts each one that can be reached."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from emulator.jvm.classfile.bytecode import (
    ENDS_BLOCK,
    NO_FALL_THROUGH,
    Instruction,
    block_starts,
    decode,
)
from emulator.jvm.classfile.descriptors import BadClass, kind_of, split_method
from emulator.jvm.classfile.reader import STATIC, ClassFile, Handler, Member
from emulator.jvm.ir.blocks import Block, Edge, SourceLine, landing
from emulator.jvm.ir.operand_stack import OperandStack, StackShape
from emulator.jvm.ir.values import Value, typed
from emulator.jvm.lift import arithmetic, array_ops, stack_ops
from emulator.jvm.lift.costs import Prices
from emulator.jvm.lift.loop_counters import find_counters
from emulator.jvm.lift.member_ops import MemberOps
from emulator.jvm.lift.metering import CostMetering, TickMetering
from emulator.jvm.link.loader import ClassLoader

_MOST_CASES_IN_A_ROW = 5
_MOST_HANDLERS = 2000
_MOST_EDGES = 100_000


class Lifter:
    """Lifts one method. Call `lift` once. Code that is not valid raises BadClass.

    The first path to reach a block fixes the shape of the stack there, and every other must agree.
    """

    def __init__(self, loader: ClassLoader, file: ClassFile, method: Member) -> None:
        assert method.code is not None
        if len(method.handlers) > _MOST_HANDLERS:
            raise BadClass(f"it has over {_MOST_HANDLERS} exception handlers")
        self._names, self._method = loader.names, method
        self._members = members = MemberOps(loader, file)
        self._operations: dict[str, Callable[..., None]] = {
            **{op: getattr(arithmetic, op) for op in ("binary", "negate", "shift", "convert")},
            "compare": arithmetic.compare,
            **stack_ops.OPERATIONS,
            **array_ops.ArrayOps(loader, file.pool).operations(),
            **members.operations(),
        }
        self._metering: TickMetering | CostMetering = TickMetering()
        if loader.costs:
            prices = Prices(loader.hierarchy, loader.costs.speed)
            self._metering = CostMetering(method, file.pool, prices)
        self._code = array_ops.fold_literals(decode(method.code), method.handlers, file.pool)
        reassigned = any(each.op == "store" and each.args == ("A", 0) for each in self._code)
        self._this = None if method.flags & STATIC or reassigned else "a0"
        self._index = {each.pc: index for index, each in enumerate(self._code)}
        self._starts = block_starts(self._code, method.handlers)
        self._counters = find_counters(self._code, method.handlers, file.pool)
        self._joins = _joins(self._code, method.handlers)
        """The pcs that several paths may lead to."""
        self._ranges: dict[int, dict[str, tuple[int, int]]] = {}
        """By a block's key, the range of each int local at its start."""
        self._shapes: dict[int, StackShape] = {}
        """By a block's key, what the operand stack holds at its start."""
        self._uninitialized_locals: dict[int, dict[str, Value]] = {}
        """By a block's key, the locals that hold an object whose constructor has yet to run."""
        self._pending: list[int] = []
        """The keys of the blocks that have been reached and not yet lifted."""
        self._edges_left = _MOST_EDGES
        self.charges_time = False
        """Whether any block that has been lifted has a statement that takes phone time."""

    @property
    def assigned_globals(self) -> list[str]:
        """The static fields that the method writes, which Python needs declared `global`."""
        return sorted(self._members.assigned)

    def lift(self) -> dict[int, Block]:
        """Return the method's blocks by key. It starts at block 0."""
        blocks = {}
        self._reach(0, ())
        while self._pending:
            key = self._pending.pop()
            blocks[key] = self._landing_block(key) if key < 0 else self._lift_block(key)
        return blocks

    def _count_edges(self, count: int) -> None:
        """Refuse a graph so large that translating it would take too long."""
        self._edges_left -= count
        if self._edges_left < 0:
            raise BadClass(f"it has over {_MOST_EDGES} jumps and paths to handlers")

    def _reach(self, key: int, shape: StackShape) -> None:
        """Note that a path arrives at a block with this on the stack."""
        if key not in self._shapes:
            self._shapes[key] = shape
            self._pending.append(key)
        elif self._shapes[key] != shape:
            raise BadClass(f"the paths to byte {key} leave different operands on the stack")

    def _add_edges(self, block: Block, targets: list[int], shape: StackShape) -> None:
        self._count_edges(len(targets))
        for target in targets:
            if target not in self._index:
                raise BadClass(f"there is no instruction at byte {target}")
            self._reach(target, shape)
            charge = self._metering.on_edge(block, target)
            self.charges_time |= bool(charge)
            block.edges.append(Edge(target, charge))

    def _landing_block(self, key: int) -> Block:
        """Make the empty block that leads to a handler's code, with the exception on the stack.

        It counts as lying at the end of what the handler covers. A handler before that is then
        reached by a backward edge, so even a loop made of exceptions costs phone time.
        """
        target = landing(key)
        last = max(each.end - 1 for each in self._method.handlers if each.target == target)
        block = Block(key, last_pc=last)
        self._add_edges(block, [target], (("A", None),))
        return block

    def _lift_block(self, start: int) -> Block:
        """Lift the instructions from `start` to the end of the block, and find its successors."""
        stack = OperandStack(self._shapes[start], self._this)
        stack.uninitialized_locals.update(self._uninitialized_locals.get(start, {}))
        stack.ranges.update(self._ranges.get(start, {}))
        for counter in self._counters:
            if counter.first <= start <= counter.last:
                stack.ranges[stack_ops.local("I", counter.slot)] = counter.low, counter.high
        block = Block(start, stack.lines)
        index = self._index[start]
        while True:
            instruction = self._code[index]
            block.last_pc = stack.pc = instruction.pc
            index += 1
            following = self._next_pc(index - 1)
            if instruction.op in ENDS_BLOCK:
                self._lift_exit(block, stack, instruction, following)
                if charge := self._metering.on_exit(block):
                    block.lines.insert(-1, SourceLine(charge, block.last_pc))
                    self.charges_time = True
                break
            self._operations[instruction.op](stack, *instruction.args)
            if following in self._starts or index == len(self._code):
                self._add_edges(block, [following], stack.end_block())
                break
        for edge in block.edges:
            self._uninitialized_locals.setdefault(edge.target, stack.uninitialized_locals)
            if edge.target not in self._joins:
                self._ranges[edge.target] = stack.ranges
        covering = (each for each in self._method.handlers if each.start <= start < each.end)
        block.covered_by = tuple(covering)
        self._count_edges(len(block.covered_by))
        for handler in block.covered_by:
            # Compilers cover `monitorexit` with the catch-all handler that contains it. Following
            # that edge would make a loop that cannot be structured.
            if not (stack.throws or (stack.unlocks and handler.catches)):
                break
            if landing(handler.target) not in block.landings:
                block.landings.append(landing(handler.target))
                self._reach(landing(handler.target), ())
            if handler.catches is None:
                break
        return block

    def _next_pc(self, index: int) -> int:
        if index + 1 < len(self._code):
            return self._code[index + 1].pc
        return len(self._method.code or b"")

    def _lift_exit(
        self, block: Block, stack: OperandStack, instruction: Instruction, following: int
    ) -> None:
        """Lift an instruction that ends a block. `following` is the pc of the one after it.

        Old compilers call a `finally` body with `jsr`, and return from it with `ret`. Here `jsr`
        pushes its return address and jumps, and `ret` is a switch on that address.
        """
        _, op, args, targets = instruction
        if op == "return":
            self._return(stack, args[0])
        elif op == "throw":
            stack.emit(f"raise throwable({stack.pop('A').code})")
        elif op == "switch":
            self._switch(block, stack, "I", dict(zip(args, targets, strict=False)), targets[-1])
        elif op == "ret":
            *others, last = self._return_addresses(args[0])
            stack.push(typed(f"a{args[0]}", "A", simple=True))
            self._switch(block, stack, "A", {each: each for each in others}, last)
        elif op in ("goto", "jsr"):
            if op == "jsr":
                address = self._names.constant(following, f"the return address {following}")
                stack.push(typed(address, "A", simple=True))
            self._add_edges(block, [*targets], stack.end_block())
        else:
            stack.push(arithmetic.condition(stack, op, args))
            self._add_edges(block, [*targets, following], stack.end_block(keep=1))
            condition = stack.values.pop()
            block.tests.append(condition.test or condition.code)

    def _return(self, stack: OperandStack, kind: str) -> None:
        if kind != kind_of(split_method(self._method.descriptor)[1]):
            raise BadClass("it returns the wrong type")
        if kind == "V":
            stack.emit("return", effect=0)
        else:
            value = stack.pop(kind)
            stack.emit(f"return {value.code}", value.effect)

    def _return_addresses(self, slot: int) -> list[int]:
        """Where `ret` may go: after each `jsr` whose subroutine keeps its address in `slot`."""
        found = []
        for index, each in enumerate(self._code):
            if each.op == "jsr" and each.targets[0] in self._index:
                first = self._code[self._index[each.targets[0]]]
                if first.op != "store" or first.args == ("A", slot):
                    found.append(self._next_pc(index))
        if not found:
            raise BadClass("it has a ret with no jsr")
        return found

    def _switch(
        self, block: Block, stack: OperandStack, kind: str, cases: dict[int, int], default: int
    ) -> None:
        """End a block with a switch on the top value. `cases` gives the target for each key.

        A few targets are tested in turn. With more, a dict gives the edge's index:
        `case = K9(i1, 8)`.
        """
        stack.push(stack.pop(kind))
        stack.make_simple(1)
        shape = stack.end_block(keep=1)
        value = stack.values.pop().code
        keys = defaultdict(list)
        for key, target in cases.items():
            if target != default:
                keys[target].append(key)
        self._add_edges(block, [*keys, default], shape)
        if len(keys) <= _MOST_CASES_IN_A_ROW:
            for first, *more in keys.values():
                block.tests.append(
                    f"{value} in { {first, *more} }" if more else f"{value} == {first}"
                )
        else:
            table = {key: arm for arm, group in enumerate(keys.values()) for key in group}
            name = self._names.constant(table.get, f"{table}.get")
            stack.emit(f"case = {name}({value}, {len(keys)})", effect=0)


def _joins(code: list[Instruction], handlers: Sequence[Handler]) -> set[int]:
    """The pcs that more than one path may lead to. Locals' ranges do not carry over into them."""
    entries = Counter([0, *(target for each in code for target in set(each.targets))])
    entries.update(after.pc for each, after in pairwise(code) if each.op not in NO_FALL_THROUGH)
    returns = (after.pc for each, after in pairwise(code) if each.op == "jsr")
    several = (pc for pc, count in entries.items() if count > 1)
    return {*several, *returns, *(each.target for each in handlers)}
