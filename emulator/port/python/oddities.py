"""Marks the lines that are odd because the Java was, so that ruff passes and a reader sees them.

Each is a legal thing that is usually a slip, such as `if (false && ...)`. Its port keeps it.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

_JUMPS = (ast.Return, ast.Break, ast.Continue)
_ACTING = (ast.Call, ast.BinOp, ast.Subscript)
_LOOPS = (ast.For, ast.While)


def marked(text: str, tree: ast.Module) -> str:
    """A module's text, with a `noqa` comment on each odd line. `tree` is its syntax tree."""
    codes: dict[int, set[str]] = defaultdict(set)
    rows = text.split("\n")
    tests: set[ast.AST] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            tests.add(node.test)
        elif isinstance(node, ast.BoolOp) and node in tests:
            tests.update(node.values)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            tests.add(node.operand)
        for place, code in (*_oddities(node, node in tests), *_throws_again(node)):
            codes[place.lineno - 1].add(code)
        for step in _hand_counts(
            node
        ):  # Linters would have `enumerate`, which may not be the same.
            name = ast.unparse(step.target)
            rows[step.lineno - 1] = rows[step.lineno - 1].replace(" += 1", f" = {name} + 1", 1)
    for at, found in codes.items():
        rows[at] += f"  # noqa: {', '.join(sorted(found))}"
    return "\n".join(rows)


def _oddities(node: ast.AST, is_test: bool) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    match node:
        case ast.Compare(left, _, rest) if _same_names([left, *rest]):
            yield node, "PLR0124"
        case ast.Compare(ast.Constant(), _, [ast.Constant()]):
            yield node, "PLR0133"
        case ast.IfExp(_, yes, no) if ast.dump(yes) == ast.dump(no):
            yield node, "RUF034"
        case ast.UnaryOp(ast.USub(), ast.UnaryOp(ast.USub())):
            yield node, "B002"
        case ast.BoolOp(operator, values):
            decides = isinstance(operator, ast.Or)
            fixed = [each for each in values if getattr(each, "value", None) is decides]
            before = values[: values.index(fixed[0])] if fixed else []
            acts = any(isinstance(e, _ACTING) for each in before for e in ast.walk(each))
            if fixed and ((is_test and not acts) or fixed[0] is not values[-1]):
                yield node if is_test else fixed[0], "SIM222" if decides else "SIM223"
        case ast.Try(finalbody=[_, *_] as final):
            yield from ((each, "B012") for each in _jumps(final, _JUMPS))
            returns = [each for each in final if isinstance(each, ast.Return)]
            earlier = [*node.body, *(each for handler in node.handlers for each in handler.body)]
            if returns and any(isinstance(each, ast.Return) for each in earlier):
                yield returns[0], "SIM107"


def _throws_again(node: ast.AST) -> Iterator[tuple[ast.ExceptHandler | ast.stmt, str]]:
    if isinstance(node, ast.Try) and all(
        isinstance(e.body[0], ast.Raise) and not e.body[0].exc for e in node.handlers
    ):
        yield from ((each, "TRY203") for each in node.handlers)


def _same_names(operands: list[ast.expr]) -> bool:
    names = [getattr(each, "id", None) for each in operands]
    return any(one and one == other for one, other in pairwise(names))


def _hand_counts(node: ast.AST) -> Iterator[ast.AugAssign]:
    """Each `n += 1` in a function's `for` loops, where only that loop reads `n`."""
    if not isinstance(node, ast.FunctionDef):
        return
    uses = Counter(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
    for loop in (each for each in ast.walk(node) if isinstance(each, ast.For)):
        for step in loop.body:
            match step:
                case ast.AugAssign(ast.Name(name), ast.Add(), ast.Constant(1)):
                    inside = sum(getattr(each, "id", "") == name for each in ast.walk(loop))
                    if uses[name] == inside + 1:
                        yield step


def _jumps(body: list[ast.stmt], kinds: tuple[type, ...]) -> Iterator[ast.stmt]:
    """The statements that leave a block."""
    for each in body:
        if isinstance(each, kinds):
            yield each
        elif isinstance(each, ast.Match):
            yield from (jump for case in each.cases for jump in _jumps(case.body, kinds))
        elif isinstance(each, (ast.If, ast.With, ast.Try, *_LOOPS)):
            inner = each.body + (each.orelse if isinstance(each, ast.If) else [])
            yield from _jumps(inner, (ast.Return,) if isinstance(each, _LOOPS) else kinds)
