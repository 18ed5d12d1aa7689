"""The menus, dropped files and `--watch`."""

import pygame
import pytest

from emulator.launcher.file_watcher import Watcher
from emulator.replay.recording import Recording
from emulator.suite.finder import open_suite, samples
from emulator.window.waiting import STUCK
from tests.emulator.jvm.jars import MIDLETS, files_of, write_jar
from tests.emulator.window.driver import open_desk, open_program
from tests.emulator.window.programs import BLUE, GREEN, RED, write_app, write_suite


@pytest.fixture
def app(tmp_path):
    return write_app(tmp_path / "app.py")


def test_the_menu_describes_and_starts_each_sample_and_remembers_its_place():
    with open_program() as desk:
        for suite in map(open_suite, samples().values()):
            assert suite.attributes["MIDlet-Description"] in " ".join(desk.phone.text())
            desk.tap(pygame.K_RETURN)
            assert (desk.title, desk.phone.state, desk.phone.held) == (suite.name, "active", set())
            desk.tap(pygame.K_F10)
            assert desk.title == "Samples"
            desk.tap(pygame.K_DOWN)
        desk.down(pygame.K_w)
        assert not desk.wait(100)


def test_an_exit_returns_to_the_menu_and_a_crash_waits_for_the_hotkey(app):
    with open_program() as desk:
        desk.drop(app)
        assert (desk.title, desk.lcd_colour()) == ("app", RED)
        desk.tap(pygame.K_1)
        assert desk.title == "Samples"
        desk.drop(app)
        desk.tap(pygame.K_0)
        assert "Application error" in desk.phone.text()
        assert "F10: menu" in desk.said
        desk.tap(pygame.K_F10)
        assert (desk.title, desk.phone.error, desk.said) == (
            "Samples",
            None,
            "Left app    Ctrl+Z: undo",
        )


def test_a_suite_shows_a_chooser_and_records_the_choice(tmp_path):
    with open_program(write_suite(tmp_path), record=tmp_path / "run") as desk:
        assert {"Pair", "Red", "Green"} <= set(desk.phone.text())
        desk.tap(pygame.K_DOWN)
        desk.tap(pygame.K_RETURN)
        assert desk.lcd_colour() == GREEN
        desk.tap(pygame.K_1)
        desk.tap(pygame.K_UP)
        desk.tap(pygame.K_RETURN)
        assert desk.lcd_colour() == RED
    assert Recording.read(tmp_path / "run").header.midlet == 2


def test_a_dropped_zip_with_no_manifest_offers_the_midlets_in_it(desk, tmp_path):
    classes = {name: data for name, data in files_of(MIDLETS).items() if name.endswith(".class")}
    desk.drop(write_jar(tmp_path, classes).rename(tmp_path / "Game.ZIP"))
    assert {"Callbacks", "Faulty", "Game"} <= set(desk.phone.text())
    desk.tap(pygame.K_DOWN)
    desk.tap(pygame.K_DOWN)
    desk.tap(pygame.K_RETURN)
    assert desk.phone.midlet.getClass().getName() == "Game"


def test_a_choice_that_no_longer_opens_leaves_the_chooser_up(tmp_path):
    with open_program(jad := write_suite(tmp_path)) as desk:
        jad.unlink()
        desk.tap(pygame.K_RETURN)
        assert "no file" in desk.said
        assert desk.step()
        assert "Green" in desk.phone.text()


def test_each_launch_has_its_own_notices(tmp_path):
    with open_program(write_app(tmp_path / "a.py", extra="import threading")) as desk:
        assert "threading" in desk.said
        desk.drop(write_app(tmp_path / "b.py", extra="    def pauseapp(self): pass"))
        assert "pauseApp" in desk.said
        assert "threading" not in desk.said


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
def test_a_bad_drop_leaves_the_midlet_running(desk, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    desk.drop(tmp_path / name)
    assert message in desk.said
    desk.tap(pygame.K_UP)
    assert (desk.phone.midlet, desk.midlet.destroyed) == (desk.midlet, 0)
    assert desk.log == [("pressed", -1), ("released", -1)]


def test_a_good_drop_takes_away_the_message_of_a_bad_one(desk, app):
    desk.drop(app.with_name("nothing.py"))
    assert "no file" in desk.said
    desk.drop(app)
    assert (desk.said, desk.lcd_colour()) == ("Left Probe    Ctrl+Z: undo", RED)


def test_a_key_held_across_a_launch_does_not_stick(desk, app):
    desk.down(pygame.K_UP)
    desk.drop(app)
    assert (desk.midlet.destroyed, desk.phone.held) == (1, set())
    desk.up(pygame.K_UP)
    desk.down(pygame.K_UP)
    desk.step()
    assert desk.phone.held == {"UP"}


def test_the_menu_hotkey_gets_out_of_a_stuck_midlet():
    with open_desk() as desk:

        def hog():
            while STUCK not in desk.window.overlay.messages:
                pass
            desk.down(pygame.K_F10)
            while True:
                pass

        desk.midlet.canvas.on_key = hog
        desk.down(pygame.K_UP)
        assert desk.wait(100)
        assert desk.title == "Samples"


def test_watch_follows_saves_by_rename_and_of_resources(app, tmp_path):
    with open_program(app, watcher=Watcher()) as desk:
        write_app(tmp_path / ".app.py.new", GREEN).replace(app)
        desk.wait(600)
        assert desk.lcd_colour() == GREEN
        (tmp_path / "res").mkdir()
        (tmp_path / "res" / "blue.txt").write_text("yes")
        desk.wait(600)
        assert desk.lcd_colour() == BLUE


@pytest.mark.parametrize("ending", ["def (", "raise ValueError", "del App", "deleted", "exit"])
def test_watch_outlives_any_end_and_recovers_at_the_next_save(app, ending):
    with open_program(app, watcher=Watcher()) as desk:
        if ending == "exit":
            desk.tap(pygame.K_1)
        elif ending == "deleted":
            app.unlink()
        else:
            write_app(app, extra=ending)
        assert desk.wait(1000)
        assert desk.said
        assert ("Application error" in desk.phone.text()) == (ending not in ("exit", "deleted"))
        write_app(app, GREEN, "# mended")
        desk.wait(600)
        assert (desk.lcd_colour(), desk.phone.error) == (GREEN, None)


def test_watch_ignores_what_the_emulator_and_editors_write(app, tmp_path):
    data = tmp_path / "saves"
    with open_program(app, data=data, watcher=Watcher([data]), captures=tmp_path) as desk:
        for key in (pygame.K_2, pygame.K_F5, pygame.K_F12):
            desk.tap(key)
        for name in ("app.py~", ".app.py.swp", "run.log"):
            (tmp_path / name).write_text("litter")
        desk.wait(1000)
        assert (tmp_path / "app-001.png").exists()
        assert desk.phone.midlet is desk.midlet
