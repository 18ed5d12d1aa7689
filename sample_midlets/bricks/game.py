"""The rules. MIDP 1 had no floats, so positions and speeds count 256ths of a pixel."""

from dataclasses import dataclass
from enum import IntEnum

from midp.util import Random

from .animation import BURST
from .layout import PADDLE_HEIGHT, Layout
from .levels import CRACKED, STEEL, build_wall

ONE = 256
STEP_MS = 10
RADIUS = 2
MAX_LIVES = 5
GIFT_MS = 12_000

# The ball's heading from each part of the paddle. None is vertical, so no rally repeats for ever.
BOUNCES = [
    (-212, -143), (-175, -187), (-122, -225), (-58, -249),
    (58, -249), (122, -225), (175, -187), (212, -143),
]  # fmt: skip


class Gift(IntEnum):
    WIDE = 0
    SPLIT = 1
    SLOW = 2
    LIFE = 3


GIFT_ODDS = [Gift.WIDE] * 4 + [Gift.SPLIT] * 4 + [Gift.SLOW] * 2 + [Gift.LIFE]


@dataclass
class Ball:
    x: int
    y: int
    dx: int
    dy: int


@dataclass
class Capsule:
    x: int
    y: int
    gift: Gift


@dataclass
class Burst:
    """A flash where a brick was hit, in whole pixels."""

    x: int
    y: int
    started: int


class Game:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.random = Random()
        self.time = 0
        self.score = 0
        self.lives = 3
        self.level = 1
        self.bricks = build_wall(self.level)
        self.bursts: list[Burst] = []
        self.paddle_x = layout.width * ONE // 2
        self.steps_held = 0
        self.new_ball()

    def new_ball(self) -> None:
        self.served = False
        self.rally = 0
        self.wide_until = self.slow_until = 0
        self.capsules: list[Capsule] = []
        self.balls = [Ball(self.paddle_x, (self.layout.paddle_top - RADIUS - 1) * ONE, *BOUNCES[4])]

    def serve(self) -> None:
        self.served = True

    def paddle_width(self) -> int:
        return self.layout.brick_width * (12 if self.time < self.wide_until else 9) // 4

    def ball_speed(self) -> int:
        """Scaled to the screen, so that a rally takes as long on every phone."""
        pace = min(135 + 12 * self.level + 3 * min(self.rally, 20), 290)
        if self.time < self.slow_until:
            pace = pace * 2 // 3
        return pace * self.layout.height // 100

    def step(self, direction: int) -> None:
        """Moves on by STEP_MS, with the paddle pushed left (-1), right (1) or not at all."""
        self.time += STEP_MS
        self.move_paddle(direction)
        self.bursts = [b for b in self.bursts if self.time - b.started < BURST.duration]
        if not self.served:
            self.balls[0].x = self.paddle_x
            return
        speed = self.ball_speed()
        for ball in self.balls:
            self.move_ball(ball, speed)
        self.move_capsules()
        self.balls = [b for b in self.balls if b.y // ONE - RADIUS < self.layout.height]
        if not self.bricks:
            self.score += 100 * self.level
            self.level += 1
            self.bricks = build_wall(self.level)
            self.new_ball()
        elif not self.balls:
            self.lives -= 1
            if self.lives:
                self.new_ball()

    def move_paddle(self, direction: int) -> None:
        # It starts slowly, so that a tap nudges it and a long press crosses the court.
        self.steps_held = min(self.steps_held + 1, 10) if direction else 0
        x = self.paddle_x + direction * self.layout.court_width * (10 + 2 * self.steps_held) // 9
        half = self.paddle_width() * ONE // 2
        self.paddle_x = max(self.layout.left * ONE + half, min(x, self.layout.right * ONE - half))

    def move_ball(self, ball: Ball, speed: int) -> None:
        # Moving along one axis at a time tells which way to bounce.
        x = ball.x + ball.dx * speed // ONE
        if self.strike(x // ONE, ball.y // ONE):
            ball.dx = -ball.dx
        else:
            ball.x = x
        y = ball.y + ball.dy * speed // ONE
        if self.strike(ball.x // ONE, y // ONE):
            ball.dy = -ball.dy
        else:
            ball.y = y
        if ball.dy > 0 and self.on_paddle(ball.x, ball.y, RADIUS, RADIUS):
            reach = (self.paddle_width() // 2 + RADIUS) * ONE
            part = (ball.x - self.paddle_x + reach) * len(BOUNCES) // (2 * reach + 1)
            ball.dx, ball.dy = BOUNCES[part]
            self.rally += 1

    def on_paddle(self, x: int, y: int, half_width: int, half_height: int) -> bool:
        depth = y // ONE + half_height - self.layout.paddle_top
        return (
            0 <= depth < PADDLE_HEIGHT + half_height
            and abs(x - self.paddle_x) <= (self.paddle_width() // 2 + half_width) * ONE
        )

    def strike(self, x: int, y: int) -> bool:
        """Whether a ball at this pixel hits something. A brick that it hits is damaged."""
        layout = self.layout
        if x - RADIUS < layout.left or x + RADIUS >= layout.right or y - RADIUS < layout.top:
            return True
        for point in ((x, y - RADIUS), (x, y + RADIUS), (x - RADIUS, y), (x + RADIUS, y)):
            cell = layout.cell_at(*point)
            if cell in self.bricks:
                self.damage(cell)
                return True
        return False

    def damage(self, cell: tuple[int, int]) -> None:
        left, top = self.layout.corner_of(cell)
        x, y = left + self.layout.brick_width // 2, top + self.layout.brick_height // 2
        self.bursts.append(Burst(x, y, self.time))
        self.score += 10
        if self.bricks[cell] == STEEL:
            self.bricks[cell] = CRACKED
            return
        del self.bricks[cell]
        if self.roll(6) == 0:
            self.capsules.append(Capsule(x * ONE, y * ONE, GIFT_ODDS[self.roll(len(GIFT_ODDS))]))

    def roll(self, sides: int) -> int:
        return self.random.nextInt() % sides  # nextInt(n) came with CLDC 1.1

    def move_capsules(self) -> None:
        falling = []
        for capsule in self.capsules:
            capsule.y += self.layout.height * 3 // 4
            if self.on_paddle(capsule.x, capsule.y, 7, 4):
                self.collect(capsule.gift)
            elif capsule.y // ONE < self.layout.height + 4:
                falling.append(capsule)
        self.capsules = falling

    def collect(self, gift: Gift) -> None:
        self.score += 25
        if gift is Gift.WIDE:
            self.wide_until = self.time + GIFT_MS
        elif gift is Gift.SLOW:
            self.slow_until = self.time + GIFT_MS
        elif gift is Gift.LIFE:
            self.lives = min(self.lives + 1, MAX_LIVES)
        else:
            first = self.balls[0]
            self.balls += [Ball(first.x, first.y, *BOUNCES[part]) for part in (1, 6)]
