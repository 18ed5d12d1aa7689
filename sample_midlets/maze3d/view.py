"""Points the camera, and paints the sky and the maze through it."""

from midp.lcdui import Graphics

from .camera import Camera
from .chart import Chart
from .game import Game
from .levels import COURTYARD
from .maze import EYE_HEIGHT, GEM, Maze
from .player import USUAL_FOV
from .scene import Scene
from .sky import Sky
from .themes import Theme
from .vectors import direction


class Walk:
    """A maze through the player's eyes."""

    def __init__(self, game: Game, camera: Camera) -> None:
        self.game = game
        self.camera = camera
        self.sky = Sky(game.level.theme, camera.width)
        self.scene = Scene(game.maze, game.level.theme)
        self.chart = Chart(game, camera.width, camera.height)

    def paint(self, g: Graphics, tick: int) -> None:
        camera, player = self.camera, self.game.player
        camera.set_fov(player.fov)
        camera.place(player.eye, player.yaw, player.pitch)
        self.sky.paint(g, camera)
        self.chart.discover(self.scene.paint(g, camera, self.game.gems, tick))


class Tour:
    """A slow circle round the gem in a courtyard."""

    def __init__(self, theme: Theme, camera: Camera) -> None:
        maze = Maze(COURTYARD)
        self.camera = camera
        self.sky = Sky(theme, camera.width)
        self.scene = Scene(maze, theme)
        self.gems = maze.find(GEM)

    def paint(self, g: Graphics, tick: int) -> None:
        camera, yaw, (x, z) = self.camera, tick / 2 % 360, self.gems[0]
        ahead_x, _, ahead_z = direction(yaw)
        camera.set_fov(USUAL_FOV)
        camera.place((x + 0.5 - ahead_x, EYE_HEIGHT, z + 0.5 - ahead_z), yaw, 7)
        self.sky.paint(g, camera)
        self.scene.paint(g, camera, self.gems, tick)
