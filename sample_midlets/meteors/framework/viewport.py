"""Converts between the world and the screen, and draws in the world's units."""

from collections.abc import Iterable

from midp.lcdui import Font, Graphics

from .atlas import Atlas
from .objects import GameObject
from .space import HEIGHT, SCREEN_WIDTHS, WIDTH


class Viewport:
    """The world is as large as fits, centred across, with its top at the top of the screen."""

    def __init__(self, graphics: Graphics, width: int, height: int) -> None:
        self.g = graphics
        self.width, self.height = width, height
        room = min(width, height * WIDTH / HEIGHT)
        shown = max((each for each in SCREEN_WIDTHS if each <= room), default=SCREEN_WIDTHS[0])
        self.scale = shown / WIDTH
        self.origin_x, self.origin_y = (width - shown) // 2, round(HEIGHT * self.scale)
        self.left, self.bottom = self.to_world(0, height)
        """The screen's corner in the world: below zero where the screen has room to spare."""
        self.atlas = Atlas(shown)
        self.small = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL)
        self.bold = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL)
        if self.scale < 1:
            self.bold = self.small  # fonts shrink less than the world does
        self.large = Font.getFont(
            Font.FACE_PROPORTIONAL, Font.STYLE_BOLD | Font.STYLE_ITALIC, Font.SIZE_LARGE
        )

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        return round(self.origin_x + x * self.scale), round(self.origin_y - y * self.scale)

    def to_world(self, x: int, y: int) -> tuple[float, float]:
        return (x - self.origin_x) / self.scale, (self.origin_y - y) / self.scale

    def draw(self, look: str, x: float, y: float, age: int = 0) -> None:
        self.atlas.draw(self.g, look, *self.to_screen(x, y), age)

    def draw_all(self, objects: Iterable[GameObject]) -> None:
        g, scale, draw = self.g, self.scale, self.atlas.draw
        left, bottom = self.origin_x + 0.5, self.origin_y + 0.5
        for each in objects:  # `to_screen` is written out: most of a frame is spent here
            draw(g, each.look, left + each.x * scale, bottom - each.y * scale, each.age)

    def tile(self, look: str) -> None:
        """Cover the whole screen with a still."""
        _, _, width, height = self.atlas.looks[look]
        for y in range(0, self.height, height):
            for x in range(0, self.width, width):
                self.atlas.draw(self.g, look, x + width // 2, y + height // 2)

    def fill(self, colour: int, x: float, y: float, width: float, height: float) -> None:
        """A rectangle whose bottom left is (x, y). However thin, it shows."""
        left, bottom = self.to_screen(x, y)
        right, top = self.to_screen(x + width, y + height)
        self.g.setColor(colour)
        self.g.fillRect(left, top, max(right - left, 1), max(bottom - top, 1))

    def clip(self, floor: float) -> None:
        """Keep drawing within the world's width, and above a height."""
        (left, bottom), (right, _) = self.to_screen(0, floor), self.to_screen(WIDTH, floor)
        self.g.setClip(left, 0, right - left, bottom)

    def unclip(self) -> None:
        self.g.setClip(0, 0, self.width, self.height)

    def ring(self, colour: int, x: float, y: float, radius: float) -> None:
        size = round(2 * radius * self.scale)
        self.g.setColor(colour)
        self.g.drawArc(*self.to_screen(x - radius, y + radius), size, size, 0, 360)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: int,
        font: Font,
        align: int = Graphics.HCENTER,
    ) -> None:
        """A line with a shadow. y is at the middle of its height."""
        g = self.g
        x, y = self.to_screen(x, y)
        top = y - font.getHeight() // 2
        g.setFont(font)
        g.setColor(0x000010)
        g.drawString(text, x + 1, top + 1, Graphics.TOP | align)
        g.setColor(colour)
        g.drawString(text, x, top, Graphics.TOP | align)
