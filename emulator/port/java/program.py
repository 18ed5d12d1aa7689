"""Collects a program's classes and their members, and resolves the names of types."""

from collections import Counter
from collections.abc import Iterable

from tree_sitter import Node

from emulator.errors import BadInput
from emulator.port.java.library import Library
from emulator.port.java.model import (
    OBJECT,
    STRING,
    Field,
    JavaClass,
    Method,
    Type,
    Unit,
    Variable,
    array_of,
)
from emulator.port.java.notes import notes_inside, with_notes
from emulator.port.java.scope import Scope
from emulator.port.java.source import SourceFile, line_of, modifiers, part, parts, text_of
from emulator.port.java.tree import Note

CLASSES = ("class_declaration", "interface_declaration")
_PRIMITIVES = ("integral_type", "floating_point_type", "boolean_type", "void_type")


def too_new(node: Node) -> str:
    """The message for syntax that came after Java 1.3."""
    return f"this {node.type.replace('_', ' ')} is not in CLDC's Java 1.3, so it was not translated"


class JavaProgram:
    """The classes of some source files. `classes` grows as local ones are met."""

    def __init__(self, files: Iterable[SourceFile]) -> None:
        self.library = Library()
        self.object, self.string = self.library[OBJECT], self.library[STRING]
        self.classes: list[JavaClass] = []
        self.scopes: dict[JavaClass, Scope] = {}
        """The scope of each class's body."""
        self._top: dict[str, JavaClass] = {}
        self._missing: dict[str, JavaClass] = {}
        self._linked: set[JavaClass] = set()
        self._local_counts: Counter[tuple[JavaClass, str]] = Counter()
        self.units = [self._read_unit(file) for file in files]
        self._complete(self.classes)

    def _read_unit(self, file: SourceFile) -> Unit:
        unit, notes = Unit(file), list[Note]()
        for item in with_notes(file.root.named_children):
            if isinstance(item, Note):
                notes.append(item)
            elif item.type in CLASSES:
                name = text_of(part(item, "name"))
                cls = self._declare(item, f"{unit.package}.{name}".lstrip("."), name, unit, None)
                cls.notes.before[:0], notes = notes, []
                if first := self._top.get(cls.full_name):
                    assert first.unit is not None
                    raise BadInput(
                        f"{cls} is defined in both {first.unit.file.name} and {file.name}:"
                        " give the folder that holds only one of them"
                    )
                self._top[cls.full_name] = cls
                unit.classes.append(cls)
            else:
                unit.header += [each for each in notes + notes_inside(item) if each.text]
                notes = []
                self._read_header(item, unit)
        unit.footer = notes
        return unit

    def _read_header(self, node: Node, unit: Unit) -> None:
        names = [_dotted(each) for each in parts(node) if each.type.endswith("identifier")]
        if node.type == "package_declaration":
            unit.package = names[0]
        elif node.type != "import_declaration" or any(e.type == "static" for e in node.children):
            unit.file.report(line_of(node), too_new(node))
        elif parts(node)[-1].type == "asterisk":
            unit.wildcards.append(names[0])
        else:
            unit.imports[names[0].rpartition(".")[2]] = names[0]

    def _declare(
        self, node: Node, full_name: str, name: str, unit: Unit, around: Scope | None
    ) -> JavaClass:
        """Add a class and those nested in it. The node of an anonymous class is its body."""
        cls = JavaClass(full_name, name, modifiers(node), node.type == CLASSES[1], unit, node=node)
        if around:
            cls.outer = outer = around.cls
            cls.is_local = outer.is_local or not around.is_class
            cls.is_inner = not (
                around.static or cls.is_interface or outer.is_interface or "static" in cls.modifiers
            )
        self.classes.append(cls)
        scope = self.scopes[cls] = Scope(cls, around, is_class=True)
        cls.notes.before = notes_inside(node) if name else []
        for each in _body(cls).named_children:
            if each.type in CLASSES:
                inner = text_of(part(each, "name"))
                cls.nested[inner] = self._declare(each, f"{full_name}${inner}", inner, unit, scope)
        return cls

    def declare_local(self, node: Node, scope: Scope, base: JavaClass | None) -> list[JavaClass]:
        """Add a class that stands in a method, and return it and those nested in it.

        An anonymous class has a `base`.
        """
        name, start = "" if base else text_of(part(node, "name")), len(self.classes)
        self._local_counts[scope.cls, name] += 1
        full_name = f"{scope.cls}${self._local_counts[scope.cls, name]}{name}"
        assert scope.cls.unit is not None
        cls = self._declare(node, full_name, name, scope.cls.unit, scope)
        if base:
            cls.parent, cls.interfaces = (self.object, [base]) if base.is_interface else (base, [])
            self._linked.add(cls)
        else:
            scope.classes[name] = cls
        self._complete(self.classes[start:])
        return self.classes[start:]

    def _complete(self, classes: list[JavaClass]) -> None:
        for cls in classes:
            self._link(cls)
        for cls in classes:
            self._declare_members(cls)

    def _link(self, cls: JavaClass) -> None:
        """Resolve what a class extends and implements."""
        if cls in self._linked or cls.unit is None or cls.node is None:
            return
        self._linked.add(cls)
        cls.parent = None if cls.is_interface else self.object
        for clause in parts(cls.node):
            if clause.type == "type_parameters":
                cls.unit.file.report(line_of(clause), too_new(clause))
            if clause.type not in ("superclass", "super_interfaces", "extends_interfaces"):
                continue
            for named in parts(clause if clause.type == "superclass" else parts(clause)[0]):
                above = self.type_of(named, self.scopes[cls].above, cls.unit)
                assert isinstance(above, JavaClass)
                self._link(above)
                if _inherits(above, cls):
                    raise BadInput(f"{cls.unit.file.name}:{line_of(named)}: {cls} extends itself")
                if above.missing:
                    cls.unit.file.report(line_of(named), lacking(above))
                elif clause.type == "superclass":
                    cls.parent = above
                else:
                    cls.interfaces.append(above)

    def _declare_members(self, cls: JavaClass) -> None:
        for item in with_notes(_body(cls).named_children):
            if isinstance(item, Note):
                beside = item.trailing and cls.members and not cls.last_notes
                (cls.members[-1].notes.after if beside else cls.last_notes).append(item)
                continue
            count = len(cls.members)
            self._declare_member(cls, item)
            if len(cls.members) > count:
                inside = [] if item.type in (*CLASSES, "block") else notes_inside(item)
                cls.members[count].notes.before[:0], cls.last_notes = cls.last_notes + inside, []
        if cls.name and not (cls.constructors or cls.is_interface):
            cls.constructors.append(Method("<init>", [], "void", cls, {"public"}))

    def _declare_member(self, cls: JavaClass, node: Node) -> None:
        assert cls.unit is not None
        if node.type in CLASSES:
            cls.members.append(cls.nested[text_of(part(node, "name"))])
        elif node.type in ("field_declaration", "constant_declaration"):
            self._declare_fields(cls, node)
        elif node.type in ("method_declaration", "constructor_declaration"):
            self._declare_method(cls, node)
        elif node.type in ("block", "static_initializer"):
            static = {"static"} if node.type != "block" else set()
            cls.members.append(Method("", [], "void", cls, static, node))
        else:
            cls.unit.file.report(line_of(node), too_new(node))

    def _declare_fields(self, cls: JavaClass, node: Node) -> None:
        words = modifiers(node) | ({"public", "static", "final"} if cls.is_interface else set())
        for declarator in node.children_by_field_name("declarator"):
            name = text_of(part(declarator, "name"))
            if name in cls.fields and cls.unit:
                place = f"{cls.unit.file.name}:{line_of(declarator)}"
                raise BadInput(f"{place}: {name} is declared twice: rename one")
            type_ = self.declared_type(node, declarator, self.scopes[cls])
            cls.fields[name] = Field(name, type_, cls, words, declarator)
            cls.members.append(cls.fields[name])

    def _declare_method(self, cls: JavaClass, node: Node) -> None:
        assert cls.unit is not None
        scope, parameters = self.scopes[cls], []
        for each in parts(part(node, "parameters")):
            if each.type != "formal_parameter":
                cls.unit.file.report(line_of(each), too_new(each))
                return
            type_ = self.declared_type(each, each, scope)
            parameters.append(Variable(text_of(part(each, "name")), type_, owner=cls))
        words = modifiers(node) | ({"public", "abstract"} if cls.is_interface else set())
        if node.type == "constructor_declaration":
            method = Method("<init>", parameters, "void", cls, words, node)
            cls.constructors.append(method)
        else:
            result = self.declared_type(node, node, scope)
            method = Method(text_of(part(node, "name")), parameters, result, cls, words, node)
            cls.methods.setdefault(method.name, []).append(method)
        cls.members.append(method)

    def declared_type(self, declaration: Node, declarator: Node, scope: Scope) -> Type:
        """The type of a declaration, with any brackets that follow the name."""
        type_ = self.type_of(part(declaration, "type"), scope)
        return array_of(type_, count_brackets(declarator.child_by_field_name("dimensions")))

    def type_of(self, node: Node, scope: Scope | None, unit: Unit | None = None) -> Type:
        """The type that a node names. One that cannot be found is a `missing` class."""
        if node.type in _PRIMITIVES:
            return text_of(node)
        if node.type == "array_type":
            element = self.type_of(part(node, "element"), scope, unit)
            return array_of(element, count_brackets(part(node, "dimensions")))
        unit = unit or (scope.cls.unit if scope else None)
        assert unit is not None
        if node.type == "generic_type":  # Type arguments mean nothing at run time.
            return self.type_of(parts(node)[0], scope, unit)
        first, *rest = (name := _dotted(node)).split(".")
        found = self.find_type(first, scope, unit)
        found = self._nested(found, rest) if found else self.find_qualified(name)
        return found or self.missing(unit.imports.get(name, name))

    def missing(self, name: str) -> JavaClass:
        if name not in self._missing:
            self._missing[name] = JavaClass(name, name, missing=True, parent=self.object)
        return self._missing[name]

    def find_type(self, name: str, scope: Scope | None, unit: Unit) -> JavaClass | None:
        """The class that a simple name means in a scope."""
        for each in scope.outwards() if scope else ():
            found = self.member_type(each.cls, name) if each.is_class else each.classes.get(name)
            if found:
                return found
        if name in unit.imports:
            return self.find_qualified(unit.imports[name]) or self.missing(unit.imports[name])
        places = (f"{each}.{name}".lstrip(".") for each in (unit.package, *unit.wildcards))
        return next(filter(None, map(self.find_qualified, places)), None)

    def find_qualified(self, name: str) -> JavaClass | None:
        """The class with this full name, written with dots throughout."""
        if found := self._top.get(name) or self.library.find(name):
            return found
        outer, _, inner = name.rpartition(".")
        return self._nested(self.find_qualified(outer), [inner]) if outer else None

    def _nested(self, cls: JavaClass | None, names: list[str]) -> JavaClass | None:
        for name in names:
            cls = cls and self.member_type(cls, name)
        return cls

    def member_type(self, cls: JavaClass, name: str) -> JavaClass | None:
        """A class that is nested in another, or that it inherits."""
        if name in cls.nested or cls.unit is None:
            return cls.nested.get(name)
        self._link(cls)
        above = (self.member_type(each, name) for each in (cls.parent, *cls.interfaces) if each)
        return next(filter(None, above), None)


def lacking(cls: JavaClass) -> str:
    """The message for a use of a missing class."""
    return f"{cls} is neither in the source nor in pymidp's API"


def count_brackets(dimensions: Node | None) -> int:
    return sum(each.type == "[" for each in dimensions.children) if dimensions else 0


def _inherits(cls: JavaClass, other: JavaClass) -> bool:
    above = (each for each in (cls.parent, *cls.interfaces) if each and each.unit)
    return cls is other or any(_inherits(each, other) for each in above)


def _body(cls: JavaClass) -> Node:
    assert cls.node is not None
    return part(cls.node, "body") if cls.name else cls.node


def _dotted(node: Node) -> str:
    return ".".join(map(_dotted, parts(node))) if node.child_count else text_of(node)
