"""The battle screen: enemies on a backdrop, a message or commands, and the party's gauges."""

from collections.abc import Sequence

from midp.lcdui import Graphics
from midp.lcdui.game import Sprite

from . import drawing as d
from .content.model import FRAMES_PER_LOOK, MOST_FIGHTERS, TILE, Picture
from .drawing import LINE, PAD
from .screen import Key, Tap
from .state import Fighter
from .ui import Choice, Ui

MESSAGE_FRAMES = 22
LUNGE = (1, 3, 5, 4, 2, 0)
BOUNCE = (0, 5, 8, 10, 10, 8, 6, 7, 8, 8, 8, 8, 8, 8)
SPARKS = ((2, 0), (1, 1), (0, 2), (-1, 1), (-2, 0), (-1, -1), (0, -2), (1, -1))
TURNS = {Key.LEFT: -1, Key.UP: -1, Key.RIGHT: 1, Key.DOWN: 1}


class BattleView:
    def __init__(
        self, ui: Ui, backdrop: Picture | None, party: list[Fighter], enemies: list[Fighter]
    ) -> None:
        self.ui, self.screen, self.backdrop, self.party = ui, ui.screen, backdrop, party
        width, height = self.screen.width, self.screen.height
        self.card_width, self.card_height = width // MOST_FIGHTERS, max(LINE, TILE) + 16
        self.cards_top = height - self.card_height
        self.box_height = 2 * (LINE + 1) + 8
        self.box_top = self.cards_top - self.box_height

        self.sprites: dict[Fighter, Sprite] = {}
        self.centres: dict[Fighter, tuple[int, int]] = {}
        ground = self.box_top - self.box_top // 7
        for index, enemy in enumerate(enemies):
            image = ui.content.enemies[enemy.kind.name].picture.load()
            self.sprites[enemy] = Sprite(image, image.getWidth() // 2, image.getHeight())
            x = width // 2 + (2 * index + 1 - len(enemies)) * width // 6
            self.centres[enemy] = x, ground - image.getHeight() // 2
        for index, member in enumerate(party):
            x = width // 2 + (2 * index + 1 - len(party)) * self.card_width // 2
            self.centres[member] = x, self.cards_top + self.card_height // 2

        self.message = ""
        self.actor: Fighter | None = None
        self.target: Fighter | None = None
        self.offsets: dict[Fighter, int] = {}
        self.numbers: dict[Fighter, int] = {}
        self.number_colour = self.age = 0

    def paint(self, g: Graphics) -> None:
        width = self.screen.width
        g.setColor(d.NIGHT)
        g.fillRect(0, 0, width, self.screen.height)
        if self.backdrop:
            # A short screen loses some ground as well as sky, to keep the horizon in view.
            foot = self.box_top + max(0, self.backdrop.height - self.box_top) // 4
            g.setClip(0, 0, width, self.box_top + 3)
            backdrop = self.ui.scene(self.backdrop)
            g.drawImage(backdrop, width // 2, foot + 3, Graphics.BOTTOM | Graphics.HCENTER)
            g.setClip(0, 0, width, self.screen.height)
        for enemy, sprite in self.sprites.items():
            self.paint_enemy(g, enemy, sprite)
        d.window(g, 0, self.box_top, width, self.box_height)
        for index, line in enumerate(d.wrap(self.message, width - 2 * PAD)[:2]):
            d.write(g, line, PAD, self.box_top + 5 + index * LINE)
        for member in self.party:
            self.paint_card(g, member)
        for fighter, number in self.numbers.items():
            self.paint_number(g, number, *self.centres[fighter])
        if self.target:
            x, y = self.centres[self.target]
            sprite_height = (
                self.sprites[self.target].getHeight() if self.target in self.sprites else 0
            )
            top = y - (sprite_height or self.card_height) // 2 - 8 + self.screen.ticks // 4 % 2
            g.setColor(d.NIGHT)
            g.fillTriangle(x - 6, top - 1, x + 6, top - 1, x, top + 6)
            g.setColor(d.GOLD)
            g.fillTriangle(x - 4, top, x + 4, top, x, top + 4)

    def paint_enemy(self, g: Graphics, enemy: Fighter, sprite: Sprite) -> None:
        struck = enemy in self.numbers and self.number_colour != d.GREEN
        if not (enemy.health or struck) or (struck and self.age % 4 >= 2 and self.age < 8):
            return
        x, y = self.centres[enemy]
        top = y - sprite.getHeight() // 2 + self.offsets.get(enemy, 0)
        d.stamp(g, sprite, self.screen.ticks // 10 % 2, x - sprite.getWidth() // 2, top)
        foot = y + sprite.getHeight() // 2 + 1
        d.gauge(g, x - 14, foot, 28, enemy.health, enemy.stats.health, d.RED)

    def paint_card(self, g: Graphics, member: Fighter) -> None:
        width, height, stats = self.card_width, self.card_height, member.stats
        x, y = self.centres[member][0] - width // 2, self.cards_top - self.offsets.get(member, 0)
        d.window(g, x, y, width, height)
        if member is self.actor:
            g.setColor(d.GLOW)
            g.fillRect(x + 3, y + 3, width - 6, height - 6)
        frame = self.ui.content.members[member.kind.name].look * FRAMES_PER_LOOK
        frame += member is self.actor and self.screen.ticks // 5 % 2
        d.stamp(g, self.ui.figure, frame, x + 4, y + 4)
        weak = member.health * 4 <= stats.health
        d.write(g, str(member.health), x + width - 5, y + 5, d.RED if weak else d.CREAM, d.RIGHT)
        d.gauge(g, x + 4, y + height - 11, width - 8, member.health, stats.health, d.GREEN)
        d.gauge(g, x + 4, y + height - 8, width - 8, member.spirit, stats.spirit, d.BLUE)

    def paint_number(self, g: Graphics, number: int, x: int, y: int) -> None:
        if self.age < 6:
            g.setColor(self.number_colour)
            reach = 3 + 2 * self.age
            for dx, dy in SPARKS:
                g.fillRect(x + dx * reach - 1, y + dy * reach - 1, 3, 3)
        d.write_edged(g, str(number), x, y - LINE - BOUNCE[self.age], self.number_colour, d.LARGE)

    def tell(self, message: str, wait: bool = False) -> None:
        """Shows a message until FIRE, or without `wait` for a moment at most."""
        screen, self.message = self.screen, message
        end = screen.ticks + MESSAGE_FRAMES

        def paint(g: Graphics) -> None:
            if wait:
                d.down_arrow(g, screen.width - 10, self.cards_top - 8 + screen.ticks // 6 % 2)

        with screen.showing(paint):
            while wait or screen.ticks < end:
                screen.frame()
                if screen.pressed() is Key.FIRE:
                    break

    def lunge(self, actor: Fighter, message: str) -> None:
        self.message = message
        for offset in LUNGE:
            self.offsets = {actor: offset}
            self.screen.frame()

    def show(self, numbers: dict[Fighter, int], colour: int) -> None:
        self.numbers, self.number_colour = numbers, colour
        for age in range(len(BOUNCE)):
            self.age = age
            self.screen.frame()
        self.numbers = {}
        self.screen.presses.clear()  # an impatient FIRE must not choose the next command

    def choose_command(self, choices: Sequence[Choice]) -> int:
        """Four choices, two by two."""
        screen, at, self.message = self.screen, 0, ""
        width, height = screen.width // 2 - 4, LINE + 1

        def paint(g: Graphics) -> None:
            for index, choice in enumerate(choices):
                x, y = 4 + index % 2 * width, self.box_top + 4 + index // 2 * height
                self.ui.paint_choice(g, choice, x, y, width, height, index == at)
            if choices[at].about:
                d.paragraph(g, choices[at].about, 0, 0, screen.width)

        with screen.showing(paint):
            while True:
                screen.frame()
                key = screen.key_or_tap()
                if isinstance(key, Tap):
                    if key.within(0, self.box_top, screen.width, self.box_height):
                        lower = key.y >= self.box_top + self.box_height // 2
                        return 2 * lower + (key.x >= screen.width // 2)
                elif key is Key.FIRE:
                    return at
                elif key in TURNS:
                    at ^= 1 if key in (Key.LEFT, Key.RIGHT) else 2

    def fighter_at(self, tap: Tap, fighters: Sequence[Fighter]) -> Fighter | None:
        for fighter in fighters:
            sprite, (x, y) = self.sprites.get(fighter), self.centres[fighter]
            width = sprite.getWidth() if sprite else self.card_width
            height = sprite.getHeight() if sprite else self.card_height
            if tap.within(x - width // 2, y - height // 2, width, height):
                return fighter
        return None

    def choose_target(self, fighters: Sequence[Fighter]) -> Fighter | None:
        at = 0
        while True:
            self.target = fighters[at]
            self.message = self.ui.name(self.target.kind.name)
            self.screen.frame()
            key = self.screen.key_or_tap()
            if isinstance(key, Tap):
                self.target = None
                # The box names the fighter that is pointed at, so a tap there confirms.
                in_box = key.within(0, self.box_top, self.screen.width, self.box_height)
                return fighters[at] if in_box else self.fighter_at(key, fighters)
            if key in TURNS:
                at = (at + TURNS[key]) % len(fighters)
            elif key in (Key.FIRE, Key.BACK, Key.MENU):
                self.target = None
                return fighters[at] if key is Key.FIRE else None
