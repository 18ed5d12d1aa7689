"""Writes random Java whose numbers start small, to test where `midp port` leaves out wrapping.

`random_source` starts from extreme values, so its port wraps everything. Here each class has
variables of its own, and only some of them grow until they overflow.
"""

from random import Random

_TYPES = ["int"] * 7 + ["long", "long", "byte", "short", "char", "double", "float"]
_CONSTANTS = (1, 1, 2, 2, 3, 5, 7, 10, 16, 31, 100, 255, 1000, -1, -3)


def source(seed: int, count: int) -> str:
    """The program `RandomTame`, with `count` classes."""
    random = Random(seed)
    classes = "\n".join(_ClassMaker(random).text(f"Part{n}") for n in range(count))
    calls = " ".join(f"new Part{n}().run();" for n in range(count))
    return f"public class RandomTame extends Check {{\n{classes}\nvoid run() {{ {calls} }}\n}}\n"


class _ClassMaker:
    def __init__(self, random: Random) -> None:
        self._pick, self._below = random.choice, random.randrange
        self._types = {name: self._pick(_TYPES) for name in ("f", "g", "s", "u", "v", "w", "a")}
        self._counters: list[str] = []
        self._loops = 0

    def text(self, name: str) -> str:
        def declared(names: str) -> str:
            return " ".join(f"{self._types[each]} {each} = {self._below(10)};" for each in names)

        body = "\n".join(self._statement(3) for _ in range(2 + self._below(3)))
        shown = ' + " " + '.join(f"({each} + 0)" for each in (*"fgsuvw", "a[0]", "a[1]"))
        return f"""static class {name} {{
{declared("fg")} static {declared("s")} {self._types["a"]}[] a = {{1, 2}};
int both(int x, int y) {{ return x {self._pick("+-*")} y; }}
int bump(int x) {{ f++; s += 2; a[1]--; return x + 1; }}
void run() {{ {declared("uvw")}
try {{ {body} }} catch (ArithmeticException e) {{ p("by zero"); }}
p("{name} " + {shown}); }} }}"""

    def _place(self) -> tuple[str, str]:
        name = self._pick(list(self._types))
        index = self._pick(["0", "1", *(f"{each} & 1" for each in self._counters)])
        return f"a[{index}]" if name == "a" else name, self._types[name]

    def _value(self, depth: int) -> str:
        if depth <= 0:
            return self._pick([f"({self._pick(_CONSTANTS)})", self._place()[0], *self._counters])
        a, b = self._value(depth - 1), self._value(depth - 1 - self._below(2))
        match self._below(12):
            case 0 | 1:
                return f"({a} {self._pick('/%')} {self._pick([b, *map(str, _CONSTANTS)])})"
            case 2:
                return f"((int) {a} {self._pick(['&', '|', '^', '<<', '>>', '>>>'])} (int) {b})"
            case 3:
                return f"(({self._pick(_TYPES)}) {a})"
            case 4:
                return f"({self._test(depth - 1)} ? {a} : {b})"
            case 5:
                return self._pick([f"Math.abs({a})", f"Math.min({a}, {b})", f"(-{a})"])
            case 6:
                return self._pick([f"both((int) {a}, (int) {b})", f"bump((int) {a})"])
            case 7:
                place = self._place()[0]
                return self._pick([f"({place}++)", f"(--{place})", f"({place} += {a})"])
        return f"({a} {self._pick('++-**')} {b})"

    def _test(self, depth: int) -> str:
        signs = ["<", "<=", ">", ">=", "==", "!="]
        tests = [f"{self._value(depth)} {self._pick(signs)} {self._value(0)}" for _ in range(2)]
        return f"({self._pick([tests[0], ' && '.join(tests), ' || '.join(tests)])})"

    def _block(self, depth: int) -> str:
        return f"{{ {' '.join(self._statement(depth) for _ in range(1 + self._below(3)))} }}\n"

    def _statement(self, depth: int) -> str:
        kind = self._below(8) if depth else 7
        if kind < 3 and len(self._counters) < 2:
            return self._loop(depth)
        if kind == 3:
            return f"if {self._test(1)} {self._block(depth - 1)} else {self._block(depth - 1)}"
        place, type_ = self._place()
        if self._below(3):
            return f"{place} {self._pick('++-*')}= {self._value(self._below(3))};"
        return f"{place} = ({type_}) {self._value(2)};"

    def _loop(self, depth: int) -> str:
        self._loops += 1
        i, top = f"i{self._loops}", self._pick([3, 10, 40, 70])
        self._counters.append(i)
        body = self._block(depth - 1)
        self._counters.pop()
        return self._pick(
            [
                f"for (int {i} = 0; {i} < {top}; {i}++) {body}",
                f"for (int {i} = {top}; {i} >= -2; {i} -= 2) {body}",
                f"int {i} = {top}; while ({i}-- > 0) {body}",
                f"int {i}; for ({i} = 1; {i} <= {top}; {i}++) {body} u += {i};",
            ]
        )
