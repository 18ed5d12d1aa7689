"""Works out from its bytecode what a method charges at the `real` pace, and where.

A charge in every basic block would be exact, but slow to run. So costs are left to add up, and are
charged once in each turn of a loop, and as the method returns. Where paths meet, they must agree on
what has been left uncharged. If they differ by little, each is taken to have cost their mean. A
path that has cost much more pays the difference as it arrives.

The result depends on the bytecode alone, and so a recording does not depend on the translator.
"""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from math import fsum
from typing import NamedTuple

from emulator.jvm.classfile.bytecode import (
    ENDS_BLOCK,
    NO_FALL_THROUGH,
    Instruction,
    block_starts,
    decode,
)
from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.classfile.reader import STATIC, ClassFile, Member, Pool
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.ir.blocks import reverse_postorder
from midp.runtime.meters import library_call_ns
from midp.runtime.profile import Speed

_NEGLIGIBLE_BYTECODES = 8
"""A cost of fewer bytecodes than this is not worth a statement of its own."""

_TYPED = {"load", "store", "const", "binary", "negate", "shift", "compare", "convert"}
_PLAIN_OPS = {*_TYPED, "ldc", "if_zero", "if_pair", "goto", "return"}
_SHORT_METHOD_BYTES = 48


class Charge(NamedTuple):
    """Whole nanoseconds to charge on an edge. One that closes a loop also lets the slice end."""

    nanoseconds: int
    closes_loop: bool = False


@dataclass
class Charges:
    """All that one method charges. A block is known by the pc at which it starts."""

    edges: dict[tuple[int, int], Charge] = field(default_factory=dict)
    """For each ordinary edge, by its source and target. Those of `jsr` and `ret` are left out."""
    exits: dict[int, int] = field(default_factory=dict)
    """For a block that returns or throws, if it charges anything."""


@dataclass
class _Block:
    cost: float = 0.0
    jumps: list[int] = field(default_factory=list)
    """Its successors by ordinary edges."""
    others: list[int] = field(default_factory=list)
    """Handlers and subroutines, which inherit its uncharged cost."""
    exits: bool = False


def is_charged_by_caller(method: Member) -> bool:
    """Whether a method is a short static one that does only arithmetic, with no loop.

    Its cost is part of the call's, so it is the same whether or not the call is inlined.
    """
    if not (method.flags & STATIC and method.code and len(method.code) <= _SHORT_METHOD_BYTES):
        return False
    return not method.handlers and all(
        each.op in _PLAIN_OPS and all(target > each.pc for target in each.targets)
        for each in decode(method.code)
    )


def plan_charges(method: Member, pool: Pool, prices: Prices) -> Charges:
    """Decide what a method charges, and where."""
    blocks, speed = _blocks(method, pool, prices), prices.speed
    if is_charged_by_caller(method):
        edges = ((key, target) for key, block in blocks.items() for target in block.jumps)
        return Charges(dict.fromkeys(edges, Charge(0)))
    order = reverse_postorder(lambda key: [*blocks[key].others, *blocks[key].jumps])
    negligible = _NEGLIGIBLE_BYTECODES * speed.bytecode_ns
    charges = Charges()
    arrivals: dict[int, dict[int, float]] = defaultdict(dict, {0: {-1: 0.0}})
    """For each block, what is uncharged on the way in from each block before it."""
    uncharged: dict[int, float] = {}
    for key in order:
        block, paths = blocks[key], arrivals[key]
        limit = min(paths.values()) + negligible
        cheap = [cost for cost in paths.values() if cost <= limit]
        uncharged[key] = fsum(cheap) / len(cheap)
        for source, cost in paths.items():
            if source >= 0 and key in blocks[source].jumps:
                excess = round(cost - uncharged[key]) if cost > limit else 0
                charges.edges[source, key] = Charge(excess)
        total = uncharged[key] + block.cost
        for target in block.others:
            arrivals[target][key] = uncharged[key]
        for target in block.jumps:
            arrivals[target][key] = total
            if order[target] <= order[key]:
                turn = max(total - uncharged[target], speed.bytecode_ns)
                charges.edges[key, target] = Charge(round(turn), closes_loop=True)
        if block.exits and total > negligible:
            charges.exits[key] = round(total)
    return charges


def _blocks(method: Member, pool: Pool, prices: Prices) -> dict[int, _Block]:
    code, handlers = decode(method.code or b""), method.handlers
    starts = block_starts(code, handlers)
    blocks = {0: (block := _Block())}
    for each, following in zip(code, [*(each.pc for each in code[1:]), -1], strict=True):
        block.cost += prices.of(each, pool)
        if each.op in ENDS_BLOCK or following in starts:
            block.exits = each.op in ("return", "throw")
            if each.op == "jsr":
                block.others = [*each.targets, following]
            else:
                block.jumps = [*each.targets, *[following] * (each.op not in NO_FALL_THROUGH)]
            block = blocks[following] = _Block()
    blocks.pop(-1, None)
    for handler in handlers:
        if handler.start in blocks:
            blocks[handler.start].others.append(handler.target)
    for block in blocks.values():  # The lifter refuses a jump to nowhere, if it is reached.
        block.jumps = [key for key in dict.fromkeys(block.jumps) if key in blocks]
        block.others = [key for key in block.others if key in blocks]
    return blocks


class Prices:
    """What the instructions of one JAR's methods cost."""

    def __init__(self, hierarchy: Hierarchy, speed: Speed) -> None:
        self.speed = speed
        self._hierarchy = hierarchy

    def of(self, instruction: Instruction, pool: Pool) -> float:
        """One instruction's cost. The API charges for work whose size is known only as it runs."""
        _, op, args, _ = instruction
        speed = self.speed
        match op:
            case "array_load":
                return speed.array_read_ns
            case "array_store":
                return speed.array_write_ns
            case "get_field" | "put_field" | "cast" | "instance_of":
                return speed.field_ns
            case "invoke":
                return self._call(args[0], args[1], pool)
            case "monitor":
                return speed.call_ns
            case "new" | "new_primitives" | "new_references" | "new_nested":
                return speed.allocate_ns
            case "binary" if args[1] in "/%":
                integers = {"I": speed.divide_ns, "J": speed.long_divide_ns}
                return integers.get(args[0], speed.float_divide_ns)
            case "binary" | "compare" | "convert" if "F" in args or "D" in args:
                return speed.float_ns
        two_words = op in _TYPED and args[0] in "JD"
        return speed.bytecode_ns * (2 if two_words else 1)

    def _call(self, mode: str, index: int, pool: Pool) -> float:
        with suppress(BadClass):  # The lifter refuses it, if it is reached.
            reference = pool.method(index)
            if reference.owner.startswith("java/"):
                return library_call_ns(self.speed, reference.name)
            found = self._hierarchy.method(reference) if mode == "static" else None
            if isinstance(found, tuple) and is_charged_by_caller(found[1]):
                return self.speed.call_ns + self._mean_path(*found)
        return self.speed.call_ns

    def _mean_path(self, file: ClassFile, method: Member) -> float:
        """The cost of a method that has no loop, if each branch is taken half the time."""
        blocks = _blocks(method, file.pool, self)
        onwards: dict[int, float] = {}
        for key, block in sorted(blocks.items(), reverse=True):
            ways = [onwards[target] for target in block.jumps]
            onwards[key] = block.cost + fsum(ways) / max(1, len(ways))
        return onwards[0]
