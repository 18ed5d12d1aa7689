"""Resolves the code of a program's classes: the bodies of methods, and the values of fields."""

from collections.abc import Iterable

from tree_sitter import Node

from emulator.port.java.expressions import ExpressionResolver
from emulator.port.java.failures import untranslated
from emulator.port.java.model import ArrayOf, Field, JavaClass, Method, Variable
from emulator.port.java.notes import note, notes_inside, with_notes
from emulator.port.java.operators import convert
from emulator.port.java.program import CLASSES, JavaProgram, lacking, too_new
from emulator.port.java.scope import Scope
from emulator.port.java.source import (
    COMMENTS,
    Untranslatable,
    line_of,
    modifiers,
    part,
    parts,
    text_of,
)
from emulator.port.java.tree import (
    Case,
    Catch,
    Declare,
    Evaluate,
    Expr,
    Failure,
    ForEach,
    If,
    Jump,
    Labelled,
    LocalClass,
    Loop,
    Note,
    Return,
    Stmt,
    Switch,
    Synchronized,
    Throw,
    Try,
    without_notes,
)

_LOOPS = ("for_statement", "while_statement", "do_statement")
_TARGETS = (*_LOOPS, "enhanced_for_statement", "switch_expression", "labeled_statement")


def resolve_code(program: JavaProgram) -> None:
    """Give every method its body and every field its value. Problems are reported to the files."""
    resolver = _Resolver(program)
    for cls in list(program.classes):
        resolver.resolve_class(cls)


class _Resolver:
    def __init__(self, program: JavaProgram) -> None:
        self.program = program
        self.expressions = ExpressionResolver(program, self._resolve_field, self.resolve_class)
        self._begun: set[Field] = set()

    def resolve_class(self, cls: JavaClass) -> None:
        for field in cls.fields.values():
            self._resolve_field(field)
        for method in cls.all_methods():
            if method.body is None:
                _Body(self, method).resolve()

    def _resolve_field(self, field: Field) -> None:
        node = field.node and field.node.child_by_field_name("value")
        if node is None or field in self._begun:
            return
        self._begun.add(field)
        scope = Scope(field.owner, self.program.scopes[field.owner], static=field.static)
        try:
            field.value = self.expressions.initial_value(node, field.type, scope)
        except Untranslatable as error:
            field.value = Failure(field.type, untranslated(error, node, field.owner))
        if "final" in field.modifiers:
            field.constant = field.value.constant


class _Body:
    """Resolves the statements of one method."""

    def __init__(self, resolver: _Resolver, method: Method) -> None:
        self._resolver, self._program = resolver, resolver.program
        self._expressions, self._method = resolver.expressions, method
        self._targets: list[tuple[Stmt, list[str]]] = []
        """The statements that a jump can leave, outermost first, each with its labels."""

    def resolve(self) -> None:
        method, cls = self._method, self._method.owner
        scope = Scope(cls, self._program.scopes[cls], static=method.static)
        scope.variables = {each.name: each for each in method.parameters}
        if method.node is None or method.name:
            block = method.node and method.node.child_by_field_name("body")
        else:
            block = parts(method.node)[0] if method.static else method.node
        if block:
            method.body = self._statement(block, scope)
        if "native" in method.modifiers and method.node:
            error = Untranslatable(f"the native method {method.name} has no Java to translate")
            method.body = [untranslated(error, method.node, cls)]
        first = parts(block)[:1] if block else []
        explicit = any(each.type == "explicit_constructor_invocation" for each in first)
        if method.name == "<init>" and not explicit:
            try:
                call: Stmt = Evaluate(self._expressions.constructor_call(None, scope))
            except Untranslatable as error:
                assert cls.node is not None
                call = untranslated(error, part(method.node or cls.node, "name"), cls)
            method.body = [call, *(method.body or ())]

    def _sequence(self, nodes: Iterable[Node], scope: Scope) -> list[Stmt]:
        items = with_notes(nodes)
        return [
            e for i in items for e in ([i] if isinstance(i, Note) else self._statement(i, scope))
        ]

    def _statement(self, node: Node, scope: Scope, labels: tuple[str, ...] = ()) -> list[Stmt]:
        depth = len(self._targets)
        try:
            made = self._translate(node, scope, labels)
        except Untranslatable as error:
            made = [untranslated(error, node, scope.cls)]
        del self._targets[depth:]
        for each in made:
            each.line = each.line or line_of(node)
        return made

    def _translate(self, node: Node, scope: Scope, labels: tuple[str, ...]) -> list[Stmt]:
        match node.type:
            case "block" | "constructor_body":
                return self._sequence(node.named_children, scope.block())
            case ";":
                return []
            case "expression_statement" if parts(node)[0].type == "switch_expression":
                return self._translate(parts(node)[0], scope, labels)  # A `;` follows it.
            case "local_variable_declaration":
                return [*notes_inside(node), *self._declaration(node, scope)]
            case "if_statement":
                return self._if(node, scope)
            case "for_statement" | "while_statement" | "do_statement":
                return self._loop(node, scope.block(), labels)
            case "enhanced_for_statement":
                return self._for_each(node, scope.block(), labels)
            case "switch_expression":
                return self._switch(node, scope.block(), labels)
            case "labeled_statement":
                return self._labelled(node, scope, labels)
            case "try_statement":
                return self._try(node, scope)
            case "synchronized_statement":
                lock = self._expressions.value(parts(node)[0], scope)
                body = self._statement(part(node, "body"), scope)
                return [*notes_inside(node), Synchronized(lock, body)]
            case kind if kind in CLASSES:
                classes = self._program.declare_local(node, scope, None)
                for each in classes:
                    self._resolver.resolve_class(each)
                return [LocalClass(classes[0])]
        return [*notes_inside(node), self._simple(node, scope)]

    def _simple(self, node: Node, scope: Scope) -> Stmt:
        def value() -> Expr:
            return self._expressions.value(parts(node)[0], scope)

        match node.type:
            case "expression_statement":
                return Evaluate(value())
            case "explicit_constructor_invocation":
                return Evaluate(self._expressions.constructor_call(node, scope))
            case "return_statement":
                return Return(convert(value(), self._method.result) if parts(node) else None)
            case "throw_statement":
                return Throw(value())
            case "break_statement" | "continue_statement":
                return self._jump(node)
        raise Untranslatable(too_new(node))

    def _jump(self, node: Node) -> Stmt:
        label = "".join(map(text_of, parts(node)))
        continues = node.type == "continue_statement"
        kinds = (Loop, ForEach) if continues else (Loop, ForEach, Switch)
        for target, labels in reversed(self._targets):
            if label in labels if label else isinstance(target, kinds):
                return Jump(target, continues, label)
        raise Untranslatable("this jump has nowhere to go")

    def _variable(self, declaration: Node, declarator: Node, scope: Scope) -> Variable:
        name = text_of(part(declarator, "name"))
        type_ = self._program.declared_type(declaration, declarator, scope)
        scope.variables[name] = Variable(name, type_, owner=scope.cls)
        return scope.variables[name]

    def _declaration(self, node: Node, scope: Scope) -> list[Stmt]:
        made: list[Stmt] = []
        for declarator in node.children_by_field_name("declarator"):
            variable, value = self._variable(node, declarator, scope), None
            try:
                if given := declarator.child_by_field_name("value"):
                    value = self._expressions.initial_value(given, variable.type, scope)
                    variable.constant = value.constant if "final" in modifiers(node) else None
            except Untranslatable as error:
                value = Failure(variable.type, untranslated(error, declarator, scope.cls))
            made.append(Declare(variable, value))
        return made

    def _test(self, node: Node, scope: Scope) -> Expr:
        return convert(self._expressions.value(node, scope), "boolean")

    def _branch(self, owner: Node, body: Node, scope: Scope, after: Node | None) -> list[Stmt]:
        """The body of a statement, with the comments that stand between `after` and the body."""
        start = after.end_byte if after else body.start_byte
        between = (e for e in owner.children if start <= e.start_byte < body.start_byte)
        notes = [note(each) for each in between if each.type in COMMENTS]
        return [*notes, *self._statement(body, scope.block())]

    def _if(self, node: Node, scope: Scope) -> list[Stmt]:
        test, yes = part(node, "condition"), part(node, "consequence")
        made = If(self._test(test, scope), self._branch(node, yes, scope, test), [])
        if no := node.child_by_field_name("alternative"):
            word = next(each for each in node.children if each.type == "else")
            before = [e for e in node.children if yes.end_byte <= e.start_byte < word.start_byte]
            notes = [note(each) for each in before]
            made.yes += (each for each in notes if each.trailing)
            made.no = [each for each in notes if not each.trailing]
            made.no += self._branch(node, no, scope, word)
        later = [each for each in node.children if each.start_byte >= test.end_byte]
        early = [note(e) for e in node.children if e.type in COMMENTS and e not in later]
        return [*early, *notes_inside(test), made]

    def _loop(self, node: Node, scope: Scope, labels: tuple[str, ...]) -> list[Stmt]:
        loop = Loop(test_last=node.type == "do_statement")
        for each in node.children_by_field_name("init"):
            if each.type == "local_variable_declaration":
                loop.start += self._declaration(each, scope)
            else:
                loop.start.append(Evaluate(self._expressions.value(each, scope)))
        if test := node.child_by_field_name("condition"):
            loop.test = self._test(test, scope)
        for each in node.children_by_field_name("update"):
            loop.step.append(Evaluate(self._expressions.value(each, scope)))
        self._targets.append((loop, list(labels)))
        return self._with_body(loop, node, scope)

    def _for_each(self, node: Node, scope: Scope, labels: tuple[str, ...]) -> list[Stmt]:
        array = self._expressions.value(part(node, "value"), scope)
        loop = ForEach(self._variable(node, node, scope), array)
        if array.type != ArrayOf(loop.variable.type):
            raise Untranslatable(too_new(node))
        self._targets.append((loop, list(labels)))
        return self._with_body(loop, node, scope)

    def _with_body(self, loop: Loop | ForEach, node: Node, scope: Scope) -> list[Stmt]:
        body = part(node, "body")
        before = node.children[: node.children.index(body)]
        heading_end = next(each for each in before[::-1] if each.type not in COMMENTS)
        loop.body = self._branch(node, body, scope, heading_end)
        return [*notes_inside(node, [body, *before[before.index(heading_end) + 1 :]]), loop]

    def _switch(self, node: Node, scope: Scope, labels: tuple[str, ...]) -> list[Stmt]:
        made = Switch(self._expressions.value(part(node, "condition"), scope))
        self._targets.append((made, list(labels)))
        groups = part(node, "body").named_children
        if rule := next((each for each in groups if each.type == "switch_rule"), None):
            raise Untranslatable(too_new(rule), rule)
        items = [e for each in groups for e in (each.named_children or [each])]
        case = Case([], False, [], [])
        for item in with_notes(items):
            if isinstance(item, Note):
                case.body.append(item)
            elif item.type != "switch_label":
                case.body += self._statement(item, scope)
            else:
                case = self._next_case(made, case)
                case.notes += notes_inside(item)
                case.is_default |= not parts(item)
                case.labels += (self._expressions.value(each, scope) for each in parts(item))
                if any(each.constant is None for each in case.labels):
                    raise Untranslatable("a case label must be a constant", item)
        return [*notes_inside(node, [part(node, "body")]), *([] if made.cases else case.body), made]

    def _next_case(self, switch: Switch, case: Case) -> Case:
        """The case to which the next label belongs. Comments just above a label go with it."""
        if switch.cases and not without_notes(case.body):
            case.notes += (each for each in case.body if isinstance(each, Note) and each.text)
            case.body = []
            return case
        notes: list[Note] = []
        while case.body and isinstance(last := case.body[-1], Note):
            if last.trailing and switch.cases:
                break
            notes[:0] = [last] if last.text else []
            case.body.pop()
        switch.cases.append(Case([], False, [], notes))
        return switch.cases[-1]

    def _labelled(self, node: Node, scope: Scope, labels: tuple[str, ...]) -> list[Stmt]:
        labels, inner = (*labels, text_of(node.children[0])), node.children[-1]
        notes = notes_inside(node, [inner])
        if inner.type in _TARGETS:
            return [*notes, *self._statement(inner, scope, labels)]
        made = Labelled()
        self._targets.append((made, list(labels)))
        made.body = self._statement(inner, scope)
        return [*notes, made]

    def _try(self, node: Node, scope: Scope) -> list[Stmt]:
        made = Try(self._statement(part(node, "body"), scope), [], None)
        for clause in parts(node)[1:]:
            if clause.type == "finally_clause":
                made.final = self._statement(parts(clause)[0], scope)
            elif catch := self._catch(clause, scope.block()):
                made.catches.append(catch)
        return [*notes_inside(node), made]

    def _catch(self, node: Node, scope: Scope) -> Catch | None:
        parameter = parts(node)[0]
        named = next(parts(each) for each in parts(parameter) if each.type == "catch_type")
        types = [self._program.type_of(each, scope) for each in named]
        classes = [each for each in types if isinstance(each, JavaClass)]
        if missing := [each for each in classes if each.missing]:
            untranslated(
                Untranslatable(f"{lacking(missing[0])}, so nothing throws it"), node, scope.cls
            )
            return None
        common = next(e for e in classes[0].superclasses if all(e in c.supertypes for c in classes))
        variable = Variable(text_of(part(parameter, "name")), common, owner=scope.cls)
        scope.variables[variable.name] = variable
        return Catch(variable, classes, self._statement(part(node, "body"), scope))
