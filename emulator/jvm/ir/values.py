"""A value on the operand stack, as the Python expression that would compute it."""

from __future__ import annotations

from dataclasses import dataclass

from emulator.jvm.classfile.descriptors import kind_of

PURE, READS, THROWS, ACTS = range(4)
"""What evaluating an expression may do, each level including those before it."""

RANGES = {
    "Z": (0, 1),
    "B": (-(2**7), 2**7 - 1),
    "C": (0, 2**16 - 1),
    "S": (-(2**15), 2**15 - 1),
    "I": (-(2**31), 2**31 - 1),
    "J": (-(2**63), 2**63 - 1),
}

SMALL = 2**30 - 1
"""CPython compares ints up to this size much faster than larger ones."""


@dataclass(slots=True)
class Value:
    """`code` is a name, a literal, or safe as an operand. An integer is wrapped only when it must
    be: until then it lies in `low..high`, and agrees with Java's value in its low 32 or 64 bits.
    """

    code: str
    kind: str
    effect: int = PURE
    low: int = 0
    high: int = 0
    simple: bool = False
    """A local name or a literal, and so free to be repeated."""
    test: str | None = None
    """A cheaper expression that is true when this one is not 0."""
    compared: tuple[str, str, int] | None = None
    """The operands of `lcmp` and its kin, and the result for NaN."""
    uninitialized: tuple[int, str] | None = None
    """Where `new` named an API class, and which. The object is made at its constructor."""
    buffer_maker: str = ""
    """For a StringBuffer or StringBuilder that nothing else refers to, the helper that makes it.

    `code` then gives only its text.
    """
    waits: bool = False
    """Whether it is a reference that has stayed on the stack while a call was made."""

    @property
    def constant(self) -> int | None:
        return self.low if self.simple and self.low == self.high and self.kind in "IJ" else None


def typed(code: str, descriptor: str, effect: int = PURE, simple: bool = False) -> Value:
    """Any value of a type, which is given as a descriptor or a kind."""
    low, high = RANGES.get(descriptor, (0, 0))
    return Value(code, kind_of(descriptor), effect, low, high, simple)


def integer(value: int, kind: str = "I") -> Value:
    return Value(str(value) if value >= 0 else f"({value})", kind, PURE, value, value, True)


def boolean(test: str, effect: int) -> Value:
    return Value(f"(1 if {test} else 0)", "I", effect, 0, 1, test=test)


def reusable(value: Value) -> tuple[str, str]:
    """Code that evaluates a value, and code that gives it again straight afterwards."""
    return (value.code, value.code) if value.simple else (f"(t := {value.code})", "t")


def fits(value: Value, type_: str) -> bool:
    low, high = RANGES[type_]
    return low <= value.low and value.high <= high


def masked(code: str, type_: str) -> str:
    low, high = RANGES[type_]
    return f"(({code} + {-low} & {high - low}) - {-low})" if low else f"({code} & {high})"


def wrapped(value: Value) -> Value:
    """The value as Java has it. A range test is much cheaper than wrapping, so it comes first."""
    kind = value.kind
    if kind not in "IJ" or fits(value, kind):
        return value
    low, high = RANGES[kind]
    limit = SMALL if kind == "I" else high
    first, again = reusable(value)
    test = f"{-limit} <= " * (value.low < low) + first + f" <= {limit}" * (value.high > high)
    # A product often overflows, and a sum seldom: only the first is worth the longer code.
    often = value.high - value.low > 8 * high
    slow = masked(again, kind) if often else f"wrap_{kind}({again})"
    return Value(f"({again} if {test} else {slow})", kind, value.effect, low, high)
