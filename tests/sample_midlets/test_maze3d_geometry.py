"""The renderer, against figures worked out by hand and against a ray caster."""

import math
import random

import numpy as np
import pytest

from midp.lcdui import Image
from sample_midlets.maze3d import player, vectors
from sample_midlets.maze3d.camera import NEAR, Camera, clip_near
from sample_midlets.maze3d.levels import LEVELS
from sample_midlets.maze3d.maze import GEM, Maze, beside
from sample_midlets.maze3d.mesh import Mesh, normal_of, polygon
from sample_midlets.maze3d.scene import Scene
from sample_midlets.maze3d.shading import STEPS_PER_CELL, Light, glow, shades
from sample_midlets.maze3d.sight import look_around

SKY = 0xFFFF


def close(points):
    return [pytest.approx(point, abs=1e-3) for point in points]


def camera_at(eye=(0, 0, 0), yaw=0, pitch=0, fov=90, size=(200, 100)):
    camera = Camera(*size)
    camera.set_fov(fov)
    camera.place(eye, yaw, pitch)
    return camera


class Triangles(list):
    """A Graphics that lists what it is asked to fill."""

    def setColor(self, colour): ...

    def fillTriangle(self, *corners):
        self.append(corners)


def triangles(corners, camera):
    g = Triangles()
    Mesh([polygon(corners, normal_of(corners), glow(0))]).draw(g, camera)
    return g


def square(x, y, z):
    """Two units across, and facing +z."""
    return [(x - 1, y - 1, z), (x + 1, y - 1, z), (x + 1, y + 1, z), (x - 1, y + 1, z)]


@pytest.mark.parametrize(("yaw", "pitch"), [(0, 0), (90, 0), (37, 45), (250, -30)])
def test_the_view_is_right_handed_and_rigid(yaw, pitch):
    x, y, z = camera_at(yaw=yaw, pitch=pitch).to_view([(1, 0, 0), (0, 1, 0), (0, 0, 1)])
    assert vectors.cross((1, 0, 0), (0, 1, 0)) == (0, 0, 1)
    assert [vectors.cross(x, y), vectors.cross(y, z)] == close([z, x])
    assert [np.linalg.norm(axis) for axis in (x, y, z)] == close([1, 1, 1])


def test_the_world_moves_by_the_inverse_of_the_player():
    assert camera_at((3, 1, 5)).to_view([(3, 1, 5), (4, 1, 3)]) == close([(0, 0, 0), (1, 0, -2)])
    west, north = (1, 1, 5), (3, 1, 4)
    assert camera_at((3, 1, 5), yaw=90).to_view([west, north]) == close([(0, 0, -2), (1, 0, 0)])
    uphill = (2, 2, 5)
    assert camera_at((3, 1, 5), 90, 45).to_view([uphill]) == close([(0, 0, -math.sqrt(2))])


def test_perspective_divides_by_depth_and_the_screens_y_points_down():
    points = [(0, 0, -3), (1, 0, -1), (1, 0, -2), (0, 1, -4)]
    assert camera_at().project(points) == close([(100, 50), (200, 50), (150, 50), (100, 25)])


@pytest.mark.parametrize("fov", [player.NARROWEST, player.USUAL_FOV, player.WIDEST])
def test_the_field_of_view_spans_the_screen(fov):
    half = math.tan(math.radians(fov / 2))
    left, right = camera_at(fov=fov).project([(-half, 0, -1), (half, 0, -1)])
    assert (left[0], right[0]) == pytest.approx((0, 200), abs=0.01)


def test_a_polygon_is_a_fan_of_triangles_from_the_front_and_nothing_from_behind():
    front = square(0, 0, -4)
    assert triangles(front, camera_at()) == [(75, 75, 125, 75, 125, 25), (75, 75, 125, 25, 75, 25)]
    assert triangles(front[::-1], camera_at()) == []


@pytest.mark.parametrize(
    ("across", "up", "drawn"),
    [(10.5, 0, 2), (13, 0, 0), (-10.5, 0, 2), (-13, 0, 0), (0, 5.5, 2), (0, 7, 0), (0, -7, 0)],
)
def test_what_lies_outside_the_frustum_is_culled(across, up, drawn):
    assert len(triangles(square(across, up, -10), camera_at())) == drawn


def test_what_lies_behind_the_eye_is_culled():
    assert not camera_at().sees((0, 0, 1), 1.05)
    assert camera_at().sees((0, 0, -1), 0.01)


def test_the_near_plane_cuts_edges_where_they_cross_it():
    a, b, behind = (-2, 0, -NEAR - 1), (2, 0, -NEAR - 1), (0, 4, -NEAR + 1)
    assert clip_near([a, b, behind]) == close([(-1, 2, -NEAR), a, b, (1, 2, -NEAR)])
    assert len(clip_near([a, (1, 0, 1), behind])) == 3
    assert clip_near(square(0, 0, -1)) == square(0, 0, -1)
    assert clip_near(square(0, 0, -NEAR / 2)) == []


def test_neighbours_cut_a_shared_edge_at_exactly_one_point():
    inner, outer = (0.1, 0.7, -1.3), (0.9, -0.2, 0.6)
    one, other = clip_near([inner, outer, (5, 0, -1)]), clip_near([outer, inner, (-5, 0, -1)])
    assert len(set(one) & set(other)) == 2


def test_no_wall_can_reach_the_near_plane_on_the_tallest_screen():
    camera = camera_at(fov=player.WIDEST, size=(208, 320))
    assert NEAR * math.hypot(104, 160, camera.focal) / camera.focal < player.RADIUS - 0.02


def test_colour_follows_the_sun_and_fades_into_the_haze():
    light = Light((1, 0, 0), shadow=0x808080, haze=0, clarity=4)
    faces = [light.lit(0xFF, normal) for normal in [(1, 0, 0), (0, 0, 1), (-1, 0, 0)]]
    assert 0xFF == faces[0] > faces[1] > faces[2] == 0x80
    by_cell = shades(light, 0xFF)[: 10 * STEPS_PER_CELL : STEPS_PER_CELL]
    assert by_cell == sorted(set(by_cell), reverse=True)


def test_sight_passes_down_a_corridor_but_not_round_its_corner():
    maze = Maze("##### #...# #.#.# #.#.# #####")
    cells, faces = look_around(maze.floor, 1.5, 3.5)
    assert cells == {(1, 3), (1, 2), (1, 1), (2, 1)}
    assert ((2, 1), (2, 0)) in faces
    assert ((2, 1), (2, 2)) not in faces


def numbered(scene):
    """Gives each surface of the whole maze its own colour, and returns them by number."""
    surfaces = []

    def number(mesh, flat):
        for index, each in enumerate(mesh.polygons):
            if index == 0 or not flat:  # A pattern takes the number of what it lies on.
                surfaces.append(each)
            n = len(surfaces) - 1
            mesh.polygons[index] = each._replace(shades=glow((n >> 5) << 10 | (n & 31) << 3))

    maze = scene.maze
    for cell in sorted(maze.floor):
        number(scene.floor(cell), flat=True)
        for wall in sorted(set(beside(cell)) - maze.floor):
            number(scene.wall((cell, wall)), flat=True)
    gems = [scene.gem(cell, 0) for cell in maze.find(GEM)]
    for mesh in (*scene.towers.values(), *scene.ornaments.values(), *gems):
        number(mesh, flat=False)
    assert len(surfaces) < 2048
    return surfaces


def cast(surfaces, camera, fov):
    """The nearest surface through each pixel, with no culling, clipping or sorting."""
    yaw, pitch = math.radians(camera.yaw), math.radians(camera.pitch)
    ahead = np.array([-math.sin(yaw), math.tan(pitch), -math.cos(yaw)]) * math.cos(pitch)
    right = np.array([math.cos(yaw), 0, -math.sin(yaw)])
    rows, columns = np.indices((camera.height, camera.width)).reshape(2, -1, 1) + 0.5
    rays = (
        ahead * camera.width / 2 / math.tan(math.radians(fov / 2))
        + right * (columns - camera.width / 2)
        + np.cross(right, ahead) * (camera.height / 2 - rows)
    )
    nearest, found = np.full(len(rays), np.inf), np.full(len(rays), SKY)
    for number, surface in enumerate(surfaces):
        corners = np.array(surface.corners) - camera.eye
        sides = np.cross(corners, corners[[*range(1, len(corners)), 0]])
        normal = sides.sum(axis=0)
        offset = corners[0] @ normal
        (hits,) = np.nonzero((sides * np.sign(offset) @ rays.T > 0).all(axis=0))
        depth = offset / (rays[hits] @ normal)
        nearer = depth < nearest[hits]
        nearest[hits[nearer]], found[hits[nearer]] = depth[nearer], number
    return found.reshape(camera.height, camera.width)


def standpoint(maze, dice):
    walker = player.Player(dice.choice(maze.find(".S")))
    walker.yaw = dice.uniform(0, 360)
    for _ in range(dice.randrange(8)):  # often up against a wall
        walker.move(player.Intent(forward=1, sidestep=dice.uniform(-1, 1)), maze)
    return walker.eye


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_the_picture_has_no_gaps_and_agrees_with_a_ray_caster(level, soak):
    maze, dice, size = Maze(level.plan), random.Random(level.name), (88, 110)
    scene = Scene(maze, level.theme)
    surfaces = numbered(scene)
    for _ in range(200 if soak else 6):
        eye, fov = standpoint(maze, dice), dice.uniform(player.NARROWEST, player.WIDEST)
        camera = camera_at(eye, dice.uniform(0, 360), dice.triangular(-45, 45), fov, size)
        image = Image.createImage(*size)
        scene.paint(image.getGraphics(), camera, maze.find(GEM), 0)
        drawn = np.frombuffer(image._midp.raw(), "<u2").reshape(size[::-1])[2:-2, 2:-2]
        # Corners are rounded to pixels, so only what is two pixels from any edge must agree.
        near = np.lib.stride_tricks.sliding_window_view(cast(surfaces, camera, fov), (5, 5))
        where = eye, camera.yaw, camera.pitch, fov
        assert not ((drawn == SKY) & (near != SKY).all(axis=(2, 3))).any(), where
        inside = near.min(axis=(2, 3)) == near.max(axis=(2, 3))
        assert inside.mean() > 0.2
        assert not (inside & (drawn != near[:, :, 2, 2])).any(), where
