"""What is drawn over the garden: the status bar, the title and messages."""

from midp.lcdui import Font, Graphics, Image
from midp.lcdui.game import Sprite

from .game import Game

BAR_HEIGHT = 12
HEART, APPLE, FLAG = range(3)  # in badges.png
EARTH = 0x402418
CREAM = 0xFFF8D8
GOLD = 0xFFD050
TOP_CENTRE = Graphics.TOP | Graphics.HCENTER


def stamp(g: Graphics, sprite: Sprite, frame: int, x: int) -> None:
    """A sprite needs no LayerManager: it can paint itself, as often as wanted."""
    sprite.setFrame(frame)
    sprite.setPosition(x, 2)
    sprite.paint(g)


class Overlay:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.font = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL)
        self.logo = Image.createImage("/logo.png")
        self.digits = Sprite(Image.createImage("/digits.png"), 6, 7)
        self.badges = Sprite(Image.createImage("/badges.png"), 8, 7)
        self.status: tuple[int, ...] = ()

    def draw_title(self, g: Graphics) -> None:
        g.drawImage(self.logo, self.width // 2, self.height // 3 - 27, TOP_CENTRE)
        self.draw_box(g, self.height // 2 - 4, ["Press FIRE"])

    def draw_status(self, g: Graphics, game: Game) -> None:
        # A GameCanvas keeps its pixels between frames, so the bar is drawn only when it changes.
        status = game.score, game.level, game.apples_left, game.lives
        if status == self.status:
            return
        self.status = status
        g.setColor(EARTH)
        g.fillRect(0, 0, self.width, BAR_HEIGHT)
        self.draw_digits(g, f"{game.score:05}", 4)
        middle = self.width // 2
        stamp(g, self.badges, FLAG, middle - 23)
        self.draw_digits(g, str(game.level), middle - 14)
        stamp(g, self.badges, APPLE, middle + 4)
        self.draw_digits(g, str(game.apples_left), middle + 13)
        for life in range(1, game.lives + 1):
            stamp(g, self.badges, HEART, self.width - 3 - 8 * life)

    def draw_digits(self, g: Graphics, digits: str, x: int) -> None:
        for index, digit in enumerate(digits):
            stamp(g, self.digits, int(digit), x + 6 * index)

    def draw_banner(self, g: Graphics, text: str) -> None:
        """One line, high enough to leave the snake in sight."""
        self.draw_box(g, max(self.height // 4 - 8, BAR_HEIGHT), [text])

    def draw_panel(self, g: Graphics, *lines: str) -> None:
        top = (self.height - len(lines) * self.font.getHeight()) // 2
        self.draw_box(g, max(top, BAR_HEIGHT), list(lines))

    def draw_box(self, g: Graphics, top: int, lines: list[str]) -> None:
        line_height = self.font.getHeight()
        width = max(self.font.stringWidth(line) for line in lines) + 18
        height = len(lines) * line_height + 6
        left = (self.width - width) // 2
        g.setColor(CREAM)
        g.fillRoundRect(left, top, width, height, 10, 10)
        g.setColor(EARTH)
        g.fillRoundRect(left + 1, top + 1, width - 2, height - 2, 8, 8)
        g.setFont(self.font)
        for index, line in enumerate(lines):
            g.setColor(CREAM if index else GOLD)
            g.drawString(line, self.width // 2, top + 3 + index * line_height, TOP_CENTRE)
