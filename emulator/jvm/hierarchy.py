"""Which class is a subtype of which, and where a member is declared. This loads nothing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from emulator.jvm.api import ApiClass, ApiMember, api_class, listing
from emulator.jvm.classfile import INTERFACE, ClassFile, Member, Reference
from emulator.jvm.descriptors import OBJECT, STRING, BadClass, dotted, element_of
from midp.base.objects import java_name

MAX_ANCESTORS = 200

Declaration = tuple[ClassFile, Member] | ApiMember


class Hierarchy:
    def __init__(self, files: Mapping[str, ClassFile]) -> None:
        # A JAR may carry stubs of the API, and cannot replace the real thing.
        self.files = {name: file for name, file in files.items() if name not in listing()}
        self._ancestry: dict[str, list[str]] = {}
        self._tests: dict[str, TypeTest] = {}
        self._declarers: dict[str, set[str]] = defaultdict(set)
        for name, file in self.files.items():
            self.ancestry(name)
            for method in file.methods.values():
                if method.virtual:
                    self._declarers[method.name].add(name)

    def find(self, name: str) -> ClassFile | ApiClass | None:
        return self.files.get(name) or api_class(name)

    def is_interface(self, name: str) -> bool:
        found = self.find(name)
        if isinstance(found, ClassFile):
            return bool(found.flags & INTERFACE)
        return found is not None and found.kind == "interface"

    def ancestry(self, name: str) -> list[str]:
        """A class, its superclasses, and then all their interfaces. Some may be missing."""
        if name not in self._ancestry:
            names = {name: None}
            found = self.find(name)
            while found and found.parent and found.parent not in names:
                names[found.parent] = None
                found = self.find(found.parent) if len(names) <= MAX_ANCESTORS else None
            names[OBJECT] = None
            ordered = list(names)
            for each in ordered:
                if len(ordered) > MAX_ANCESTORS:
                    raise BadClass(f"{dotted(name)} has over {MAX_ANCESTORS} supertypes")
                for interface in found.interfaces if (found := self.find(each)) else ():
                    if interface not in names:
                        names[interface] = None
                        ordered.append(interface)
            self._ancestry[name] = ordered
        return self._ancestry[name]

    def api_base(self, name: str) -> ApiClass:
        return next(found for each in self.ancestry(name) if (found := api_class(each)))

    def missing_from(self, name: str, *, interfaces: bool = False) -> str | None:
        """The first class that `name` needs and that neither the JAR nor the API has.

        A class can do without an interface: the API that would call it is missing too.
        """
        if name[0] == "[":
            return None
        above = self.ancestry(name)
        needed = above if interfaces else above[: above.index(OBJECT)]
        return next((each for each in needed if not self.find(each)), None)

    def method(self, reference: Reference) -> Declaration | None:
        owners = self.ancestry(reference.owner)
        for owner in owners[:1] if reference.name == "<init>" else owners:
            found = self.find(owner)
            if isinstance(found, ClassFile) and reference.signature in found.methods:
                return found, found.methods[reference.signature]
            if isinstance(found, ApiClass) and reference.signature in found.methods:
                return found.methods[reference.signature]
        return None

    def field(self, reference: Reference) -> Declaration | None:
        for owner in self._field_order(reference.owner):
            found = self.find(owner)
            if isinstance(found, ClassFile) and reference.signature in found.fields:
                return found, found.fields[reference.signature]
            if isinstance(found, ApiClass) and reference.signature in found.fields:
                return found.fields[reference.signature]
            if isinstance(found, ApiClass) and reference.name in found.constants:
                name = next(each for each in found.constants if each == reference.name)
                return ApiMember(found.name, name, reference.descriptor, True, False)
        return None

    def _field_order(self, name: str) -> Iterator[str]:
        """A class's interfaces come before its superclass: JVM specification, 5.4.3.2."""
        for each in self.ancestry(name):
            yield each
            for interface in found.interfaces if (found := self.find(each)) else ():
                yield from self.ancestry(interface)

    def may_be_overridden(self, reference: Reference) -> bool:
        """Whether a call of an API method could reach one of the JAR's, or any overload of it."""
        declarers = self._declarers.get(reference.name, ())
        if declarers and self.is_interface(reference.owner):
            return True
        above = self.ancestry(reference.owner)
        return any(each in above or reference.owner in self.ancestry(each) for each in declarers)

    def is_subtype(self, name: str, other: str) -> bool:
        while name[0] == other[0] == "[":
            inner, other_inner = element_of(name), element_of(other)
            if inner is None or other_inner is None:
                return name == other
            name, other = inner, other_inner
        return other in self.ancestry(name)

    def test(self, name: str) -> "TypeTest":
        if name not in self._tests:
            self._tests[name] = TypeTest(self, name)
        return self._tests[name]


class TypeTest(dict[type, int]):
    """`test[type(value)]` is 1 if the value is an instance of a Java type, and 0 if not."""

    def __init__(self, hierarchy: Hierarchy, name: str) -> None:
        self.name = name
        self._hierarchy = hierarchy
        self[type(None)] = 0

    def __missing__(self, cls: type) -> int:
        # The API's own classes, such as a Player, say what they implement by their bases.
        names = [name_of(each) for each in cls.__mro__ if each is cls or _is_api(each)]
        self[cls] = int(any(self._hierarchy.is_subtype(each, self.name) for each in names))
        return self[cls]


def name_of(cls: type) -> str:
    """The name in class files of the Java class that this Python type stands for."""
    if issubclass(cls, str):
        return STRING
    return "[I" if cls is list else vars(cls).get("_jvm_name") or java_name(cls).replace(".", "/")


def _is_api(cls: type) -> bool:
    return cls.__module__.startswith("midp.")
