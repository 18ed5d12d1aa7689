"""Vectors and matrices, against the javadoc's definitions and school geometry."""

import pytest

from midp.lang import IllegalArgumentException, NullPointerException
from midp.micro3d import AffineTrans, Util3D, Vector3D
from tests.midp.micro3d.files import IDENTITY
from tests.midp.micro3d.helpers import xyz

TWELVE = list(range(1, 13))
X, Y, Z = (100, 0, 0), (0, 100, 0), (0, 0, 100)


def values(matrix):
    return [getattr(matrix, f"m{row}{column}") for row in range(3) for column in range(4)]


def moved(matrix, point):
    return xyz(matrix.transform(Vector3D(*point)))


def test_sines_and_roots():
    assert [Util3D.sin(a) for a in (0, 512, 1024, 2048, -1024, 5120)] == [
        0,
        2896,
        4096,
        0,
        -4096,
        4096,
    ]
    assert [Util3D.cos(a) for a in (0, 512, 1024, 2048, 2**31 - 1)] == [4096, 2896, 0, -4096, 4096]
    assert [Util3D.sqrt(p) for p in (0, 1, 144, 156, 157, 46340**2)] == [0, 1, 12, 12, 13, 46340]


def test_a_root_is_that_of_an_unsigned_int():
    assert Util3D.sqrt(60000**2 - 2**32) == 60000
    assert Util3D.sqrt(-712373184) == 59855  # As recorded from Sony Ericsson's emulator.


def test_a_vectors_components():
    v = Vector3D()
    assert xyz(v) == (0, 0, 0)
    v.setX(1), v.setY(2.9), v.setZ(2**31)
    copy = Vector3D(v)
    v.set(4, 5, 6)
    assert (copy.getX(), copy.getY(), copy.getZ()) == (1, 2, -(2**31))
    copy.set(v)
    assert xyz(copy) == (4, 5, 6)


@pytest.mark.parametrize(
    ("given", "unit"),
    [
        ((0, 0, 0), (0, 0, 0)),
        ((0, -1, 0), (0, -4096, 0)),
        ((1, -1, 0), (2896, -2896, 0)),
        ((3 << 28, 0, -4 << 28), (2457, 0, -3276)),
        # From Sony Ericsson's emulator, as j2me-preservation/MascotCapsule-Fuzzer recorded them.
        ((-25134, 23362, -20819), (-2565, 2384, -2124)),
        ((21879, -6454, 28711), (2443, -720, 3206)),
        ((-11505, 9777, 10669), (-2548, 2166, 2363)),
    ],
)
def test_unit(given, unit):
    v = Vector3D(*given)
    v.unit()
    assert xyz(v) == unit


def test_products_have_a_static_form_and_wrap():
    a, b, big = Vector3D(1, 2, 3), Vector3D(4, 5, 6), Vector3D(65536, 32768, 0)
    assert a.innerProduct(b) == Vector3D.innerProduct(a, b) == 32
    assert big.innerProduct(big) == 2**30
    assert (xyz(Vector3D.outerProduct(a, b)), xyz(a)) == ((-3, 6, -3), (1, 2, 3))
    assert (a.outerProduct(b), xyz(a)) == (None, (-3, 6, -3))
    assert xyz(Vector3D.outerProduct(big, Vector3D(0, 32768, 0))) == (0, 0, -(2**31))


@pytest.mark.parametrize(
    "args",
    [
        TWELVE,
        [TWELVE],
        [[0, *TWELVE, 0], 1],
        [[TWELVE, TWELVE[4:], TWELVE[8:]]],
        [AffineTrans(TWELVE)],
    ],
)
def test_each_way_to_give_the_elements(args):
    matrix = AffineTrans()
    assert values(matrix) == [0] * 12
    matrix.set(*args)
    assert values(matrix) == values(AffineTrans(*args)) == TWELVE


def test_get_and_the_identity():
    matrix, out = AffineTrans(TWELVE), [0] * 14
    matrix.get(out, 2)
    assert out == [0, 0, *TWELVE]
    matrix.setIdentity()
    matrix.get(out)
    assert out == [*IDENTITY, 11, 12]


@pytest.mark.parametrize(
    "args", [[[]], [TWELVE[1:]], [TWELVE, 1], [TWELVE, -1], [[TWELVE] * 2], [[TWELVE, TWELVE, [1]]]]
)
def test_too_few_elements_change_nothing(args):
    matrix = AffineTrans(IDENTITY)
    with pytest.raises(IllegalArgumentException):
        matrix.set(*args)
    assert values(matrix) == list(IDENTITY)


@pytest.mark.parametrize(
    ("names", "axis", "start", "end"),
    [
        (("rotationX", "setRotationX"), X, Y, Z),
        (("rotationY", "setRotationY"), Y, Z, X),
        (("rotationZ", "setRotationZ"), Z, X, Y),
    ],
)
def test_a_turn_is_right_handed_and_keeps_the_fourth_column(names, axis, start, end):
    calls = [(name, []) for name in names]
    calls += [(name, [Vector3D(*axis)]) for name in ("setRotation", "rotationV")]
    for name, before in calls:
        matrix = AffineTrans(TWELVE)
        getattr(matrix, name)(*before, 1024)
        assert values(matrix)[3::4] == [4, 8, 12]
        matrix.m03 = matrix.m13 = matrix.m23 = 0
        assert (moved(matrix, start), moved(matrix, axis)) == (end, axis)
        assert moved(matrix, end) == tuple(-each for each in start)


def test_a_third_of_a_turn_about_the_diagonal_swaps_the_axes_round():
    matrix = AffineTrans()
    matrix.setRotation(Vector3D(2365, 2365, 2365), 1365)
    assert [moved(matrix, each) for each in (X, Y, Z)] == [Y, Z, X]


@pytest.mark.parametrize("name", ["mul", "multiply"])
def test_a_product_applies_its_right_hand_matrix_first(name):
    turn, move = AffineTrans(), AffineTrans(IDENTITY)
    turn.rotationZ(1024)
    move.m03 = 10
    product = AffineTrans(turn)
    getattr(product, name)(move)
    assert moved(product, X) == (0, 110, 0)
    getattr(turn, name)(move, turn)
    assert xyz(turn.transPoint(Vector3D(*X))) == (10, 100, 0)


def test_a_matrixs_arithmetic_wraps():
    matrix = AffineTrans(IDENTITY)
    assert moved(matrix, (2**19, 2**19 - 1, 0)) == (-(2**19), 2**19 - 1, 0)
    matrix.m03 = 2**31 - 1
    matrix.mul(AffineTrans(4096, 0, 0, 1, 0, 4096, 0, 0, 0, 0, 4096, 0))
    assert matrix.m03 == -(2**31)


@pytest.mark.parametrize("name", ["lookAt", "setViewTrans"])
def test_the_view_has_x_right_y_down_and_z_ahead(name):
    view = AffineTrans()
    # The manual's camera, which sees the world as it is.
    getattr(view, name)(Vector3D(), Vector3D(0, 0, 4096), Vector3D(0, -4096, 0))
    assert values(view) == list(IDENTITY)
    # The tutorial's, with an up vector that needs correcting.
    getattr(view, name)(Vector3D(0, 120, 500), Vector3D(0, 0, -2000), Vector3D(0, 4096, 999))
    assert moved(view, (7, 130, 0)) == (7, -10, 500)


@pytest.mark.parametrize(
    "call",
    [
        lambda v, m: Vector3D(None),
        lambda v, m: v.set(None),
        lambda v, m: v.innerProduct(None),
        lambda v, m: v.outerProduct(None),
        lambda v, m: Vector3D.innerProduct(None, v),
        lambda v, m: Vector3D.outerProduct(None, v),
        lambda v, m: AffineTrans(None),
        lambda v, m: m.set(None, 0),
        lambda v, m: m.set([None, TWELVE, TWELVE]),
        lambda v, m: m.get(None),
        lambda v, m: m.mul(None),
        lambda v, m: m.mul(None, m),
        lambda v, m: m.transform(None),
        lambda v, m: m.setRotation(None, 0),
        lambda v, m: m.lookAt(v, v, None),
    ],
)
def test_null_arguments(call):
    with pytest.raises(NullPointerException):
        call(Vector3D(), AffineTrans())
