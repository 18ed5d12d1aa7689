"""Finds the counting loops that mean the same as a `for` over a `range`.

The limit must not change while the loop runs, and nothing may read the counter after it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from emulator.port.analysis.counters import Counting, assigned_in
from emulator.port.analysis.flows import Code
from emulator.port.analysis.graphs import components
from emulator.port.analysis.numbers import Numbers
from emulator.port.analysis.overrides import Overrides
from emulator.port.java.model import Field, Method, Variable
from emulator.port.java.tree import (
    Assign,
    Binary,
    Call,
    Cast,
    Convert,
    Element,
    FieldUse,
    Length,
    Literal,
    Local,
    Loop,
    New,
    Node,
    Return,
    Synchronized,
    This,
    Unary,
    walk,
    without_notes,
)

_READERS = ("get", "size", "length", "elementAt", "charAt", "is", "contains", "indexOf", "equals")
"""How the names start of the API's methods that change nothing."""
_STEADY = {"size", "length", "getWidth", "getHeight", "getRows", "getColumns", "min", "max", "abs"}
_WAITING = {"sleep", "wait", "join", "yield", "serviceRepaints", "flushGraphics", "open", "read"}
"""The API's methods in which other threads may run, and change any field."""
_PURE = (Literal, Local, This, FieldUse, Element, Length, Unary, Binary, Convert, Cast)


def range_loops(
    code: Code, countings: list[Counting], numbers: Numbers, overrides: Overrides
) -> dict[Loop, Counting]:
    changes = _Changes(code, overrides)
    reads: dict[Variable, set[Node]] = defaultdict(set)
    for nodes in code.values():
        stored = {e.target for e in nodes if isinstance(e, Assign) and not e.compound}
        for node in nodes:
            if isinstance(node, Local) and node not in stored:
                reads[node.variable].add(node)
    started = [each for each in countings if each.start]
    for each in started:  # What is left reads a counter outside the loops that start it afresh.
        reads[each.variable] -= set(walk([each.loop.test, *each.loop.step, *each.loop.body]))
    return {
        each.loop: each
        for each in started
        if not reads[each.variable] and numbers.counts_safely(each) and changes.keeps_limit(each)
    }


class _Changes:
    """What each method may change, as a mask. A field, an array type and an API class have a bit."""

    def __init__(self, code: Code, overrides: Overrides) -> None:
        self._overrides = overrides
        self._bits: dict[Hashable, int] = {}
        own: dict[Hashable, int] = defaultdict(int)
        calls: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._anything = 0
        for member, nodes in code.items():
            key = member.owner if _sets_up(member) else self._key(member)
            stores = self._stores(nodes, new_object=_sets_up(member) or member.name == "<init>")
            self._anything |= stores
            own[key] |= stores | -any(map(_may_wait, nodes))
            calls[key] += self._callees(nodes)
        self._masks: dict[Hashable, int] = {}
        for group in components(calls):
            mask = 0
            for key in group:
                mask |= own[key]
                for callee in calls.get(key, ()):
                    mask |= self._masks.get(callee, 0)
            self._masks |= dict.fromkeys(group, mask)

    def _key(self, member: Field | Method) -> Hashable:
        return self._overrides.head(member) if isinstance(member, Method) else member

    def _bit(self, place: Node) -> int:
        match place:
            case FieldUse():
                key: Hashable = place.field
            case Element():
                key = place.type
            case Call(_, method) if method.owner.is_api and method.owner.name != "String":
                key = method.owner.superclasses[-2:][0] if not method.static else None
            case _:
                key = None
        return 1 << self._bits.setdefault(key, len(self._bits)) if key else 0

    def _stores(self, nodes: Iterable[Node], new_object: bool = False) -> int:
        mask = 0
        for node in nodes:
            if isinstance(node, Assign):
                own = isinstance(node.target, FieldUse) and isinstance(node.target.target, This)
                mask |= 0 if own and new_object else self._bit(node.target)
            elif isinstance(node, Call) and not node.method.name.startswith(_READERS):
                mask |= self._bit(node)
            if isinstance(node, Call) and node.method.owner.is_api:  # It may fill an array.
                for each in walk(node.arguments):
                    if element := getattr(getattr(each, "type", None), "element", None):
                        mask |= 1 << self._bits.setdefault(element, len(self._bits))
        return mask

    def _callees(self, nodes: Iterable[Node]) -> list[Hashable]:
        methods = [each.method for each in nodes if isinstance(each, Call | New)]
        own = [each for each in methods if each.owner.unit]
        return [*map(self._key, own), *(each.owner for each in own if each.name == "<init>")]

    def keeps_limit(self, counting: Counting) -> bool:
        """Whether a loop's limit is the same at every turn."""
        if counting.limit.constant is not None:
            return True
        limit = self._read_by([counting.limit])
        body = list(walk(counting.loop.body))
        moving = assigned_in(iter(body)) | {counting.variable}
        if limit is None or any(isinstance(e, Local) and e.variable in moving for e in limit):
            return False
        called = -any(map(_may_wait, body))
        for callee in self._callees(body):
            called |= self._masks.get(callee, 0)
        changed = self._stores(body) | (called & self._anything)
        return not any(self._bit(each) & changed for each in limit)

    def _read_by(self, values: list[Node], depth: int = 0) -> list[Node] | None:
        """The nodes that give some values, getters included. None if any may act."""
        nodes = list(walk(values))
        for node in list(nodes):
            if isinstance(node, Call) and node.method.owner.unit:
                match [without_notes(e.body or ()) for e in self._overrides.family(node.method)]:
                    case [[Return(value)]] if value and depth < 3:
                        inner = self._read_by([value], depth + 1)
                    case _:
                        inner = None
                if inner is None:
                    return None
                nodes += inner
            elif not (node.method.name in _STEADY if isinstance(node, Call) else _is_pure(node)):
                return None
        return nodes


def _is_pure(node: Node) -> bool:
    volatile = isinstance(node, FieldUse) and "volatile" in node.field.modifiers
    return isinstance(node, _PURE) and not volatile


def _sets_up(member: Field | Method) -> bool:
    """Whether a member is an initialiser, which runs with a constructor or at first use."""
    return isinstance(member, Field) or not member.name


def _may_wait(node: Node) -> bool:
    if isinstance(node, Call) and node.method.owner.is_api:
        return node.method.name in _WAITING
    return isinstance(node, Synchronized)
