"""The library and the settings, as a player works them by keyboard, mouse and gamepad."""

from contextlib import closing

import pygame
import pytest

from emulator.cli.main import execute
from emulator.library.collection import GameLibrary
from emulator.library.settings import GameSettings
from emulator.suite.finder import open_suite
from emulator.window import Window
from emulator.window.input.bindings import Bindings, key_spelling
from tests.emulator.library.games import write_game
from tests.emulator.library.window import open_library, write_counter


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def games(tmp_path):
    for name in ("Quake", "Worms", "Zuma"):
        write_game(tmp_path / "games" / f"{name.lower()}.jar", name, {"i.png": b"not a picture"})
    return tmp_path / "games"


def pad(player, *buttons):
    for name in buttons:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            player.send(kind, instance_id=0, button=button)
        player.settle()


def test_a_dropped_folder_is_added_and_searched_by_keyboard_keypad_and_gamepad(data, games):
    def listed():
        return [name for name in ("Quake", "Worms", "Zuma") if name in player.text]

    with open_library(data, device="nokia6280") as player:  # It has no Back key and no C.
        player.drop(games)
        assert (listed(), player.messages) == (
            ["Quake", "Worms", "Zuma"],
            "Found 3 games in games.",
        )
        player.type("wx")
        assert "Nothing matches." in player.text
        player.tap(pygame.K_BACKSPACE)
        assert listed() == ["Worms"]
        player.tap(pygame.K_ESCAPE)
        player.tap(pygame.K_ESCAPE)
        player.phone.press("9")
        player.phone.press("8")
        assert listed() == ["Zuma"]
        pad(player, "B")
        player.choose("Search", "Q", "U", "A")
        pad(player, "A")
        assert listed() == ["Quake"]
        pad(player, "A", "A")
        assert player.title == "Quake"


def test_the_mouse_scrolls_and_clicks_rows_and_soft_labels(data, games):
    with open_library(data, games) as player:
        player.send(pygame.MOUSEWHEEL, x=0, y=5)
        player.settle()
        assert "Quake" in player.text  # The wheel does not wrap round.
        player.send(pygame.MOUSEWHEEL, x=0, y=-50)
        player.settle()
        assert "Open…" in player.text
        player.send(pygame.MOUSEWHEEL, x=0, y=50)
        player.settle()
        player.click_lcd(0.5, 0.37)
        assert {"Worms", "Play"} <= set(player.text)
        player.click_lcd(0.25, 0.97)
        assert player.title == "Worms"
        player.click(player.window.view.lcd.center, button=3)
        assert "Resume" in player.text
        player.click(player.window.view.lcd.center, button=3)
        assert player.window.game_menu.phone is None


def test_open_adds_a_folder_and_removing_deletes_nothing(data, games, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_counter(games)
    with open_library(data) as player:
        player.choose("Open…", "games", "counter.py")
        player.type("5")
        player.tap(pygame.K_F10)
        files = {*games.iterdir(), *data.glob("*.sqlite"), *data.glob("states/*")}
        player.choose("counter", "Remove", "Remove")
        assert "counter" not in player.text
        assert (len(files), all(file.exists() for file in files)) == (6, True)
        player.choose("Open…", "games", "Add this folder", "Quake", "Play")
        player.tap(pygame.K_F10)
        (games / "quake.jar").unlink()
        player.choose("Quake")
        assert "File not found" in player.text
        player.choose("Back", "Folders", "games", "Forget", "Back")
        assert "Worms" not in player.text


def test_settings_are_remembered_for_one_game_and_options_win(data, games):
    with open_library(data, games) as player:
        player.choose("Quake", "Settings", "Handset", "Nokia 6230", "Pace", "Instant")
        player.choose("Encoding", "GBK", "Font size", "Large", "Volume", "30%", "Screen", "Other…")
        player.phone.type_text("\b\b\b0")
        player.choose("OK")
        assert "Each side must be" in " ".join(player.text)
        player.tap(pygame.K_RETURN)
        player.phone.type_text("\b200")
        player.choose("OK")

    def seen(player):
        phone, session = player.phone, player.window.launcher.setup.sessions.session
        found = phone.device.id, phone.pace, session.header.encoding
        return *found, phone.device.profile.fonts.medium, player.window.launcher.settings.volume

    with open_library(data, games / "quake.jar") as player:
        assert seen(player) == ("nokia6230:200x220", "instant", "GBK", 22, 30)
        player.drop(games / "zuma.jar")
        assert seen(player) == ("k700", "simple", "", 18, 100)
    with open_library(data, games / "quake.jar", "k700", ["device", "pace"]) as player:
        assert seen(player) == ("k700", "simple", "GBK", 22, 30)
        player.open_menu()
        player.choose("Settings")
        assert "--device" in player.text
        player.choose("Volume", "Silent", "Encoding", "Big5", "Back", "Restart")
        assert seen(player) == ("k700", "simple", "Big5", 22, 0)


def test_keys_are_bound_by_pressing_them_for_that_game_and_not_for_menus(tmp_path, data):
    mine = Bindings({"DOWN": ["W", "Down"]})
    with open_library(data, program := write_counter(tmp_path), bindings=mine) as player:
        player.open_menu()
        player.choose("Settings", "Keys", "Up")
        player.tap(pygame.K_F10)
        assert "That is kept for" in player.messages
        player.type("w")
        player.choose("Up")
        pad(player, "Y")
        player.choose("Left")
        player.tap(pygame.K_ESCAPE)
        assert {"W, pad Y", "Down, pad down", "Left, pad left"} <= set(player.text)
        pad(player, "START")
        player.tap(pygame.K_F10)
        player.tap(pygame.K_DOWN)
        player.tap(pygame.K_UP)
        player.tap(pygame.K_RETURN)
        assert "counter" in player.text
        player.drop(program)
        player.type("w")
        pad(player, "Y")
        player.tap(pygame.K_UP)
        player.tap(pygame.K_DOWN)
        assert player.phone.midlet.screen.keys == [-1, -1, -2]


@pytest.mark.parametrize(
    ("code", "name"),
    [
        *((pygame.K_RETURN, "Enter"), (pygame.K_KP_8, "KP_8"), (pygame.K_LSHIFT, "Lshift")),
        *((ord("ц"), "Ц"), (ord("ß"), "ß"), (ord("+"), "+"), (pygame.K_LCTRL, None)),
    ],
)
def test_a_pressed_key_is_spelt_so_that_it_binds(code, name):
    assert key_spelling(code) == name
    event = pygame.Event(pygame.KEYDOWN, key=code, mod=0, unicode=name if name == "+" else "")
    pygame.display.init()
    assert Bindings({"UP": [name] if name else []}).action_for_key(event) == (name and "UP")


def test_the_command_runs_a_file_adds_a_folder_and_leaves_the_library_alone_when_headless(
    games, tmp_path, data, monkeypatch
):
    seen = []

    def look(window):
        window.step()
        seen.append((window.handset.title, window.handset.device.id, window.handset.pace))

    monkeypatch.setenv("MIDP_HOME", str(tmp_path))
    monkeypatch.setattr(Window, "run", look)
    (tmp_path / "settings.toml").write_text('format = 1\ndefaults = {device = "k700", scale = 1}')
    quake = str(games / "quake.jar")
    assert execute([quake, "--headless", "--data", str(data)]) == 0
    assert not [*data.glob("library*"), *data.glob("states/*")]
    with closing(GameLibrary(data)) as library:
        key = library.add(open_suite(quake))
        library.save_settings(key, GameSettings(device="k800", pace="instant"))
    assert execute([quake]) == execute(["--pace", "simple", quake]) == execute([str(games)]) == 0
    assert seen == [
        ("Quake", "k800", "instant"),
        ("Quake", "k800", "simple"),
        ("Library", "k700", "real"),
    ]
    assert execute(["devise"]) == execute([str(games), "--headless"]) == 2
