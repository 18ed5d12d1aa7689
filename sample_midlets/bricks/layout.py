"""Where things are, in pixels, on a canvas of any size."""

from .levels import COLUMNS

BAR_HEIGHT = 11
PIPE_WIDTH = 4
PADDLE_HEIGHT = 6


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        # The upper limits are the size of a brick in bricks.png.
        self.brick_width = min((width - 2 * PIPE_WIDTH) // COLUMNS, 24)
        self.brick_height = min((height - BAR_HEIGHT) // 20, 14)
        self.court_width = COLUMNS * self.brick_width
        self.left = (width - self.court_width) // 2
        self.right = self.left + self.court_width
        self.top = BAR_HEIGHT
        self.wall_top = self.top + 2 * self.brick_height
        self.paddle_top = height - PADDLE_HEIGHT - 4

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        return (x - self.left) // self.brick_width, (y - self.wall_top) // self.brick_height

    def corner_of(self, cell: tuple[int, int]) -> tuple[int, int]:
        column, row = cell
        return self.left + column * self.brick_width, self.wall_top + row * self.brick_height
