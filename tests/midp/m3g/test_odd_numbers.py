"""No float, however strange, gives anything but a result or one of Java's exceptions."""

import contextlib
import inspect
import math
import random

import pytest

from midp import m3g
from midp.lang import Throwable
from midp.m3g import AnimationTrack, KeyframeSequence
from tests.midp.m3g.scenes import background, bound, look, picture, strip, vertices

ODD = [0.0, -0.0, 1.0, -1.0, 0.5, 90.0, 1e-45, 3e38, -3e38, 1e300, math.inf, -math.inf, math.nan]


def scene():
    """A world with something of every kind, and all of its objects."""
    texture, material = m3g.Texture2D(picture([[1, 2], [3, 4]])), m3g.Material()
    texture.setFiltering(texture.FILTER_LINEAR, texture.FILTER_LINEAR)
    material.setColor(material.SPECULAR, 0xFFFFFF)
    appearance = look(texture, material, m3g.CompositingMode.ALPHA)
    appearance.setFog(m3g.Fog())
    world, camera, light, bone = m3g.World(), m3g.Camera(), m3g.Light(), m3g.Group()
    light.setMode(light.SPOT)
    skinned = m3g.SkinnedMesh(vertices(normals=[(0, 0, 9)] * 4), strip(), appearance, bone)
    skinned.addTransform(bone, 1, 0, 3)
    morphing = m3g.MorphingMesh(vertices(), [vertices(colour=0)], strip(), look())
    sprites = [m3g.Sprite3D(scaled, picture([[1]]), appearance) for scaled in (False, True)]
    for node in camera, light, skinned, morphing, *sprites:
        world.addChild(node)
    camera.setPerspective(60, 1, 1, 9)
    camera.setTranslation(0, 0, 3)
    sprites[1].setAlignment(camera, m3g.Node.ORIGIN, world, m3g.Node.Y_AXIS)
    world.setActiveCamera(camera)
    world.setBackground(background(0))
    parts = texture, material, appearance.getFog(), appearance.getCompositingMode()
    nodes = camera, light, bone, skinned, morphing, *sprites
    return world, [*parts, *nodes, world.getBackground(), morphing.getVertexBuffer()]


def setters(target):
    """The methods of an object whose arguments are all floats, with how many each takes."""
    for name, method in inspect.getmembers(target, inspect.ismethod):
        kinds = [each.annotation for each in inspect.signature(method).parameters.values()]
        if name[0] != "_" and kinds and all(kind in (float, "float") for kind in kinds):
            yield method, len(kinds)


def odd_track(dice, property):
    size = dice.choice([1, 1, 3, 4])
    sequence = KeyframeSequence(3, size, dice.randrange(176, 181))
    for at in range(3):
        sequence.setKeyframe(at, 2 * at, dice.choices(ODD, k=size))
    sequence.setDuration(4)
    sequence.setRepeatMode(dice.choice([192, 193]))
    track, controller = AnimationTrack(sequence, property), m3g.AnimationController()
    track.setController(controller)
    controller.setSpeed(dice.choice([1, *ODD]), 0)
    return track


@pytest.mark.filterwarnings("error")
@pytest.mark.usefixtures("idle_phone")
def test_a_scene_of_strange_numbers_can_be_animated_aligned_picked_and_drawn(soak):
    dice, drawn = random.Random(1), 0
    javas = contextlib.suppress(Throwable)
    for _ in range(rounds := 5000 if soak else 60):
        world, objects = scene()
        for target in dice.choices(objects, k=3):
            for method, count in setters(target):
                if dice.random() < 0.3:
                    with javas:
                        method(*dice.choices([1.0] * 9 + ODD, k=count))
            for property in target._midp_animatable:
                with javas:
                    target.addAnimationTrack(odd_track(dice, property))
        if dice.random() < 0.5:
            assert 0 <= world.animate(dice.randrange(-1, 6)) < 2**31
        with javas:
            world.align(None)
        with javas:
            world.pick(-1, dice.choice(ODD), 0.5, world.getActiveCamera(), m3g.RayIntersection())
        with javas:
            world.pick(-1, *dice.choices(ODD, k=6), None)
        with javas, bound(m3g.Image2D(m3g.Image2D.RGB, 8, 8)) as g3d:
            g3d.render(world)
            drawn += 1
    assert drawn > rounds * 0.8
