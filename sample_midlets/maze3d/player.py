"""The walker: how they move, and what stops them."""

from typing import NamedTuple

from midp.lang import Math

from .maze import EYE_HEIGHT, ORNAMENT, Cell, Maze, around
from .vectors import Vector, direction, sin

RADIUS = 0.28
ORNAMENT_RADIUS = 0.2
# Each for one frame: cells, then degrees.
WALK, TURN, LOOK, ZOOM = 0.08, 5, 3, 2
STEEPEST = 45
NARROWEST, USUAL_FOV, WIDEST = 50, 76, 100
ALIGN = 12
"""A walker within this many degrees of a corridor's line drifts into it."""


class Intent(NamedTuple):
    """What the player asks for, each from -1 to 1."""

    forward: float = 0
    left: float = 0
    sidestep: float = 0
    up: float = 0
    widen: float = 0


class Player:
    def __init__(self, cell: Cell, fov: float = USUAL_FOV) -> None:
        self.x, self.z = cell[0] + 0.5, cell[1] + 0.5
        self.yaw = self.pitch = 0.0
        self.fov = fov
        self.speed = self.spin = self.stride = 0.0

    @property
    def cell(self) -> Cell:
        return int(self.x), int(self.z)

    @property
    def eye(self) -> Vector:
        return self.x, EYE_HEIGHT + 0.008 * sin(self.stride), self.z

    def move(self, intent: Intent, maze: Maze) -> None:
        # Both build up, so that a tap makes a fine correction. A turn stops dead, to be aimed.
        self.speed = approach(self.speed, intent.forward * WALK, WALK / 4)
        if self.spin * intent.left <= 0:
            self.spin = 0
        self.spin = approach(self.spin, intent.left * TURN, TURN / 4)
        self.yaw = (self.yaw + self.spin) % 360
        self.pitch = approach(self.pitch, intent.up * STEEPEST, abs(intent.up) * LOOK)
        self.fov = min(max(self.fov + intent.widen * ZOOM, NARROWEST), WIDEST)
        if intent.forward:
            self.straighten(intent)

        ahead_x, _, ahead_z = direction(self.yaw)
        right = intent.sidestep * WALK * 0.6
        self.x += ahead_x * self.speed - ahead_z * right
        self.z += ahead_z * self.speed + ahead_x * right
        self.stride = (self.stride + 30 * self.speed / WALK) % 360
        for cell in around(self.cell):
            if cell not in maze.floor:
                x = min(max(self.x, cell[0]), cell[0] + 1)
                z = min(max(self.z, cell[1]), cell[1] + 1)
                self.keep_from(x, z, RADIUS)
            elif maze.marks[cell] == ORNAMENT:
                self.keep_from(cell[0] + 0.5, cell[1] + 0.5, RADIUS + ORNAMENT_RADIUS)

    def straighten(self, intent: Intent) -> None:
        if not intent.up:
            self.pitch = approach(self.pitch, 0, LOOK / 2)
        line = round(self.yaw / 90) * 90
        if not intent.left and abs(self.yaw - line) <= ALIGN:
            self.yaw = approach(self.yaw, line, 0.75) % 360

    def distance_to(self, x: float, z: float) -> float:
        return Math.sqrt((self.x - x) * (self.x - x) + (self.z - z) * (self.z - z))

    def keep_from(self, x: float, z: float, room: float) -> None:
        """Step straight away from a point, which slides along walls and rounds corners."""
        distance = self.distance_to(x, z)
        if distance < room:
            self.x = x + (self.x - x) * room / distance
            self.z = z + (self.z - z) * room / distance


def approach(value: float, goal: float, most: float) -> float:
    return min(max(goal, value - most), value + most)
