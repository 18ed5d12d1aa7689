"""Places, and the lists of save states."""

import shutil
from dataclasses import replace

import pygame
import pytest

from emulator import Handset
from emulator.backends.storage.game_index import Game
from emulator.handset.handset import sessions_of
from emulator.library.settings import GameSettings
from emulator.replay import recorder, recording
from emulator.saves import places
from emulator.saves.files import Files
from emulator.saves.states import States
from tests.emulator.jvm.jars import midp
from tests.emulator.library.window import open_library, write_counter
from tests.emulator.saves.programs import GUEST, IMPORTS, OWNER
from tests.paths import ROOT

SAVES_ON_EXIT = "Counter.destroyApp = lambda self, unconditional: save()"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def play(data, program, keys, **options):
    with open_library(data, program, **options) as player:
        player.type(keys)


def test_a_closed_game_continues_on_its_handset_though_it_saved_on_its_way_out(tmp_path, data):
    play(data, write_counter(tmp_path, SAVES_ON_EXIT), "55", device="nokia6230")
    with open_library(data) as player:
        player.choose("counter")
        assert {"0:00 played", "Nokia 6230", "Continue"} <= set(player.text)
        player.choose("Continue")
        assert (player.text[:2], player.phone.device.id) == (["2 saved", "2 keys"], "nokia6230")
        assert player.messages == "Shift+F10: save, settings and more"
        player.type("5")
        player.tap(pygame.K_F10)
        player.choose("counter")
        assert "Load state" not in player.text  # It is one run, so there is no earlier one.
        player.choose("Start again")
        assert player.text[:2] == ["4 saved", "0 keys"]


def test_newer_saves_are_never_lost_by_continuing(tmp_path, data):
    play(data, program := write_counter(tmp_path), "5")
    with open_library(data) as player:
        player.choose("counter")
        with Handset("k700", data) as other:  # It saves while Continue is on offer.
            other.launch(program)
            other.press("5")
        player.choose("Continue")
        assert "has saved since that place" in player.messages
        player.choose("counter")
        assert "Continue" not in player.text
        player.choose("Load state")
        assert "Last place" in player.text
        player.choose("Back", "Play")
        assert player.text[:2] == ["2 saved", "0 keys"]


def test_a_store_that_another_game_shares_counts_as_a_newer_save(tmp_path, data):
    (owner := tmp_path / "owner.py").write_text(IMPORTS + OWNER)
    (guest := tmp_path / "guest.py").write_text(IMPORTS + GUEST)
    with open_library(data, owner, device="k700") as player:
        player.drop(guest)
        player.type("5")
        player.tap(pygame.K_F10)
        player.choose("guest")
        assert "Continue" in player.text
        player.drop(owner)
        player.tap(pygame.K_F10)
        player.choose("guest")
        assert "Continue" not in player.text


def test_a_look_keeps_the_place_and_a_new_run_keeps_it_as_the_earlier_one(tmp_path, data):
    with open_library(data, program := write_counter(tmp_path), device="k700") as player:
        player.type("555")
        player.drop(program)
        player.tap(pygame.K_F10)
        player.choose("counter", "Continue")
        assert player.text[:2] == ["3 saved", "3 keys"]
        player.drop(program)
        player.type("5")
        player.tap(pygame.K_F10)
        player.choose("counter", "Load state", "Earlier run")
        assert player.text[:2] == ["3 saved", "3 keys"]
        assert "own saves went back too" in player.messages
    assert "from before a load: 4 records" in midp("saves", "counter", "--data", data)[1]


def test_a_game_that_exits_by_itself_is_not_continued_but_one_that_crashes_is(tmp_path, data):
    program = write_counter(tmp_path, "Screen.keyReleased = lambda self, code: 1 / (code - 57)")
    program.write_text(program.read_text().replace("else save(", "else code != 57 and save("))
    with open_library(data, program, device="k700") as player:
        player.type("5")
        player.tap(pygame.K_F10)
        player.choose("counter", "Continue")
        player.type("9")
        assert player.phone.error
        player.tap(pygame.K_F10)
        player.choose("counter", "Continue")
        player.type("0")
        player.choose("counter")
        assert ("Play" in player.text, "Continue" in player.text) == (True, False)


def test_the_own_exit_of_a_new_run_leaves_the_place_of_the_old_one(tmp_path, data):
    with open_library(data, write_counter(tmp_path), device="k700") as player:
        player.type("55")
        player.tap(pygame.K_F10)
        player.choose("counter", "Start again")
        player.type("0")
        player.choose("counter", "Continue")
        assert player.text[:2] == ["2 saved", "2 keys"]


def test_a_run_is_warned_of_its_limit_and_past_it_loses_no_saves(tmp_path, data, monkeypatch):
    monkeypatch.setattr(places, "MAX_LINES", 30)
    monkeypatch.setattr(recorder, "MAX_LINES", 30)
    with open_library(data, write_counter(tmp_path), device="k700") as player:
        player.type("5" * 11)
        player.tap(pygame.K_F10)
        player.choose("counter", "Continue")
        assert "will soon be too long for Continue" in player.messages
        player.type("5" * 4)
        player.tap(pygame.K_F10)
        assert "was not kept, but its own saves were" in player.messages
        player.choose("counter", "Play")
        assert player.text[:2] == ["15 saved", "0 keys"]


def test_a_setting_that_continue_will_not_use_is_pointed_out(tmp_path, data):
    chosen = {"device": "v3", "size": (240, 320), "pace": "real", "encoding": "GBK", "font": "tiny"}
    with open_library(data, write_counter(tmp_path), device="k700") as player:
        launcher, old = player.window.launcher, sessions_of(player.phone).session.header
        assert all(GameSettings(**{name: chosen[name]}).are_missing_from(old) for name in chosen)
        assert not GameSettings(device="v3").are_missing_from(replace(old, device="v3+m3g"))
        launcher.setup.library.save_settings(launcher.state.game.key, GameSettings(**chosen))
        player.open_menu()
        assert "to apply settings" in player.text
        player.choose("Library", "counter")
        assert "to apply settings" in player.text
        player.choose("Start again")
        assert not launcher.settings.are_missing_from(sessions_of(player.phone).session.header)


def test_a_place_that_no_longer_loads_says_why_and_returns_to_the_library(tmp_path, data):
    with open_library(data, program := write_counter(tmp_path), device="k700") as player:
        player.type("5")
        player.tap(pygame.K_F10)
        program.write_text(program.read_text().replace("} saved", "} kept"))
        player.choose("counter", "Continue")
        assert "cannot load the place: counter.py has changed" in player.messages
        player.choose("counter", "Start again")
        assert player.text[0] == "1 kept"


def test_the_games_menu_saves_and_loads_without_the_game_noticing(tmp_path, data):
    with open_library(data, write_counter(tmp_path)) as player:
        player.type("5")
        player.open_menu()
        before = sessions_of(player.phone).session.state()
        player.type("55")
        player.choose("Save state", "Back")
        assert sessions_of(player.phone).session.state() == before
        player.choose("Save state", "Slot 3")
        player.type("5")
        assert player.text[:2] == ["2 saved", "2 keys"]
        player.open_menu()
        player.choose("Load state")
        assert {"Slot 3", "0:00"} <= set(player.text)
        player.choose("Slot 3")
        assert player.text[:2] == ["1 saved", "1 keys"]
        player.open_menu()
        player.choose("More", "Undo")
        assert player.text[:2] == ["2 saved", "2 keys"]
        player.open_menu()
        player.choose("More", "Redo")
        assert player.text[:2] == ["1 saved", "1 keys"]
        player.open_menu()
        player.choose("More", "Lift the speed limit")
        assert player.phone.pace == "instant"


def test_a_slots_picture_follows_its_state_through_an_undo_and_old_ones_are_deleted(tmp_path, data):
    with Handset("k700", data) as phone:
        phone.launch(write_counter(tmp_path))
        states = sessions_of(phone).launched.states
        phone.save_state()
        phone.screenshot(tmp_path / "first.png")
        phone.press("5")
        phone.save_state()
        assert states.preview(1).note.png != (tmp_path / "first.png").read_bytes()
        states.save(1, states.history.state(states.history.steps()[-1]))
        assert states.preview(1).note.png == (tmp_path / "first.png").read_bytes()
        for _ in range(16):
            phone.advance(1)
            phone.save_state()
    assert len(list(data.glob("notes/*/*"))) <= len(states.history.steps()) + 1 < 16


def test_a_state_of_the_first_release_is_listed_unparsed_and_loads(data, monkeypatch):
    shutil.copytree(ROOT / "tests" / "released" / "stored" / "data", data)
    [file] = data.glob("states/bench-*")
    states = States(Files(data), Game(file.name.removesuffix("-1.midprec"), "Bench"))
    duration = states.load(1).duration
    with monkeypatch.context() as patch:
        patch.setattr(recording, "parse_header", None)
        preview = states.preview(1)
    assert preview.millis == duration
    assert (preview.note.date, preview.note.png) == (file.stat().st_mtime, None)
    with open_library(data, ROOT / "tests" / "benchmarks" / "bench.jar") as player:
        player.tap(pygame.K_F10)
        player.choose("Bench", "Load state", "Slot 1")
        assert sessions_of(player.phone).session.replayer.recording.duration == duration
    file.write_bytes(file.read_bytes()[:-9])
    assert states.preview(1).millis is None
