"""Writes a Java program whose methods go beyond each of CPython's limits on nesting."""

_METHODS = {
    "loops": "".join(f"for (int i{n} = 0; i{n} < {1 + n % 11 // 10}; i{n}++) " for n in range(25))
    + "{ x += 3; }",
    "ifs": "".join(f"if (x > {n}) {{ x += {n % 3}; " for n in range(120)) + "x++; }" * 120,
    "chain": " else ".join(f"if (x == {n}) x = {n * n};" for n in range(300)),
    "brackets": f"x = {'(x - ' * 250}1{' * 3)' * 250};",
    "conditions": f"if ({' && '.join(f'x != {n * 7}' for n in range(300))}) x = -x;",
    "trys": "try { " * 25
    + "x /= x - 7;"
    + "".join(f" }} catch (Exception e) {{ x = {n} / (x++ / 20); }}" for n in range(25)),
    "cases": f"switch (x) {{ {' '.join(f'case {n}: x += {n};' for n in range(300))} }}",
}


def source() -> str:
    lines = ["public class Nesting extends Check {"]
    lines += [f"static int {name}(int x) {{ {body} return x; }}" for name, body in _METHODS.items()]
    lines.append("void run() { for (int x = 0; x < 400; x = x * 6 + 7) {")
    lines += [f'p("{name}", {name}(x));' for name in _METHODS]
    return "\n".join([*lines, "} } }"])
