"""The bounds that decide where a port wraps an integer."""

from hypothesis import assume, given
from hypothesis import strategies as st

from emulator.port.analysis.ranges import Range, exact_result
from midp.lang import idiv, irem

EXACT = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": idiv,
    "%": irem,
    "&": lambda a, b: a & b,
    "|": lambda a, b: a | b,
    "^": lambda a, b: a ^ b,
    "<<": lambda a, b: a << (b & 31),
    ">>": lambda a, b: a >> (b & 31),
    ">>>": lambda a, b: (a & 0xFFFFFFFF) >> (b & 31) if b & 31 else a,
}
NUMBERS = st.integers(-40, 40) | st.integers(-(2**30), 2**30)


@st.composite
def number_in_bounds(draw):
    least, most = sorted(draw(st.tuples(NUMBERS, NUMBERS)))
    bounds = Range(least, most, *draw(st.tuples(*[st.sampled_from([0, 0, 1, 3])] * 2)))
    inside = st.sampled_from([bounds.low, bounds.high]) | st.integers(bounds.low, bounds.high)
    return draw(inside), bounds


@given(number_in_bounds(), number_in_bounds(), st.booleans())
def test_a_result_is_within_its_bounds(left, right, is_constant):
    (a, a_bounds), (b, b_bounds) = left, right
    assume(b != 0)
    b_bounds = Range(b, b) if is_constant else b_bounds
    for sign, exact in EXACT.items():
        bounds = exact_result(sign, a_bounds, b_bounds, "int", b if is_constant else None)
        assert exact(a, b) in bounds, sign
