"""Decides which fields get their values in the Python class's body, and which later.

Python runs a class's body on import. That serves for a value whose making nobody can observe. Any
other static field is set in `init_statics`, at first use, and any other field in a constructor.
"""

from collections.abc import Iterator

from emulator.port.analysis.features import Features
from emulator.port.analysis.flows import Bodies
from emulator.port.java.model import Field, JavaClass, Method
from emulator.port.java.tree import (
    ArrayLiteral,
    Assign,
    Binary,
    Call,
    Concat,
    Convert,
    Expr,
    FieldUse,
    Length,
    Literal,
    New,
    NewArray,
    Node,
    This,
    Unary,
    children,
    unconverted,
)
from midp.base.limits import MAX_LENGTH

_HARMLESS = {
    *(f"{each}.<init>" for each in ("Object", "Vector", "Stack", "Hashtable", "StringBuffer")),
    *("Command.<init>", "Integer.<init>", "Font.getFont", "Font.getDefaultFont"),
}
"""The API's calls that neither change nor depend on the phone's state."""
_CALLING_BACK = ("java.util.Random", "java.util.Calendar")
"""The API's classes whose constructors call methods that a subclass may override."""


class Initialisers:
    """`in_body` has the fields whose values are written in the class's body."""

    def __init__(self, classes: list[JavaClass], code: Bodies, features: Features) -> None:
        self._code, self._features = code, features
        self.in_body: set[Field] = set()
        self._seen_early: set[JavaClass] = set()
        for cls in classes:
            self._place_statics(cls)
            self._place_others(cls)
        self._lazy = {cls for cls in classes if any(self.later(cls, static=True))}

    def later(self, cls: JavaClass, static: bool) -> Iterator[Field | Method]:
        """The fields and blocks that `init_statics` or else a constructor must run, in order."""
        for member in _initialisers(cls, static):
            if member not in self.in_body:
                yield member

    def is_lazy(self, cls: JavaClass) -> bool:
        """Whether the first use of a class runs code."""
        return not self._lazy.isdisjoint(cls.superclasses)

    def needs_default(self, field: Field) -> bool:
        """Whether a field that a constructor sets may be read before that."""
        return field.owner in self._seen_early

    def may_be_unset(self, field: Field) -> bool:
        """Whether a field may be read while it still has its default value."""
        early = field.static or self.needs_default(field)
        return field.value is None or (early and field not in self.in_body)

    def _place_statics(self, cls: JavaClass) -> None:
        # Whether code has run that may have read or set the later fields.
        exposed = any(
            _may_use_statics(node, above)
            for above in cls.superclasses[1:]
            for member in _initialisers(above, static=True)
            for node in self._code[member]
        )
        delayed = False
        for member in _initialisers(cls, static=True):
            if isinstance(member, Field) and member.value:
                readable = set() if delayed else self.in_body
                plain = not exposed and self._is_plain(member.value, cls, readable)
                if plain or member.constant is not None:
                    self.in_body.add(member)
                    continue
            delayed = True
            exposed = exposed or self._looks_ahead(member)
            exposed = exposed or any(_may_use_statics(e, cls) for e in self._code[member])

    def _place_others(self, cls: JavaClass) -> None:
        above = cls.superclasses[1:]
        exposed = any(each.full_name in _CALLING_BACK for each in above) or any(
            self._shows_object(member)
            for each in above
            if each.unit
            for member in (*each.constructors, *_initialisers(each, static=False))
        )
        for member in _initialisers(cls, static=False):
            value = member.value if isinstance(member, Field) else None
            fixed = value and (value.constant is not None or unconverted(value).type == "null")
            if isinstance(member, Field) and fixed and (not exposed or member.constant is not None):
                self.in_body.add(member)
                continue
            exposed = exposed or self._shows_object(member) or self._looks_ahead(member)
            if exposed:
                self._seen_early.add(cls)

    def _looks_ahead(self, member: Field | Method) -> bool:
        """Whether an initialiser uses a field of its class that is declared after it."""
        used = (each.field for each in self._code[member] if isinstance(each, FieldUse))
        own = [each.node for each in used if each.owner is member.owner and each.constant is None]
        return any(each and member.node and each.end_byte >= member.node.end_byte for each in own)

    def _shows_object(self, member: Field | Method) -> bool:
        """Whether code lets other code of the program see its object."""
        uses = 0
        for node in self._code[member]:
            if isinstance(node, New) and node.method.owner.is_inner:
                return True
            uses += isinstance(node, This)
            if isinstance(node, FieldUse | Call) and isinstance(node.target, This):
                calls_api = isinstance(node, Call) and node.method.name.startswith(("get", "set"))
                uses -= isinstance(node, FieldUse) or (calls_api and node.method.owner.is_api)
        return uses > 0

    def _is_plain(self, value: Node, cls: JavaClass, readable: set[Field]) -> bool:
        """Whether working a value out has no effect, and cannot fail."""
        if isinstance(value, Expr) and value.constant is not None:
            return True
        match value:
            case FieldUse():
                return value.field.owner is cls and value.field in readable
            case NewArray() | ArrayLiteral() if value.type in self._features.typed_arrays:
                return False  # Its element's class may not be loaded yet.
            case NewArray():
                fits = all(map(_is_sure_length, value.lengths))
            case Call() | New():
                fits = value.method.label in _HARMLESS and value.method.owner.is_api
            case Binary():
                fits = value.operator not in "/%" or bool(value.right.constant)
            case Length():
                fits = _is_sure_length(value)
            case _:
                fits = isinstance(value, Literal | ArrayLiteral | Unary | Convert | Concat)
        return fits and all(self._is_plain(each, cls, readable) for each in children(value))


def _initialisers(cls: JavaClass, static: bool) -> Iterator[Field | Method]:
    for member in cls.members:
        match member:
            case Field(value=Expr()) | Method(name="") if member.static == static:
                yield member


def _is_sure_length(value: Expr) -> bool:
    """Whether a value is a constant that suits an array, or the length of a field's new array."""
    if isinstance(value, Length) and isinstance(value.array, FieldUse):
        return isinstance(value.array.field.value, NewArray | ArrayLiteral)
    return isinstance(value.constant, int) and 0 <= value.constant <= MAX_LENGTH


def _may_use_statics(node: Node, cls: JavaClass) -> bool:
    """Whether a node may run the program's code, or itself sets a field."""
    if isinstance(node, Call | New):
        return not node.method.owner.is_api
    if isinstance(node, FieldUse):
        return node.constant is None and node.field.owner is not cls and not node.field.owner.is_api
    return isinstance(node, Assign)
