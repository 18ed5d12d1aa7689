"""Resolves the parser's expressions to typed nodes."""

from collections.abc import Callable

from tree_sitter import Node

from emulator.port.java import constants, operators
from emulator.port.java.failures import untranslated
from emulator.port.java.model import (
    PRIMITIVES,
    ArrayOf,
    Field,
    JavaClass,
    Method,
    Type,
    Variable,
    array_of,
    innermost,
)
from emulator.port.java.notes import note, notes_inside
from emulator.port.java.operators import convert
from emulator.port.java.program import JavaProgram, count_brackets, lacking, too_new
from emulator.port.java.scope import Scope, choose, find_field, find_methods
from emulator.port.java.source import COMMENTS, Untranslatable, line_of, part, parts, text_of
from emulator.port.java.tree import (
    After,
    ArrayItem,
    ArrayLiteral,
    Call,
    ClassLiteral,
    Evaluate,
    Expr,
    Failure,
    FieldUse,
    InstanceOf,
    Length,
    Literal,
    Local,
    New,
    NewArray,
    This,
    walk,
)

_BOXES: dict[Type, str] = {each: each.title() for each in PRIMITIVES}
_BOXES.update({"int": "Integer", "char": "Character"})

Meaning = Expr | JavaClass | str
"""What a dotted name stands for: a value, a class, or else a package."""


class ExpressionResolver:
    """Resolves one program's expressions.

    `resolve_field` gives a field its value, which may be a constant, and `resolve_class` resolves
    the code of a class that stands in a method.
    """

    def __init__(
        self,
        program: JavaProgram,
        resolve_field: Callable[[Field], None],
        resolve_class: Callable[[JavaClass], None],
    ) -> None:
        self._program = program
        self._resolve_field, self._resolve_class = resolve_field, resolve_class

    def value(self, node: Node, scope: Scope) -> Expr:
        try:
            meaning = self._meaning(node, scope)
            if not isinstance(meaning, Expr):
                raise _unknown(meaning)
        except Untranslatable as error:
            error.line = error.line or line_of(node)
            raise
        return meaning

    def initial_value(self, node: Node, type_: Type, scope: Scope) -> Expr:
        """What a variable of this type is given, which may be an array's items in braces."""
        if node.type != "array_initializer":
            return convert(self.value(node, scope), type_)
        if not isinstance(type_, ArrayOf):
            raise Untranslatable(f"{type_} is not an array", node)
        made, line = ArrayLiteral(type_, [], set(), {}), node.start_point[0]
        for each in node.named_children:
            at = len(made.items)
            if each.type in COMMENTS:
                made.notes.setdefault(at, []).append(note(each))
                continue
            if each.type != "array_initializer" and (inside := notes_inside(each)):
                made.notes.setdefault(at, []).extend(inside)
            if each.start_point[0] > line:
                made.breaks.add(at)
            line = each.end_point[0]
            made.items.append(self.initial_value(each, type_.element, scope))
        return made

    def _meaning(self, node: Node, scope: Scope) -> Meaning:
        def value(name: str) -> Expr:
            return self.value(part(node, name), scope)

        match node.type:
            case "identifier":
                return self._name(text_of(node), scope)
            case "field_access":
                return self._member(node, scope)
            case "this":
                return This(scope.cls)
            case "parenthesized_expression":
                return self.value(parts(node)[0], scope)
            case "method_invocation":
                return self._call(node, scope)
            case "binary_expression":
                return operators.binary(part(node, "operator").type, value("left"), value("right"))
            case "unary_expression":
                return operators.unary(part(node, "operator").type, value("operand"))
            case "assignment_expression":
                sign = part(node, "operator").type[:-1]
                return operators.assign(sign, value("left"), value("right"))
            case "update_expression":
                sign = next(each.type[0] for each in node.children if not each.is_named)
                target, one = self.value(parts(node)[0], scope), Literal("int", "1", constant=1)
                return operators.assign(sign, target, one, postfix=node.children[0].is_named)
            case "ternary_expression":
                test, yes, no = map(value, ("condition", "consequence", "alternative"))
                return operators.conditional(test, yes, no, self._program.object)
            case "cast_expression":
                return self._cast(value("value"), node, scope)
            case "instanceof_expression":
                tested = self.known_type(part(node, "right"), scope)
                return InstanceOf("boolean", value("left"), tested)
            case "array_access":
                if not isinstance((array := value("array")).type, ArrayOf):
                    raise Untranslatable(f"{array.type} is not an array")
                return ArrayItem(array.type.element, array, convert(value("index"), "int"))
            case "object_creation_expression":
                return self._new(node, scope)
            case "array_creation_expression":
                return self._new_array(node, scope)
            case "class_literal":
                named = self.known_type(parts(node)[0], scope)
                return ClassLiteral(self._program.library["java.lang.Class"], named)
        return self._literal(node)

    def _cast(self, value: Expr, node: Node, scope: Scope) -> Expr:
        try:
            type_ = self.known_type(part(node, "type"), scope)
        except Untranslatable as error:  # The value is still worked out, and that may throw first.
            missing = self._program.type_of(part(node, "type"), scope)
            return After(missing, value, Failure(missing, untranslated(error, node, scope.cls)))
        if value.type is self._program.object and type_ in _BOXES:  # Decompilers write this.
            box = self._program.library[f"java.lang.{_BOXES[type_]}"]
            return Call(type_, box.methods[f"{type_}Value"][0], operators.cast(value, box), [])
        return operators.cast(value, type_)

    def _literal(self, node: Node) -> Expr:
        kind, text = node.type, text_of(node)
        if kind.endswith("integer_literal"):
            type_, whole = constants.integer_literal(text)
            return Literal(type_, text, constant=whole)
        if kind.endswith("floating_point_literal"):
            type_, real = constants.real_literal(text)
            return Literal(type_, text, constant=real)
        if kind in ("true", "false"):
            return Literal("boolean", text, constant=kind == "true")
        if kind == "null_literal":
            return Literal("null", text)
        if kind == "string_literal" and not text.startswith('"""'):
            return Literal(self._program.string, text, constant=constants.text_literal(text))
        if kind != "character_literal":
            raise Untranslatable(too_new(node))
        if len(character := constants.text_literal(text)) != 1:
            raise Untranslatable(f"{text} is not one character: check --encoding")
        return Literal("char", text, constant=ord(character))

    def known_type(self, node: Node, scope: Scope) -> Type:
        """A type that the code needs at run time, so that it must not be missing."""
        type_ = self._program.type_of(node, scope)
        if isinstance(cls := innermost(type_), JavaClass) and cls.missing:
            raise Untranslatable(lacking(cls), node)
        return type_

    def _name(self, name: str, scope: Scope) -> Meaning:
        for each in scope.outwards():
            if variable := each.variables.get(name):
                return Local(variable.type, variable, constant=variable.constant)
            if each.is_class and (field := find_field(each.cls, name, scope.cls)):
                return self._field(field, This(each.cls), bare=True)
        assert scope.cls.unit is not None
        return self._program.find_type(name, scope, scope.cls.unit) or name

    def _field(self, field: Field, target: Expr | None, bare: bool = False) -> Expr:
        if "final" in field.modifiers:
            self._resolve_field(field)
        constant = field.constant if bare or field.static else None
        use = FieldUse(field.type, field, None if field.static else target, bare, constant=constant)
        return _after(target, use) if field.static else use

    def _qualifier(self, node: Node, scope: Scope) -> tuple[Meaning, Type | None]:
        """What stands before the dot of a member, and the type in which to look for the member."""
        before = part(node, "object")
        if before.type == "super":
            return This(scope.cls), scope.cls.parent
        meaning = self._meaning(before, scope)
        if isinstance(meaning, Expr) and meaning.type in PRIMITIVES and scope.cls.unit:
            # In decompiled code, a number may have the name of the class that is meant.
            meaning = self._program.find_type(text_of(before), scope, scope.cls.unit) or meaning
        if isinstance(meaning, JavaClass) and any(each.type == "super" for each in node.children):
            return This(meaning), meaning.parent
        inside = meaning.type if isinstance(meaning, Expr) else meaning
        if isinstance(inside, JavaClass) and inside.missing:
            raise Untranslatable(lacking(inside))
        return meaning, None if isinstance(meaning, str) else inside

    def _member(self, node: Node, scope: Scope) -> Meaning:
        (before, inside), name = self._qualifier(node, scope), text_of(part(node, "field"))
        if isinstance(before, str):
            return self._program.find_qualified(f"{before}.{name}") or f"{before}.{name}"
        if isinstance(before, Expr) and isinstance(inside, ArrayOf) and name == "length":
            return Length("int", before)
        if isinstance(inside, JavaClass):
            if name == "this":
                return This(inside)
            if field := find_field(inside, name, scope.cls):
                return self._field(field, before if isinstance(before, Expr) else None)
            if nested := self._program.member_type(inside, name):
                return nested
        raise Untranslatable(f"{inside} has no field {name}")

    def _arguments(self, node: Node, scope: Scope) -> list[Expr]:
        return [self.value(each, scope) for each in parts(part(node, "arguments"))]

    def _call(self, node: Node, scope: Scope) -> Expr:
        name = text_of(part(node, "name"))
        if node.child_by_field_name("object") is None:
            around = [each.cls for each in scope.outwards() if each.is_class]
            inside = next((e for e in around if find_methods(e, name, scope.cls)), scope.cls)
            target: Expr | None = This(inside)
        else:
            before, type_ = self._qualifier(node, scope)
            if isinstance(before, str):
                raise _unknown(before)
            inside = type_ if isinstance(type_, JavaClass) else self._program.object
            target = before if isinstance(before, Expr) else None
        methods = find_methods(inside, name, scope.cls)
        if inside.is_interface:  # It has the methods of Object too.
            shared = find_methods(self._program.object, name, scope.cls)
            methods = shared + [
                e for e in methods if all(e.signature != o.signature for o in shared)
            ]
        method, arguments = _match(methods, self._arguments(node, scope), f"{inside}.{name}")
        if method.static:
            return _after(target, Call(method.result, method, None, arguments))
        through_super = any(each.type == "super" for each in node.children)
        return Call(method.result, method, target, arguments, through_super)

    def _new(self, node: Node, scope: Scope) -> Expr:
        first, named = node.children[0], part(node, "type")
        outer = self.value(first, scope) if first.is_named else None
        if outer and isinstance(outer.type, JavaClass):
            cls: Type | None = self._program.member_type(outer.type, text_of(named))
        else:
            cls = self.known_type(named, scope)
        if not isinstance(cls, JavaClass):
            raise Untranslatable(f"{text_of(named)} is not a class")
        arguments = self._arguments(node, scope)
        built = self._program.object if cls.is_interface else cls
        method, arguments = _match(built.constructors, arguments, f"constructor {cls}")
        outer = outer or self._enclosing(built, scope)
        if (body := parts(node)[-1]).type != "class_body":
            return New(cls, method, outer, arguments)
        classes = self._program.declare_local(body, scope, cls)
        passed = [*([outer] if outer else []), *arguments]
        classes[0].constructors.append(_forwarding(classes[0], method, outer))
        for each in classes:
            self._resolve_class(each)
        return New(classes[0], classes[0].constructors[0], None, passed)

    def _enclosing(self, cls: JavaClass, scope: Scope, skip: int = 0) -> Expr | None:
        """The object to which a new object of a member class belongs, if it needs one."""
        if not takes_outer(cls):
            return None
        around = [each.cls for each in scope.outwards() if each.is_class][skip:]
        for each in around:
            if cls.outer in each.supertypes:
                return This(each)
        raise Untranslatable(f"{cls} needs an enclosing {cls.outer}")

    def constructor_call(self, node: Node | None, scope: Scope) -> Expr:
        """A `this(...)` or `super(...)`. With no node it is the `super()` that Java implies."""
        is_super = node is None or part(node, "constructor").type == "super"
        cls = scope.cls.parent if is_super else scope.cls
        assert cls is not None
        arguments = self._arguments(node, scope) if node else []
        method, arguments = _match(cls.constructors, arguments, f"constructor {cls}")
        if given := node and node.child_by_field_name("object"):
            outer: Expr | None = self.value(given, scope)
        else:
            outer = self._enclosing(cls, scope, skip=1)
        return Call("void", method, outer, arguments, is_super)

    def _new_array(self, node: Node, scope: Scope) -> Expr:
        brackets = node.children_by_field_name("dimensions")
        sized = [parts(each)[0] for each in brackets if each.type == "dimensions_expr"]
        element = self._program.type_of(part(node, "type"), scope)
        type_ = array_of(element, sum(map(count_brackets, brackets)))
        if items := node.child_by_field_name("value"):
            return self.initial_value(items, type_, scope)
        return NewArray(type_, [convert(self.value(each, scope), "int") for each in sized])


def takes_outer(cls: JavaClass) -> bool:
    """Whether a class's constructors are given the enclosing object. A local class sees it."""
    return cls.is_inner and cls.outer is not None and cls.outer.nested.get(cls.name) is cls


def _forwarding(cls: JavaClass, method: Method, outer: Expr | None) -> Method:
    """The constructor of an anonymous class, which passes its arguments to `method`."""
    parameters = [Variable(each.name, each.type, owner=cls) for each in method.parameters]
    first = [Variable("enclosing", outer.type, owner=cls)] if outer else []
    values: list[Expr] = [Local(each.type, each) for each in first + parameters]
    call = Call("void", method, values[0] if outer else None, values[len(first) :], True)
    return Method("<init>", first + parameters, "void", cls, {"public"}, body=[Evaluate(call)])


def _match(methods: list[Method], arguments: list[Expr], name: str) -> tuple[Method, list[Expr]]:
    method = choose(methods, [each.type for each in arguments], name)
    return method, list(map(convert, arguments, method.signature))


def _after(target: Expr | None, value: Expr) -> Expr:
    """A use of a static member through an object, which is still worked out if it may act."""
    if target is None or all(isinstance(e, This | Local | FieldUse) for e in walk([target])):
        return value
    return After(value.type, target, value)


def _unknown(meaning: JavaClass | str) -> Untranslatable:
    if isinstance(meaning, JavaClass) and not meaning.missing:
        return Untranslatable(f"{meaning} is a class, not a value")
    return Untranslatable(f"{meaning} is neither in the source nor in pymidp's API")
