"""The getters, copies and animation that the recorded cases do not cover."""

import array as arrays
import pickle

import pytest

from midp import m3g
from midp.lang import IllegalArgumentException, IllegalStateException
from midp.m3g import AnimationTrack, Group, KeyframeSequence, Transform, VertexArray
from tests.midp.m3g.scenes import filled, look, picture, rendered, square, strip, vertices
from tests.midp.midlets import BLUE, RED

pytestmark = pytest.mark.usefixtures("idle_phone")

FOREVER = 0x7FFFFFFF


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ([(50, 0, 3, 4)], [50, 0, 0.6, 0.8]),
        ([(-90, 1, 0, 0)], [90, -1, 0, 0]),
        ([(100, 0, 1, 0), (150, 0, 1, 0)], [250, 0, 1, 0]),
        ([(90, 1, 0, 0), (90, 0, 1, 0)], [120, *[3**-0.5] * 3]),
        ([], [0, 0, 0, 0]),
    ],
)
def test_the_orientation_is_an_angle_and_an_axis(turns, expected):
    node = Group()
    for turn in turns:
        node.postRotate(*turn)
    assert filled(node.getOrientation, 4) == pytest.approx(expected, abs=1e-5)


def test_a_nodes_bottom_row_may_be_out_by_a_rounding_error():
    node, transform = Group(), Transform()
    transform.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1e-8, 0, 1.0000001])
    node.setTransform(transform)
    node.getTransform(transform)
    assert filled(transform.get, 16)[12:] == [0, 0, 0, 1]
    transform.set([1] * 12 + [0, 0, 0, 1.0001])
    with pytest.raises(IllegalArgumentException):
        node.setTransform(transform)


def animated(interpolation=KeyframeSequence.LINEAR, values=(0, 1), loop=False):
    """A node whose alpha has keyframes at 100, 200 and so on, and its controller."""
    sequence = KeyframeSequence(len(values), 1, interpolation)
    for at, value in enumerate(values):
        sequence.setKeyframe(at, 100 * at + 100, [value])
    sequence.setDuration(1000)
    sequence.setRepeatMode(KeyframeSequence.LOOP if loop else KeyframeSequence.CONSTANT)
    node, track = Group(), AnimationTrack(sequence, AnimationTrack.ALPHA)
    track.setController(m3g.AnimationController())
    node.addAnimationTrack(track)
    return node, track.getController()


def test_animate_says_how_long_nothing_will_change():
    node, controller = animated()
    assert [node.animate(time) for time in (30, 100, 150, 200)] == [70, 0, 0, FOREVER]
    controller.setSpeed(-2, 0)
    assert [node.animate(time) for time in (-130, -75, 0)] == [30, 0, FOREVER]
    controller.setSpeed(0, -75)
    assert node.animate(0) == FOREVER
    controller.setActiveInterval(500, 600)
    assert [node.animate(time) for time in (200, 520, 600)] == [300, 80, FOREVER]
    controller.setWeight(0)
    assert node.animate(0) == Group().animate(0) == FOREVER


def test_the_shortest_wait_of_all_that_is_reached_counts_and_a_loop_comes_round():
    parent, _ = animated(KeyframeSequence.STEP, loop=True)
    assert [parent.animate(time) for time in (120, 250, 1050)] == [80, 850, 50]
    child, _ = animated(values=(1, 1, 1, 0))
    parent.addChild(child)
    assert [parent.animate(time) for time in (250, 350)] == [50, 0]


def test_a_time_between_whole_numbers_is_not_rounded():
    node, controller = animated()
    controller.setPosition(100.5, 0)
    node.animate(0)
    assert node.getAlphaFactor() == pytest.approx(0.005)


def test_the_indices_are_separate_triangles_that_keep_their_winding():
    for strips, expected in (
        (m3g.TriangleStripArray([2, 0, 1, 4, 9], [4]), [2, 0, 1, 1, 0, 4]),
        (m3g.TriangleStripArray(10, [3, 4]), [10, 11, 12, 13, 14, 15, 15, 14, 16]),
    ):
        assert filled(strips.getIndices, strips.getIndexCount()) == expected
        with pytest.raises(IllegalArgumentException):
            strips.getIndices([0] * 5)


def skeleton_of(count):
    skeleton, bones = Group(), [Group() for _ in range(count)]
    for bone in bones:
        skeleton.addChild(bone)
    return m3g.SkinnedMesh(vertices(), strip(), look(), skeleton), bones


def shares(mesh, bone):
    count = mesh.getBoneVertices(bone, None, None)
    indices, weights = [0] * count, [0.0] * count
    assert mesh.getBoneVertices(bone, indices, weights) == count
    return dict(zip(indices, weights, strict=True))


def test_a_bones_vertices_come_once_each_with_shares_that_add_up_to_one():
    mesh, (a, b, idle) = skeleton_of(3)
    mesh.addTransform(a, 1, 0, 2)
    mesh.addTransform(a, 2, 1, 1)
    mesh.addTransform(b, 1, 1, 1)
    mesh.addTransform(b, 2**31 - 1, 3, 1)
    assert [shares(mesh, bone) for bone in (a, b, idle)] == [{0: 1, 1: 0.75}, {1: 0.25, 3: 1}, {}]
    with pytest.raises(IllegalArgumentException):
        mesh.getBoneVertices(a, [0, 0], [0.0])
    with pytest.raises(IllegalArgumentException):
        mesh.getBoneVertices(Group(), None, None)


def test_only_a_vertexs_strongest_bones_count():
    mesh, bones = skeleton_of(6)
    for bone, weight in zip(bones, (4, 1, 6, 2, 3, 7), strict=True):
        mesh.addTransform(bone, weight, 0, 1)
    found = [shares(mesh, bone).get(0) for bone in bones]
    assert found == pytest.approx([0.2, None, 0.3, None, 0.15, 0.35])


def test_a_bones_transform_is_from_the_mesh_to_where_it_was_added():
    (mesh, (bone,)), transform, point = skeleton_of(1), Transform(), [5.0, 0, 0, 1]
    mesh.getSkeleton().setTranslation(1, 0, 0)
    bone.setScale(2, 2, 2)
    mesh.addTransform(bone, 1, 0, 1)
    bone.setScale(9, 9, 9)
    mesh.getBoneTransform(bone, transform)
    transform.transform(point)
    assert point == [2, 0, 0, 1]


def test_a_copy_of_a_skinned_mesh_has_bones_of_its_own():
    mesh, (bone,) = skeleton_of(1)
    mesh.addTransform(bone, 1, 0, 4)
    copy = mesh.duplicate()
    copy.getVertexBuffer().setDefaultColor(RED)
    copy.getSkeleton().getChild(0).setTranslation(1, 0, 0)
    assert (rendered(mesh, 2, 1), rendered(copy, 2, 1)) == ([[RED, RED]], [[0xFFFFFF, RED]])


@pytest.mark.parametrize(
    ("size", "values"),
    [(2, b"ab"), (2, bytearray(2)), (2, arrays.array("b", [1, 2])), (1, arrays.array("h", [1, 2]))],
)
def test_values_whose_type_shows_the_other_size_are_refused(size, values):
    for method in VertexArray(1, 2, size).set, VertexArray(1, 2, size).get:
        with pytest.raises(IllegalStateException):
            method(0, 1, values)


def test_a_list_serves_either_size_but_no_number_is_cut_to_fit():
    small, large, as_bytes = VertexArray(1, 2, 1), VertexArray(1, 2, 2), bytearray(2)
    small.set(0, 1, [200, -3])
    large.set(0, 1, [200, -32768])
    with pytest.raises(IllegalStateException, match="need a short"):
        small.set(0, 1, [1, 256])
    with pytest.raises(IllegalArgumentException, match="32767"):
        large.set(0, 1, [1, 32768])
    with pytest.raises(TypeError, match="give the VertexBuffer a scale"):
        large.set(0, 1, [1, 0.5])
    small.get(0, 1, as_bytes)
    assert as_bytes == bytes([200, 253])
    assert filled(lambda out: small.get(0, 1, out), 2) == [-56, -3]
    assert filled(lambda out: large.get(0, 1, out), 2) == [200, -32768]


def test_references_are_direct_with_repeats_and_without_the_parent():
    parent, points, triangles, appearance = Group(), vertices(), strip(), look()
    mesh = m3g.Mesh(points, [triangles] * 3, [appearance, None, appearance])
    parent.addChild(mesh)
    found = filled(mesh.getReferences, mesh.getReferences(None))
    assert sorted(map(id, found)) == sorted(map(id, [points, *[triangles] * 3, *[appearance] * 2]))
    with pytest.raises(IllegalArgumentException):
        mesh.getReferences([None] * 5)


def test_bones_are_checked_against_the_vertices_only_when_the_mesh_is_drawn():
    mesh, (bone,) = skeleton_of(1)
    mesh.getVertexBuffer().setDefaultColor(RED)
    assert rendered(mesh, 1, 1) == [[RED]]
    mesh.addTransform(bone, 1, 3, 2)
    with pytest.raises(IllegalStateException, match="vertex 4"):
        rendered(mesh)


def test_a_sequence_needs_a_duration_to_be_animated():
    node, track = Group(), AnimationTrack(KeyframeSequence(1, 1, 176), AnimationTrack.ALPHA)
    node.addAnimationTrack(track)
    assert node.animate(0) == FOREVER
    track.setController(m3g.AnimationController())
    with pytest.raises(IllegalStateException, match="setDuration"):
        node.animate(0)


def test_copies_share_no_numbers():
    numbers, sequence = VertexArray(1, 2, 1), KeyframeSequence(1, 1, KeyframeSequence.STEP)
    numbers.duplicate().set(0, 1, [1, 2])
    sequence.duplicate().setKeyframe(0, 5, [1])
    assert filled(lambda out: numbers.get(0, 1, out), 2) == [0, 0]
    assert sequence.getKeyframe(0, None) == 0


def test_a_subclass_may_use_any_names_and_its_copy_is_of_the_apis_class():
    class Ship(Group):
        def __init__(self):
            self.children = self._children = self.scale_factor = None

        def equals(self, other):
            return True

    fleet, ships = Ship(), [Ship(), Ship()]
    for ship in ships:
        fleet.addChild(ship)
    fleet.removeChild(ships[1])
    copy = fleet.duplicate()
    assert fleet.getChild(0) is ships[0]
    assert (type(copy), copy.getChildCount(), hasattr(copy, "children")) == (Group, 1, False)


def test_a_scene_may_be_deeper_than_pythons_stack():
    top = leaf = square(BLUE)
    leaf.setUserID(7)
    for _ in range(1500):
        child, top = top, Group()
        top.addChild(child)
    copy = top.duplicate()
    copy.align(None)
    assert (top.find(7), copy.animate(0), rendered(copy, 1, 1)) == (leaf, FOREVER, [[BLUE]])
    assert copy.pick(-1, 0, 0, 1, 0, 0, -1, None)


def test_a_scene_that_has_been_drawn_is_plain_data():
    mesh = square(texture=m3g.Texture2D(picture([[RED, BLUE]])))
    assert rendered(mesh, 2, 1) == rendered(pickle.loads(pickle.dumps(mesh)), 2, 1) == [[RED, BLUE]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Group().addChild(look()), r"addChild\(child\): child must be a Node, not an App"),
        (lambda: Group().setScale(1, [2], sz=3), r"setScale\(sx, sy, sz\): sy must be a number"),
        (lambda: Group().getScale((0, 0, 0)), r"xyz must be a list of float"),
        (lambda: Group().addAnimationTrack(5), r"animationTrack must be an AnimationTrack"),
        (lambda: m3g.Texture2D("/a.png"), r"image must be an Image2D.*Make one from an Image"),
        (lambda: m3g.Graphics3D.getInstance().render([]), r"world must be a World.*Loader.load"),
        (lambda: m3g.Graphics3D.getInstance().render(1, 2, 3), r"render takes \(world\) or"),
        (lambda: m3g.Mesh(vertices(), [0, 1, 2], None), r"Mesh"),
        (lambda: m3g.Image2D(square()), r"Image2D takes"),
        (lambda: m3g.Loader.load(b"data"), r"pass bytes as \(data, 0\)"),
        (m3g.IndexBuffer, "make a TriangleStripArray"),
        (m3g.Graphics3D, r"use Graphics3D.getInstance\(\)"),
    ],
)
def test_an_argument_of_the_wrong_type_names_the_call(call, message):
    with pytest.raises(TypeError, match=message):
        call()
