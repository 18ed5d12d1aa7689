"""The screens that change one game's settings. Each change is remembered at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from emulator.devices import DEFAULT_DEVICE, Device, device_ids, load_device
from emulator.devices.changes import MAX_SIDE
from emulator.errors import BadInput
from emulator.guess import guess_device
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.opened_game import OpenedGame
from emulator.launcher.screens.keys import KeyList
from emulator.launcher.screens.row_list import RowList, ask_choice, ask_first
from emulator.launcher.screens.row_view import Banner, ListRow
from emulator.library.settings import FONTS, GameSettings
from emulator.suite.finder import open_suite
from midp.lcdui import Command, Displayable, Form, TextField

Options = Mapping[Any, tuple[str, str]]
"""The text and the detail of each value that a setting can have."""

_SIZES = (
    (96, 65), (101, 80), (128, 128), (128, 160), (132, 176), (176, 208), (176, 220), (208, 208),
    (208, 320), (240, 320), (240, 400), (320, 240), (352, 416), (360, 640), (480, 800), (640, 360),
)  # fmt: skip
_PACES: Options = {
    "real": ("Real", "As fast as the handset was"),
    "simple": ("Simple", "The same on every handset"),
    "instant": ("Instant", "With no speed limit"),
}
_ENCODINGS = {
    "ISO-8859-1": "Western European", "UTF-8": "Unicode", "GBK": "Simplified Chinese",
    "Big5": "Traditional Chinese", "Shift_JIS": "Japanese", "EUC-KR": "Korean",
    "cp1251": "Cyrillic", "KOI8-R": "Russian", "cp1250": "Central European", "cp1253": "Greek",
    "cp1254": "Turkish",
}  # fmt: skip
_OPTION_OF = {"device": "device", "size": "device", "pace": "pace", "encoding": "encoding"}


class SettingsList(RowList):
    """Lists a game's settings with their values."""

    def __init__(self, menu: MenuMidlet, game: OpenedGame) -> None:
        super().__init__(menu, "Settings")
        self._game, self._setup = game, game.setup
        self._at_first = game.settings.at_start

    def banner(self) -> Banner | None:
        if self._game.settings.at_start == self._at_first:
            return None
        return Banner("This applies when the game next starts from its beginning.")

    def rows(self) -> Sequence[ListRow]:
        settings = self._game.settings
        changed = settings.keyboard or settings.gamepad
        volumes = {level: (f"{level}%" if level else "Silent", "") for level in range(100, -1, -10)}
        fonts = {name: (name.title(), f"{fonts.medium} pixels") for name, fonts in FONTS.items()}
        rows = [
            self._row("Handset", "device", self._handsets, self._ask_handset),
            self._row("Screen", "size", self._sizes()),
            self._row("Pace", "pace", {None: ("Default", self._setup.pace.title()), **_PACES}),
            self._row("Encoding", "encoding", self._encodings()),
            self._row("Font size", "font", {None: ("Default", "The handset's own"), **fonts}),
            self._row("Volume", "volume", volumes),
            ListRow("Keys", self._show_keys, value="Changed" if changed else "Default"),
        ]
        if self._setup.library.settings(self._game.key) != GameSettings():
            rows.append(ListRow("Reset all", self._ask_to_reset))
        return rows

    def _row(
        self, title: str, name: str, options: Options, ask: Callable[[], None] | None = None
    ) -> ListRow:
        """The row for the field `name` of the settings. `ask` replaces the plain choice."""
        if (option := _OPTION_OF.get(name)) in self._setup.given:
            return ListRow(title, partial(_refuse, option), value=f"--{option}", dim=True)
        value = getattr(self._game.settings, name)
        text = options.get(value, (str(value), ""))[0]
        return ListRow(title, ask or partial(self._ask, title, name, options), value=text)

    def _ask(self, title: str, name: str, options: Options) -> None:
        more = [ListRow("Other…", self._ask_size)] if name == "size" else []
        value = getattr(self._game.settings, name)
        ask_choice(self.menu, title, options, value, partial(self._set, name), more)

    def _ask_handset(self) -> None:
        # A guess can take a second, so it waits until it is wanted.
        automatic = {None: ("Automatic", self._usual_device.title)}
        self._ask("Handset", "device", {**self._handsets, **automatic})

    def _set(self, name: str, value: Any) -> None:
        library, key = self._setup.library, self._game.key
        library.save_settings(key, replace(library.settings(key), **{name: value}))

    @cached_property
    def _usual_device(self) -> Device:
        """The device that the game gets with no settings of its own."""
        # It is opened afresh, since a suite that has run knows only its own handset's APIs.
        guess = None if self._setup.device else guess_device(open_suite(self._game.suite.opened_as))
        return self._setup.device or (guess.device if guess else load_device(DEFAULT_DEVICE))

    @cached_property
    def _handsets(self) -> Options:
        devices = sorted(map(load_device, device_ids()), key=lambda device: device.title)
        return {
            None: ("Automatic", ""),
            **{each.id: _handset_option(each) for each in devices},
        }

    def _sizes(self) -> Options:
        chosen = self._game.settings.size
        sizes = sorted({*_SIZES, chosen or _SIZES[0]})
        return {None: ("Default", ""), **{size: ("{}x{}".format(*size), "") for size in sizes}}

    def _encodings(self) -> Options:
        listed = {name: (name, language) for name, language in _ENCODINGS.items()}
        return {None: ("Default", "The handset's own"), **listed}

    def _ask_size(self) -> None:
        screen = self._usual_device.profile.screen
        size = self._game.settings.size or (screen.width, screen.height)
        self.menu.push(_SizeForm(self.menu, size, partial(self._set, "size")))

    def _show_keys(self) -> None:
        self.menu.push(KeyList(self.menu, self._game))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self._setup.library.save_settings(self._game.key, GameSettings())
            self.menu.pop()

        text = "This game goes back to the default handset, volume, keys and the rest."
        ask_first(self.menu, "Reset all?", text, "Reset", reset)


def _handset_option(device: Device) -> tuple[str, str]:
    screen = device.profile.screen
    return device.title, f"{screen.width}x{screen.height}" + ", touch screen" * screen.pointer


def _refuse(option: str) -> None:
    raise BadInput(f"--{option} decides this. Start midp without that option to change it here.")


class _SizeForm(Form):
    """Asks for a screen's width and height."""

    def __init__(
        self, menu: MenuMidlet, size: tuple[int, int], choose: Callable[[tuple[int, int]], object]
    ) -> None:
        super().__init__("Screen")
        self._menu, self._choose = menu, choose
        self._fields = [
            TextField(label, str(side), 4, TextField.NUMERIC)
            for label, side in zip(("Width", "Height"), size, strict=True)
        ]
        for field in self._fields:
            self.append(field)
        self._ok = Command("OK", Command.OK, 1)
        self.addCommand(self._ok)
        self.addCommand(Command("Back", Command.BACK, 2))
        self.setCommandListener(self)

    def commandAction(self, command: Command, screen: Displayable) -> None:
        self._menu.attempt(self._accept if command is self._ok else self._menu.pop)

    def _accept(self) -> None:
        texts = (field.getString() for field in self._fields)
        width, height = (int(text) if text.isdecimal() else 0 for text in texts)
        # The game's own menu is shown on this screen too, and must stay usable.
        if not all(_SIZES[0][1] <= side <= MAX_SIDE for side in (width, height)):
            raise BadInput(f"Each side must be from {_SIZES[0][1]} to {MAX_SIDE} pixels.")
        self._choose((width, height))
        self._menu.pop(2)
