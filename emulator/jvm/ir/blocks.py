"""A method's control-flow graph: basic blocks of Python statements, and the edges between them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from emulator.jvm.classfile.reader import Handler

_LONGEST_CONDITION = 600


class SourceLine(NamedTuple):
    """One line of Python, and the pc that it came from, or -1.

    The pc decides which handlers cover the line, and what a stack trace shows for it.
    """

    code: str
    pc: int


class Edge(NamedTuple):
    """A jump to the block whose key is `target`."""

    target: int
    charge: str
    """The statement that takes phone time on the way, or an empty string.

    This depends on the bytecode alone, so a method costs the same however it is written as Python.
    """


@dataclass(eq=False)
class Block:
    """A basic block: statements that run in order, and then a choice of where to go.

    `tests` are Python conditions, one for each of `edges` but the last. The block leaves by the
    first edge whose test holds, or else by the last. One that returns or throws has no edges. A
    large switch has no tests: its last line puts the index of the edge in the variable `case`.
    """

    key: int
    """The pc of its first instruction, or a negative number for a landing block: see `landing`."""
    lines: list[SourceLine] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    last_pc: int = 0
    covered_by: tuple[Handler, ...] = ()
    """The handlers whose range includes it."""
    landings: list[int] = field(default_factory=list)
    """The keys of the landing blocks that an exception in it may reach."""

    def successors(self) -> list[int]:
        return [edge.target for edge in self.edges] + self.landings


def landing(target: int) -> int:
    """The key of the landing block for the handler at pc `target`. It also converts a key back.

    A landing block is empty, and leads to the handler's code. It stands for the `except` clause,
    and is a block of its own since ordinary jumps may lead to the handler's code too.
    """
    return ~target


def position(key: int) -> int:
    """The pc that a block's key stands for."""
    return landing(key) if key < 0 else key


def reverse_postorder(successors: Callable[[int], list[int]]) -> dict[int, int]:
    """Number the blocks that block 0 leads to, so that only an edge that closes a loop goes back.

    `successors` gives a new list of keys for a block's key. The result is in order of number.
    """
    done: list[int] = []
    seen = {0}
    path = [(0, successors(0))]
    while path:
        key, pending = path[-1]
        if not pending:
            done.append(path.pop()[0])
        elif (key := pending.pop()) not in seen:
            seen.add(key)
            path.append((key, successors(key)))
    return {key: index for index, key in enumerate(reversed(done))}


def join_conditions(blocks: dict[int, Block]) -> None:
    """Merge each chain of tests that came from `&&` or `||` into one condition, in place.

    As separate blocks they would need jumps that Python lacks.
    """
    entries = Counter(key for block in blocks.values() for key in block.successors())
    entries[0] += 1
    for key in sorted(blocks, reverse=True):
        while key in blocks and _merge_next_test(blocks[key], blocks, entries):
            pass


def _merge_next_test(first: Block, blocks: dict[int, Block], entries: Counter[int]) -> bool:
    """Merge into `first` a successor that is only a test and shares its other exit, if there is
    one.

    `entries` counts the ways into each block. Returns whether anything was merged.
    """
    if len(first.tests) != 1:
        return False
    for side, edge in enumerate(first.edges):
        second, other = blocks[edge.target], first.edges[1 - side]
        if (
            len(second.tests) == 1
            and other in second.edges
            and entries[second.key] == 1
            and not (second.lines or edge.charge)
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
