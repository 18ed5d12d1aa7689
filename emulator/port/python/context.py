"""Where code is being written: in which module, class and function, and into which lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from emulator.jvm.api import WHOLE_API
from emulator.port.analysis.counters import assigned_in
from emulator.port.analysis.facts import Facts
from emulator.port.analysis.names import legal
from emulator.port.analysis.nulls import Null
from emulator.port.java.expressions import takes_outer
from emulator.port.java.model import (
    Field,
    JavaClass,
    Method,
    Type,
    Variable,
    innermost,
    is_reference,
)
from emulator.port.java.tree import (
    Assign,
    Case,
    Catch,
    Declare,
    ForEach,
    Local,
    LocalClass,
    Loop,
    New,
    Node,
    unconverted,
    walk,
)
from emulator.port.python.fragment import Fragment
from emulator.port.python.lines import Line
from emulator.port.python.module import RESERVED, Module, annotation

_AMBIGUOUS = ("l", "I", "O")
"""The names of variables that linters refuse, since they look like digits."""


def class_names(facts: Facts) -> set[str]:
    """The names that a module may have for classes, which a local variable must not hide."""
    own = (legal(each.name) for each in facts.program.classes if each.name)
    return {*own, *(each.rpartition("/")[2] for each in WHOLE_API)}


def nodes_within(nodes: list[Node], facts: Facts) -> Iterator[Node]:
    """Some code's nodes, and those of the classes that stand in it."""
    for node in nodes:
        yield node
        if cls := local_class(node):
            yield from nodes_of_class(cls, facts)


def nodes_of_class(cls: JavaClass, facts: Facts) -> Iterator[Node]:
    members: list[Field | Method] = [*cls.fields.values(), *cls.all_methods()]
    for member in members:
        yield from nodes_within(facts.code[member], facts)
    for nested in cls.nested.values():
        yield from nodes_of_class(nested, facts)


def local_class(node: Node) -> JavaClass | None:
    if isinstance(node, New) and not node.method.owner.name:
        return node.method.owner
    return node.declared if isinstance(node, LocalClass) else None


class Context:
    """One Python function, or with no `nodes` the body of a class.

    `around` is the function in which the class stands, if it is local. `write_class` gives the
    lines of a class that stands in this function.
    """

    def __init__(
        self,
        facts: Facts,
        module: Module,
        cls: JavaClass,
        around: Context | None,
        write_class: Callable[[JavaClass, Context], list[Line]],
        global_names: set[str],
    ) -> None:
        self.facts, self.module, self.cls, self.around = facts, module, cls, around
        self.write_class, self._global_names = write_class, global_names
        self.lines: list[Line] = []
        self.definitions: list[Line] = []
        """The local classes that the current statement needs, which go before it."""
        self.static = False
        self.defined: set[Field] | None = None
        """In a class's body, the fields above this point. None in a function."""
        self.outer_parameter: str | None = None
        """In an inner class's constructor, the name of the enclosing object."""
        self.alias: str | None = None
        """The name by which local classes know this function's `self`, once one needs it."""
        self.shares_self = False
        """Whether this is a plain function that stands for an anonymous class."""
        self.functions: set[JavaClass] = set()
        """The anonymous classes in this function that are written as plain functions."""
        self.in_part = False
        """Whether the code is a deeply nested part, which has a function of its own."""
        self.rebound: set[Variable] = set()
        """The variables whose Python name is bound more than once, as in a loop."""
        self.never_set: set[Variable] = set()
        self._read: set[Variable] = set()
        self._variables: dict[Variable, str] = {}
        self._classes: dict[JavaClass, str] = {}
        self._taken: set[str] = set()
        self._counts: Counter[str] = Counter()
        self._made: set[str] = around._made if around else set()

    def declare(self, parameters: list[Variable], nodes: list[Node]) -> None:
        """Name a function's variables. Those of different blocks may share a name."""
        everything = list(nodes_within(nodes, self.facts))
        stored = {e.target for e in everything if isinstance(e, Assign) and not e.compound}
        labels = (label for each in everything if isinstance(each, Case) for label in each.labels)
        stored |= set(map(unconverted, labels))  # A pattern has the value, and not the name.
        self._read = {e.variable for e in everything if isinstance(e, Local) and e not in stored}
        declared = [e.variable for e in nodes if isinstance(e, Declare | ForEach | Catch)]
        unset = (e.variable for e in nodes if isinstance(e, Declare) and not e.value)
        self.never_set = self._read.intersection(unset).difference(assigned_in(everything))
        own = {*parameters, *declared}
        seen = (each for each in self._read - own if self.around and self.around.knows(each))
        outside = {self.variable(each) for each in seen}
        self._taken = {legal(each.name) for each in (*own, *self._read)} | outside
        self._name_variables(parameters, declared, outside | self._members_within(everything))
        names = Counter(self._variables.values())
        looped = walk(each for each in nodes if isinstance(each, Loop | ForEach))
        if any(map(local_class, nodes)):
            self.rebound = {e.variable for e in looped if isinstance(e, Declare | ForEach)}
            self.rebound |= {e.variable for e in nodes if isinstance(e, Catch)}
            self.rebound |= {e for e, name in self._variables.items() if names[name] > 1}

    def _members_within(self, nodes: list[Node]) -> set[str]:
        """The names that local classes have for their members, and so hide in their bodies."""
        classes = list(filter(None, map(local_class, nodes)))
        fields = [each for cls in classes for each in cls.fields.values()]
        methods = [each for cls in classes for group in cls.methods.values() for each in group]
        return {*map(self.facts.names.of, fields), *map(self.facts.names.of, methods)}

    def _name_variables(
        self, parameters: list[Variable], declared: list[Variable], hidden: set[str]
    ) -> None:
        read = {legal(each.name) for each in self._read}
        chosen: dict[str, str] = {}
        used: set[str] = set()
        for each in (*parameters, *declared):
            name = legal(each.name)
            if each not in self._read and each not in parameters:
                self._variables[each] = self._unread_name(name, read)
                continue
            if each.name not in chosen:
                clashes = (
                    name in hidden or name in used or name in self._made or self._is_global(name)
                )
                chosen[each.name] = self.fresh(f"{name}_") if clashes else name
                used.add(name)
            self._variables[each] = chosen[each.name]

    def _unread_name(self, name: str, read: set[str]) -> str:
        """A name that tells linters that a variable is never read."""
        name = f"_{name.strip('_')}"
        return self.fresh(name) if name in read or name in self._made else name

    def _is_global(self, name: str) -> bool:
        return name in RESERVED or name in self._global_names or name in _AMBIGUOUS

    def knows(self, variable: Variable) -> bool:
        return variable in self._variables or bool(self.around and self.around.knows(variable))

    def is_read(self, variable: Variable) -> bool:
        return variable in self._read

    def variable(self, variable: Variable) -> str:
        if variable in self._variables or not self.around:
            return self._variables[variable]
        return self.around.variable(variable)

    def fresh(self, wanted: str) -> str:
        """A name that nothing in this function has, nor anything in the functions around it."""
        while True:
            count = self._counts[wanted] = self._counts[wanted] + 1
            if not self._is_taken(name := f"{wanted}{count}" if count > 1 else wanted):
                self._made.add(name)
                return name

    def _is_taken(self, name: str) -> bool:
        own = name in self._taken or name in self._made or self._is_global(name)
        return own or bool(self.around and self.around._is_taken(name))

    def add(self, code: str) -> Line:
        self.lines.append(Line(code))
        return self.lines[-1]

    def spill(self, value: Fragment, name: str = "value") -> Fragment:
        """Work a value out now, and return the variable that holds it."""
        name = self.fresh(name)
        self.add(f"{name} = {value}")
        return Fragment(name, loose=value.loose)

    @contextmanager
    def apart(self) -> Iterator[list[Line]]:
        """Collect the lines that are added, in place of adding them."""
        outside, self.lines = self.lines, []
        try:
            yield self.lines
        finally:
            self.lines = outside

    def helper(self, name: str, *arguments: Fragment | str) -> Fragment:
        return self.module.helper(name).call(arguments)

    def name_local_class(self, cls: JavaClass, wanted: str) -> str:
        self._classes[cls] = self.fresh(wanted) if self._is_used(wanted, cls) else wanted
        self._made.add(self._classes[cls])
        return self._classes[cls]

    def _is_used(self, name: str, cls: JavaClass) -> bool:
        if not cls.name or name in RESERVED or name in self._made:
            return True
        return name in self._taken or self.module.is_taken(name)

    def class_name(self, cls: JavaClass) -> str:
        if cls in self._classes:
            return self._classes[cls]
        return self.around.class_name(cls) if self.around else self.module.class_name(cls)

    def api(self, name: str) -> Fragment:
        """A class of `java.lang`."""
        return Fragment(self.class_name(self.facts.program.library[f"java.lang.{name}"]))

    def annotation(self, type_: Type, cell: object = None) -> str:
        """A type in Python. It allows None if the program puts null in the `cell`."""
        text = annotation(type_, self.class_name)
        if isinstance(cls := innermost(type_), JavaClass) and cls.unit:
            self.module.note_annotation(cls)
        nullable = is_reference(type_) and self.facts.nulls.of_cell(cell) == Null.ON_PURPOSE
        return f"{text} | None" if nullable and text != "object" else text

    def this(self, wanted: JavaClass) -> Fragment:
        """The object of this class, or of one around it."""
        if self.shares_self and self.around:
            return self.around.this(wanted)
        return self._reach(wanted, Fragment("self"))

    def _reach(self, wanted: JavaClass, code: Fragment) -> Fragment:
        cls = self.cls
        while cls is not wanted and cls.outer and takes_outer(cls):
            own = cls is self.cls and self.outer_parameter
            code, cls = (
                Fragment(own) if own else code.dot(self.facts.names.of_outer(cls)),
                cls.outer,
            )
        if cls is wanted:
            return code
        around = self.around
        while around and around.shares_self:
            around = around.around
        assert around is not None, f"{self.cls} is not inside {wanted}"
        if around.cls is wanted or takes_outer(around.cls):
            around.alias = around.alias or self.fresh("outer")
        return around._reach(wanted, Fragment(around.alias or ""))
