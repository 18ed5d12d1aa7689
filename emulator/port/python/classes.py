"""Writes a class: its fields, constructors, methods and static initialiser."""

from collections.abc import Iterator
from dataclasses import replace

from emulator.port.analysis.facts import Facts
from emulator.port.analysis.overrides import api_overloads
from emulator.port.java.expressions import takes_outer
from emulator.port.java.model import (
    OBJECT,
    ArrayOf,
    Comments,
    Field,
    JavaClass,
    Method,
    is_reference,
)
from emulator.port.java.tree import (
    Assign,
    Call,
    Evaluate,
    FieldUse,
    Note,
    Return,
    Stmt,
    This,
    unconverted,
    walk,
    without_notes,
)
from emulator.port.python import arrays, local_classes
from emulator.port.python.branches import simplified
from emulator.port.python.comments import docstring_lines, is_javadoc
from emulator.port.python.context import Context
from emulator.port.python.dispatch import dispatcher
from emulator.port.python.expressions import ExpressionWriter, Written
from emulator.port.python.fragment import Fragment, string
from emulator.port.python.lines import Line, add_note, tidied
from emulator.port.python.module import Module
from emulator.port.python.statements import StatementWriter


class ClassWriter:
    """Writes one class. `around` is the function that it stands in, if any."""

    def __init__(
        self,
        facts: Facts,
        module: Module,
        cls: JavaClass,
        around: Context | None,
        global_names: set[str],
    ) -> None:
        self._facts, self._module, self._cls = facts, module, cls
        self._around, self._global_names = around, global_names
        self._body = self._context()
        self._body.defined = set()
        self._declared_together: dict[object, tuple[Line, list[str]]] = {}
        self._setup: str | None = None
        """The method that sets the fields up, if several constructors share it."""

    def _context(self) -> Context:
        def write_class(cls: JavaClass, around: Context) -> list[Line]:
            return ClassWriter(self._facts, self._module, cls, around, self._global_names).write()

        return Context(
            self._facts, self._module, self._cls, self._around, write_class, self._global_names
        )

    def write(self) -> list[Line]:
        cls = self._cls
        if self._around and cls in self._around.functions:
            return self._as_function()
        lines, docstring = _introduction(cls.notes.before)
        lines += map(Line, self._decorators())
        name, bases = self._body.class_name(cls), ", ".join(self._bases())
        body = [*docstring, Line(), *self._members()]
        lines.append(Line(f"class {name}({bases}):" if bases else f"class {name}:", body))
        for note in cls.notes.after:
            add_note(body, note)
        return [Line(), *lines, Line()] if self._around else lines

    def _as_function(self) -> list[Line]:
        assert self._around is not None
        (method,) = (each for each in self._cls.all_methods() if each.name != "<init>")
        context = self._context()
        context.shares_self = True
        lines = self._method(method, context, self._around.class_name(self._cls))
        for note in self._cls.last_notes:
            add_note(lines, note)
        return [Line(), *lines, Line()]

    def _bases(self) -> Iterator[str]:
        cls, lazy = self._cls, self._facts.initialisers.is_lazy
        yield from map(self._body.class_name, filter(None, [cls.parent, *cls.interfaces]))
        if lazy(cls) and not (cls.parent and lazy(cls.parent)):
            yield self._module.helper("LazyStatics").text

    def _decorators(self) -> Iterator[str]:
        cls, named = self._cls, self._facts.features.class_names
        plain = [each for each in cls.constructors if not each.parameters]
        marks = ["abstract=True"] * (named and "abstract" in cls.modifiers and not cls.is_interface)
        marks += ["private=True"] * (named and any("private" in e.modifiers for e in plain))
        # Its folders and its Python name give most classes their full name.
        implied = ".".join([*self._module.name.split(".")[:-1], self._body.class_name(cls)])
        shown = named or cls.extends("java.lang.Throwable") or cls.extends(_MIDLET)
        if marks or (implied != cls.full_name and (shown or not cls.outer)):
            yield f"@{self._body.helper('java_class', string(cls.full_name), *marks)}"
        if cls.is_interface:
            yield f"@{self._module.helper('interface')}"

    def _members(self) -> list[Line]:
        cls, lines = self._cls, list[Line]()
        implied = [each for each in cls.constructors if each.node is None]
        pending = [*self._static_initialiser(), *self._shared_setup()]
        pending += (line for each in implied for line in self._constructor(each))
        for member in cls.members:
            if isinstance(member, Field):
                self._add_field(lines, member)
            elif (
                isinstance(member, Method)
                and member.name
                and member not in self._facts.defaults.replaced
            ):
                write = self._constructor if member.name == "<init>" else self._named_method
                lines, pending = lines + pending + [Line(), *write(member), Line()], []
        lines += pending
        for name, methods in cls.methods.items():
            overrides = [each for each in methods if each in self._facts.names.dispatched]
            if overrides and not cls.is_interface:
                lines += Line(), dispatcher(self._body, overrides, api_overloads(cls, name))
        for note in self._cls.last_notes:
            add_note(lines, note)
        return lines

    def _add_field(self, lines: list[Line], member: Field) -> None:
        """Add a field. Numbers that Java declares together share a line, as in `x = y = 0`."""
        new = self._field(member)
        name, _, rest = new[-1].code.partition(": ") if new else ("", "", "")
        key = member.node and member.node.parent, rest
        if rest in _PLAIN_DEFAULTS and len(new) == 1 and key in self._declared_together:
            line, names = self._declared_together[key]
            names.append(name)
            line.code = " = ".join([*names, rest.partition(" = ")[2]])
            line.comments += new[0].comments
        elif new:
            self._declared_together[key] = new[-1], [name]
            lines += new

    def _field(self, member: Field) -> list[Line]:
        initialisers, body, notes = self._facts.initialisers, self._body, member.notes
        in_body = member in initialisers.in_body
        moved = member.value and not (in_body or member.static)
        lines: list[Line] = []
        for note in _apart_and_own(notes.before)[0] if moved else notes.before:
            add_note(lines, note)
        if moved and not initialisers.needs_default(member):
            return lines
        if member.value and in_body:
            value = ExpressionWriter(body).value(member.value)
        else:
            value = arrays.default(body, member.type)
        hint = body.annotation(member.type, member)
        if (
            is_reference(member.type)
            and value.text == "None"
            and not hint.endswith(("None", "object"))
        ):
            hint += " | None"
        fixed = member.constant is not None or not initialisers.is_lazy(self._cls)
        if "final" in member.modifiers and in_body and fixed:
            hint = self._module.helper("Final").text
        elif member.static:
            hint = f"{self._module.helper('ClassVar')}[{hint}]"
        lines.append(Line(f"{self._facts.names.of(member)}: {hint} = {value}"))
        for note in () if moved else notes.after:
            add_note(lines, note)
        assert body.defined is not None
        body.defined.add(member)
        return lines

    def _initialising(self, static: bool) -> list[Stmt]:
        """The statements that give fields their values, and the initialiser blocks among them."""
        made: list[Stmt] = []
        for member in self._facts.initialisers.later(self._cls, static):
            notes = member.notes
            if isinstance(member, Method):
                made += [*notes.before, *(member.body or ()), *notes.after]
                continue
            assert member.value is not None
            own = _apart_and_own(notes.before)[1]
            target = FieldUse(member.type, member, None if static else This(self._cls))
            assignment = Evaluate(Assign(member.type, target, member.value, declares=not static))
            made += [assignment] if static else [*own, assignment, *notes.after]
        return made

    def _static_initialiser(self) -> list[Line]:
        if not (body := self._initialising(static=True)):
            return []
        method = Method("init_statics", [], "void", self._cls, {"static"}, body=body)
        return [Line(), *self._method(method, self._context(), method.name), Line()]

    def _shared_setup(self) -> list[Line]:
        own = [each for each in self._cls.constructors if not _calls_own(each)]
        if len(own) < 2 or not (body := self._initialising(static=False)):
            return []
        self._setup = self._facts.names.of_extra(self._cls, "init_fields")
        method = Method(self._setup, [], "void", self._cls, set(), body=body)
        return [Line(), *self._method(method, self._context(), self._setup), Line()]

    def _constructor(self, method: Method) -> list[Line]:
        if local_classes.only_forwards(method, self._facts):
            return []
        body, name = list(method.body or ()), self._facts.names.of(method)
        at = body.index(first := without_notes(body)[0])
        call = (
            first.value if isinstance(first, Evaluate) and isinstance(first.value, Call) else None
        )
        plain = call is not None and call.through_super and not call.arguments and not call.target
        setup = [] if _calls_own(method) or self._setup else self._initialising(static=False)
        has_own = _calls_own(method) is False and self._setup
        rest = [*setup, *([Note("")] if setup else []), *body[at + 1 :]]
        if (
            plain
            and name == "__init__"
            and not (method.parameters or takes_outer(self._cls) or has_own or without_notes(rest))
        ):
            kept = [*self._notes_of(method).before, *body[:at], *rest]
            if not any(isinstance(each, Note) and each.text for each in kept):
                return []
        start = [] if plain and call and call.method.owner.full_name == OBJECT else [first]
        if has_own:
            start.append(Evaluate(Written("void", Fragment(f"self.{self._setup}()"))))
        made = replace(method, body=[*body[:at], *start, *rest])
        return [Line(), *self._method(made, self._context(), name, method), Line()]

    def _named_method(self, method: Method) -> list[Line]:
        return self._method(method, self._context(), self._facts.names.of(method))

    def _notes_of(self, method: Method) -> Comments:
        """A method's comments, after those of the overloads that it replaces."""
        overloads = self._cls.methods.get(method.name) or self._cls.constructors
        earlier = [
            note
            for each in overloads
            if self._facts.defaults.replaced.get(each) is method
            for note in (*each.notes.before, *(each.body or ()), *each.notes.after)
            if isinstance(note, Note) and note.text
        ]
        return Comments([*earlier, *method.notes.before], method.notes.after)

    def _method(
        self, method: Method, context: Context, name: str, original: Method | None = None
    ) -> list[Line]:
        original = original or method
        notes, body = self._notes_of(original), _without_last_return(method.body or [])
        lines, docstring = _introduction(notes.before)
        context.static = method.static
        context.declare(method.parameters, list(walk(body)))
        lines += (Line(f"@{each}") for each in self._method_decorators(method, name))
        parameters = ", ".join(self._parameters(original, context))
        result = context.annotation(method.result, self._facts.flows.result(original))
        gives_null = any(
            isinstance(e, Return) and e.value and unconverted(e.value).type == "null"
            for e in walk(body)
        )
        result += " | None" * (gives_null and not result.endswith(("None", "object")))
        heading = Line(f"def {name}({parameters}) -> {result}:", context.lines)
        if context.outer_parameter and not _calls_own(original):
            outer = self._facts.names.of_outer(self._cls)
            context.add(f"self.{outer} = {context.outer_parameter}")
        for each in method.parameters if self._facts.overrides.api_method(original) else ():
            if each.type == ArrayOf("byte") and context.is_read(each):
                variable = context.variable(each)
                context.add(f"{variable} = {context.helper('signed_view', variable)}")
        statements = StatementWriter(context, None if docstring else heading)
        statements.write(body)
        alias = [Line(f"{context.alias} = self")] if context.alias else []
        heading.body = [*docstring, *alias, *statements.parts, *simplified(tidied(context.lines))]
        if method.body is None and not docstring:
            heading.code, heading.body = f"{heading.code} ...", None
        lines.append(heading)
        for note in notes.after:
            add_note(lines, note)
        return lines

    def _method_decorators(self, method: Method, name: str) -> Iterator[str]:
        if "synchronized" in method.modifiers:
            yield self._module.helper("synchronized").text
        if method.static:
            yield "staticmethod"
        if method.body is None and not self._cls.is_interface:
            yield self._module.helper("abstractmethod").text
        if method.name == "<init>" and name != "__init__":
            yield self._module.helper("constructor").text

    def _parameters(self, method: Method, context: Context) -> Iterator[str]:
        cls = self._cls
        if not (method.static or context.shares_self):
            yield "self"
        if method.name == "<init>" and cls.outer and takes_outer(cls):
            context.outer_parameter = context.fresh("outer")
            yield f"{context.outer_parameter}: {context.class_name(cls.outer)}"
        defaults = self._facts.defaults.values.get(method, [])
        for at, each in enumerate(method.parameters, len(defaults) - len(method.parameters)):
            default = f" = {ExpressionWriter(self._body).value(defaults[at])}" if at >= 0 else ""
            yield f"{context.variable(each)}: {context.annotation(each.type, each)}{default}"
        yield from self._bound(context)

    def _bound(self, context: Context) -> Iterator[str]:
        """Parameters that keep the values which outer variables have now, as Java does."""
        rebound = self._around.rebound if self._around else set()
        used = [each for each in rebound if context.is_read(each)]
        if used:
            yield "*"
        for each in sorted(used, key=context.variable):
            name = context.variable(each)
            yield f"{name}: {context.annotation(each.type)} = {name}"


_PLAIN_DEFAULTS = ("int = 0", "float = 0.0", "bool = False")
_MIDLET = "javax.microedition.midlet.MIDlet"


def _calls_own(constructor: Method) -> bool:
    """Whether a constructor starts with `this(...)`."""
    match without_notes(constructor.body or ()):
        case [Evaluate(Call() as call), *_]:
            return call.method.name == "<init>" and not call.through_super
    return False


def _without_last_return(body: list[Stmt]) -> list[Stmt]:
    match without_notes(body)[-1:]:
        case [Return(None) as last]:
            return [each for each in body if each is not last]
    return body


def _apart_and_own(notes: list[Note]) -> tuple[list[Note], list[Note]]:
    """The comments that a gap sets apart from a member, such as a heading, and the rest."""
    gap = max((at for at, each in enumerate(notes) if not each.text), default=0)
    return notes[: gap + 1] if gap else [], notes[gap:]


def _introduction(notes: list[Note]) -> tuple[list[Line], list[Line]]:
    """The comments that go above a definition, and the docstring that its Javadoc gives."""
    written = [each for each in notes if each.text]
    javadoc = next((each for each in written[::-1] if is_javadoc(each)), None)
    lines: list[Line] = []
    for note in notes:
        if note is not javadoc:
            add_note(lines, Note(note.text))
    rows = docstring_lines(javadoc) if javadoc else []
    return tidied(lines), [Line(each, is_text=True) for each in rows]
