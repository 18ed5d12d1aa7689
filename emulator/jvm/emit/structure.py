"""Turns a graph of blocks into nested loops, ifs and trys, since Python has no `goto`.

First the blocks are arranged as a tree, each under the nearest common ancestor of the blocks that
lead to it. This is the dominator tree, with an extra node for each loop.

Then the tree becomes statements. A block with a single way in is written inline, at that branch.
Any other is a follower: it is written after its parent's code. Every forward jump is thus a way out
of some enclosing statement. Mostly it just runs off the end of an `if`. Where it cannot, the
parent's code is put in a loop that runs once, and the jump is a `break`:

    while True:
        if i1 > 0:
            M2()
            if S3 == 0:
                break
        M4()
        break
    M5()  # The follower.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from emulator.jvm.ir.blocks import Block, Edge, SourceLine, position, reverse_postorder

_MOST_NESTED_LOOPS = 20  # CPython's limit.


class CannotStructure(Exception):
    """Raised if a loop has two ways in, or if loops nest more deeply than Python allows."""


class JumpStatement(NamedTuple):
    """A jump forwards to the block `key`, or `back` to the top of the loop that it heads."""

    key: int
    back: bool = False


@dataclass
class IfStatement:
    test: SourceLine
    then: list[Statement]
    otherwise: list[Statement]


@dataclass
class LoopStatement:
    """A `while True`. `again` and `after` are the jumps that `continue` and `break` would make.

    With no `again` it runs only once, and is there to be left by `break`.
    """

    body: list[Statement]
    again: JumpStatement | None
    after: JumpStatement | None


@dataclass
class TryStatement:
    """A `try`, whose `except` is for the landing block `key`."""

    body: list[Statement]
    key: int
    handler: list[Statement]


Statement = SourceLine | JumpStatement | IfStatement | LoopStatement | TryStatement


def branches(block: Block, arms: list[list[Statement]]) -> list[Statement]:
    """The statements that end a block by choosing among `arms`, the code for each of its edges."""
    if len(arms) > len(block.tests) + 1:
        return binary_search("case", list(enumerate(arms)))
    code = arms[-1] if arms else []
    for test, arm in reversed(list(zip(block.tests, arms, strict=False))):
        code = [IfStatement(SourceLine(test, block.last_pc), arm, code)]
    return code


def charge_of(block: Block, edge: Edge) -> list[Statement]:
    """The statement that takes phone time as a block is left by an edge, if there is one."""
    return [SourceLine(edge.charge, block.last_pc)] if edge.charge else []


def binary_search(variable: str, arms: list[tuple[int, list[Statement]]]) -> list[Statement]:
    """Nested ifs that run the arm whose number `variable` holds. `arms` are in order of number."""
    if len(arms) == 1:
        return arms[0][1]
    half = len(arms) // 2
    test = SourceLine(f"{variable} < {arms[half][0]}", -1)
    return [
        IfStatement(
            test, binary_search(variable, arms[:half]), binary_search(variable, arms[half:])
        )
    ]


@dataclass(eq=False)
class _Node:
    """A place in the tree: either a block, or the loop that the block heads."""

    block: Block
    order: int
    """It is greater than that of any ancestor."""
    parent: _Node | None = None
    loop: _Node | None = None
    """The innermost loop around it."""
    members: set[int] = field(default_factory=set)
    """For a loop, the keys of its blocks."""
    extent: range = range(0)
    """For a loop, the pcs from its first block to its last."""
    inner: _Node | None = None
    """For a loop, the node of the block that heads it."""
    inline: dict[int, _Node] = field(default_factory=dict)
    """The children that are written at the branch that leads to them, by key."""
    followers: list[_Node] = field(default_factory=list)
    """The children that are written after it. A landing block is always one of these."""


def structure(blocks: dict[int, Block]) -> list[Statement]:
    """Arrange a method's blocks as nested statements, or raise CannotStructure."""
    order = reverse_postorder(lambda key: sorted(blocks[key].successors(), key=position))
    return _StatementBuilder(order).code(_place(blocks, order), None, frozenset())


def _place(blocks: dict[int, Block], order: dict[int, int]) -> _Node:
    """Build the tree, and return its root."""
    sources: dict[int, list[int]] = defaultdict(list)
    for key in order:
        for target in blocks[key].successors():
            sources[target].append(key)
    nodes: dict[int, _Node] = {}
    # A block is a member of each loop around it, so a greater total means too deep a nest.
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
    """The blocks of the loop that `head` heads, or none. `sources` gives predecessors."""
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
    """Give `node` a parent: as a rule, the nearest common ancestor of the nodes that lead to it."""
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
    """Turns the tree into statements.

    In each method, `after` is the jump that running off the end of the code would make, and
    `breaks` are those that leaving an enclosing loop would make.
    """

    def __init__(self, order: dict[int, int]) -> None:
        self._order = order
        self._needs_loop: set[JumpStatement] = set()
        """The jumps that nothing serves yet, for which a loop that runs once must be added."""

    def code(
        self, node: _Node, after: JumpStatement | None, breaks: frozenset[JumpStatement]
    ) -> list[Statement]:
        """The statements for a node, and then for its followers."""
        done: list[Statement] = []
        while True:
            # Where each part runs on to, last part first. A handler ends where its `try` does.
            ends = [after]
            for follower in reversed(node.followers):
                key = follower.block.key
                ends.append(ends[-1] if key < 0 else JumpStatement(key))
            code = self._own_code(node, ends.pop(), breaks)
            for follower in node.followers:
                key, end = follower.block.key, ends.pop()
                if key < 0:
                    code = [TryStatement(code, key, self.code(follower, end, breaks))]
                    continue
                if JumpStatement(key) in self._needs_loop:
                    code = [LoopStatement(code, None, JumpStatement(key))]
                if not ends:
                    # A long method is a chain of last followers, so loop rather than recurse.
                    break
                code += self.code(follower, end, breaks)
            else:
                return done + code
            done += code
            node = follower

    def _own_code(
        self, node: _Node, after: JumpStatement | None, breaks: frozenset[JumpStatement]
    ) -> list[Statement]:
        """The statements for a node and its inline children."""
        block = node.block
        if node.inner:
            again = JumpStatement(block.key, back=True)
            inside = breaks | {after} if after else breaks
            return [LoopStatement(self.code(node.inner, again, inside), again, after)]
        arms = [self._follow(node, edge, after, breaks) for edge in block.edges]
        return [*block.lines, *branches(block, arms)]

    def _follow(
        self, node: _Node, edge: Edge, after: JumpStatement | None, breaks: frozenset[JumpStatement]
    ) -> list[Statement]:
        """The statements that take an edge: its target's code, a jump, or nothing."""
        code = charge_of(node.block, edge)
        if edge.target in node.inline:
            return code + self.code(node.inline[edge.target], after, breaks)
        jump = JumpStatement(edge.target, self._order[edge.target] <= self._order[node.block.key])
        if jump == after:
            return code
        if jump not in breaks:
            self._needs_loop.add(jump)
        return [*code, jump]
