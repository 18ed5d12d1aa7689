"""Talking to the player. Each call blocks until it has been answered."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from midp.lang import System
from midp.lcdui import Graphics, Image
from midp.lcdui.game import Sprite
from midp.rms import RecordStoreException

from . import drawing as d
from .audio import Audio
from .content.model import FRAMES_PER_LOOK, TILE, Content, Picture
from .content.text import BLANK
from .drawing import LINE, PAD
from .saves import Options, Unreadable, options_slot
from .screen import Key, Screen, Tap

TALK_LINES = 3
TALK_HEIGHT = TALK_LINES * LINE + 2 * PAD
LETTERS_PER_FRAME = 3
MOVES = {Key.UP: -1, Key.DOWN: 1}


class Choice(NamedTuple):
    label: str
    note: str = ""
    icon: int | None = None
    about: str = ""


class Ui:
    def __init__(self, content: Content, screen: Screen) -> None:
        self.content, self.screen = content, screen
        self.sheet = content.sheet.load()
        self.figure = Sprite(self.sheet, TILE, TILE)
        self.icons = Sprite(content.icons.load(), TILE, TILE)
        self.scenes: dict[Picture, Image] = {}
        try:
            self.options = options_slot().load()
        except Unreadable:
            self.options = Options((System.getProperty("microedition.locale") or "")[:2], True)
        if self.options.language not in content.languages:
            self.options.language = next(iter(content.languages))
        self.audio = Audio(self.options.sound)
        screen.on_shown = self.audio.set_in_front

    def scene(self, picture: Picture) -> Image:
        """A picture that fills the screen. Only the latest is kept."""
        if picture not in self.scenes:
            self.scenes.clear()
            self.scenes[picture] = picture.load()
        return self.scenes[picture]

    def text(self, key: str, **blanks: object) -> str:
        return self.fill(self.content.languages[self.options.language][key][0].text, blanks)

    def name(self, name: str) -> str:
        return self.text(f"name.{name}")

    @staticmethod
    def fill(text: str, blanks: dict[str, object]) -> str:
        return BLANK.sub(lambda blank: str(blanks[blank[1]]), text)

    def cue(self, name: str) -> None:
        self.audio.play(self.content.cues[name])

    def option_labels(self) -> list[str]:
        sound = "ui.music_on" if self.options.sound else "ui.music_off"
        return [self.text("ui.language"), self.text(sound)]

    def change_option(self, index: int) -> None:
        options = self.options
        if index == 0:
            names = list(self.content.languages)
            options.language = names[(names.index(options.language) + 1) % len(names)]
        else:
            options.sound = not options.sound
            self.audio.enable(options.sound)
        with suppress(RecordStoreException):  # the choice still holds until the game is closed
            options_slot().save(options)

    def say(self, key: str, **blanks: object) -> None:
        for speaker, lines in self.pages(key, blanks):
            self.show_page(speaker, lines)

    def ask(self, key: str) -> bool:
        *opening, (speaker, lines) = self.pages(key, {})
        for page in opening:
            self.show_page(*page)
        answers = [Choice(self.text("ui.yes")), Choice(self.text("ui.no"))]
        with self.screen.showing(lambda g: self.paint_page(g, speaker, lines)):
            bottom = self.screen.height - TALK_HEIGHT
            return self.choose(answers, right=True, bottom=bottom, insist=True) == 0

    def pages(self, key: str, blanks: dict[str, object]) -> list[tuple[str | None, Sequence[str]]]:
        pages: list[tuple[str | None, Sequence[str]]] = []
        for speaker, text in self.content.languages[self.options.language][key]:
            parts = d.paginate(self.fill(text, blanks), self.screen.width - 2 * PAD - 2, TALK_LINES)
            pages += [(speaker, lines) for lines in parts]
        return pages

    def show_page(self, speaker: str | None, lines: Sequence[str]) -> None:
        screen, shown, length = self.screen, 0, sum(map(len, lines))

        def paint(g: Graphics) -> None:
            self.paint_page(g, speaker, lines, shown)
            if shown >= length:
                d.down_arrow(g, screen.width - 10, screen.height - 6 + screen.ticks // 6 % 2)

        with screen.showing(paint):
            while True:
                shown += LETTERS_PER_FRAME
                screen.frame()
                if screen.pressed() in (Key.FIRE, Key.BACK):
                    if shown >= length:
                        return
                    shown = length

    def paint_page(
        self, g: Graphics, speaker: str | None, lines: Sequence[str], shown: int = 1 << 16
    ) -> None:
        top = self.screen.height - TALK_HEIGHT
        if speaker:
            name, height = self.name(speaker), max(LINE, TILE) + 8
            look = (self.content.members.get(speaker) or self.content.people[speaker]).look
            d.window(g, 0, top - height + 3, d.FONT.stringWidth(name) + TILE + 15, height)
            d.stamp(g, self.figure, look * FRAMES_PER_LOOK, 5, top + 3 - (height + TILE) // 2)
            d.write(g, name, TILE + 8, top + 3 - (height + LINE) // 2, d.GOLD)
        d.window(g, 0, top, self.screen.width, TALK_HEIGHT)
        for index, line in enumerate(lines):
            d.write(g, line[: max(shown, 0)], PAD + 1, top + PAD + index * LINE)
            shown -= len(line)

    def choose(
        self,
        choices: Sequence[Choice],
        at: int = 0,
        *,
        top: int = 0,
        bottom: int | None = None,
        right: bool | None = False,
        insist: bool = False,
    ) -> int | None:
        """A menu, which gives None for Back. It is centred if `right` is None.

        A tap outside it goes back, unless it must `insist`, as after pages that were tapped away.
        """
        screen = self.screen
        wide = any(choice.icon is not None for choice in choices)
        row = max(LINE, TILE) + 1 if wide else LINE + 1
        widest = max(d.FONT.stringWidth(f"{choice.label} {choice.note}") for choice in choices)
        width = screen.width if wide else min(widest + 2 * PAD + 14, screen.width)
        abouts = [d.paragraph_height(each.about, screen.width) for each in choices if each.about]
        room = (bottom or screen.height - max(abouts, default=0)) - top
        rows = max(1, min(len(choices), (room - 8) // row))
        x = (screen.width - width) // 2 if right is None else (screen.width - width) * right
        y = top if bottom is None else bottom - rows * row - 8

        def first_shown() -> int:
            return max(0, min(at - rows // 2, len(choices) - rows))

        def paint(g: Graphics) -> None:
            d.window(g, x, y, width, rows * row + 8)
            first = first_shown()
            for index, choice in enumerate(choices[first : first + rows]):
                box = x + 4, y + 4 + index * row, width - 8, row
                self.paint_choice(g, choice, *box, chosen=first + index == at)
            if first + rows < len(choices):
                d.down_arrow(g, x + width // 2, y + rows * row + 3)
            if about := choices[at].about:
                height = d.paragraph_height(about, screen.width)
                d.paragraph(g, about, 0, screen.height - height, screen.width)

        with screen.showing(paint):
            while True:
                screen.frame()
                key = screen.key_or_tap()
                if isinstance(key, Tap):
                    if key.within(x, y, width, rows * row + 8):
                        was, at = at, first_shown() + min(max(key.y - y - 4, 0) // row, rows - 1)
                        # The first tap only describes an item, or scrolls a long list.
                        key = None if at != was and (wide or rows < len(choices)) else Key.FIRE
                    else:
                        key = None if insist else Key.BACK
                if key in MOVES:
                    at = (at + MOVES[key]) % len(choices)
                elif key is Key.FIRE:
                    self.cue("choose")
                    return at
                elif key in (Key.BACK, Key.MENU):
                    return None

    def paint_choice(
        self, g: Graphics, choice: Choice, x: int, y: int, width: int, height: int, chosen: bool
    ) -> None:
        if chosen:
            g.setColor(d.GLOW)
            g.fillRect(x, y, width, height)
            g.setColor(d.GOLD)
            middle = y + height // 2
            g.fillTriangle(x + 2, middle - 3, x + 2, middle + 3, x + 5, middle)
        left, top = x + 9, y + (height - LINE + 1) // 2
        if choice.icon is not None:
            d.stamp(g, self.icons, choice.icon, left - 1, y + (height - TILE) // 2)
            left += TILE + 2
        d.write(g, choice.label, left, top, d.GOLD if chosen else d.CREAM)
        if choice.note:
            d.write(g, choice.note, x + width - 3, top, d.CREAM if chosen else d.DIM, d.RIGHT)
