"""Compiles what a suspended function has left to do, since Python cannot make a frame mid-way.

    def run(self):                      def run(first, rest):
        n = 0                               self, n = rest.pop()
        while self.on:                      while rest or self.on:
            self.draw(n)                        if rest:
            sleep(20)  # Stopped here.              rest.pop()(rest.pop(), rest)
            n += 1                                  n += 1
                                                else:
                                                    self.draw(n); sleep(20); n += 1

`rest` is a stack of every frame's variables and function. Each frame takes its own, and calls the
next in place of the call in which it stopped. So the stack is empty once the thread is back where
it was, which is how a loop knows its first turn. Lines, columns and variables stay as they were,
so the new frame can be copied in its turn.

Python does not show the values that an expression has worked out so far. A function can go on only
if it can get them again, and if it keeps each open `for` and `with` in a variable.
"""

import __future__

import ast
import copy
import functools
import itertools
import warnings
from collections.abc import Iterable, Iterator
from types import CodeType
from typing import Any, NamedTuple

from emulator.checkpoint.graph import CannotCheckpoint
from emulator.checkpoint.sites import Path, nodes_on
from emulator.suite.java_rules.rewrite import intern_literals
from emulator.suite.syntax import FUNCTIONS, N, blocks_of, placed

REST, TOOLS, _FIRST, _ITEM = "__midp_rest__", "__midp_tools__", "__midp_first__", "__midp_item__"
ADDED_VARIABLES = (REST, TOOLS, _FIRST, _ITEM)

_SCOPES = (*FUNCTIONS, ast.Lambda, ast.ClassDef)
_IN_ORDER = (
    *(ast.Call, ast.keyword, ast.Attribute, ast.Subscript, ast.Slice, ast.BinOp, ast.UnaryOp),
    *(ast.Tuple, ast.List, ast.Starred, ast.Compare),
)
"""The nodes that work out each of their children once, in the order of their fields."""


class Tools:
    """What the compiled code needs of us, whichever built-ins it has."""

    @staticmethod
    def turns(iterator: Iterator[Any]) -> Iterator[Any]:
        """The turns of a `for` loop, starting with the one that is under way."""
        return itertools.chain([None], iterator)

    class Entered:
        """Stands in a `with` statement for a manager that has been entered already."""

        def __init__(self, manager: Any) -> None:
            self._manager = manager

        def __enter__(self) -> None:
            pass

        def __exit__(self, *error: Any) -> Any:
            return type(self._manager).__exit__(self._manager, *error)


class Rest(NamedTuple):
    """The statements that a function has left, and what they take for granted."""

    scopes: list[Any]
    """The function, last, and the classes and functions around it."""
    body: list[ast.stmt]
    read_again: set[str]
    """The variables that it reads a second time, which must not have changed since the first."""
    iterators: set[str]
    """The variables that must hold the iterators of its open loops."""


@functools.lru_cache(maxsize=256)
def rest_of(tree: ast.Module, path: Path) -> Rest:
    """What is left of the function that has stopped at a call, a `yield` or a `with`."""
    nodes = nodes_on(tree, path)
    starts = [at for at, node in enumerate(nodes) if isinstance(node, _SCOPES)]
    if not starts or not isinstance(nodes[starts[-1]], ast.FunctionDef | ast.Lambda):
        raise CannotCheckpoint("a module or a class is still being defined")
    start = starts[-1]
    _declared(nodes[start])
    cutter = _Cutter(nodes[start:], path[start:])
    return Rest([nodes[at] for at in starts], cutter.function(), cutter.names, cutter.iterators)


@functools.lru_cache(maxsize=256)
def compile_rest(
    tree: ast.Module,
    path: Path,
    original: CodeType,
    filename: str,
    variables: tuple[str, ...],
    cells: tuple[str, ...],
) -> CodeType:
    """The code of `rest_of`, which takes the stack, after the first argument for `super()`.

    It pops the values of `variables`, and shares `cells` with other functions.
    """
    scopes, body, *_ = rest_of(tree, path)
    own = {*original.co_varnames, *original.co_cellvars, *original.co_freevars}
    unset = own - {*variables, *cells, *ADDED_VARIABLES, "__class__"}
    shared = [name for name in cells if name != "__class__"]
    name = getattr(scopes[-1], "name", "function")
    lines = [
        f"def {name}({_FIRST}, {REST}):",
        *(f"global {each}" for each in _declared(scopes[-1])),
        *(f"nonlocal {each}" for each in shared),
        *(f"{each}: None" for each in sorted(unset) if each.isidentifier()),
        f"[{', '.join(variables)}] = {REST}.pop()",
    ]
    at = nodes_on(tree, path)[-1]
    inner = _statement("\n ".join(lines), at)
    inner.body += body
    # The scopes around it give it the same qualified names, private names and `super()`.
    for scope in reversed(scopes[:-1]):
        name = getattr(scope, "name", "function")
        head = f"class {name}" if isinstance(scope, ast.ClassDef) else f"def {name}()"
        inner = _with(_statement(f"{head}: pass", at), body=[inner])
    outer = _statement(f"def outer({', '.join([*shared, TOOLS])}): global {name}", at)
    outer.body.append(inner)
    flags = original.co_flags & __future__.annotations.compiler_flag
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        code = compile(ast.Module([outer], []), filename, "exec", flags, dont_inherit=True)
    while REST not in code.co_varnames:
        code = [each for each in code.co_consts if isinstance(each, CodeType)][-1]
    code = code.replace(co_name=original.co_name, co_qualname=original.co_qualname)
    return intern_literals(code)


def _declared(function: Any) -> list[str]:
    """A function's `global` names. Its declarations are taken out, as they must all come first."""
    if not hasattr(function, "global_names"):
        function.global_names = []
        waiting = [] if isinstance(function, ast.Lambda) else [function.body]
        for block in waiting:
            for at, node in enumerate(block):
                if isinstance(node, ast.Global | ast.Nonlocal):
                    function.global_names += node.names * isinstance(node, ast.Global)
                    block[at] = ast.copy_location(ast.Pass(), node)
                elif not isinstance(node, _SCOPES):
                    waiting += blocks_of(node)
    names: list[str] = function.global_names
    return names


class _Cutter:
    """Follows a path from a function to where it has stopped, and leaves out what has been run."""

    def __init__(self, nodes: list[Any], path: Path) -> None:
        self._nodes, self._path = nodes, path
        self._site = nodes[-1]
        self.names: set[str] = set()
        self.iterators: set[str] = set()
        self._assigned: list[str] = []
        """The names that `:=` assigns in the expression that is being cut."""

    def function(self) -> list[ast.stmt]:
        if self._path[0][0] != "body":
            raise self._refusal(0)
        if isinstance(self._nodes[0], ast.Lambda):
            return [ast.copy_location(ast.Return(self._whole_expression(1)), self._site)]
        return self._block(0)

    def _refusal(self, depth: int) -> CannotCheckpoint:
        place = f"the {self._path[depth][0]} of {type(self._nodes[depth]).__name__}"
        return CannotCheckpoint(f"it has stopped in {place}")

    def _block(self, depth: int) -> list[ast.stmt]:
        """What is left of the statements that the path goes into from the node at `depth`."""
        field, index = self._path[depth]
        assert index is not None
        left = self._statement(depth + 1)
        return left if _leaves(left) else left + getattr(self._nodes[depth], field)[index + 1 :]

    def _statement(self, depth: int) -> list[ast.stmt]:
        node = self._nodes[depth]
        if node is self._site:
            return self._entering(node)
        field = self._path[depth][0]
        match node, field:
            case ((ast.If() | ast.While() | ast.For()), "orelse") | (ast.If(), "body"):
                return self._block(depth)
            case ast.While() | ast.For(), "body":
                left = self._block(depth)
                return left if _leaves(left) and len(left) == 1 else [self._loop(node, left)]
            case ast.While(), "test":
                choice = self._parsed(f"0 if {REST} else 0")
                test = _with(choice, body=self._whole_expression(depth + 1), orelse=node.test)
                return [_with(node, test=test)]
            case ast.With(), "body":
                items = [self._entered(item) for item in node.items]
                return [_with(node, items=items, body=self._block(depth))]
            case ast.With(), "items" if self._path[depth : depth + 2] == _FIRST_MANAGER:
                item = _with(node.items[0], context_expr=self._whole_expression(depth + 2))
                return [_with(node, items=[item, *node.items[1:]])]
            case ast.Try(), "body":
                return [_with(node, body=self._block(depth))]
            case ast.Try(), "orelse":
                return _before_finally(node, self._block(depth))
            case ast.Try(), "handlers" if self._path[depth + 1][0] == "body":
                left = self._block(depth + 1)
                if _raises_again(left):
                    raise self._refusal(depth)
                return _before_finally(node, left)
            case ast.Match(), "cases" if self._path[depth + 1][0] == "body":
                return self._block(depth + 1)
            case ast.AugAssign(target=ast.Name(name)), "value":
                self.names.add(name)
                return [_with(node, value=self._whole_expression(depth + 1))]
            case (
                (ast.Assign() | ast.AnnAssign() | ast.Expr() | ast.Return(), "value")
                | (ast.If() | ast.Assert(), "test")
                | (ast.For(), "iter")
                | (ast.Match(), "subject")
                | (ast.Raise(), "exc")
            ):
                return [_with(node, **{field: self._whole_expression(depth + 1)})]
        raise self._refusal(depth)

    def _loop(self, node: ast.While | ast.For, left: list[ast.stmt]) -> ast.stmt:
        choice = _with(_statement(f"if {REST}: pass", self._site), body=left, orelse=node.body)
        if isinstance(node, ast.While):
            test = self._parsed(f"{REST} or 0")
            test.values[1] = node.test
            return _with(node, test=test, body=[choice])
        self.iterators.add(iterator := _variable_for(node.iter))
        loop: ast.For = _statement(f"for {_ITEM} in {TOOLS}.turns({iterator}): pass", self._site)
        take = _with(_statement(f"_ = {_ITEM}", self._site), targets=[node.target])
        choice.orelse = [take, *node.body]
        return _with(loop, body=[choice], orelse=node.orelse)

    def _entered(self, item: ast.withitem) -> ast.withitem:
        return ast.withitem(self._parsed(f"{TOOLS}.Entered({_variable_for(item.context_expr)})"))

    def _entering(self, node: ast.With) -> list[ast.stmt]:
        """A `with` whose `__enter__` has yet to return, as when it waits for a lock."""
        if len(node.items) > 1:
            raise CannotCheckpoint("it is entering one of several managers")
        [item] = node.items
        call = self._going_on(item.context_expr)
        first = ast.Assign([item.optional_vars], call) if item.optional_vars else ast.Expr(call)
        return [ast.copy_location(first, node), _with(node, items=[self._entered(item)])]

    def _whole_expression(self, depth: int) -> ast.expr:
        walked = ast.walk(self._nodes[depth])
        self._assigned = [each.target.id for each in walked if isinstance(each, ast.NamedExpr)]
        left: ast.expr = self._expression(depth)
        if self.names.intersection(self._assigned):
            raise self._refusal(depth - 1)
        return left

    def _expression(self, depth: int) -> Any:
        node = self._nodes[depth]
        if node is self._site:
            return self._going_on(node)
        field, index = self._path[depth]
        left = self._expression(depth + 1)
        match node:
            case ast.IfExp():
                return _with(node, test=left) if field == "test" else left
            case ast.BoolOp() if index is not None:
                later = node.values[index + 1 :]
                return _with(node, values=[left, *later]) if later else left
            case ast.NamedExpr():
                return _with(node, value=left)
            case ast.Compare() if index:
                raise self._refusal(depth)
            case _ if not isinstance(node, _IN_ORDER):
                raise self._refusal(depth)
        changes: dict[str, Any] = {}
        for name, value in ast.iter_fields(node):
            if name == field:
                earlier = value[:index] if index is not None else []
                again = [self._again(each, depth) for each in earlier]
                changes[name] = left if index is None else [*again, left, *value[index + 1 :]]
                break
            if isinstance(value, list) and name != "ops":
                changes[name] = [self._again(each, depth) for each in value]
            elif isinstance(value, ast.Attribute) and name == "func":
                # Only the method is looked up again, and methods stay the same.
                changes[name] = _with(value, value=self._again(value.value, depth))
            elif isinstance(value, ast.expr):
                changes[name] = self._again(value, depth)
        return _with(node, **changes)

    def _again(self, node: ast.AST, depth: int) -> Any:
        """An expression for the value that `node` had, which was waiting on Python's stack."""
        match node:
            case ast.Constant() | ast.UnaryOp(operand=ast.Constant()):
                return node
            case ast.Name(name):
                self.names.add(name)
                return node
            case ast.NamedExpr(ast.Name(name)) if self._assigned.count(name) == 1:
                return ast.copy_location(ast.Name(name, ast.Load()), node)
            case ast.keyword(arg=str()):
                return _with(node, value=self._again(node.value, depth))
        raise self._refusal(depth)

    def _going_on(self, old: ast.expr) -> ast.expr:
        """What takes the place of the call or the `yield`, at the same position."""
        if isinstance(old, ast.Yield):
            new: ast.expr = self._parsed(f"(yield {REST}.clear())")
        elif isinstance(old, ast.YieldFrom):
            new = self._parsed(f"(yield from {REST}.pop())")
        else:
            new = self._parsed(f"{REST}.pop()({REST}.pop(), {REST})")
        return ast.copy_location(new, old)

    def _parsed(self, source: str) -> Any:
        return placed(ast.parse(source, mode="eval"), self._site).body


_FIRST_MANAGER = (("items", 0), ("context_expr", None))


def _statement(source: str, at: Any) -> Any:
    return placed(ast.parse(source), at).body[0]


def _with(node: N, **fields: Any) -> N:
    """A copy of a node with some fields changed. The tree itself serves every checkpoint."""
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _variable_for(value: ast.expr) -> str:
    """The variable that holds a loop's iterator, or a `with` statement's manager."""
    match value:
        case ast.Name(name) | ast.NamedExpr(ast.Name(name)):
            return name
    raise CannotCheckpoint(f"line {value.lineno} keeps its `for` or `with` in no variable")


def _leaves(block: list[ast.stmt]) -> bool:
    return isinstance(block[-1], ast.Return | ast.Raise)


def _before_finally(node: ast.Try, block: list[ast.stmt]) -> list[ast.stmt]:
    return [_with(node, body=block, handlers=[], orelse=[])] if node.finalbody else block


def _raises_again(nodes: Iterable[ast.AST]) -> bool:
    """Whether code has a bare `raise` for an exception that it does not catch itself."""
    waiting = list(nodes)
    for node in waiting:
        if isinstance(node, ast.Raise) and node.exc is None:
            return True
        if not isinstance(node, (ast.ExceptHandler, ast.expr, *_SCOPES)):
            waiting += ast.iter_child_nodes(node)
    return False
