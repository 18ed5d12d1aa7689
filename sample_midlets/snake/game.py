"""The rules, on a grid of cells. Nothing here draws."""

from collections import deque
from enum import Enum, auto

from midp.util import Random

from .gardens import EAST, NORTH, SOUTH, WEST, Cell, plant

APPLES_PER_GARDEN = 10
START_LENGTH = 4
READY_MS = 1000
CRASH_MS = 900
# A turn that comes this late still saves the snake.
GRACE_MS = 100


class Phase(Enum):
    READY = auto()
    MOVING = auto()
    CRASHED = auto()
    OVER = auto()


class Game:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.random = Random()
        self.score = 0
        self.lives = 3
        self.moves = 0
        self.enter_garden(1)

    def enter_garden(self, level: int) -> None:
        self.level = level
        self.obstacles = plant(level, self.columns, self.rows)
        self.apples_left = APPLES_PER_GARDEN
        self.hatch()

    def hatch(self) -> None:
        """Puts a new snake on the lawn. Its head comes first in `snake`."""
        self.snake = deque((x, self.rows // 2) for x in range(START_LENGTH, 0, -1))
        self.heading = EAST
        self.turns: list[Cell] = []
        self.growth = 0
        self.forgiven = False
        self.butterfly: Cell | None = None
        self.butterfly_moves = 0
        self.last_meal: tuple[Cell, int] | None = None
        self.apple = self.free_cell()
        self.phase = Phase.READY
        self.wait_ms = READY_MS

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.columns and 0 <= y < self.rows and cell not in self.obstacles

    def free_cell(self, avoid: Cell | None = None) -> Cell:
        # The snake is renewed in each garden, so most of the lawn is always free.
        while True:
            cell = self.random.nextInt(self.columns), self.random.nextInt(self.rows)
            if (
                self.is_open(cell)
                and cell not in self.snake
                and cell not in (avoid, self.butterfly)
            ):
                return cell

    def steer(self, ways: list[Cell]) -> None:
        """Queues turns, two at most. Only a quarter turn counts: the snake cannot reverse."""
        # Of two keys pressed together, the one that is a turn now goes first.
        for way in sorted(ways, key=self.is_turn, reverse=True):
            if self.is_turn(way) and len(self.turns) < 2:
                self.turns.append(way)

    def steer_towards(self, across: int, down: int) -> None:
        """Queues the one quarter turn that leads towards a place, given from the head."""
        ways = [EAST if across > 0 else WEST, SOUTH if down > 0 else NORTH]
        self.steer([way for way in ways if self.is_turn(way)])

    def is_turn(self, way: Cell) -> bool:
        last = self.turns[-1] if self.turns else self.heading
        return last[0] * way[0] + last[1] * way[1] == 0

    def ahead(self) -> Cell:
        x, y = self.snake[0]
        return x + self.heading[0], y + self.heading[1]

    def advance(self, ms: int) -> bool:
        """Lets time pass, and tells whether there is anything new to draw."""
        self.wait_ms -= ms
        if self.wait_ms > 0:
            return False
        if self.phase is not Phase.CRASHED:
            self.phase = Phase.MOVING
            self.move()
        elif self.lives:
            self.hatch()
        else:
            self.phase = Phase.OVER
        return True

    def move(self) -> None:
        if self.turns:
            self.heading = self.turns.pop(0)
        head = self.ahead()
        tail_makes_way = head == self.snake[-1] and not self.growth
        if not self.is_open(head) or (head in self.snake and not tail_makes_way):
            self.bump()
            return
        self.forgiven = False
        self.moves += 1
        self.wait_ms += max(190 - 15 * self.level, 85)
        self.snake.appendleft(head)
        if self.growth:
            self.growth -= 1
        else:
            self.snake.pop()
        if self.butterfly:
            self.chase_butterfly()
        if head == self.apple:
            self.eat_apple()

    def bump(self) -> None:
        if self.forgiven:
            self.lives -= 1
            self.phase = Phase.CRASHED
            self.wait_ms = CRASH_MS
        else:
            self.forgiven = True
            self.wait_ms = GRACE_MS

    def chase_butterfly(self) -> None:
        self.butterfly_moves -= 1
        if self.snake[0] == self.butterfly:
            self.score += 50 * self.level
            self.last_meal = self.butterfly, self.moves
            self.butterfly = None
        elif not self.butterfly_moves:
            self.butterfly = None

    def eat_apple(self) -> None:
        self.score += 10 * self.level
        self.last_meal = self.apple, self.moves
        self.apples_left -= 1
        if not self.apples_left:
            self.enter_garden(self.level + 1)
            return
        self.growth += 2
        self.apple = self.free_cell()
        if self.apples_left % 4 == 3:
            self.butterfly = self.free_cell(avoid=self.apple)
            self.butterfly_moves = self.columns + self.rows  # enough to cross the lawn
