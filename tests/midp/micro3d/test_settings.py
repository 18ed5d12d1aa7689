"""Layouts, lights and effects keep what they are given, within the javadoc's ranges."""

import re

import pytest

from midp.lang import IllegalArgumentException, NullPointerException
from midp.micro3d import (
    AffineTrans,
    Effect3D,
    Figure,
    FigureLayout,
    Light,
    Texture,
    Util3D,
    Vector3D,
)
from tests.midp.micro3d.files import mbac
from tests.midp.micro3d.helpers import QUADS, QUARTERS, Stage, plain_texture, xyz

SPHERE, PICTURE = plain_texture(0, False), plain_texture(0)


def read(target, names):
    return [getattr(target, name)() for name in names.split()]


def test_the_defaults():
    assert read(FigureLayout(), "getScaleX getScaleY getCenterX getCenterY") == [512, 512, 0, 0]
    assert xyz(FigureLayout().getAffineTrans().transform(Vector3D(1, 2, 3))) == (1, 2, 3)
    effect = read(Effect3D(), "getLight getShadingType isTransparency getSphereTexture")
    assert effect == [None, Effect3D.NORMAL_SHADING, True, None]
    assert read(Light(), "getParallelLightIntensity getAmbientIntensity") == [4096, 0]
    assert xyz(Light().getParallelLightDirection()) == (0, 0, 4096)


def test_the_constructors():
    v, matrix = Vector3D(), AffineTrans()
    light = Light(v, 1, 2)
    assert read(light, "getDirection getDirIntensity getAmbIntensity") == [v, 1, 2]
    effect = Effect3D(light, 1, False, SPHERE)
    names = "getLight getShading isSemiTransparentEnabled getSphereMap"
    assert read(effect, names) == [light, 1, False, SPHERE]
    names = "getAffineTrans getScaleX getScaleY getCenterX getCenterY"
    assert read(FigureLayout(matrix, 1, 2, 3, 4), names) == [matrix, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("cls", "setters", "getters", "args"),
    [
        (
            Light,
            "setParallelLightDirection setDirection",
            "getParallelLightDirection",
            [Vector3D()],
        ),
        (Light, "setParallelLightIntensity setDirIntensity", "getParallelLightIntensity", [7]),
        (Light, "setAmbientIntensity setAmbIntensity", "getAmbientIntensity", [7]),
        (Effect3D, "setLight", "getLight", [Light()]),
        (Effect3D, "setShadingType setShading", "getShadingType", [1]),
        (Effect3D, "setTransparency setSemiTransparentEnabled", "isTransparency", [False]),
        (Effect3D, "setSphereTexture setSphereMap", "getSphereTexture", [SPHERE]),
        (Effect3D, "setToonParams", "getToonThreshold getToonHigh getToonLow", [9, 255, 1]),
        (Effect3D, "setThreshold", "getThreshold getThresholdHigh getThresholdLow", [9, 255, 1]),
        (FigureLayout, "setAffineTrans", "getAffineTrans", [AffineTrans()]),
        (FigureLayout, "setScale", "getScaleX getScaleY", [1, -2]),
        (FigureLayout, "setCenter", "getCenterX getCenterY", [1, -2]),
        (FigureLayout, "setParallelSize", "getParallelWidth getParallelHeight", [1, 2]),
    ],
)
def test_getters_give_what_was_set(cls, setters, getters, args):
    for setter in setters.split():
        getattr(target := cls(), setter)(*args)
        assert read(target, getters) == args


@pytest.mark.parametrize("name", ["setAffineTrans", "setAffineTransArray"])
def test_a_list_of_matrices_is_kept_by_reference_until_one_is_selected(name):
    layout, matrices = FigureLayout(), [AffineTrans(), AffineTrans()]
    getattr(layout, name)(matrices)
    assert layout.getAffineTrans() not in matrices
    matrices[1] = AffineTrans()
    layout.selectAffineTrans(1)
    assert layout.getAffineTrans() is matrices[1]
    for index in -1, 2:
        with pytest.raises(IllegalArgumentException):
            layout.selectAffineTrans(index)
    with pytest.raises(NullPointerException):
        getattr(layout, name)([AffineTrans(), None])


@pytest.mark.parametrize(
    ("cls", "name", "allowed", "refused"),
    [
        (FigureLayout, "setPerspective", (1, 2, 1), [(0, 2, 1), (2, 2, 1), (1, 2, 0)]),
        (FigureLayout, "setPerspective", (32766, 32767, 2047), [(1, 32768, 9), (1, 2, 2048)]),
        (
            FigureLayout,
            "setPerspective",
            (1, 2, 0, 0),
            [(1, 2, -1, 0), (1, 2, 0, -1), (2, 1, 0, 0)],
        ),
        (FigureLayout, "setParallelSize", (0, 0), [(-1, 0), (0, -1)]),
        (Effect3D, "setToonParams", (0, 255, 0), [(-1, 0, 0), (0, 256, 0), (0, 0, 256)]),
        (Effect3D, "setShadingType", (1,), [(-1,), (2,)]),
        (Effect3D, "setSphereTexture", (None,), [(PICTURE,)]),
        (Effect3D, "__init__", (None, 0, True, None), [(None, 2, 1, None), (None, 0, 1, PICTURE)]),
    ],
)
def test_ranges(cls, name, allowed, refused):
    method = getattr(cls(), name)
    method(*allowed)
    for args in refused:
        with pytest.raises(IllegalArgumentException):
            method(*args)


def test_a_light_needs_a_direction():
    for call in lambda: Light(None, 0, 0), lambda: Light().setParallelLightDirection(None):
        with pytest.raises(NullPointerException):
            call()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Util3D.sin(None), "Util3D.sin(p): p must be an int"),
        (lambda: Vector3D((1, 2, 3)), "Vector3D(v): v must be a Vector3D"),
        (lambda: Vector3D(1, 2), "Vector3D takes () or (v) or (x, y, z)"),
        (lambda: Vector3D().outerProduct(5), "Vector3D.outerProduct(v): v must be"),
        (lambda: AffineTrans().mul(Vector3D()), "AffineTrans.mul(a): a must be an AffineTrans"),
        (lambda: AffineTrans(1, 2, 3), "AffineTrans takes"),
        (lambda: Effect3D().setLight(Vector3D()), "Effect3D.setLight(light): light must be"),
        (lambda: FigureLayout().setPerspective(1, 2), "FigureLayout.setPerspective takes"),
        (lambda: FigureLayout().setAffineTrans(Light()), "FigureLayout.setAffineTrans(trans)"),
        (lambda: Texture(5, True), "Texture takes (name, isForModel) or (b, isForModel)"),
        (lambda: Figure(mbac([], [])).setTexture(QUARTERS), "Figure.setTexture(t)"),
        (lambda: Stage().add(QUADS, [(0, 0, 0)] * 12, [0]), "vertexCoords[0] must be an int"),
        (lambda: Stage().g3d.bind(Stage().image), "Graphics3D.bind(graphics): graphics must be"),
    ],
)
def test_a_wrong_type_is_named(call, words):
    with pytest.raises(TypeError, match=re.escape(words)):
        call()
