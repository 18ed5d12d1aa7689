"""The `instant` pace, lifting the limit, and recordings of each pace."""

import pytest

from emulator import Handset
from midp.runtime.timing import Timing
from tests.emulator.handset.programs import log_of, program
from tests.emulator.jvm.jars import midp

RACE = """
    shared = [0]
    def tick():
        while True:
            shared[0] += 1
            Thread.sleep(3)
    class Game(GameCanvas):
        def run(self):
            g = self.getGraphics()
            while True:
                before = shared[0]
                work()
                g.setColor(System.currentTimeMillis() * 8 + (shared[0] - before) * 2048)
                g.fillRect(0, 0, 50, 50)
                self.flushGraphics()
                Thread.sleep(20)
    def work():
        {}
"""
START = """
    game = Game(False)
    Display.getDisplay(self).setCurrent(game)
    Thread(tick).start()
    Thread(game.run).start()
"""
LOOP = "for i in range(45_000): pass"


def frames_of(tmp_path, work, **options):
    seen = []
    with Handset(**options) as phone:
        phone.on_frame = lambda: seen.append((phone.now, phone.frame_hash()))
        phone.launch(program(tmp_path, START, RACE.format(work)))
        phone.advance(300 - phone.now)
    return seen


@pytest.mark.parametrize(
    "work",
    [
        LOOP,
        "[i for i in range(45_000)]",
        "System.gc(); [System.currentTimeMillis() for _ in range(300)]",
        "[Image.createImage(99, 99).getGraphics().fillRect(0, 0, 99, 99) for _ in range(9)]",
    ],
)
def test_frames_do_not_depend_on_how_the_code_is_written(tmp_path, work):
    plain = frames_of(tmp_path, "pass", pace="instant")
    assert len(plain) > 10
    assert frames_of(tmp_path, work, pace="instant") == plain


@pytest.mark.parametrize("pace", ["simple", "real"])
def test_at_the_other_paces_they_do(tmp_path, pace):
    assert frames_of(tmp_path, LOOP, pace=pace) != frames_of(tmp_path, "pass", pace=pace)


@pytest.mark.parametrize(
    "wait",
    [
        "while not done: pass",
        "while not done: Thread.yield_()",
        "while not done: canvas.getKeyStates()",
        "while System.currentTimeMillis() < began + 40: pass",
    ],
)
def test_a_busy_wait_ends_on_time(tmp_path, monkeypatch, wait):
    monkeypatch.setattr("emulator.handset.sessions.Timing", lambda: Timing(free_slices=20))
    start = f"""
        canvas = GameCanvas(False)
        for _ in range(2):
            done, began = [], System.currentTimeMillis()
            Thread(lambda: (Thread.sleep(40), done.append(1))).start()
            {wait}
            log.append(System.currentTimeMillis() - began)
    """
    with Handset(pace="instant") as phone:
        assert log_of(phone, program(tmp_path, start), 2) == pytest.approx([41, 41], abs=1)
        assert phone.notices == []


@pytest.mark.parametrize(("pace", "limited"), [("real", 26), ("simple", 15)])
def test_the_limit_can_be_lifted_and_put_back(tmp_path, pace, limited):
    def rate():
        before = phone.frames
        phone.advance(400)
        return (phone.frames - before) * 2.5

    work = LOOP if pace == "simple" else "for i in range(130_000): pass"
    with Handset(pace=pace) as phone:
        phone.launch(program(tmp_path, START, RACE.format(work)))
        assert (phone.pace, rate()) == (pace, pytest.approx(limited, abs=3))
        phone.lift_limit()
        assert (phone.pace, rate()) == ("instant", pytest.approx(47, abs=4))
        phone.lift_limit(False)
        assert (phone.pace, rate()) == (pace, pytest.approx(limited, abs=3))


@pytest.mark.parametrize("pace", ["real", "simple", "instant"])
def test_a_recording_and_a_state_keep_their_pace(tmp_path, pace):
    work = f"{LOOP}\n        shared.append(bytearray(Runtime.getRuntime().freeMemory() % 999))"
    path = program(tmp_path, START, RACE.format(work))
    with Handset(data_dir=tmp_path / "data", pace=pace, strict=True) as phone:
        phone.launch(path, record=tmp_path / "run.midprec")
        for lifted in (True, False):
            phone.advance(150)
            phone.vitals()
            phone.lift_limit(lifted)
        phone.advance(150)
        phone.save_state()
        expected, heap = (phone.now, phone.frame_hash()), phone.vitals().heap_bytes
    other = "simple" if pace == "real" else "real"
    with Handset(data_dir=tmp_path / "data", pace=other) as phone:
        phone.replay(path, tmp_path / "run.midprec")
        phone.advance(expected[0] - phone.now)
        assert (phone.now, phone.frame_hash(), phone.divergence) == (*expected, None)
        phone.launch(path)
        assert phone.pace == other
        phone.load_state()
        assert (phone.pace, phone.frame_hash()) == (pace, expected[1])
        assert phone.vitals().heap_bytes == heap


def test_a_replay_refuses_options_that_it_cannot_follow(tmp_path):
    run = "run", program(tmp_path, "pass"), "--headless", "--seconds", "0.1"
    assert midp(*run, "--pace", "real", "--record", tmp_path / "a.midprec")[0] == 0
    replay = *run, "--replay", tmp_path / "a.midprec"
    assert midp(*replay)[0] == midp(*replay, "--pace", "real")[0] == 0
    assert "made at the real pace: drop --pace" in midp(*replay, "--pace", "simple")[2]
    assert "made without --strict: drop --strict" in midp(*replay, "--strict")[2]


@pytest.mark.parametrize(
    ("options", "settings", "pace"),
    [
        ([], "", "real False"),
        ([], 'pace = "instant"\nstrict = true', "instant True"),
        (["--pace", "simple", "--no-strict"], 'pace = "instant"\nstrict = true', "simple False"),
        (["--headless"], 'pace = "instant"', "simple False"),
        (["--headless", "--pace", "REAL", "--strict"], "", "real True"),
    ],
)
def test_the_command_chooses_the_pace(tmp_path, monkeypatch, options, settings, pace):
    monkeypatch.setenv("MIDP_HOME", str(tmp_path))
    (tmp_path / "settings.toml").write_text(f"format = 1\n[defaults]\n{settings}\n")
    path = program(tmp_path, "print(current().scheduler.pace, current().strict)")
    assert midp("run", path, "--seconds", "0.01", *options)[:2] == (0, f"{pace}\n")
