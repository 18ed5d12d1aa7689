"""The drawing, with MIDP 1 calls alone."""

from midp.lcdui import Font, Graphics, Image

from .animation import BURST, CAPSULE_BLINK, PADDLE_LAMP
from .game import ONE, Game, Gift
from .layout import BAR_HEIGHT, PADDLE_HEIGHT, PIPE_WIDTH, Layout
from .levels import BRICKS, COLUMNS
from .sheet import TOP_LEFT, Sheet

NIGHT = 0x080820
STEEL = 0x606C90
GOLD = 0xF8D038
WHITE = 0xFFFFFF
TOP_CENTRE = Graphics.TOP | Graphics.HCENTER


class View:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.font = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL)
        self.ball = Sheet("/ball.png")
        self.bricks = Sheet("/bricks.png", len(BRICKS))
        self.burst = Sheet("/burst.png", 4)
        self.digits = Sheet("/digits.png", 10)
        self.flag = Sheet("/flag.png")
        self.gifts = Sheet("/gifts.png", 2 * len(Gift))
        self.heart = Sheet("/heart.png")
        self.logo = Sheet("/logo.png")
        self.paddle = Sheet("/paddle.png", 3)
        self.pipe = Sheet("/pipe.png")
        self.sky = self.make_sky()
        # The wall seldom changes, so it is kept ready, drawn over the sky.
        self.court = Image.createImage(layout.width, layout.height)
        self.court_bricks: dict[tuple[int, int], int] | None = None

    def make_sky(self) -> Image:
        width, height = self.layout.width, self.layout.height
        sky = Image.createImage(width, height)
        g = sky.getGraphics()
        stars, town = Sheet("/stars.png"), Sheet("/skyline.png")
        for x in range(0, width, stars.width):
            for y in range(0, height, stars.height):
                stars.draw(g, x, y)
        for x in range(0, width, town.width):
            town.draw(g, x, height - town.height)
        return sky

    def draw_title(self, g: Graphics) -> None:
        layout = self.layout
        middle = layout.width // 2
        g.drawImage(self.sky, 0, 0, TOP_LEFT)
        for row in range(layout.height // 50):
            for column in range(-1, COLUMNS + 1):
                # A ragged arch, with every other row shifted like masonry.
                if row == 0 or abs(2 * column + row % 2 - COLUMNS + 1) > 2 * row + 2:
                    x = layout.left + (2 * column + row % 2) * layout.brick_width // 2
                    self.draw_brick(g, x, row * layout.brick_height, row % 6)
        self.logo.draw_centred(g, middle, layout.height * 2 // 5 - 8)
        self.draw_paddle(g, middle - 8, layout.brick_width * 9 // 4, 2)
        self.ball.draw_centred(g, middle + 4, layout.paddle_top - layout.height // 12)
        self.draw_hint(g, "Press FIRE")

    def draw_game(self, g: Graphics, game: Game) -> None:
        if game.bricks != self.court_bricks:
            self.court_bricks = game.bricks.copy()
            self.draw_court(self.court.getGraphics(), game)
        g.drawImage(self.court, 0, 0, TOP_LEFT)
        for burst in game.bursts:
            self.burst.draw_centred(g, burst.x, burst.y, BURST.frame_at(game.time - burst.started))
        for capsule in game.capsules:
            frame = 2 * capsule.gift + CAPSULE_BLINK.frame_at(game.time)
            self.gifts.draw_centred(g, capsule.x // ONE, capsule.y // ONE, frame)
        lamp = PADDLE_LAMP.frame_at(game.time)
        self.draw_paddle(g, game.paddle_x // ONE, game.paddle_width(), lamp)
        for ball in game.balls:
            self.ball.draw_centred(g, ball.x // ONE, ball.y // ONE)
        self.draw_status(g, game)

    def draw_court(self, g: Graphics, game: Game) -> None:
        layout = self.layout
        g.drawImage(self.sky, 0, 0, TOP_LEFT)
        g.setColor(NIGHT)
        g.fillRect(0, 0, layout.width, BAR_HEIGHT)
        g.fillRect(0, 0, layout.left, layout.height)
        g.fillRect(layout.right, 0, layout.width - layout.right, layout.height)
        g.setColor(STEEL)
        g.fillRect(layout.left - PIPE_WIDTH, layout.top - 1, layout.court_width + 2 * PIPE_WIDTH, 1)
        for y in range(layout.top, layout.height, self.pipe.height):
            self.pipe.draw(g, layout.left - PIPE_WIDTH, y)
            self.pipe.draw(g, layout.right, y)
        for cell, brick in game.bricks.items():
            self.draw_brick(g, *layout.corner_of(cell), brick)

    def draw_brick(self, g: Graphics, x: int, y: int, brick: int) -> None:
        self.bricks.draw_cut(g, x, y, self.layout.brick_width, self.layout.brick_height, brick)

    def draw_paddle(self, g: Graphics, x: int, width: int, lamp: int) -> None:
        self.paddle.draw_cut(g, x - width // 2, self.layout.paddle_top, width, PADDLE_HEIGHT, lamp)

    def draw_status(self, g: Graphics, game: Game) -> None:
        layout = self.layout
        self.draw_digits(g, f"{game.score:05}", layout.left)
        self.flag.draw(g, layout.width // 2 - 10, 2)
        self.draw_digits(g, str(game.level), layout.width // 2)
        for life in range(1, game.lives + 1):
            self.heart.draw(g, layout.right - life * self.heart.width, 2)

    def draw_digits(self, g: Graphics, digits: str, x: int) -> None:
        for index, digit in enumerate(digits):
            self.digits.draw(g, x + index * self.digits.width, 2, int(digit))

    def draw_hint(self, g: Graphics, text: str) -> None:
        g.setClip(0, 0, self.layout.width, self.layout.height)
        g.setFont(self.font)
        g.setColor(GOLD)
        g.drawString(text, self.layout.width // 2, self.layout.height * 4 // 7, TOP_CENTRE)

    def draw_panel(self, g: Graphics, heading: str, *lines: str) -> None:
        layout = self.layout
        line_height = self.font.getHeight()
        width = max(self.font.stringWidth(line) for line in (heading, *lines)) + 20
        height = (1 + len(lines)) * line_height + 12
        x, y = (layout.width - width) // 2, (layout.height - height) // 2
        g.setClip(0, 0, layout.width, layout.height)
        g.setColor(NIGHT)
        g.fillRect(x, y, width, height)
        g.setColor(STEEL)
        g.drawRect(x + 1, y + 1, width - 3, height - 3)
        g.setFont(self.font)
        for index, line in enumerate((heading, *lines)):
            g.setColor(WHITE if index else GOLD)
            g.drawString(line, layout.width // 2, y + 6 + index * line_height, TOP_CENTRE)
