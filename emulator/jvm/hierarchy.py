"""Answers questions about classes: what extends what, and where a member is declared.

It covers the JAR's classes and the API's alike, by their names in class files. It runs no code of
the JAR's, and keeps no state of a launch.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from emulator.jvm.api import ApiClass, ApiMember, extra_method
from emulator.jvm.class_path import ClassPath
from emulator.jvm.classfile.descriptors import OBJECT, STRING, element_of
from emulator.jvm.classfile.outline import Outline
from emulator.jvm.classfile.reader import INTERFACE, ClassFile, Member, MemberRef, Signature
from emulator.jvm.extras import StringBuilder
from midp.base.objects import java_name

MAX_ANCESTORS = 200

Declaration = tuple[ClassFile, Member] | ApiMember
"""A resolved field or method: the JAR's class and its member, or a member of the API."""


class Hierarchy:
    """The classes that one JAR can see: its own `files`, and those of the handset's API."""

    def __init__(self, files: ClassPath) -> None:
        self.files = files
        self._ancestry: dict[str, list[str]] = {}
        self._circular: set[str] = set()
        self._tests: dict[str, TypeTest] = {}

    def api(self, name: str) -> ApiClass | None:
        """The API's class of this name, unless it is one of `extras` that the JAR has too."""
        return None if name in self.files.names else self.files.api.describe(name)

    def find(self, name: str) -> ClassFile | ApiClass | None:
        """The JAR's class or the API's, or None if it is absent or its file is damaged."""
        return self.files.get(name) or self.api(name)

    def fault(self, name: str) -> str | None:
        """Why one of the JAR's classes is damaged, if it is. A missing supertype is no damage."""
        if (file := self.files.get(name)) is None:
            return self.files.fault(name)
        if len(self.ancestry(name)) > MAX_ANCESTORS:
            return f"it has over {MAX_ANCESTORS} supertypes"
        if name in self._circular:
            return "a class is among its own superclasses"
        return "it extends an interface" if self.is_interface(file.parent) else None

    def is_interface(self, name: str) -> bool:
        found = self.find(name)
        if isinstance(found, ClassFile):
            return bool(found.flags & INTERFACE)
        return found is not None and found.kind == "interface"

    def ancestry(self, name: str) -> list[str]:
        """The names of a class, its superclasses, and then all their interfaces.

        Some of them may be missing. The list is cut off just past `MAX_ANCESTORS`.
        """
        if name not in self._ancestry:
            names = {name: None}
            found = self._outline(name)
            while found and found.parent and len(names) <= MAX_ANCESTORS:
                if found.parent in names:
                    self._circular.add(name)
                    break
                names[found.parent] = None
                found = self._outline(found.parent)
            names[OBJECT] = None
            ordered = list(names)
            for each in ordered:
                if len(ordered) > MAX_ANCESTORS:
                    break
                for interface in found.interfaces if (found := self._outline(each)) else ():
                    if interface not in names:
                        names[interface] = None
                        ordered.append(interface)
            self._ancestry[name] = ordered
        return self._ancestry[name]

    def _outline(self, name: str) -> Outline | ApiClass | None:
        return self.files.outline(name) or self.api(name)

    def api_base(self, name: str) -> ApiClass:
        """The nearest API class among a class and its superclasses, such as `Canvas`."""
        return next(found for each in self.ancestry(name) if (found := self.api(each)))

    def missing_from(self, name: str, *, interfaces: bool = False) -> str | None:
        """The first of a class and its superclasses that is absent or damaged, if any is.

        Its interfaces count only with `interfaces`. A class can do without one, since the API that
        would call it is missing too.
        """
        if name[0] == "[":
            return None
        above = self.ancestry(name)
        needed = above if interfaces else above[: above.index(OBJECT)]
        return next((each for each in needed if not self.find(each) or self.fault(each)), None)

    def damaged_for(self, name: str) -> str | None:
        """The first of a class and all its supertypes that is damaged, if any is."""
        return next(filter(self.fault, self.ancestry(name)), None)

    def method(self, reference: MemberRef) -> Declaration | None:
        """Resolve a method: find the nearest declaration of it in its owner's ancestry."""
        owners = self.ancestry(reference.owner)
        for owner in owners[:1] if reference.name == "<init>" else owners:
            found = self.find(owner)
            if isinstance(found, ClassFile) and reference.signature in found.methods:
                return found, found.methods[reference.signature]
            if isinstance(found, ApiClass) and reference.signature in found.methods:
                return found.methods[reference.signature]
        return next(filter(None, (extra_method(e, reference.signature) for e in owners)), None)

    def default_methods(self, name: str) -> dict[Signature, tuple[ClassFile, Member]]:
        """The default methods that a class takes from its interfaces, as no superclass has them."""
        found: dict[Signature, tuple[ClassFile, Member]] = {}
        for file in filter(None, map(self.files.get, self.ancestry(name))):
            for signature, method in file.methods.items() if file.flags & INTERFACE else ():
                if not (method.code and method.virtual):
                    continue
                first = self.method(MemberRef(name, *signature))
                assert first is not None
                owner = first.owner if isinstance(first, ApiMember) else first[0].name
                nearer = signature not in found or self.is_subtype(
                    file.name, found[signature][0].name
                )
                if nearer and self.is_interface(owner):
                    found[signature] = file, method
        return found

    def field(self, reference: MemberRef) -> Declaration | None:
        """Resolve a field. One of the API's constants is matched by its name alone."""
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
        """The classes to search for a field, with each one's interfaces before its superclass.

        That is the order in the JVM specification, 5.4.3.2.
        """
        for each in self.ancestry(name):
            yield each
            for interface in found.interfaces if (found := self.find(each)) else ():
                yield from self.ancestry(interface)

    def may_be_overridden(self, reference: MemberRef) -> bool:
        """Whether a call of an API method could reach a method of the JAR's that has the same name.

        If not, the bridge can call the API directly.
        """
        declarers = self._declarers.get(reference.name, ())
        if declarers and self.is_interface(reference.owner):
            return True
        above = self.ancestry(reference.owner)
        return any(each in above or reference.owner in self.ancestry(each) for each in declarers)

    @cached_property
    def _declarers(self) -> dict[str, set[str]]:
        """The JAR's classes that declare each name of a method, even those not yet loaded."""
        found = defaultdict(set)
        for outline in self.files.outlines():
            for name in outline.instance_methods:
                found[name].add(outline.name)
        return found

    def is_subtype(self, name: str, other: str) -> bool:
        """Whether a value of the type `name` is also an `other`. Either may be an array."""
        while name[0] == other[0] == "[":
            inner, other_inner = element_of(name), element_of(other)
            if inner is None or other_inner is None:
                return name == other
            name, other = inner, other_inner
        return other in self.ancestry(name)

    def type_test(self, name: str) -> "TypeTest":
        """The `TypeTest` for a class or an array type."""
        if name not in self._tests:
            self._tests[name] = TypeTest(self, name)
        return self._tests[name]


class TypeTest(dict[type, int]):
    """Does `instanceof` for one Java type: `test[type(value)]` is 1 or 0, and 0 for null.

    It is a dict that fills itself in, so that a test in translated code costs one look-up.
    """

    def __init__(self, hierarchy: Hierarchy, name: str) -> None:
        self.name = name
        self._hierarchy = hierarchy
        self[type(None)] = 0

    def __missing__(self, cls: type) -> int:
        # A class of `midp` that no listing has, such as a Player's, is known by its Python bases.
        # StringBuilder is the exception: in Java it is not the StringBuffer that it extends here.
        bases = () if issubclass(cls, StringBuilder) else filter(_is_api, cls.__mro__)
        names = map(name_of, (cls, *bases))
        self[cls] = int(any(self._hierarchy.is_subtype(each, self.name) for each in names))
        return self[cls]


def name_of(cls: type) -> str:
    """The name in class files of the Java class that this Python type stands for."""
    if issubclass(cls, str):
        return STRING
    return "[I" if cls is list else vars(cls).get("_jvm_name") or java_name(cls).replace(".", "/")


def _is_api(cls: type) -> bool:
    return cls.__module__.startswith("midp.")
