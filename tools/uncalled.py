"""Name each function in `midp` that the tests never call, and fail if there is one.

    coverage run -m pytest && python -m tools.uncalled

A function with no code is left out: an overload, an empty callback, or a declaration in an
interface or an abstract class.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import coverage

Function = ast.FunctionDef | ast.AsyncFunctionDef


def functions(node: ast.AST, prefix: str = "") -> Iterator[tuple[str, Function]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            yield prefix + child.name, child
        if isinstance(child, Function | ast.ClassDef):
            yield from functions(child, f"{prefix}{child.name}.")
        else:
            yield from functions(child, prefix)


def is_code(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return False
        case ast.Raise(exc=ast.Name("NotImplementedError")):
            return False
    return True


def uncalled(source: bytes, ran: set[int]) -> Iterator[tuple[int, str]]:
    for name, function in functions(ast.parse(source)):
        code = list(filter(is_code, function.body))
        if code and not any(code[0].lineno <= line <= (function.end_lineno or 0) for line in ran):
            yield function.lineno, name


def main(package: Path) -> int:
    measured = coverage.Coverage()
    measured.load()
    data = measured.get_data()
    if not data.measured_files():
        print("there is no coverage data: first run `coverage run -m pytest`", file=sys.stderr)
        return 2
    found = [
        f"{path}:{line}: {name} is never called"
        for path in sorted(package.rglob("*.py"))
        for line, name in uncalled(path.read_bytes(), set(data.lines(str(path.resolve())) or ()))
    ]
    print("\n".join(found) or f"the tests call every function in {package}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path("midp")))
