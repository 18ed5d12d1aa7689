"""Adds the charges of the `real` pace to a Python MIDlet's syntax tree.

Code costs what the same code would in Java: a name or an operator is a bytecode, an attribute is a
field, and a subscript is an array's element. A function's body is charged in one sum as it starts,
and so is each turn of a loop. A branch has a charge of its own only if it costs much more than the
cheapest one. Otherwise the mean of the branches goes into the sum.
"""

import ast
from collections.abc import Iterable
from math import fsum

from emulator.suite.syntax import (
    COMPREHENSIONS,
    FUNCTIONS,
    called_name,
    children,
    leaves_first,
    placed,
    prepend,
    statements,
)
from midp.runtime.meters import MATH_FUNCTIONS, library_call_ns
from midp.runtime.profile import Speed

COUNTER = "__midp_counter__"
SPEND = "__midp_spend__"
PREEMPT = "__midp_preempt__"

_LEFT = f"{COUNTER}.cell_contents"
_NEGLIGIBLE_BYTECODES = 24
"""A difference of fewer bytecodes than this is not worth a statement of its own."""
_STEP_BYTECODES = 5
"""What it takes to count and test in a `for` loop."""

_OPERATORS_IN_JAVA = {
    *("i8", "i16", "i32", "i64", "ushr", "int", "len", "bool", "ord", "chr", "isinstance", "range")
}
_DIVISIONS = {"idiv", "irem", "divmod"}
_JUMPS = (ast.Return, ast.Raise, ast.Break, ast.Continue)


def add_charges(tree: ast.Module, speed: Speed) -> None:
    """Change a module in place. Its top-level code is free, apart from its loops."""
    _Charger(speed).visit_all(leaves_first(tree))


class _Charger:
    """Visits each node after its children, and adds to it the charges that belong there."""

    def __init__(self, speed: Speed) -> None:
        self._speed = speed
        self._negligible = _NEGLIGIBLE_BYTECODES * speed.bytecode_ns
        self._costs: dict[ast.AST, float] = {}
        """What each node leaves for the code around it to charge."""
        self._may_jump: set[ast.AST] = set()
        """The statements that may skip the ones after them."""

    def visit_all(self, nodes: list[ast.AST]) -> None:
        for node in nodes:
            if isinstance(node, _JUMPS) or (
                not isinstance(node, (*FUNCTIONS, ast.expr))
                and not self._may_jump.isdisjoint(children(node))
            ):
                self._may_jump.add(node)
            self._costs[node] = self._visit(node)

    def _visit(self, node: ast.AST) -> float:
        speed = self._speed
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                if (cost := self._body(node.body)) > self._negligible / 2:
                    prepend(node.body, _subtraction(cost))
                return speed.allocate_ns
            case ast.Lambda():
                if (cost := self._costs[node.body]) > self._negligible:
                    spend = placed(ast.parse(f"{SPEND}({round(cost)})", mode="eval"), node).body
                    node.body = ast.copy_location(ast.BoolOp(ast.Or(), [spend, node.body]), node)
                return speed.allocate_ns
            case ast.While():
                self._charge_loop(node.body, self._costs[node.test] + 2 * speed.bytecode_ns)
                return self._costs[node.test] + self._body(node.orelse)
            case ast.For():
                self._charge_loop(node.body, self._step(node))
                return self._costs[node.iter] + self._body(node.orelse)
            case ast.If():
                test = self._costs[node.test] + speed.bytecode_ns * (not _compares(node.test))
                return test + self._branches([node.body, node.orelse])
            case ast.Match():
                arms = [*(case.body for case in node.cases), []]  # No case may match.
                return self._costs[node.subject] + speed.field_ns + self._branches(arms)
            case ast.Try() | ast.TryStar():
                for handler in node.handlers:
                    prepend(handler.body, _subtraction(self._body(handler.body)))
                return fsum(map(self._body, (node.body, node.orelse, node.finalbody)))
            case ast.With():
                return self._sum(node.items) + 2 * speed.call_ns + self._body(node.body)
            case ast.IfExp():  # An expression cannot hold a statement, so it has the mean.
                return self._costs[node.test] + self._sum([node.body, node.orelse]) / 2
            case ast.BoolOp():
                return self._costs[node.values[0]] + self._sum(node.values[1:]) / 2
            case _ if isinstance(node, COMPREHENSIONS):
                return speed.allocate_ns + self._charge_comprehension(node)
            case ast.Expr(value=ast.Constant()):  # A docstring.
                return 0
        return self._own_cost(node) + self._sum(children(node))

    def _own_cost(self, node: ast.AST) -> float:
        """What a plain node costs, without its children."""
        speed = self._speed
        match node:
            case ast.Attribute():
                return speed.field_ns
            case ast.Subscript():
                return speed.array_read_ns if type(node.ctx) is ast.Load else speed.array_write_ns
            case ast.Call():  # Naming the function costs nothing more in Java.
                naming = self._own_cost(node.func) * isinstance(node.func, ast.Name | ast.Attribute)
                return self._call_cost(called_name(node)) - naming
            case ast.BinOp():
                return self._operator_cost(node.op, [node.left, node.right])
            case ast.AugAssign():  # Its target is read as well as written.
                again = 0 if isinstance(node.target, ast.Name) else self._own_cost(node.target)
                return self._operator_cost(node.op, [node.value]) + again
            case ast.List() | ast.Dict() | ast.Set():
                return speed.allocate_ns
            case ast.JoinedStr():  # Java makes a StringBuffer, appends each part, and converts it.
                return speed.allocate_ns + (len(node.values) + 2) * speed.call_ns
            case ast.Name() | ast.Constant() | ast.UnaryOp() | ast.Compare() | ast.Return():
                return speed.bytecode_ns
        return 0

    def _call_cost(self, name: str) -> float:
        speed = self._speed
        if name in _OPERATORS_IN_JAVA:
            return speed.bytecode_ns
        if name in _DIVISIONS:
            return speed.divide_ns
        if name[:1].isupper():  # A class, by convention.
            return speed.allocate_ns + speed.call_ns
        return library_call_ns(speed, name)

    def _operator_cost(self, operator: ast.operator, operands: list[ast.expr]) -> float:
        """Types are not known, so numbers count as ints unless the expression shows a float."""
        speed = self._speed
        if isinstance(operator, ast.Div):
            return speed.float_divide_ns
        if isinstance(operator, ast.FloorDiv | ast.Mod):
            return speed.divide_ns
        return speed.float_ns if any(map(_shows_float, operands)) else speed.bytecode_ns

    def _sum(self, nodes: Iterable[ast.AST]) -> float:
        return fsum(self._costs[node] for node in nodes)

    def _body(self, body: list[ast.stmt]) -> float:
        """The cost of a run of statements. A costly part that may be skipped is charged apart."""
        rest = 0.0
        for at in reversed(range(len(body))):
            statement = body[at]
            if statement in self._may_jump and rest > self._negligible:
                body[at + 1 : at + 1] = statements(_subtraction(rest), body[at + 1])
                rest = 0.0
            rest += self._costs[statement]
        return rest

    def _branches(self, arms: list[list[ast.stmt]]) -> float:
        """The cost that is common to some alternatives. The costlier ones are charged the rest."""
        costs = [self._body(arm) for arm in arms]
        limit = min(costs) + self._negligible
        cheap = [cost for cost in costs if cost <= limit]
        common = fsum(cheap) / len(cheap)
        for arm, cost in zip(arms, costs, strict=True):
            if cost > limit:
                prepend(arm, _subtraction(cost - common))
        return common

    def _step(self, loop: ast.For | ast.comprehension) -> float:
        """What a `for` costs in each turn, besides its body."""
        counts = isinstance(loop.iter, ast.Call) and called_name(loop.iter) == "range"
        element = 0 if counts else self._speed.array_read_ns + self._costs[loop.target]
        return _STEP_BYTECODES * self._speed.bytecode_ns + element

    def _charge_loop(self, body: list[ast.stmt], step: float) -> None:
        prepend(body, f"{_subtraction(step + self._body(body))}\nif {_LEFT} < 0.0: {PREEMPT}()")

    def _charge_comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    ) -> float:
        """Charge each turn of each `for` clause, and return the cost of starting the first.

        An expression cannot assign, but a clause can: CPython runs `for a.b in [c]` as `a.b = c`.
        """
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        inner = self._sum(results) + self._speed.array_write_ns
        for at, clause in reversed(list(enumerate(node.generators))):
            turn = self._step(clause) + self._sum(clause.ifs) + inner / (2 if clause.ifs else 1)
            source = f"[0 for {_LEFT} in [{_LEFT} - {round(turn)}.0]]"
            parsed = placed(ast.parse(source, mode="eval"), node).body
            assert isinstance(parsed, ast.ListComp)
            charge = parsed.generators[0]
            charge.ifs, clause.ifs = clause.ifs, []
            node.generators.insert(at + 1, charge)
            inner = self._costs[clause.iter]
        return inner


def _subtraction(nanoseconds: float) -> str:
    return f"{_LEFT} -= {round(nanoseconds)}.0"


def _compares(test: ast.expr) -> bool:
    """Whether a condition is a comparison, which in bytecode is one with its jump."""
    return isinstance(test, ast.Compare)


def _shows_float(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value=float()) | ast.BinOp(op=ast.Div()):
            return True
        case ast.BinOp(left=ast.Constant(value=float())) | ast.BinOp(right=ast.Constant(float())):
            return True
    return isinstance(node, ast.Call) and called_name(node) in {*MATH_FUNCTIONS, "float"}
