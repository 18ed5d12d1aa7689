"""Turns a graph of blocks into nested loops, ifs and trys.

Each block is placed in a tree, under the nearest common ancestor of the blocks that lead to it.
One with a single way in is written at that branch. Any other follows its parent's code, so every
forward jump is a way out of some enclosing statement.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from emulator.jvm.ir.blocks import Block, Edge, SourceLine, position

TICK = "if next(ticks): preempt()"

_MOST_NESTED_LOOPS = 20  # CPython's limit.


class CannotStructure(Exception):
    """The graph has a loop with two ways in, or more nested loops than Python allows."""


class Jump(NamedTuple):
    """Forwards to a block, or `back` to the top of its loop."""

    key: int
    back: bool = False


@dataclass
class If:
    test: SourceLine
    then: list[Statement]
    otherwise: list[Statement]


@dataclass
class Loop:
    """`while True`. With no `again`, it runs once, and is there to be left by `break`."""

    body: list[Statement]
    again: Jump | None
    after: Jump | None


@dataclass
class Try:
    body: list[Statement]
    key: int
    handler: list[Statement]


Statement = SourceLine | Jump | If | Loop | Try


def branches(block: Block, arms: list[list[Statement]]) -> list[Statement]:
    """A block's exit, given the code for each of its edges."""
    if len(arms) > len(block.tests) + 1:
        return binary_search("case", list(enumerate(arms)))
    code = arms[-1] if arms else []
    for test, arm in reversed(list(zip(block.tests, arms, strict=False))):
        code = [If(SourceLine(test, block.last_pc), arm, code)]
    return code


def binary_search(variable: str, arms: list[tuple[int, list[Statement]]]) -> list[Statement]:
    """A binary search for the arm whose number the variable holds."""
    if len(arms) == 1:
        return arms[0][1]
    half = len(arms) // 2
    test = SourceLine(f"{variable} < {arms[half][0]}", -1)
    return [If(test, binary_search(variable, arms[:half]), binary_search(variable, arms[half:]))]


@dataclass(eq=False)
class _Node:
    """A block, or the loop that it heads, which has `members` and holds the block as `inner`."""

    block: Block
    order: int
    parent: _Node | None = None
    loop: _Node | None = None
    members: set[int] = field(default_factory=set)
    extent: range = range(0)
    inner: _Node | None = None
    inline: dict[int, _Node] = field(default_factory=dict)
    followers: list[_Node] = field(default_factory=list)


def structure(blocks: dict[int, Block]) -> list[Statement]:
    order = {key: index for index, key in enumerate(_reverse_postorder(blocks))}
    return _StatementBuilder(order).code(_place(blocks, order), None, frozenset())


def _reverse_postorder(blocks: dict[int, Block]) -> list[int]:
    done: list[int] = []
    seen = {0}
    path = [(0, sorted(blocks[0].successors(), key=position))]
    while path:
        key, pending = path[-1]
        if not pending:
            done.append(path.pop()[0])
        elif (key := pending.pop()) not in seen:
            seen.add(key)
            path.append((key, sorted(blocks[key].successors(), key=position)))
    return done[::-1]


def _place(blocks: dict[int, Block], order: dict[int, int]) -> _Node:
    sources: dict[int, list[int]] = defaultdict(list)
    for key in order:
        for target in blocks[key].successors():
            sources[target].append(key)
    nodes: dict[int, _Node] = {}
    room = _MOST_NESTED_LOOPS * len(order)
    for key, index in order.items():
        outer = node = nodes[key] = _Node(blocks[key], 2 * index + 1)
        if members := _loop_members(key, sources, order):
            if (room := room - len(members)) < 0:
                raise CannotStructure
            places = [position(each) for each in members]
            extent = range(min(places), max(places))
            outer = _Node(node.block, 2 * index, members=members, extent=extent, inner=node)
            node.parent = node.loop = outer
        if entries := [nodes[each] for each in sources[key] if order[each] < index]:
            _attach(outer, entries)
    return nodes[0].parent or nodes[0]


def _loop_members(head: int, sources: dict[int, list[int]], order: dict[int, int]) -> set[int]:
    pending = [each for each in sources[head] if order[each] >= order[head]]
    members = {head} if pending else set()
    while pending:
        key = pending.pop()
        if head < 0 or order[key] < order[head]:
            raise CannotStructure
        if key not in members:
            members.add(key)
            pending += sources[key]
    return members


def _attach(node: _Node, entries: list[_Node]) -> None:
    key, parent = node.block.key, entries[0]
    for other in entries[1:]:
        while other is not parent:
            if other.order < parent.order:
                other, parent = parent, other
            assert other.parent is not None
            other = other.parent
    inline = len(entries) == 1 and key >= 0
    # What came after a loop in the source goes after it here, or loops in a row would nest.
    loop = parent.loop if node.block.edges or not inline else None
    while loop is not None and key not in loop.members:
        if position(key) not in loop.extent:
            parent, inline = loop, False
        loop = loop.loop
    node.parent, node.loop = parent, parent.loop
    if inline:
        parent.inline[key] = node
    else:
        parent.followers.append(node)


class _StatementBuilder:
    """`after` is where running off the end leads, and `breaks` are where enclosing loops end."""

    def __init__(self, order: dict[int, int]) -> None:
        self._order = order
        self._needs_loop: set[Jump] = set()

    def code(self, node: _Node, after: Jump | None, breaks: frozenset[Jump]) -> list[Statement]:
        done: list[Statement] = []
        while True:
            ends = [after]
            for follower in reversed(node.followers):
                key = follower.block.key
                ends.append(ends[-1] if key < 0 else Jump(key))
            code = self._own_code(node, ends.pop(), breaks)
            for follower in node.followers:
                key, end = follower.block.key, ends.pop()
                if key < 0:
                    code = [Try(code, key, self.code(follower, end, breaks))]
                    continue
                if Jump(key) in self._needs_loop:
                    code = [Loop(code, None, Jump(key))]
                if not ends:
                    break  # The last one is not recursed into: a long method is a chain of them.
                code += self.code(follower, end, breaks)
            else:
                return done + code
            done += code
            node = follower

    def _own_code(
        self, node: _Node, after: Jump | None, breaks: frozenset[Jump]
    ) -> list[Statement]:
        block = node.block
        if node.inner:
            again = Jump(block.key, back=True)
            inside = breaks | {after} if after else breaks
            return [Loop(self.code(node.inner, again, inside), again, after)]
        arms = [self._follow(node, edge, after, breaks) for edge in block.edges]
        return [*block.lines, *branches(block, arms)]

    def _follow(
        self, node: _Node, edge: Edge, after: Jump | None, breaks: frozenset[Jump]
    ) -> list[Statement]:
        code: list[Statement] = [SourceLine(TICK, node.block.last_pc)] if edge.ticks else []
        if edge.target in node.inline:
            return code + self.code(node.inline[edge.target], after, breaks)
        jump = Jump(edge.target, self._order[edge.target] <= self._order[node.block.key])
        if jump == after:
            return code
        if jump not in breaks:
            self._needs_loop.add(jump)
        return [*code, jump]
