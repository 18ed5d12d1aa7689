"""Writes random Java: arithmetic of every type, with side effects, inside nested statements.

Each method mixes what it computes into a checksum, which the program prints. A turn of a loop uses
up `fuel`, so every method ends.
"""

from random import Random

_INTS = "0 1 -1 2 3 7 31 32 33 63 64 127 128 255 256 -129 32767 65535 65536 1000003 0x3fffffff"
_REALS = "0.0 -0.0 1.0 -1.5 0.1 3.0 16777217.0 2147483648.0 -2147483649.0 9.3e18 1e38 1e-44"
_LITERALS = {
    "int": [*_INTS.split(), "0x40000000", "0x7fffffff", "0x80000000", "0xc0000000"],
    "long": [f"{each}L" for each in (*_INTS.split(), "0x7fffffffffffffff", "0x8000000000000000")],
    "float": [*(f"{each}f" for each in _REALS.split()), "Float.NaN", "Float.POSITIVE_INFINITY"],
    "double": [*_REALS.split(), "1e308", "4.9e-324", "Double.NaN", "Double.NEGATIVE_INFINITY"],
}
_TYPES = ["int"] * 5 + ["long"] * 3 + ["float", "double", "byte", "short", "char"]
_ALL = list(dict.fromkeys(_TYPES))
_CAUGHT = ("ArithmeticException", "IndexOutOfBoundsException", "NullPointerException", "Exception")

_MEMBERS = """
    static {0} {0}S; {0} {0}F; static {0}[] {0}A = new {0}[4];
    static {0} {0}M({0} x) {{ mix(x); {0}S += 3; {0}A[1] -= 5; last.{0}F++; return x; }}
"""
_FRAME = """
public class RandomSource extends Check {{
    static long sum;
    static int fuel;
    static State last;
    static void mix(long x) {{ sum = sum * 1000003 + x; }}
    static void mix(double x) {{ mix(Double.doubleToLongBits(x)); }}
    static class State {{ {members} }}
    static State maybe(int x) {{ mix(x); return x % 11 == 3 ? null : last; }}
    {methods}
    void run() {{
        long[] seeds = {{0, 1, -1, 0x7fffffff, 0x80000000, 0x123456789abcdefL, -77, 1L << 63}};
        last = new State();
        for (int method = 0; method < {count}; method++) {{
            for (int n = 0; n < seeds.length; n++) {{
                long x = seeds[n], y = seeds[(n * 3 + method) % seeds.length];
                fuel = 30;
                try {{
                    switch (method) {{ {calls} }}
                }} catch (RuntimeException e) {{
                    mix(e.getClass().getName().hashCode());
                }}
                {state}
            }}
            p("m" + method, sum);
            sum = 0;
        }}
    }}
}}
"""


def source(seed: int, count: int) -> str:
    """The source of a program with `count` random methods."""
    maker = _Maker(Random(seed))
    return _FRAME.format(
        members="".join(_MEMBERS.format(each) for each in _ALL),
        methods="\n".join(maker.method(n) for n in range(count)),
        count=count,
        calls=" ".join(f"case {n}: mix(m{n}(x, y)); break;" for n in range(count)),
        state=" ".join(f"mix(State.{t}S); mix(last.{t}F); mix(State.{t}A[2]);" for t in _ALL),
    )


class _Maker:
    """Writes random pieces of Java. `depth` is how much further a piece may nest."""

    def __init__(self, random: Random) -> None:
        self._pick, self._below = random.choice, random.randrange
        self._names = 0

    def method(self, number: int) -> str:
        local = " ".join(f"{t} {t}0 = ({t}) x, {t}1 = ({t}) y;" for t in _ALL)
        end = " ".join(f"mix({t}0); mix({t}1);" for t in _ALL)
        body = "\n".join(f"try {self._block(3, [])} catch (Exception e) {{ }}" for _ in range(2))
        return f"static long m{number}(long x, long y) {{ {local}\n{body}\n{end} return x; }}"

    def _place(self, type_: str, depth: int) -> str:
        """Something to assign to: a local, a field or an array element."""
        match self._below(10 if depth > 0 else 7):
            case 5:
                return f"State.{type_}S"
            case 6:
                return f"last.{type_}F"
            case 7:
                return f"maybe({self._value('int', depth - 1)}).{type_}F"
            case 8 | 9:
                limit = self._pick([" & 3"] * 6 + [" % 5", " >>> 30", " * 0x40000000 * 4 + 2"])
                return f"State.{type_}A[{self._value('int', depth - 1)}{limit}]"
        return f"{type_}{self._below(2)}"

    def _value(self, type_: str, depth: int) -> str:
        if type_ not in _LITERALS and self._below(2):
            return self._place(type_, depth)
        if type_ not in _LITERALS:
            return f"(({type_}) {self._value(self._pick(_TYPES), depth - 1)})"
        if depth <= 0:
            return self._place(type_, 0) if self._below(3) else f"({self._pick(_LITERALS[type_])})"
        whole = type_ in ("int", "long")
        a = self._value(type_, depth - 1)
        match self._below(14):
            case 0 | 1:
                return f"(({type_}) {self._value(self._pick(_TYPES), depth - 1)})"
            case 2:
                return f"({self._pick('-~') if whole else '-'}{a})"
            case 3:
                return f"({self._test(depth - 1)} ? {a} : {self._value(type_, depth - 1)})"
            case 4:
                return f"(({type_}) ({self._change(depth - 1)}))"
            case 5:
                return f"State.{type_}M({a})"
            case 6:
                other = self._value(type_, depth - 1)
                return "Math." + self._pick(
                    [f"abs({a})", f"min({a}, {other})", f"max({other}, {a})"]
                )
            case 7 | 8 if whole:
                return f"({a} {self._pick(['<<', '>>', '>>>'])} {self._value('int', depth - 2)})"
        sign = self._pick("++--**/%&|^" if whole else "+-*/%")
        return f"({a} {sign} {self._value(type_, depth - 1 - self._below(2))})"

    def _change(self, depth: int) -> str:
        """An assignment or an increment."""
        place = self._place(type_ := self._pick(_TYPES), depth)
        match self._below(5):
            case 0:
                return self._pick([f"{place}++", f"--{place}"])
            case 1 | 2:
                return f"{place} {self._pick('+-*')}= {self._value(self._pick(_TYPES), depth)}"
        return f"{place} = {self._value(type_, depth)}"

    def _test(self, depth: int) -> str:
        if depth > 0 and self._below(2):
            sign = self._pick(["&&", "||", "&& !", "|| !", "^"])
            return f"({self._test(depth - 1)} {sign} {self._test(depth - 1)})"
        a, b = (self._value(self._pick(_TYPES), depth - 1) for _ in range(2))
        return f"({a} {self._pick(['<', '<=', '==', '!=', '>', '>='])} {b})"

    def _block(self, depth: int, loops: list[str]) -> str:
        body = " ".join(self._statement(depth, loops) for _ in range(1 + self._below(3)))
        return f"{{ {body} }}\n"

    def _statement(self, depth: int, loops: list[str]) -> str:
        """A statement, which may break or continue any of the labels in `loops`."""
        self._names += 1
        name = f"n{self._names}"

        def block(*more: str) -> str:
            return self._block(depth - 1, [*loops, *more])

        match self._below(13 if depth else 5):
            case 0 | 1:
                return f"{self._change(3)};"
            case 2:
                return f"mix({self._value(self._pick(_TYPES), 4)});"
            case 3:
                a, b = (self._value(self._pick(["int", "long", "char"]), 2) for _ in range(2))
                return f'mix(("" + {a} + {self._test(1)} + {b}).hashCode());'
            case 4:
                exits = [f"{verb} {loop};" for loop in loops for verb in ("break", "continue")]
                ends = [f"return {self._value('long', 1)};", "throw new RuntimeException();"]
                return f"if ({self._test(1)}) {self._pick(exits * 3 + ends)}"
            case 5 | 6:
                return f"if ({self._test(2)}) {block()}" + self._pick(["", f" else {block()}"])
            case 7:
                return f"{name}: while (fuel-- > 0 && {self._test(1)}) {block(name)}"
            case 8:
                return f"{name}: do {block(name)} while (fuel-- > 0 && {self._test(1)});"
            case 9:
                step = self._pick([1, 1, 50])
                labels = [f"case {(n - 2) * step}" for n in range(self._pick([1, 3, 8]))]
                arms = " ".join(
                    f"{label}: {self._statement(0, loops)} {self._pick(['break;', 'break;', ''])}"
                    for label in labels
                )
                return (
                    f"switch ({self._value('int', 1)} % 6 * {step}) {{ {arms} default: {block()}}}"
                )
            case 10:
                return f"try {block()} catch ({self._pick(_CAUGHT)} {name}) {block()}"
            case 11:
                return f"try {block()} finally {block()}"
        return f"synchronized (maybe(int0)) {block()}"
