"""Every hotkey that replaces a run or a slot can be undone, even after the emulator restarts."""

import pygame
import pytest

from emulator import Handset
from emulator.replay.recording import Recording
from emulator.window.stall_handler import SAVING
from tests.emulator.jvm.jars import midp
from tests.emulator.saves.programs import COUNTER, GUEST, OWNER, record_counts, write
from tests.emulator.window.driver import open_program
from tests.emulator.window.programs import write_app

CTRL = pygame.KMOD_LCTRL
KEYS = {
    "load": (pygame.K_F7, 0),
    "rewind": (pygame.K_F8, 0),
    "restart": (pygame.K_r, CTRL),
    "menu": (pygame.K_F10, 0),
}


@pytest.fixture
def game(tmp_path):
    return write(tmp_path / "counter.py", COUNTER)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def play(driver):
    """Leaves one record in slot 1, and two in the game."""
    driver.tap(pygame.K_5)
    driver.tap(pygame.K_F5)
    driver.wait(7000)
    driver.tap(pygame.K_5)


def close(driver):
    driver.send(pygame.QUIT)
    assert not driver.step()


@pytest.mark.parametrize("on_disk", [True, False])
@pytest.mark.parametrize("name", KEYS)
def test_a_key_names_undo_and_is_undone(game, data, name, on_disk):
    with open_program(game, data=data if on_disk else None) as driver:
        play(driver)
        text, now = driver.phone.text(), driver.phone.vitals().time
        driver.tap(KEYS[name][0], mod=KEYS[name][1])
        assert ("Ctrl+Z: undo" in driver.messages, driver.phone.vitals().time < 4000) == (
            True,
            True,
        )
        driver.ctrl(pygame.K_z)
        assert (driver.title, driver.phone.text()) == ("counter", text)
        assert driver.phone.vitals().time == pytest.approx(now, abs=200)
        driver.tap(pygame.K_5)
        driver.ctrl(pygame.K_r)
        assert "3 saved" in driver.phone.text()


@pytest.mark.parametrize("name", KEYS)
def test_it_is_undone_after_a_restart_of_the_emulator(game, data, name):
    with open_program(game, data=data) as driver:
        play(driver)
        driver.tap(KEYS[name][0], mod=KEYS[name][1])
        close(driver)
    with open_program(game, data=data) as driver:
        assert driver.messages == "Ctrl+Z: go on from last time"
        for _ in range(1 if name == "menu" else 2):  # Closing the window was a step too.
            driver.ctrl(pygame.K_z)
        assert ("2 saved" in driver.phone.text(), driver.phone.vitals().time > 7000) == (True, True)
    assert record_counts(data) == [2]


def test_a_slot_that_was_saved_over_comes_back_however_many_rewinds_followed(game, data):
    with open_program(game, data=data) as driver:
        play(driver)
        driver.tap(pygame.K_F5)
        assert driver.messages == "Saved over slot 1    Ctrl+Z: undo"
        for _ in range(15):
            driver.tap(pygame.K_F8)
    with open_program(game, data=data) as driver:
        for _ in range(12):
            driver.ctrl(pygame.K_z)
        assert driver.messages == "Undid the save to slot 1    Ctrl+Y: redo"
        driver.tap(pygame.K_F7)
        assert "1 saved" in driver.phone.text()
        driver.ctrl(pygame.K_y)
        driver.tap(pygame.K_F7)
        assert "2 saved" in driver.phone.text()


@pytest.mark.parametrize("key", [pygame.K_F7, pygame.K_F8])
def test_a_key_pressed_many_times_cannot_push_out_the_first_press(game, data, key):
    with open_program(game, data=data) as driver:
        driver.tap(pygame.K_F5)
        for _ in range(14):
            driver.wait(5000)
            driver.tap(pygame.K_5)
        for _ in range(14):
            driver.tap(key)
        assert (
            "before a " + ("load" if key == pygame.K_F7 else "rewind") + ": 14 records"
            in (midp("saves", "--data", data)[1])
        )
        for _ in range(11):
            driver.ctrl(pygame.K_z)
        assert "14 saved" in driver.phone.text()


def test_undoing_a_load_gives_another_suite_its_newer_records_back(tmp_path, data):
    owner, guest = write(tmp_path / "owner.py", OWNER), write(tmp_path / "guest.py", GUEST)
    with open_program(owner, data=data) as driver:
        driver.drop(guest)
        driver.tap(pygame.K_5)
        driver.tap(pygame.K_F5)
        driver.drop(owner)
        driver.drop(guest)
        driver.tap(pygame.K_F7)
        assert "a store that owner shares went back too" in driver.messages
        driver.ctrl(pygame.K_z)
        driver.tap(pygame.K_1)
        assert driver.phone.midlet.screen.seen[0] == 3


def test_undoing_a_first_save_empties_the_slot_and_then_nothing_is_left(game):
    with open_program(game) as driver:
        driver.tap(pygame.K_F5)
        driver.ctrl(pygame.K_z)
        driver.ctrl(pygame.K_z)
        assert driver.messages == "Nothing to undo"
        driver.tap(pygame.K_F7)
        assert "is empty" in driver.messages


def test_redo_takes_back_an_undo_with_all_that_was_played_since(game, data):
    with open_program(game, data=data) as driver:
        play(driver)
        driver.tap(pygame.K_F7)
        for _ in range(4):
            driver.tap(pygame.K_5)
        for key, count in [(pygame.K_z, 2), (pygame.K_y, 5), (pygame.K_z, 2)]:
            driver.ctrl(key)
            assert (driver.phone.text()[0], record_counts(data)) == (f"{count} saved", [count])


def test_a_dropped_file_is_undone_and_redone(game, data, tmp_path):
    with open_program(game, data=data) as driver:
        play(driver)
        driver.drop(write_app(tmp_path / "other.py"))
        for key, title in [(pygame.K_z, "counter"), (pygame.K_y, "other"), (pygame.K_z, "counter")]:
            driver.ctrl(key)
            assert driver.title == title
        driver.ctrl(pygame.K_r)
        assert (driver.title, driver.phone.text()[0]) == ("counter", "2 saved")


def test_a_games_own_exit_is_undone_to_before_its_key(game, data):
    with open_program(game, data=data) as driver:
        play(driver)
        driver.down(pygame.K_0)
        assert not driver.step()
    with open_program(game, data=data) as driver:
        driver.ctrl(pygame.K_z)
        assert (driver.wait(500), driver.phone.vitals().time > 7000) == (True, True)


def test_a_step_that_cannot_load_changes_nothing_and_is_passed_over(game, data):
    with open_program(game, data=data) as driver:
        play(driver)
        driver.ctrl(pygame.K_r)
        game.write_text(game.read_text().replace('} saved"', '} kept"'))
        midlet = driver.phone.midlet
        driver.ctrl(pygame.K_z)
        assert ("counter.py has changed" in driver.messages, driver.phone.midlet) == (True, midlet)
        driver.ctrl(pygame.K_z)
        assert "Undid the save" in driver.messages


def test_saving_in_a_replay_leaves_the_players_slot_and_history_alone(game, data, tmp_path):
    with Handset(data_dir=data) as phone:
        phone.launch(game, record=tmp_path / "run")
        phone.save_state()
        phone.advance(3000)
    before = {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}
    with open_program(game, data=data, replay=Recording.read(tmp_path / "run")) as driver:
        driver.tap(pygame.K_F5)
        assert "slot 1 of the replay" in driver.messages
        close(driver)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("leave", ["close", "restart", "menu", "drop"])
def test_the_window_says_that_the_game_is_saving_and_waits(data, tmp_path, leave):
    slow = """
    def destroyApp(self, unconditional):
        for _ in range(50):
            save()
            Thread.sleep(100)
"""
    with open_program(write(tmp_path / "slow.py", COUNTER + slow), data=data) as driver:
        shown = set()
        driver.on_clock = lambda: shown.add(driver.window.overlay.banner)
        if leave == "close":
            close(driver)
        elif leave == "drop":
            driver.drop(write_app(tmp_path / "zzz.py"))
        else:
            driver.tap(KEYS[leave][0], mod=KEYS[leave][1])
        assert (SAVING in shown, max(record_counts(data))) == (True, 50)


def test_the_window_reports_a_midlet_that_it_had_to_stop(data, tmp_path):
    stuck = "    def destroyApp(self, unconditional):\n        save()\n        Thread.sleep(10**9)"
    with open_program(write(tmp_path / "stuck.py", COUNTER + stuck), data=data) as driver:
        driver.ctrl(pygame.K_r)
        assert "stuck is stuck in destroyApp" in driver.messages
        driver.ctrl(pygame.K_z)
        assert record_counts(data) == [0]
