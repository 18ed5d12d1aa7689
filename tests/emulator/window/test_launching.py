"""The menus, dropped files and `--watch`."""

from contextlib import closing

import pygame
import pytest

from emulator.launcher.file_watcher import FileWatcher
from emulator.replay.recording import Recording
from emulator.suite.finder import open_suite, samples
from emulator.window.stall_handler import STUCK
from tests.emulator.jvm.jars import MIDLETS, files_of, write_jar
from tests.emulator.window.driver import open_driver, open_program
from tests.emulator.window.programs import BLUE, GREEN, RED, write_app, write_suite


@pytest.fixture
def app(tmp_path):
    return write_app(tmp_path / "app.py")


@pytest.fixture
def watcher():
    with closing(FileWatcher()) as watcher:
        yield watcher


def test_the_library_describes_and_starts_each_sample():
    with open_program() as driver:
        for suite in map(open_suite, samples().values()):
            driver.phone.select(suite.name)
            assert suite.attributes["MIDlet-Description"] in " ".join(driver.phone.text())
            driver.tap(pygame.K_RETURN)
            assert (driver.title, driver.phone.state, driver.phone.held) == (
                suite.name,
                "active",
                set(),
            )
            driver.tap(pygame.K_F10)
            assert driver.title == "Library"
        driver.phone.select("Exit")
        assert not driver.wait(100)


def test_an_exit_returns_to_the_menu_and_a_crash_waits_for_the_hotkey(app):
    with open_program() as driver:
        driver.drop(app)
        assert (driver.title, driver.lcd_colour()) == ("app", RED)
        driver.tap(pygame.K_1)
        assert driver.title == "Library"
        driver.drop(app)
        driver.tap(pygame.K_0)
        assert "Application error" in driver.phone.text()
        assert "F10: menu" in driver.messages
        driver.tap(pygame.K_F10)
        assert (driver.title, driver.phone.error, driver.messages) == (
            "Library",
            None,
            "Left app    Ctrl+Z: undo",
        )


def test_a_suite_shows_a_chooser_and_records_the_choice(tmp_path):
    with open_program(write_suite(tmp_path), record=tmp_path / "run") as driver:
        assert {"Pair", "Red", "Green"} <= set(driver.phone.text())
        driver.tap(pygame.K_DOWN)
        driver.tap(pygame.K_RETURN)
        assert driver.lcd_colour() == GREEN
        driver.tap(pygame.K_1)
        driver.tap(pygame.K_UP)
        driver.tap(pygame.K_RETURN)
        assert driver.lcd_colour() == RED
    assert Recording.read(tmp_path / "run").header.midlet == 2


def test_a_dropped_zip_with_no_manifest_offers_the_midlets_in_it(driver, tmp_path):
    classes = {name: data for name, data in files_of(MIDLETS).items() if name.endswith(".class")}
    driver.drop(write_jar(tmp_path, classes).rename(tmp_path / "Game.ZIP"))
    assert {"Callbacks", "Faulty", "Game"} <= set(driver.phone.text())
    driver.tap(pygame.K_DOWN)
    driver.tap(pygame.K_DOWN)
    driver.tap(pygame.K_RETURN)
    assert driver.phone.midlet.getClass().getName() == "Game"


def test_a_choice_that_no_longer_opens_leaves_the_chooser_up(tmp_path):
    with open_program(jad := write_suite(tmp_path)) as driver:
        jad.unlink()
        driver.tap(pygame.K_RETURN)
        assert "no file" in driver.messages
        assert driver.step()
        assert "Green" in driver.phone.text()


def test_each_launch_has_its_own_notices(tmp_path):
    with open_program(write_app(tmp_path / "a.py", extra="import threading")) as driver:
        assert "threading" in driver.messages
        driver.drop(write_app(tmp_path / "b.py", extra="    def pauseapp(self): pass"))
        assert "pauseApp" in driver.messages
        assert "threading" not in driver.messages


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("photo.png", "", "is not a MIDlet"),
        ("game.jar", "not a zip", "game.jar"),
        ("empty.py", "print('hello')", "has no MIDlet"),
        ("broken.py", "def (", "SyntaxError"),
        ("script.py", "raise SystemExit(3)", "exits as it loads"),
        ("lost.jad", "MIDlet-1: A, , nowhere.A", "nowhere.A"),
    ],
)
def test_a_bad_drop_leaves_the_midlet_running(driver, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    driver.drop(tmp_path / name)
    assert message in driver.messages
    driver.tap(pygame.K_UP)
    assert (driver.phone.midlet, driver.midlet.destroyed) == (driver.midlet, 0)
    assert driver.log == [("pressed", -1), ("released", -1)]


def test_a_good_drop_takes_away_the_message_of_a_bad_one(driver, app):
    driver.drop(app.with_name("nothing.py"))
    assert "no file" in driver.messages
    driver.drop(app)
    assert (driver.messages, driver.lcd_colour()) == ("Left Probe    Ctrl+Z: undo", RED)


def test_a_key_held_across_a_launch_does_not_stick(driver, app):
    driver.down(pygame.K_UP)
    driver.drop(app)
    assert (driver.midlet.destroyed, driver.phone.held) == (1, set())
    driver.up(pygame.K_UP)
    driver.down(pygame.K_UP)
    driver.step()
    assert driver.phone.held == {"UP"}


def test_the_menu_hotkey_gets_out_of_a_stuck_midlet():
    with open_driver() as driver:

        def hog():
            while STUCK not in driver.window.overlay.messages:
                pass
            driver.down(pygame.K_F10)
            while True:
                pass

        driver.midlet.canvas.on_key = hog
        driver.down(pygame.K_UP)
        assert driver.wait(100)
        assert driver.title == "Library"


SLOW_START = """
import builtins
quick_start = App.startApp
def slow_start(self):
    builtins.hog()
    quick_start(self)
App.startApp = slow_start
"""


@pytest.mark.parametrize("how", ["restart", "drop"])
def test_a_midlet_that_is_slow_to_start_is_not_taken_for_the_one_being_left(app, monkeypatch, how):
    write_app(app, extra=SLOW_START)
    monkeypatch.setattr("builtins.hog", lambda: None, raising=False)
    with open_program(app) as driver:
        banners, on_stall = [], driver.phone.on_stall

        def note_stall():
            on_stall()
            banners.append(driver.window.overlay.banner)

        def hog():
            while len(banners) < 4:
                pass

        driver.phone.on_stall = note_stall
        monkeypatch.setattr("builtins.hog", hog)
        driver.ctrl(pygame.K_r) if how == "restart" else driver.drop(app)
        assert (banners, driver.phone.state, driver.lcd_colour()) == ([STUCK] * 4, "active", RED)


def test_watch_follows_saves_by_rename_and_of_resources(app, tmp_path, watcher):
    with open_program(app, watcher=watcher) as driver:
        write_app(tmp_path / ".app.py.new", GREEN).replace(app)
        driver.wait_until(lambda: driver.lcd_colour() == GREEN)
        (tmp_path / "res").mkdir()
        (tmp_path / "res" / "blue.txt").write_text("yes")
        driver.wait_until(lambda: driver.lcd_colour() == BLUE)


@pytest.mark.parametrize("failure", ["def (", "raise ValueError", "del App", "deleted", "exit"])
def test_watch_outlives_any_end_and_recovers_at_the_next_save(app, failure, watcher):
    with open_program(app, watcher=watcher) as driver:
        if failure == "exit":
            driver.tap(pygame.K_1)
        elif failure == "deleted":
            app.unlink()
        else:
            write_app(app, extra=failure)
        driver.wait_until(lambda: driver.messages)
        assert driver.wait(1000)
        assert ("Application error" in driver.phone.text()) == (failure not in ("exit", "deleted"))
        write_app(app, GREEN, "# mended")
        driver.wait_until(lambda: driver.lcd_colour() == GREEN)
        assert driver.phone.error is None


def test_watch_ignores_what_the_emulator_and_editors_write(app, tmp_path, watcher):
    watcher.ignore(data := tmp_path / "saves")
    with open_program(app, data=data, watcher=watcher, captures=tmp_path) as driver:
        for key in (pygame.K_2, pygame.K_F5, pygame.K_F12):
            driver.tap(key)
        for name in ("app.py~", ".app.py.swp", "run.log"):
            (tmp_path / name).write_text("litter")
        driver.wait(1000)
        assert (tmp_path / "app-001.png").exists()
        assert driver.phone.midlet is driver.midlet
