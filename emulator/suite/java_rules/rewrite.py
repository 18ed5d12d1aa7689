"""Changes a module's syntax tree so that its code follows Java's rules."""

import __future__

import ast
import itertools
import sys
import warnings
from types import CodeType
from typing import Any

from emulator.suite.java_rules.helpers import hidden
from emulator.suite.java_rules.late_imports import postpone_imports
from emulator.suite.syntax import (
    COMPREHENSIONS,
    FUNCTIONS,
    N,
    children,
    passed_through,
    placed,
    prepend,
    replace_children,
)

_ACTING = (ast.Call, ast.NamedExpr)


def apply_java_rules(tree: ast.Module) -> None:
    """Change a module in place."""
    postpone_imports(tree)
    _Rewriter().rewrite(tree)


def compile_by_java_rules(tree: ast.Module, filename: str) -> CodeType:
    """Compile a module's tree, once `apply_java_rules` has changed it."""
    # Python 3.14 warns of a `return` in a `finally`, which Java allows.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        # An annotation may name a class whose import has been put off.
        flags = __future__.annotations.compiler_flag
        return intern_literals(compile(tree, filename, "exec", flags, dont_inherit=True))


def intern_literals(code: CodeType) -> CodeType:
    """Make equal string literals one object in every module, so that `is` means Java's `==`."""

    def interned(value: object) -> object:
        if isinstance(value, CodeType):
            return intern_literals(value)
        if isinstance(value, tuple):
            return tuple(map(interned, value))
        return sys.intern(value) if isinstance(value, str) else value

    return code.replace(co_consts=tuple(map(interned, code.co_consts)))


class _Rewriter:
    def __init__(self) -> None:
        self._numbers = itertools.count()
        """Those of the outermost function, so that one is rewritten the same on its own."""

    def rewrite(self, tree: ast.Module) -> None:
        # Each node is listed with whether it is in a function, where hidden variables are allowed.
        nodes: list[tuple[ast.AST, bool, Any]] = [(tree, False, None)]
        for node, local, numbers in nodes:
            inner = local and not isinstance(node, (ast.ClassDef, *COMPREHENSIONS))
            is_function = isinstance(node, FUNCTIONS)
            if local or is_function:
                self._numbers = numbers = numbers or itertools.count()
                self._order_assignments(node)
            nodes += (
                (each, isinstance(each, ast.stmt) if is_function else inner, numbers)
                for each in children(node)
            )
        for node, local, numbers in reversed(nodes):
            self._numbers = numbers
            if not isinstance(node, ast.FormattedValue):  # Its format must stay an f-string.
                replace_children(node, _joined)
            self._change(node, local)

    def _change(self, node: ast.AST, local: bool) -> None:
        match node:
            case ast.Subscript() if not isinstance(node.ctx, ast.Del):
                self._refuse_negative(node, local)
            case ast.BinOp(ast.List([_]), ast.Mult()):
                node.right = passed_through(hidden("array_length"), node.right)
            case ast.FormattedValue(conversion=-1, format_spec=None):
                node.value = passed_through(hidden("text"), node.value)
            case ast.Call(func=ast.Attribute() as method) if local and _may_be_none(method.value):
                if any(isinstance(e, _ACTING) for each in node.args for e in ast.walk(each)):
                    first, again = self._twice(method.value)
                    test = ast.Compare(first, [ast.IsNot()], [ast.Constant(None)])
                    method.value = _at(ast.IfExp(test, again, _name("null")), method.value)
            case ast.ExceptHandler(type=ast.expr() as wanted):
                node.type = passed_through(hidden("catching"), wanted)
                if node.name:
                    prepend(node.body, f"{node.name} = {hidden('as_java')}({node.name})")

    def _refuse_negative(self, node: ast.Subscript, local: bool) -> None:
        match node.slice:
            case ast.Constant() | ast.Slice() | ast.Tuple() | ast.UnaryOp(operand=ast.Constant()):
                return  # Someone who writes `items[-1]` means the last item.
        if not local:
            node.value = passed_through(hidden("checked"), node.value)
            return
        container = node.value
        if not _is_path(container):
            node.value, container = self._twice(container)
        first, index = self._twice(node.slice)
        kind = ast.Attribute(first, "__class__", ast.Load())
        other = ast.Compare(kind, [ast.IsNot()], [_name("int")])
        fine = ast.BoolOp(ast.Or(), [other, ast.Compare(index, [ast.GtE()], [ast.Constant(0)])])
        refusal = ast.Call(_name("negative_index"), [container, index], [])
        node.slice = _at(ast.IfExp(fine, index, refusal), node.slice)

    def _twice(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """An expression that works a value out, and one that gives the same value again."""
        if isinstance(value, ast.Name):
            return value, value
        name = hidden(str(next(self._numbers)))
        first = ast.NamedExpr(ast.Name(name, ast.Store()), value)
        return _at(first, value), _at(ast.Name(name, ast.Load()), value)

    def _order_assignments(self, node: ast.AST) -> None:
        """Have the `a` and `i` of `a[i] = value` worked out before the value, in each body."""
        for field in () if isinstance(node, ast.ClassDef) else ("body", "orelse", "finalbody"):
            if isinstance(body := getattr(node, field, None), list):
                body[:] = [new for each in body for new in (*self._target_first(each), each)]

    def _target_first(self, statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Assign([ast.Subscript() | ast.Attribute() as target], value):
                assigns = any(isinstance(each, ast.NamedExpr) for each in ast.walk(statement))
                if isinstance(value, ast.Constant | ast.Name) and not assigns:
                    return []
            case _:
                return []
        made: list[ast.stmt] = []
        for field in ("value", "slice"):
            match part := getattr(target, field, None):
                case None | ast.Constant() | ast.Slice() | ast.Tuple():
                    continue
                case ast.UnaryOp(operand=ast.Constant()):
                    continue
            if assigns or not isinstance(part, ast.Name):
                name = hidden(str(next(self._numbers)))
                made.append(_at(ast.Assign([ast.Name(name, ast.Store())], part), statement))
                setattr(target, field, placed(ast.Name(name, ast.Load()), part))
        return made


def _joined(value: ast.expr) -> ast.expr:
    if isinstance(value, ast.JoinedStr):
        return passed_through(hidden("new_string"), value)
    return value


def _may_be_none(receiver: ast.expr) -> bool:
    match receiver:
        case ast.Name("self") | ast.Call(ast.Name("super")):
            return False
    return True


def _is_path(value: ast.expr) -> bool:
    """Whether an expression is a name or `a.b.c`, which can be worked out twice."""
    while isinstance(value, ast.Attribute):
        value = value.value
    return isinstance(value, ast.Name)


def _name(helper: str) -> ast.Name:
    return ast.Name(hidden(helper), ast.Load())


def _at(new: N, old: ast.stmt | ast.expr) -> N:
    """Give the new parts of some code the place of the author's, whose own parts keep theirs."""
    waiting: list[ast.AST] = [new]
    for node in waiting:
        if not hasattr(node, "lineno"):
            ast.copy_location(node, old)
            waiting += ast.iter_child_nodes(node)
    return new
