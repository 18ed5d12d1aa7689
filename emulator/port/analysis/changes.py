"""Finds what each method may change, and so whether a loop's limit and counter are left alone."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from emulator.port.analysis.counters import Counting, assigned_in, named_by
from emulator.port.analysis.flows import Bodies
from emulator.port.analysis.graphs import components
from emulator.port.analysis.overrides import Families
from emulator.port.java.model import Field, Method
from emulator.port.java.tree import (
    ArrayItem,
    Assign,
    Binary,
    Call,
    Cast,
    Convert,
    FieldUse,
    Length,
    Literal,
    Local,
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
_PURE = (Literal, Local, This, FieldUse, ArrayItem, Length, Unary, Binary, Convert, Cast)


class Changes:
    """Holds a mask for each method. A field, an array type and an API class each have a bit."""

    def __init__(self, code: Bodies, overrides: Families) -> None:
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
            case ArrayItem():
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
        moving = assigned_in(body) | {counting.counter}
        if limit is None or any((named := named_by(e)) and named in moving for e in limit):
            return False
        changed = self._stores(body) | self._by_others(body)
        return not any(self._bit(each) & changed for each in limit)

    def may_share_counter(self, counting: Counting) -> bool:
        """Whether other code may set a loop's counter, which is a field, while the loop runs."""
        body = list(walk(counting.loop.body))
        return bool(self._by_others(body) & self._bit(counting.step_statement.target))

    def _by_others(self, nodes: list[Node]) -> int:
        """What the methods that some code calls may change, and the threads that it waits for."""
        mask = -any(map(_may_wait, nodes))
        for callee in self._callees(nodes):
            mask |= self._masks.get(callee, 0)
        return mask & self._anything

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


def only_reads(method: Method) -> bool:
    """Whether a method is one of the API's that give the same result when called twice."""
    return method.owner.is_api and (method.name in _STEADY or method.name in ("getX", "getY"))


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
