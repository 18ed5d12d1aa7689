"""What is drawn over the view: the title, the gems found, hints and panels."""

from collections.abc import Sequence

from midp.lcdui import Font, Graphics, Image

from .controls import FULL_TILT, Controls
from .game import Game

CREAM, GOLD, NIGHT = 0xFFF8E0, 0xFFD048, 0x101428
TOP_LEFT = Graphics.TOP | Graphics.LEFT
TOP_RIGHT = Graphics.TOP | Graphics.RIGHT
TOP_CENTRE = Graphics.TOP | Graphics.HCENTER
BADGE = 13  # the side of each frame of gems.png

Rows = Sequence[tuple[str, str]]

KEY_HELP = [
    ("Joystick", "Walk, turn"),
    ("FIRE", "Map"),
    ("1  3", "Look up, down"),
    ("7  9", "Sidestep"),
    ("*  #", "Zoom out, in"),
]
TOUCH_HELP = [("Drag", "Walk, turn"), ("Tap", "Map"), *KEY_HELP[2:]]
HINT_MS = 2400


class Overlay:
    def __init__(self, width: int, height: int, touch: bool) -> None:
        self.width, self.height = width, height
        self.help = TOUCH_HELP if touch else KEY_HELP
        self.prompt = "Tap or press FIRE" if touch else "Press FIRE"
        self.small = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL)
        self.bold = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL)
        self.heading = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_MEDIUM)
        self.line = self.small.getHeight()
        self.logo = Image.createImage("/logo.png")
        self.gems = Image.createImage("/gems.png")
        self.smoke = Image.createImage("/smoke.png")

    def draw_title(self, g: Graphics) -> None:
        g.drawImage(self.logo, self.width // 2, self.height // 12, TOP_CENTRE)
        self.draw_hint(g, self.prompt)

    def draw_status(self, g: Graphics, game: Game) -> None:
        for index in range(game.hidden):
            source = BADGE * (index < game.found)
            g.drawRegion(self.gems, source, 0, BADGE, BADGE, 0, 3 + index * BADGE, 3, TOP_LEFT)

    def draw_opening(self, g: Graphics, game: Game) -> None:
        """A maze's name; and in the first, the aim and the controls, one at a time."""
        turn = game.millis // HINT_MS
        if turn == 0:
            self.draw_hint(g, f"{game.number + 1}. {game.level.name}")
        elif game.number == 0 and turn <= len(self.help) + 1:
            hints = ["Find the lighthouse", *(": ".join(row) for row in self.help)]
            self.draw_hint(g, hints[turn - 1])

    def draw_hint(self, g: Graphics, text: str) -> None:
        width, top = self.bold.stringWidth(text) + 12, self.height - 2 * self.line - 10
        self.darken(g, (self.width - width) // 2, top, width, self.line + 4)
        self.write(g, self.bold, CREAM, text, self.width // 2, top + 2, TOP_CENTRE)

    def draw_soft_keys(self, g: Graphics, left: str, right: str) -> None:
        """A full-screen canvas has no bar to name its commands."""
        top = self.height - self.line
        for label, side in (left, 0), (right, 1):
            width = self.small.stringWidth(label) + 8
            x = side * (self.width - width)
            self.darken(g, x, top, width, self.line)
            self.write(g, self.small, CREAM, label, x + 4, top, TOP_LEFT)

    def draw_stick(self, g: Graphics, controls: Controls) -> None:
        if controls.anchor and controls.dragged:
            (x, y), (stylus_x, stylus_y) = controls.anchor, controls.stylus
            g.setColor(CREAM)
            g.drawArc(x - FULL_TILT, y - FULL_TILT, 2 * FULL_TILT, 2 * FULL_TILT, 0, 360)
            g.fillArc(stylus_x - 5, stylus_y - 5, 10, 10, 0, 360)

    def draw_pause(self, g: Graphics) -> None:
        self.draw_panel(g, "Paused", self.help)

    def draw_result(self, g: Graphics, game: Game) -> None:
        rows = [("Time", clock(game.millis)), ("Gems", f"{game.found} of {game.hidden}")]
        self.draw_panel(g, "Way out found", rows)
        self.draw_hint(g, self.prompt)

    def draw_ending(self, g: Graphics, game: Game) -> None:
        found = sum(each.found for each in game.history)
        hidden = sum(each.hidden for each in game.history)
        rows = [(each.level.name, clock(each.millis)) for each in game.history]
        title = "Master of mazes" if found == hidden else "Home by morning"
        self.draw_panel(g, title, [*rows, ("Gems", f"{found} of {hidden}")], 8)
        self.draw_hint(g, self.prompt)

    def draw_panel(self, g: Graphics, title: str, rows: Rows, top: int | None = None) -> None:
        head = self.heading.getHeight() + 8
        width, height = self.width * 7 // 8, head + len(rows) * self.line + 6 * bool(rows)
        left, top = (self.width - width) // 2, top or (self.height - height) * 2 // 5
        self.darken(g, left, top, width, height)
        g.setColor(GOLD)
        g.drawRect(left, top, width - 1, height - 1)
        self.write(g, self.heading, GOLD, title, self.width // 2, top + 4, TOP_CENTRE)
        for index, (name, value) in enumerate(rows):
            y = top + head + index * self.line
            self.write(g, self.bold, CREAM, name, left + 6, y, TOP_LEFT)
            self.write(g, self.small, CREAM, value, left + width - 6, y, TOP_RIGHT)

    def darken(self, g: Graphics, left: int, top: int, width: int, height: int) -> None:
        """MIDP fills only solid colours, so this tiles a see-through image."""
        g.setClip(left, top, width, height)
        for y in range(top, top + height, self.smoke.getHeight()):
            for x in range(left, left + width, self.smoke.getWidth()):
                g.drawImage(self.smoke, x, y, TOP_LEFT)
        g.setClip(0, 0, self.width, self.height)

    def write(
        self, g: Graphics, font: Font, colour: int, text: str, x: int, y: int, anchor: int
    ) -> None:
        g.setFont(font)
        g.setColor(colour)
        g.drawString(text, x, y, anchor)


def clock(millis: int) -> str:
    return f"{millis // 60_000}:{millis // 1000 % 60:02}"
