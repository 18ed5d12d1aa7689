"""The inline code for floats agrees, bit for bit, with the processor's own conversions."""

import math
import random
import struct

import numpy
import pytest

from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import typed
from emulator.jvm.lift import arithmetic
from emulator.jvm.runtime.numeric import HELPERS


def cast(source, target):
    stack = OperandStack((), None)
    stack.push(typed("x", source, simple=True))
    arithmetic.convert(stack, source, target)
    return eval(f"lambda x: {stack.pop(target).code}", dict(HELPERS))


def bits(value):
    return "NaN" if math.isnan(value) else struct.pack(">d", value)


def test_a_double_rounds_to_the_nearest_float_and_a_tie_to_the_even_one():
    rng = random.Random(1)
    values = [0.0, math.inf, math.nan, 5e-324, 1.7e308]
    for exponent in range(-180, 110):  # From below the least denormal to past the greatest float.
        for whole in (2**23, 2**23 + 1, 2**24 - 2, 2**24 - 1, *rng.sample(range(2**23, 2**24), 8)):
            tie = math.ldexp(whole + 0.5, exponent)
            values += [tie, math.nextafter(tie, 0), math.nextafter(tie, math.inf)]
            values += [math.ldexp(whole, exponent), math.ldexp(whole + rng.random(), exponent)]
    values += [-each for each in values]
    with numpy.errstate(over="ignore"):
        expected = numpy.array(values).astype("f4").tolist()
    assert list(map(bits, map(cast("D", "F"), values))) == list(map(bits, expected))


@pytest.mark.parametrize("source", "IJ")
def test_an_integer_is_rounded_only_beyond_24_bits(source):
    given = [0, 2**24, 2**24 + 1, 2**24 + 3, -(2**24) - 1, 2**31 - 1]
    expected = [0.0, 2.0**24, 2.0**24, 2.0**24 + 4, -(2.0**24), 2.0**31]
    assert list(map(repr, map(cast(source, "F"), given))) == list(map(repr, expected))


def test_a_cast_to_an_integer_cuts_towards_zero_and_stops_at_the_limits():
    given = [-1.9, 1.9, 2.1e9, -2.1e9, 3e9, -math.inf, math.nan]
    both = [-1, 1, 2_100_000_000, -2_100_000_000]
    assert list(map(cast("D", "I"), given)) == [*both, 2**31 - 1, -(2**31), 0]
    assert list(map(cast("D", "J"), given)) == [*both, 3_000_000_000, -(2**63), 0]
