"""Marks the lines that are odd because the Java was, so that ruff passes and a reader sees them.

Each is a legal thing that is usually a slip, such as `if (false && ...)`. Its port keeps it.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

_JUMPS = (ast.Return, ast.Break, ast.Continue)
_ACTING = (ast.Call, ast.BinOp, ast.Subscript)
_LOOPS = (ast.For, ast.While)


def marked(text: str, tree: ast.Module) -> str:
    """A module's text, with a `noqa` comment on each odd line. `tree` is its syntax tree."""
    codes: dict[int, set[str]] = defaultdict(set)
    tests: set[ast.AST] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            tests.add(node.test)
        elif isinstance(node, ast.BoolOp) and node in tests:
            tests.update(node.values)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            tests.add(node.operand)
        for place, code in _oddities(node, node in tests):
            codes[place.lineno - 1].add(code)
    rows = text.split("\n")
    for at, found in codes.items():
        rows[at] += f"  # noqa: {', '.join(sorted(found))}"
    return "\n".join(rows)


def _oddities(node: ast.AST, is_test: bool) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    match node:
        case ast.Compare(ast.Name(name), _, [ast.Name(other)]) if name == other:
            yield node, "PLR0124"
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
