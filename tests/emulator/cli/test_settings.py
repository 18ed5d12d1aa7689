"""The settings file, and how options reach the window."""

import re

import pytest

from emulator.cli.main import execute
from emulator.cli.settings import load_settings
from emulator.window import Window
from tests.emulator.window.programs import write_suite
from tests.paths import ROOT

MANUAL = ROOT / "docs" / "cli.md"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("MIDP_HOME", str(tmp_path))
    return tmp_path / "settings.toml"


@pytest.fixture
def windows(monkeypatch):
    """What each window showed. It closes at once."""
    seen = []

    def look(window):
        phone = window.handset
        seen.append((phone.title, phone.device.id, window.view.scale, window.speed_control.speed))
        seen[-1] += (window.sidebar.monitor_shown, window.launcher.in_menu)

    monkeypatch.setattr(Window, "run", look)
    return seen


def test_the_file_gives_defaults_and_options_win(file, windows):
    file.write_text('format = 1\n[defaults]\ndevice = "K800"\nscale = 2\nspeed = 2\nmonitor = true')
    assert execute([]) == 0
    assert execute(["--device", "p910", "--scale", "1", "--speed", ".5", "--no-monitor"]) == 0
    assert execute(["run", "bricks"]) == 0
    assert windows == [
        ("Library", "k800", 2, 2, True, True),
        ("Library", "p910", 1, 0.5, False, True),
        ("Bricks", "k800", 2, 2, True, False),
    ]


def test_only_a_window_without_midlet_shows_the_chooser(tmp_path, windows, capsys):
    jad = str(write_suite(tmp_path))
    (tmp_path / "red.py").write_text((tmp_path / "red.py").read_text() + "print('red')")
    for options in ([], ["--midlet", "2"], ["--headless"]):
        assert execute(["run", jad, *options]) == 0
    assert [window[-1] for window in windows] == [True, False]
    assert capsys.readouterr().out == "red\n"


def test_a_replay_keeps_its_own_device(file, windows, tmp_path):
    assert execute(["run", "bricks", "--headless", "--record", str(tmp_path / "a")]) == 0
    file.write_text('format = 1\n[defaults]\ndevice = "k800"')
    assert execute(["run", "bricks", "--replay", str(tmp_path / "a")]) == 0
    assert windows[0][1] == "k700"


def test_watch_opens_its_window_on_a_file_that_holds_no_midlet_yet(tmp_path, windows):
    (tmp_path / "a.py").touch()
    execute(["run", str(tmp_path / "a.py")])
    assert not windows
    execute(["run", str(tmp_path / "a.py"), "--watch"])
    assert windows


def test_a_headless_run_never_reads_the_file(file):
    file.write_text("not TOML")
    assert execute(["run", "bricks", "--headless"]) == 0


def test_the_manuals_example_loads_the_same_from_a_windows_editor(file):
    example = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    file.write_text(example)
    clean = load_settings()
    assert clean.defaults.captures == str(file.parent / "pictures")
    file.write_text(example, encoding="utf-8-sig", newline="\r\n")
    assert load_settings() == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[defaults]\nscal = 2", "defaults.scal: unknown field; did you mean scale?"),
        ("[defaults]\nscale = 99", "defaults.scale: must be from 1 to 16"),
        ("[defaults]\nspeed = nan", "defaults.speed: the speed must be from 0.05 to 20"),
        ('[defaults]\nspeed = "2x"', "defaults.speed: expected a number"),
        ('[defaults]\ndevice = "k801"', "defaults.device: no device or device folder"),
        ('[defaults]\nsoundfont = "settings.toml"', "defaults.soundfont: "),
        ('[keyboard]\nfire = ["Z"]', "keyboard.fire: no such key or hotkey; did you mean FIRE?"),
        ('[keyboard]\nFIRE = "Z"', "keyboard.FIRE: expected a list"),
        ('[keyboard]\nFIRE = ["Spcae"]', "keyboard.FIRE: no key is called 'Spcae'; did you mean"),
        ('[keyboard]\nsave = ["Crtl+S"]', "keyboard.save: 'Crtl' is not a modifier"),
        ('[keyboard]\n1 = ["Z"]\n2 = ["z"]', "keyboard.2: 'z' is already bound to 1"),
        ('[gamepad]\nUP = ["dpadup"]', "gamepad.UP: no button is called 'dpadup'; did you mean"),
    ],
)
def test_a_mistake_names_the_file_and_field(file, windows, text, message, capsys):
    file.write_text(f"format = 1\n{text}")
    assert execute([]) == 2
    assert capsys.readouterr().err.startswith(f"midp: {file}: {message}")


def test_a_newer_format_is_refused(file, windows, capsys):
    file.write_text("format = 2")
    assert execute([]) == 2
    assert "reads format 1, not 2" in capsys.readouterr().err


def test_options_before_a_command_are_not_silently_dropped(capsys):
    assert execute(["--device", "k800", "run", "bricks", "--headless"]) == 2
    assert "options go after the command" in capsys.readouterr().err
