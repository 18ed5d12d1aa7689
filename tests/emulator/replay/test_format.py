"""A recording holds all that decides its frames, and its hashes cover every one of them."""

import hashlib
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from emulator import BadInput, Handset
from emulator.handset import handset, sessions
from emulator.replay import recorder
from emulator.replay.recording import Recording
from midp.raster.text import families
from midp.runtime.fonts import SIZES
from midp.runtime.timing import Timing
from midp.runtime.zone import Zone
from tests.emulator.jvm.jars import describe, run
from tests.emulator.replay.test_replay import FIXTURE, record, replay
from tests.emulator.saves.programs import COUNTER, write
from tests.paths import ROOT

HERE = Path(__file__).parent

FLICKER = """
from midp.lcdui.game import GameCanvas

class App(MIDlet):
    def startApp(self):
        canvas = GameCanvas(True)
        Display.getDisplay(self).setCurrent(canvas)
        g = canvas.getGraphics()
        for frame in range(100):
            g.setColor(0xFF0000 if frame == WRONG else frame * 8)
            g.fillRect(0, 0, 1, 1)
            canvas.flushGraphics()
            Thread.sleep(30)
"""


@pytest.mark.parametrize("wrong", [3, 41, 98])
def test_one_wrong_pixel_in_one_frame_is_a_divergence(tmp_path, wrong):
    app = write(tmp_path / "app.py", FLICKER.replace("WRONG", "-1"))
    assert run(app, "--seconds", 3.5, "--record", tmp_path / "a")[0] == 0
    write(app, FLICKER.replace("WRONG", str(wrong)))
    status, _, err = run(app, "--replay", tmp_path / "a")
    assert (status, f"between {wrong * 30 // 1000} s and" in err) == (2, True)


@pytest.mark.parametrize("pace", ["real", "instant"])
@pytest.mark.parametrize("language", ["python", "jar"])
def test_a_committed_recording_of_each_pace_replays(tmp_path, language, pace):
    """A recording has the costs, but the way in which code is charged must not change either."""
    jar = describe(tmp_path, "Game", HERE / "recorded.jar", Level=3)
    path = HERE / f"{language}-{pace}.midprec"
    assert Recording.read(path).header.pace == pace
    assert run(jar if language == "jar" else FIXTURE, "--replay", path) == (0, "", "")


def test_what_a_recorded_jar_is_charged_has_not_changed(tmp_path):
    """These are our own figures. A change that spares this game's frames may move another's."""
    with Handset() as phone:
        jar = describe(tmp_path, "Game", HERE / "recorded.jar", Level=3)
        phone.replay(jar, HERE / "jar-real.midprec")
        phone.advance(2000 - phone.now)
        assert (phone.vitals().busy_ms, phone.vitals().heap_bytes) == (162.781, 520)


@pytest.mark.parametrize("version", [1, 2])
def test_a_committed_recording_of_a_jar_replays(tmp_path, version):
    """Format 1 was recorded by 0.1.0, and format 2 by the release that brought it in."""
    path = HERE / f"jar-version-{version}.midprec"
    assert len({e.values for e in Recording.read(path).entries if e.kind == "frame"}) > 3
    # A recording has its JAR's hash, so it cannot use the fixture that gets rebuilt.
    game = describe(tmp_path, "Game", HERE / "recorded.jar", Level=3)
    assert run(game, "--replay", path) == (0, "", "")


@pytest.fixture(params=["costs", "profile", "fonts"])
def later_release(request, monkeypatch):
    """Gives a function that changes one of the things built into pymidp."""

    def change():
        if request.param == "costs":
            monkeypatch.setattr(sessions, "Timing", lambda: Timing(clock_read_us=333))
        elif request.param == "fonts":
            monkeypatch.setattr(sessions, "SIZES", tuple(s._replace(sans="sans-10") for s in SIZES))
        else:
            old = handset.load_device("k700")
            screen = replace(old.profile.screen, frame_ms=50, status_bar=20)
            new = replace(old, profile=replace(old.profile, screen=screen))
            monkeypatch.setattr(handset, "load_device", lambda name: new)

    change.app = FIXTURE if request.param == "costs" else "notes"
    return change


def test_a_recording_outlives_a_change_to_what_pymidp_has_built_in(tmp_path, later_release):
    before = record(tmp_path / "a", later_release.app)
    later_release()
    assert record(tmp_path / "b", later_release.app) != before
    assert replay(tmp_path / "a", later_release.app) == (before, None, [])
    assert replay(HERE / "version-1.midprec")[1:] == (None, [])
    assert replay(ROOT / "tests/released/stored/quest.midprec", "quest")[1:] == (None, [])


def test_a_users_device_replays_as_it_was_and_the_change_is_mentioned(tmp_path):
    device = shutil.copytree(ROOT / "skins" / "k700", tmp_path / "mine")
    assert run(FIXTURE, "--device", device, "--record", tmp_path / "a")[0] == 0
    file = device / "device.toml"
    file.write_text(file.read_text().replace("frame_ms = 16", "frame_ms = 90"))
    status, _, err = run(FIXTURE, "--replay", tmp_path / "a")
    assert (status, "the device has changed" in err) == (0, True)


def test_the_date_and_zone_are_the_recorded_ones(tmp_path, monkeypatch):
    source = """
from midp.util import Date

class App(MIDlet):
    def startApp(self):
        self.date = str(Date())
"""
    app = write(tmp_path / "app.py", source)
    monkeypatch.setattr(
        sessions, "host_date", lambda: (10**12, Zone("X", 3600, True, ((0, 7200),)))
    )
    with Handset(start_millis=None) as phone:
        phone.launch(app, record=tmp_path / "a")
    with Handset() as phone:
        assert phone.replay(app, tmp_path / "a").date == "Sun Sep 09 03:46:40 GMT+02:00 2001"


def test_a_python_lock_on_a_vector_keeps_no_call_out_in_a_recording_of_format_1(phone, tmp_path):
    source = """
from midp.util import Vector

class App(MIDlet):
    def startApp(self):
        items = Vector()
        with synchronized(items):
            Thread(lambda: items.addElement(1)).start()
            Thread.sleep(10)
            self.size = items.size()
"""
    app = write(tmp_path / "app.py", source)
    header = (HERE / "version-1.midprec").read_text().splitlines()[0]
    (tmp_path / "a").write_text(f'{header}\n[50,"end",""]\n')
    for start, size in (
        (lambda: phone.replay(app, tmp_path / "a"), 1),
        (lambda: phone.launch(app), 0),
    ):
        midlet = start()
        phone.advance(50)
        assert midlet.size == size


def test_the_fonts_that_released_recordings_name_are_unchanged():
    sizes = Recording.read(HERE / "version-1.midprec").header.fonts
    names = sorted({name for size in sizes for name in families.files_of(size)})
    data = b"".join(
        (ROOT / "midp/raster/text/fonts" / f"{name}.bin").read_bytes() for name in names
    )
    assert hashlib.sha256(data).hexdigest()[:16] == "a534df07be0e8936"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"apis": ["m9g"]}, "newer pymidp .it needs 'm9g'"),
        ({"fonts": [SIZES[0]._replace(mono="../x")._asdict()]}, "it needs '../x'"),
        ({"rules": ["timers", "leap-days"]}, "newer pymidp .it needs 'leap-days'"),
        ({"fonts": []}, "fonts: the list is empty"),
        ({"timing": {"switch_us": 0}}, "timing.switch_us: must be from 1"),
        ({"profile": {"screen": {"width": 10**6}}}, "profile.screen.width: must be from 1"),
        ({"zone": {"changes": [[1]]}}, "zone.changes"),
    ],
)
def test_a_header_that_cannot_be_honoured_is_refused_by_its_field(tmp_path, change, message):
    header = json.loads((HERE / "jar-version-2.midprec").read_text().splitlines()[0])
    (tmp_path / "a").write_text(json.dumps(header | change))
    with pytest.raises(BadInput, match=message):
        Recording.read(tmp_path / "a")


def test_passing_the_limit_is_a_warning_even_when_no_file_is_written(phone, tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_LINES", 20)
    phone.launch(write(tmp_path / "app.py", COUNTER))
    phone.advance(30_000)
    phone.press("5")
    assert ("1 saved" in phone.text(), len(phone.notices)) == (True, 1)
    assert "states, Continue, rewind and undo need a restart" in phone.notices[0]
