"""Finds what each method may change, and so whether a loop's limit and counter are left alone."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from emulator.port.analysis.counters import Counting, assigned_in, named_by
from emulator.port.analysis.flows import Bodies
from emulator.port.analysis.graphs import components
from emulator.port.analysis.overrides import Families
from emulator.port.java.model import (
    OBJECT,
    STRING,
    ArrayOf,
    Field,
    JavaClass,
    Method,
    Type,
    innermost,
    is_named,
    is_reference,
)
from emulator.port.java.tree import (
    ArrayItem,
    Assign,
    Binary,
    Call,
    Cast,
    Concat,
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
    unconverted,
    walk,
    without_notes,
)

_READERS = ("get", "size", "length", "elementAt", "charAt", "is", "contains", "indexOf", "equals")
"""How the names start of the API's methods that change nothing."""
_STEADY = {"size", "length", "getWidth", "getHeight", "getRows", "getColumns", "min", "max", "abs"}
_WAITING = {"sleep", "wait", "join", "yield", "serviceRepaints", "flushGraphics", "open", "read"}
"""The API's methods in which other threads may run, and change any field."""
_CALLBACKS = "<callbacks>"
"""The key for the methods that streams and collections may call, such as `read` and `equals`."""
_PURE = (Literal, Local, This, FieldUse, ArrayItem, Length, Unary, Binary, Convert, Cast)


class Changes:
    """Holds a mask for each method. A field, an array type and an API class each have a bit."""

    def __init__(self, code: Bodies, overrides: Families) -> None:
        self._overrides = overrides
        self._overridden = {each.name for each in overrides.api_overridden}
        self._bits: dict[Hashable, int] = {}
        own: dict[Hashable, int] = defaultdict(int)
        calls: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._anything = 0
        for member, nodes in code.items():
            key = (member.owner, member.static) if _sets_up(member) else self._key(member)
            stores = self._stores(nodes, member)
            self._anything |= stores
            own[key] |= stores | -any(map(_may_wait, nodes))
            calls[key] += self._callees(nodes)
            if isinstance(member, Method) and (listed := overrides.api_method(member)):
                calls[member.name].append(key)
                if listed.owner.package.startswith("java.") and member.name != "run":
                    calls[_CALLBACKS].append(key)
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
            case FieldUse(_, field):
                key: Hashable = field if field.owner.unit else _state_of(field.owner)
            case ArrayItem():
                key = _items_of(place.type)
            case Call(_, method) if method.owner.is_api and method.owner.name != "String":
                key = None if method.static else _state_of(method.owner)
            case _:
                key = None
        return 1 << self._bits.setdefault(key, len(self._bits)) if key else 0

    def _stores(self, nodes: Iterable[Node], member: Field | Method | None = None) -> int:
        mask = 0
        for node in nodes:
            if isinstance(node, Assign):
                mask |= 0 if member and _is_first_value(node, member) else self._bit(node.target)
            elif isinstance(node, Call) and not node.method.name.startswith(_READERS):
                mask |= self._bit(node)
            if isinstance(node, Call) and node.method.owner.is_api:  # It may fill an array.
                for each in map(unconverted, node.arguments):
                    if isinstance(each.type, ArrayOf):
                        mask |= self._bit(ArrayItem(each.type.element, each, each))
        return mask

    def _callees(self, nodes: Iterable[Node]) -> Iterator[Hashable]:
        """The keys of the methods and initialisers that some code may run."""
        for node in nodes:
            if isinstance(node, Concat):
                if any(is_reference(e.type) and not is_named(e.type, STRING) for e in node.pieces):
                    yield _CALLBACKS
            elif isinstance(node, FieldUse) and node.field.static and node.constant is None:
                yield from ((each, True) for each in node.field.owner.superclasses)
            elif isinstance(node, Call | New) and (method := node.method).owner.is_api:
                yield method.name  # The program's overrides of that name.
                if method.owner.package in ("java.io", "java.util") or OBJECT in map(
                    str, method.signature
                ):
                    yield _CALLBACKS
            elif isinstance(node, Call | New):
                yield self._key(method)
                if method.static or method.name == "<init>":
                    yield from ((each, True) for each in method.owner.superclasses)
                    yield method.owner, method.static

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
            elif isinstance(node, Call):
                if node.method.name not in _STEADY or node.method.name in self._overridden:
                    return None
            elif not _is_pure(node):
                return None
        return nodes


def only_reads(method: Method) -> bool:
    """Whether a method is one of the API's that give the same result when called twice."""
    return method.owner.is_api and (method.name in _STEADY or method.name in ("getX", "getY"))


def _state_of(cls: JavaClass) -> Hashable:
    """The key for the state of an API class's objects, which its relatives share."""
    is_choice = cls.extends("javax.microedition.lcdui.Choice")
    return "choices" if is_choice else cls.superclasses[-2:][0]


def _items_of(type_: Type) -> Hashable:
    """The key for the items of arrays. A `String[]` may also be known as an `Object[]`."""
    return type_ if isinstance(innermost(type_), str) else "objects"


def _is_first_value(assignment: Assign, member: Field | Method) -> bool:
    """Whether an initialiser or a constructor sets a field that no loop can have read yet."""
    target = assignment.target
    if not (isinstance(target, FieldUse) and (_sets_up(member) or member.name == "<init>")):
        return False
    return target.field.owner is member.owner if member.static else isinstance(target.target, This)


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
