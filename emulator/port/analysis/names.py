"""Chooses the Python name of every member. It is the Java name, unless that would clash.

Java keeps fields, methods and overloads apart, and lets a class hide its parent's fields and
private methods. In Python, all the members that one object has share one set of names.
"""

import itertools
import keyword
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator

from emulator.jvm.api import WHOLE_API
from emulator.port.analysis.defaults import DefaultArguments
from emulator.port.analysis.flows import Bodies
from emulator.port.analysis.overrides import Families, api_overloads
from emulator.port.java.expressions import takes_outer
from emulator.port.java.model import ArrayOf, Field, JavaClass, Method, Type
from emulator.port.java.tree import Call, Concat, Convert, FieldUse, Length, New

_IN_CLASS_BODIES = {
    *("staticmethod", "abstractmethod", "constructor", "init_statics", "new_array", "mro"),
    *("i8", "i16", "i32", "i64", "f32", "idiv", "irem", "ushr", "ushr64", "fdiv", "frem"),
    *("to_int", "to_long"),
}


def legal(name: str) -> str:
    """A Java name as Python can have it, with none of the meanings that Python gives `__`."""
    name = unicodedata.normalize("NFKC", name)
    name = "".join(each if f"a{each}".isidentifier() else "_" for each in name)
    name = re.sub("^_+(?=_)|^_(?=midp|jvm)", "v", name) if name[0].isidentifier() else f"v{name}"
    return f"{name}_" if keyword.iskeyword(name) else name


def free_name(wanted: str, is_taken: Callable[[str], bool]) -> str:
    numbered = (f"{wanted.rstrip('_')}_{n}" for n in itertools.count(2))
    candidates = itertools.chain([wanted, f"{wanted}_"], numbered)
    return next(each for each in candidates if not is_taken(each))


def api_name(member: Field | Method) -> str:
    if isinstance(member, Field) and member.name in member.owner.methods:
        return f"_midp_{member.name}"
    return "__init__" if member.name == "<init>" else legal(member.name)


class Names:
    """The names of one program's members."""

    def __init__(
        self,
        classes: list[JavaClass],
        code: Bodies,
        overrides: Families,
        defaults: DefaultArguments,
    ) -> None:
        self._overrides, self._defaults = overrides, defaults
        self._names: dict[Hashable, str] = {}
        self._taken = {cls: _reserved(cls, code) for cls in classes}
        self._statics: dict[JavaClass, dict[str, set[JavaClass]]] = defaultdict(dict)
        """The names of the static members that each class has, and who declares each."""
        self.dispatched: set[Method] = set()
        """The overrides of an overloaded method of the API, which have names of their own."""
        methods = [each for cls in classes for each in cls.all_methods() if each.name]
        methods = [each for each in methods if each not in defaults.replaced]
        calls = Counter(e.method for nodes in code.values() for e in nodes if isinstance(e, New))
        for cls in classes:
            self._choose_init(cls, calls)
        for method in sorted(
            methods, key=lambda e: (not overrides.api_method(e), len(e.parameters))
        ):
            if overrides.head(method) not in self._names:
                self._name_method(method)
        for cls in classes:
            for field in cls.fields.values():
                self._names[field] = self._claim(legal(field.name), [cls], field.static)
            if takes_outer(cls):
                self._names[cls] = self._claim("outer", [cls])

    def of(self, member: Field | Method) -> str:
        if member.owner.is_api:
            return api_name(member)
        if isinstance(member, Method):
            return self._names[self._overrides.head(self._defaults.replaced.get(member, member))]
        return self._names[member]

    def of_outer(self, cls: JavaClass) -> str:
        """The attribute in which an inner class keeps its enclosing object."""
        return self._names[cls]

    def of_extra(self, cls: JavaClass, wanted: str) -> str:
        """A name for a method that the Java does not have."""
        return self._claim(wanted, [cls])

    def is_hidden(self, field: Field, cls: JavaClass) -> bool:
        """Whether `self.NAME`, in this class, might find another static member than `field`."""
        owners = (self._statics[e].get(self.of(field), ()) for e in self._overrides.heirs[cls])
        return any(len(each) > 1 for each in owners)

    def _choose_init(self, cls: JavaClass, calls: Counter[Method]) -> None:
        """Name one constructor `__init__`: that which takes no arguments, or the most used."""
        if cls.constructors:
            first = min(cls.constructors, key=lambda each: (bool(each.parameters), -calls[each]))
            self._names[self._defaults.replaced.get(first, first)] = "__init__"

    def _name_method(self, method: Method) -> None:
        head, family = self._overrides.head(method), self._overrides.family(method)
        owners = [each.owner for each in family]
        heirs = [heir for each in owners for heir in self._overrides.heirs[each]]
        name = legal(method.name)
        if self._overrides.api_method(method):
            if all(len(api_overloads(each, method.name)) <= 1 for each in heirs):
                self._names[head] = name
                return
            self.dispatched.update(family)
        wanted = list(_descriptive_names(method, heirs))
        if method.name != "<init>":
            wanted.insert(0, name)
        free = (each for each in wanted if not self._clashes(each, owners, method.static))
        self._names[head] = self._claim(next(free, wanted[-1]), owners, method.static)

    def _clashes(self, name: str, owners: list[JavaClass], static: bool) -> bool:
        """A static member is used through its class, so it may hide another class's."""
        for heir in (heir for each in owners for heir in self._overrides.heirs[each]):
            declaring = self._statics[heir].get(name)
            if name in self._taken[heir] or (declaring and (not static or owners[0] in declaring)):
                return True
        return False

    def _claim(self, wanted: str, owners: list[JavaClass], static: bool = False) -> str:
        name = free_name(wanted, lambda each: self._clashes(each, owners, static))
        for heir in (heir for each in owners for heir in self._overrides.heirs[each]):
            if static:
                self._statics[heir].setdefault(name, set()).add(owners[0])
            else:
                self._taken[heir].add(name)
        return name


def _reserved(cls: JavaClass, code: Bodies) -> set[str]:
    """The names that a class inherits from the API, and those that its body may need."""
    names = set(_IN_CLASS_BODIES)
    for above in (each for each in cls.supertypes if each.is_api):
        names.update(dir(WHOLE_API.python_class(above.full_name)), above.fields, above.methods)
    for node in (node for field in cls.fields.values() for node in code[field]):
        if isinstance(node, Call | New):
            names.add(node.method.owner.name)
        elif isinstance(node, FieldUse):
            names.add(node.field.owner.name)
        elif isinstance(node, Concat):
            names.update(("Float", "String"))
        elif isinstance(node, Length):
            names.add("len")
        elif isinstance(node, Convert):
            names.update(("chr", "ord", "int", "float"))
    return names


def _descriptive_names(method: Method, heirs: list[JavaClass]) -> Iterator[str]:
    """Names for an overload, such as `moveWithDy` or `printLong`, the best first."""
    base = "" if method.name == "<init>" else legal(method.name).rstrip("_")
    if base:
        others = [
            e
            for cls in heirs[:1]
            for above in cls.supertypes
            for e in above.methods.get(method.name, ())
        ]
    else:
        others = method.owner.constructors
    others = [each for each in others if each.signature != method.signature]
    if not others and base:
        yield f"{base}_"
        return
    shortest = min(others, key=lambda each: len(each.parameters))
    rivals = [each for each in others if len(each.parameters) == len(method.parameters)]
    differing = [
        each
        for at, each in enumerate(method.parameters)
        if not rivals or any(other.signature[at] != each.type for other in rivals)
    ]
    by_type = "".join(_word_for(each.type) for each in differing[:2]) or "Nothing"
    if rivals:
        yield f"{base or 'from'}{by_type}"
    known = {each.name for each in shortest.parameters}
    extra = [each for each in method.parameters if each.name not in known]
    if shortest.signature == method.signature[: len(shortest.signature)]:
        extra = method.parameters[len(shortest.signature) :]
    for count in (2, 3, 4):
        words = "".join(_capitalised(legal(each.name).strip("_")) for each in extra[:count])
        yield f"{base}{'With' if base else 'with'}{words or by_type}"


def _word_for(type_: Type) -> str:
    if isinstance(type_, ArrayOf):
        return f"{_word_for(type_.element)}s"
    return _capitalised(legal(str(type_).rpartition(".")[2].rpartition("$")[2]))


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
