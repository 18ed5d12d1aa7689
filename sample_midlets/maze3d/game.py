"""The rules: a walk through one maze, and the totals so far."""

from .levels import LEVELS
from .maze import EXIT, GEM, START, Maze
from .player import Intent, Player

FRAME_MS = 40
GEM_REACH = 0.55
DOOR_REACH = 0.85  # from the middle of its wall


class Game:
    def __init__(self, before: "Game | None" = None) -> None:
        """The first maze, or the one that follows `before`."""
        self.number: int = before.number + 1 if before else 0
        self.level = LEVELS[self.number]
        self.maze = Maze(self.level.plan)
        (start,), (self.exit,) = self.maze.find(START), self.maze.find(EXIT)
        self.player = Player(start)
        self.gems = self.maze.find(GEM)
        self.hidden = len(self.gems)
        self.millis = 0
        self.history: list[Game] = [*before.history, self] if before else [self]
        if before:
            self.player.fov = before.player.fov

    @property
    def found(self) -> int:
        return self.hidden - len(self.gems)

    @property
    def is_last(self) -> bool:
        return self.level is LEVELS[-1]

    @property
    def escaped(self) -> bool:
        return self.player.distance_to(self.exit[0] + 0.5, self.exit[1] + 0.5) < DOOR_REACH

    def advance(self, intent: Intent) -> None:
        player = self.player
        self.millis += FRAME_MS
        player.move(intent, self.maze)
        self.gems = [
            (x, z) for x, z in self.gems if player.distance_to(x + 0.5, z + 0.5) > GEM_REACH
        ]
