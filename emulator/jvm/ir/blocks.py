"""A method as basic blocks of Python statements."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from emulator.jvm.classfile.reader import Handler

_LONGEST_CONDITION = 600


class SourceLine(NamedTuple):
    code: str
    pc: int


class Edge(NamedTuple):
    target: int
    ticks: bool
    """It goes backwards in the bytecode. That alone costs phone time, whatever form is emitted."""


@dataclass(eq=False)
class Block:
    """It leaves by the first edge whose test holds, or else by the last.

    A large switch has no tests, and a variable called `case` holds the index of its edge.
    """

    key: int
    """Its place in the bytecode, or `landing(target)` for the block where a catch arrives."""
    lines: list[SourceLine] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    last_pc: int = 0
    covered_by: tuple[Handler, ...] = ()
    landings: list[int] = field(default_factory=list)

    def successors(self) -> list[int]:
        return [edge.target for edge in self.edges] + self.landings


def landing(target: int) -> int:
    """The key of a handler's landing block, and the other way round."""
    return ~target


def position(key: int) -> int:
    return landing(key) if key < 0 else key


def join_conditions(blocks: dict[int, Block]) -> None:
    """Rebuild `&&` and `||`, which would otherwise need jumps that Python lacks."""
    entries = Counter(key for block in blocks.values() for key in block.successors())
    entries[0] += 1
    for key in sorted(blocks, reverse=True):
        while key in blocks and _merge_next_test(blocks[key], blocks, entries):
            pass


def _merge_next_test(first: Block, blocks: dict[int, Block], entries: Counter[int]) -> bool:
    if len(first.tests) != 1:
        return False
    for side, edge in enumerate(first.edges):
        second, other = blocks[edge.target], first.edges[1 - side]
        if (
            len(second.tests) == 1
            and other in second.edges
            and entries[second.key] == 1
            and not (second.lines or edge.ticks)
            and second.covered_by == first.covered_by
            and len(first.tests[0]) + len(second.tests[0]) < _LONGEST_CONDITION
        ):
            shared = second.edges.index(other)
            lead = f"not ({first.tests[0]})" if shared == side else f"({first.tests[0]})"
            first.tests = [f"{lead} {'and' if shared else 'or'} ({second.tests[0]})"]
            first.edges, first.landings = second.edges, first.landings or second.landings
            entries[other.target] -= 1
            del blocks[second.key]
            return True
    return False
