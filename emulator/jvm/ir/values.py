"""A value on the operand stack, as the Python expression that would compute it.

Python's integers never overflow, so Java's must be wrapped to 32 or 64 bits, which is slow. Each
value therefore carries the range that it can lie in. It is wrapped only if that range is too wide,
and only when something depends on it: `a + b + c` is wrapped once, and `(a + b) & 255` never.
"""

from __future__ import annotations

from dataclasses import dataclass

from emulator.jvm.classfile.descriptors import kind_of

PURE, READS, THROWS, ACTS = range(4)
"""The effect of evaluating an expression. Each level includes those before it.

PURE uses only locals and constants. READS also reads a field. THROWS may raise an exception, as an
array access may. ACTS may do anything, as a call may.
"""

RANGES = {
    "Z": (0, 1),
    "B": (-(2**7), 2**7 - 1),
    "C": (0, 2**16 - 1),
    "S": (-(2**15), 2**15 - 1),
    "I": (-(2**31), 2**31 - 1),
    "J": (-(2**63), 2**63 - 1),
}
"""The least and the greatest value of each integer type, by descriptor."""

SMALL = 2**30 - 1
"""CPython compares ints up to this size much faster than larger ones."""


@dataclass(slots=True)
class Value:
    """A Python expression, with what is known of its value and of its effect.

    `code` can be used as an operand as it stands: it has brackets if it needs them. An integer lies
    in `low..high`. If that is beyond its type's range it is unwrapped, and agrees with Java's value
    only in its low 32 or 64 bits.
    """

    code: str
    kind: str
    effect: int = PURE
    low: int = 0
    high: int = 0
    simple: bool = False
    """Whether it is a plain name or a literal, which can be repeated at no cost."""
    test: str | None = None
    """A cheaper expression for use as a condition. It is true when this one is not 0."""
    compared: tuple[str, str, int] | None = None
    """For the result of `lcmp`, `fcmpl` and the like: the two operands, and the result for NaN.

    A branch on the result then compares the operands directly.
    """
    uninitialized: tuple[int, str] | None = None
    """For the placeholder that `new` pushes for an API class: the pc of `new`, and the class.

    Python allocates and constructs in one call, so the object is made at its `<init>`.
    """
    buffer_maker: str = ""
    """For a StringBuffer or StringBuilder that has not had to be made: the helper that would.

    `code` then gives only its text. See `lift.concatenation`.
    """
    held_across_call: bool = False
    """Whether it is a reference that has stayed on the stack during a call. See `pop_any`."""

    @property
    def constant(self) -> int | None:
        """Its value, if it is an integer that is known in advance."""
        return self.low if self.simple and self.low == self.high and self.kind in "IJ" else None


def typed(code: str, descriptor: str, effect: int = PURE, simple: bool = False) -> Value:
    """A value of which only the type is known. That may be given as a descriptor or as a kind."""
    low, high = RANGES.get(descriptor, (0, 0))
    return Value(code, kind_of(descriptor), effect, low, high, simple)


def integer(value: int, kind: str = "I") -> Value:
    return Value(str(value) if value >= 0 else f"({value})", kind, PURE, value, value, True)


def boolean(test: str, effect: int) -> Value:
    """Java's boolean, 1 or 0, for a Python condition."""
    return Value(f"(1 if {test} else 0)", "I", effect, 0, 1, test=test)


def reusable(value: Value) -> tuple[str, str]:
    """Two pieces of code: one evaluates `value`, and the other gives it again straight afterwards.

    They are `(t := a0.f2)` and `t`, or the same name twice for a simple value.
    """
    return (value.code, value.code) if value.simple else (f"(t := {value.code})", "t")


def fits(value: Value, type_: str) -> bool:
    """Whether an integer is sure to lie in the range of a type."""
    low, high = RANGES[type_]
    return low <= value.low and value.high <= high


def masked(code: str, type_: str) -> str:
    """Code that wraps an integer into a type's range, such as `((i1 + 128 & 255) - 128)` for B."""
    low, high = RANGES[type_]
    return f"(({code} + {-low} & {high - low}) - {-low})" if low else f"({code} & {high})"


def wrapped(value: Value) -> Value:
    """The value as Java has it: an integer that may have overflowed is wrapped.

    A range test is much cheaper than wrapping, so the code tries that first:

        (t if (t := (i1 + 1)) <= 1073741823 else wrap_I(t))
    """
    kind = value.kind
    if kind not in "IJ" or fits(value, kind):
        return value
    low, high = RANGES[kind]
    limit = SMALL if kind == "I" else high
    first, again = reusable(value)
    bounds = [f"<= {limit}"] * (value.high > high) + [f">= {-limit}"] * (value.low < low)
    # Not a chained comparison, which takes CPython longer.
    test = f"{first} " + f" and {again} ".join(bounds)
    # A product often overflows, and a sum seldom: only the first is worth wrapping inline.
    often = value.high - value.low > 8 * high
    slow = masked(again, kind) if often else f"wrap_{kind}({again})"
    return Value(f"({again} if {test} else {slow})", kind, value.effect, low, high)
