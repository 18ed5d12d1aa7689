"""Writes expressions.

Java can assign in the middle of an expression. Python can only do that to a local variable, so any
other assignment becomes a statement before the one that it is part of. Values that Java would have
worked out earlier are then saved in variables first.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from emulator.port.analysis.nulls import Null
from emulator.port.java.constants import COMPARISONS
from emulator.port.java.model import (
    BITS,
    NUMBERS,
    OBJECT,
    REALS,
    ArrayOf,
    JavaClass,
    Method,
    is_named,
    is_reference,
)
from emulator.port.java.tree import (
    After,
    ArrayItem,
    ArrayLiteral,
    Assign,
    Binary,
    Call,
    Cast,
    ClassLiteral,
    Concat,
    Conditional,
    Convert,
    Current,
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
    Unary,
    unconverted,
    walk,
)
from emulator.port.python import arithmetic, arrays, calls, conditions, local_classes, text
from emulator.port.python.arithmetic import constant, tight
from emulator.port.python.assignments import Assignments
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment, Level, comparison, negated, operation
from emulator.port.python.lines import Line
from emulator.port.python.order import can_wait
from emulator.port.python.untranslated import failure_lines

_MAX_BRACKETS = 50
"""Python refuses 200 brackets inside each other, and the loader adds some."""


@dataclass(eq=False)
class Written(Expr):
    """An expression whose Python is known already."""

    code: Fragment


class ExpressionWriter:
    """Writes the expressions of one function."""

    def __init__(self, context: Context) -> None:
        self._context, self._facts = context, context.facts
        self.assignments = Assignments(context, self.operands, self.value)

    def value(self, node: Expr) -> Fragment:
        """An expression's value, exactly as Java has it."""
        return tight(self._context, self._loose(node), node.type)

    def operands(
        self, nodes: Sequence[Expr], write: Callable[[Expr], Fragment] | None = None
    ) -> list[Fragment]:
        """Write values that Java works out in this order."""
        codes: list[Fragment] = []
        settled = 0  # The values before this one are saved already, or can wait until the end.
        for at, node in enumerate(nodes):
            with self._context.apart() as before:
                code = (write or self.value)(node)
            for earlier in range(settled, at if before else 0):
                if not can_wait(nodes[earlier], nodes[at:]):
                    codes[earlier] = self._context.spill(codes[earlier])
            settled = at if before else settled
            self._context.lines += before
            codes.append(code)
        return codes

    def _loose(self, node: Expr) -> Fragment:
        """An expression whose integer result may still need wrapping."""
        code = self._write(node)
        if len(code.text) > 2 * _MAX_BRACKETS and self._context.defined is None:
            steps = (1 if each in "([" else -1 for each in re.findall(r"[][()]", code.text))
            if max(accumulate(steps), default=0) > _MAX_BRACKETS:
                return self._context.spill(code)
        return code

    def _write(self, node: Expr) -> Fragment:
        context = self._context
        match node:
            case Literal() if node.constant is None:
                return Fragment("None")
            case Literal():
                return constant(context, node.constant, node.type, node.text)
            case Local():
                return Fragment(context.variable(node.variable))
            case This(JavaClass() as cls):
                return context.this(cls)
            case FieldUse():
                return self._field(node)
            case ArrayItem():
                return self.assignments.element(*self.operands([node.array, node.index]))
            case Length():
                return Fragment("len").call([self.value(node.array)])
            case Call():
                return self._call(node)
            case New():
                return self._new(node)
            case NewArray():
                return arrays.new_array(context, node, self.operands(node.lengths))
            case ArrayLiteral():
                return arrays.array_literal(context, node, self.operands(node.items))
            case Unary(_, "!"):
                return negated(self.value(node.operand))
            case Unary():
                return arithmetic.unary(context, node, self._loose(node.operand))
            case Binary():
                return self._binary(node)
            case Concat() if node.constant is not None and self._facts.features.string_identity:
                return constant(context, node.constant, node.type)
            case Concat():
                pieces = text.in_order(node)
                return text.joined(context, pieces, self.operands(pieces))
            case Convert():
                return self._convert(node)
            case Conditional():
                return self._conditional(node)
            case Assign():
                return self.assignments.as_value(node)
            case Current():
                return self.assignments.current(node)
        return self._rare(node)

    def _rare(self, node: Expr) -> Fragment:
        context = self._context
        match node:
            case Cast():
                cls = arrays.python_class(context, node.type)
                return context.helper("cast", cls, self.value(node.operand))
            case InstanceOf() if is_named(node.tested, OBJECT):
                return comparison(self.value(node.operand), "is not", Fragment("None"))
            case InstanceOf(tested=JavaClass(is_local=True)):
                cls = context.api("Class").dot("of").call([arrays.java_class(context, node.tested)])
                return cls.dot("isInstance").call([self.value(node.operand)])
            case InstanceOf():
                cls = arrays.python_class(context, node.tested)
                return Fragment("isinstance").call([self.value(node.operand), cls])
            case ClassLiteral():
                return context.api("Class").dot("of").call([arrays.java_class(context, node.named)])
            case After():
                self.discard(node.first)
                return self._loose(node.value)
            case Written():
                return node.code
            case Failure():
                context.lines += failure_lines(context, node.statement)
                return arrays.default(context, node.type)
        raise AssertionError(node)

    def discard(self, node: Expr) -> None:
        """Write an expression as a statement."""
        if isinstance(node, Assign):
            self.assignments.as_statement(node)
        elif isinstance(node, After):
            self.discard(node.first)
            self.discard(node.value)
        elif isinstance(node, Call):
            code = self._call(node, used=False)
            self._context.add(code.text if code.text.endswith(")") else f"_ = {code}")
        else:
            self._context.add(
                f"{'' if isinstance(node, New | Written) else '_ = '}{self.value(node)}"
            )

    def _field(self, node: FieldUse) -> Fragment:
        context, field = self._context, node.field
        name = self._facts.names.of(field)
        if context.defined is not None:
            if field in context.defined:
                return Fragment(name)
            if node.target or not context.module.can_use_on_import(field.owner):
                return constant(context, node.constant, node.type)
        elif node.bare and node.constant is not None and self._is_on_self(node):
            return Fragment("self").dot(name)
        owner = (
            self.value(node.target) if node.target else Fragment(context.class_name(field.owner))
        )
        if field.owner.is_api and field.type == ArrayOf("byte"):
            return context.helper("signed_view", owner.dot(name))
        return owner.dot(name)

    def _is_on_self(self, node: FieldUse) -> bool:
        """Whether a constant can be written `self.NAME`."""
        context = self._context
        if context.static or context.shares_self or node.field.owner not in context.cls.supertypes:
            return False
        return not self._facts.names.is_hidden(node.field, context.cls)

    def _call(self, node: Call, used: bool = True) -> Fragment:
        codes = self._arguments(node.method, [*filter(None, [node.target]), *node.arguments])
        target = codes.pop(0) if node.target else None
        code = calls.call(self._context, node, target, codes)
        if node.method.owner.is_api and used:
            return calls.api_result(self._context, node, code)
        return code

    def _arguments(self, method: Method, values: list[Expr]) -> list[Fragment]:
        if not method.owner.is_api:
            return self.operands(values)

        def write(node: Expr) -> Fragment:
            inner = node.operand if isinstance(node, Convert) else node
            if inner.type == "char" and method.name in ("indexOf", "lastIndexOf"):
                return self.value(inner if node is values[1] else node)
            if isinstance(inner, New) and local_classes.can_be_function(inner, method, self._facts):
                return local_classes.define_function(self._context, inner.method.owner)
            # The API takes a colour signed or unsigned.
            is_colour = method.name in ("setColor", "setARGBColor") and len(values) == 2
            return (
                replace(self._loose(node), loose=False)
                if is_colour and node.constant
                else self.value(node)
            )

        return self.operands(values, write)

    def _new(self, node: New) -> Fragment:
        context, cls = self._context, node.method.owner
        waits = self._facts.initialisers.is_lazy(cls) and cls not in context.cls.superclasses
        if waits and cls.name and any(map(self._has_effects, walk(node.arguments))):
            # Java initialises a class before it works out the constructor's arguments.
            context.add(context.helper("initialize", context.class_name(cls)).text)
        codes = self._arguments(node.method, [*filter(None, [node.outer]), *node.arguments])
        if node.outer and self._facts.nulls.of(node.outer) != Null.NEVER:
            codes[0] = context.helper("as_object", codes[0])  # It throws for None.
        if not cls.name:
            local_classes.define(context, cls)
        return calls.new(
            context, node, local_classes.constructor_name(node.method, self._facts), codes
        )

    def _has_effects(self, node: object) -> bool:
        """Whether a node may do something whose order with a static initialiser shows."""
        if isinstance(node, Call | New):
            method = node.method
            return not (method.name.startswith("get") or method.label == "Command.<init>")
        return isinstance(node, Assign)

    def _binary(self, node: Binary) -> Fragment:
        sign, type_ = node.operator, node.left.type
        if sign in ("&&", "||"):
            return self._short_circuit(node)
        if sign in COMPARISONS:
            return self._comparison(node)
        if type_ == "boolean":
            left, right = self.operands([node.left, node.right])
            if sign != "^" and can_wait(node.right, []):  # Then skipping it changes nothing.
                return conditions.joined(left, "and" if sign == "&" else "or", right)
            return operation(left, sign, right)
        left, right = self.operands([node.left, node.right], self._loose)
        if type_ in REALS:
            left, right = self._mixed(left, right, either=sign == "/")
        return arithmetic.binary(self._context, node, left, right)

    def _mixed(self, left: Fragment, right: Fragment, either: bool) -> tuple[Fragment, Fragment]:
        """Two floats, without the `float(...)` that Python would do for itself."""
        plain = right.number or right
        return (left.number or left if either or plain is right else left), plain

    def _comparison(self, node: Binary) -> Fragment:
        sign, pair = node.operator, [node.left, node.right]
        if (
            all(map(arithmetic.is_written_out, map(unconverted, pair)))
            and node.constant is not None
        ):
            return Fragment(str(node.constant))
        if isinstance(node.left, Literal) and node.left.type in ("null", "boolean"):
            pair.reverse()
        if isinstance(pair[1], Literal) and pair[1].type == "boolean":
            same = pair[1].constant == (sign == "==")
            return self.value(pair[0]) if same else negated(self.value(pair[0]))
        match pair, sign:
            case [Binary("int" | "long", "%") as rest, Expr(constant=0)], "==" | "!=":
                # Whether it is zero does not depend on which way the division rounds.
                a, b = self.operands([rest.left, rest.right])
                return comparison(operation(a, "%", b), sign, Fragment("0"))
        left, right = self.operands(pair)
        if not is_reference(node.left.type):
            if node.left.type in REALS:
                left, right = self._mixed(left, right, either=True)
            return comparison(left, sign, right, node.left.type in REALS)
        literal = any(each.text[0] in "\"'[" or each.text[:2] == 'f"' for each in (left, right))
        if literal:
            same_object = self._context.helper("same_object", left, right)
            return same_object if sign == "==" else negated(same_object)
        return comparison(left, "is" if sign == "==" else "is not", right)

    def _short_circuit(self, node: Binary) -> Fragment:
        context, word = self._context, "and" if node.operator == "&&" else "or"
        left = self.value(node.left)
        with context.apart() as before:
            right = self.value(node.right)
        if not before:
            return conditions.joined(left, word, right)
        result = context.spill(left, "test")
        before.append(Line(f"{result} = {right}"))
        context.lines.append(Line(f"if {result if word == 'and' else negated(result)}:", before))
        return result

    def _conditional(self, node: Conditional) -> Fragment:
        context, test = self._context, self.value(node.test)
        with context.apart() as first:
            yes = self.value(node.yes)
        with context.apart() as second:
            no = self.value(node.no)
        if first or second:
            name = context.fresh("value")
            context.lines.append(Line(f"if {test}:", [*first, Line(f"{name} = {yes}")]))
            context.lines.append(Line("else:", [*second, Line(f"{name} = {no}")]))
            return Fragment(name)
        if {yes.text, no.text} == {"True", "False"}:
            return test if yes.text == "True" else negated(test)
        if simple := conditions.min_or_max(node.test, test, yes, no):
            return simple
        return Fragment(
            f"{yes.within(Level.OR)} if {test.within(Level.OR)} else {no}", Level.CHOICE
        )

    def _convert(self, node: Convert) -> Fragment:
        if node.type not in NUMBERS:
            return self.value(node.operand)
        narrows = node.type in BITS and isinstance(node.operand, Literal)
        if narrows and node.type == "char":
            return constant(self._context, node.constant, "char")
        return arithmetic.convert(self._context, node, self._loose(node.operand))
