"""States and rewind start from checkpoints where they can, and otherwise from the launch."""

import itertools
import os
import shutil
import stat
import subprocess
import sys
import zlib

import pytest

from emulator import BadInput, Handset
from emulator.checkpoint import background, cache, timeline
from emulator.checkpoint.timeline import Checkpoint, Timeline
from emulator.handset import checkpoints
from emulator.handset.session import Session
from midp.runtime.sound import Speaker
from tests.emulator.checkpoint.hopping import hop, refusal, standing
from tests.emulator.jvm.jars import describe
from tests.emulator.port.ports import MIDLET, project_of, translated
from tests.paths import ROOT

GAME = """
import random
from midp.io import ByteArrayInputStream, Connector
from midp.lang import Thread
from midp.lcdui import Canvas, Display
from midp.media import Manager
from midp.midlet import MIDlet
from midp.rms import RecordStore

class Screen(Canvas):
    mix = 0
    def paint(self, g):
        g.setColor(self.mix & 0xFFFFFF)
        g.fillRect(0, 0, 50, 50)
    def keyPressed(self, code):
        self.mix = self.mix * 31 + code
        RecordStore.openRecordStore("keys", True).addRecord(bytes([code & 99]), 0, 1)

class Game(MIDlet):
    def startApp(self):
        self.screen = screen = Screen()
        Display.getDisplay(self).setCurrent(screen)
        self.begin()
        while True:
            screen.mix = (screen.mix + random.randrange(999)) % 10**9
            screen.repaint()
            Thread.sleep(100)
    def begin(self):
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The cache's. A checkpoint is taken in every step, and with no job whose end is timed."""
    monkeypatch.setenv("MIDP_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(checkpoints, "GAP_SECONDS", 0)
    monkeypatch.setattr(checkpoints, "_PAUSE_SHARE", float("inf"))
    monkeypatch.setattr(background, "AVAILABLE", False)
    monkeypatch.setattr("emulator.handset.session._SLICE_MS", 1000)
    return tmp_path / "cache"


@pytest.fixture
def game(tmp_path):
    (tmp_path / "here").mkdir()
    (tmp_path / "here" / "game.py").write_text(GAME)
    return tmp_path / "here" / "game.py"


@pytest.fixture
def starts(monkeypatch):
    """The time from which each session that is not a launch has had to replay."""
    times, run_until = {}, Session.run_until

    def noting(self, end):
        if self.replayer is not None:
            times.setdefault(self, self.now)
        run_until(self, end)

    monkeypatch.setattr(Session, "run_until", noting)
    return times.values()


def saved(game, data):
    """Play and save. Returns the state's time, and how the run stands a second later."""
    with Handset(data_dir=data) as phone:
        phone.launch(game)
        phone.press("5", hold=1200)
        phone.save_state()
        time = phone.now
        phone.press("2", hold=1000)
        return time, standing(phone)


def loaded(game, data):
    with Handset(data_dir=data) as phone:
        phone.launch(game)
        phone.load_state()
        phone.press("2", hold=1000)
        return standing(phone)


def test_a_state_loads_with_no_replay_and_its_stores_go_back_on_disk(game, tmp_path, starts):
    time, expected = saved(game, tmp_path / "data")
    assert loaded(game, tmp_path / "data") == expected
    assert list(starts) == [time]


def test_a_new_process_loads_it_too_when_the_program_has_moved(game, tmp_path):
    time, expected = saved(game, tmp_path / "data")
    moved = game.parent.rename(tmp_path / "there") / game.name
    script = (
        "import sys; from emulator import Handset\n"
        "with Handset(data_dir=sys.argv[2]) as phone:\n"
        " phone.launch(sys.argv[1]); phone.load_state()\n"
        " print(phone._session.checkpoints.timeline.checkpoints[-1].time)\n"
        " print(len(phone._session.replayer.recording.entries))\n"
        " phone.press('2', hold=1000); print(phone.frame_hash())\n"
        " print(type(phone.midlet).begin.__code__.co_filename)"
    )
    command = [sys.executable, "-c", script, moved, tmp_path / "data"]
    printed = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert printed == [str(time), "2", expected[0].values[0], str(moved)]  # A read, and the end.


def damage(folder):
    for file in folder.glob("*-checkpoint"):
        file.write_bytes(file.read_bytes()[:-9])


def change_key(folder):
    (folder / "key").write_bytes(bytes(32))


def share_key(folder):
    (folder / "key").chmod(0o644)


@pytest.mark.parametrize("spoil", [shutil.rmtree, damage, change_key, share_key])
def test_without_a_valid_checkpoint_it_is_replayed_once(spoil, game, tmp_path, folder, starts):
    time, expected = saved(game, tmp_path / "data")
    spoil(folder)
    assert loaded(game, tmp_path / "data") == expected
    assert loaded(game, tmp_path / "data") == expected
    assert list(starts) == [0, time]
    assert {stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()} == {0o600}


def test_a_checkpoint_of_another_pymidp_is_not_used(game, tmp_path, starts, monkeypatch):
    _, expected = saved(game, tmp_path / "data")
    monkeypatch.setattr(cache, "_installation", lambda: b"another")
    assert loaded(game, tmp_path / "data") == expected
    assert list(starts) == [0]


def test_an_edited_program_is_replayed_so_that_its_new_code_runs(game, tmp_path, starts):
    saved(game, tmp_path / "data")
    game.write_text(GAME + "    def added(self): return 7\n")
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(game)
        phone.load_state()
        assert (phone.midlet.added(), list(starts)) == (7, [0])


def test_somebody_elses_checkpoint_never_runs(game, tmp_path, folder, monkeypatch, starts):
    """They have the same pymidp, and send their whole data folder and every file but their key."""
    _, expected = saved(game, tmp_path / "data")
    mine = tmp_path / "mine"
    shutil.copytree(folder, tmp_path / "data" / "cache")
    shutil.copytree(folder, mine, ignore=shutil.ignore_patterns("key"))
    monkeypatch.setenv("MIDP_CACHE", str(mine))
    assert loaded(game, tmp_path / "data") == expected
    assert list(starts) == [0]


def test_a_cache_that_cannot_be_written_costs_only_time(game, tmp_path, folder):
    folder.write_text("a file in its way")
    _, expected = saved(game, tmp_path / "data")
    assert loaded(game, tmp_path / "data") == expected


def test_a_checkpoint_that_fails_gives_way_to_the_one_before_and_then_to_a_replay(game, starts):
    with Handset() as phone, Handset() as straight:
        for each in (phone, straight):
            each.launch(game)
        straight.advance(3500 - straight.now)
        for spoilt, start in ((1, 2000), (2, 0)):
            phone.advance(3900 - phone.now)
            kept = phone._session.checkpoints.timeline.checkpoints
            kept[:] = [each for each in kept if each.time % 1000 == 0]
            kept[-spoilt:] = [each._replace(data=zlib.compress(b"?")) for each in kept[-spoilt:]]
            phone.rewind(400)
            assert (list(starts)[-1], standing(phone)) == (start, standing(straight))


def test_a_rewind_uses_no_checkpoint_from_after_an_input_that_it_undoes(game, starts):
    with Handset() as phone, Handset() as straight:
        for each in (phone, straight):
            each.launch(game)
            each.advance(1500 - each.now)
        phone.save_state()
        phone.press("5", hold=600)
        phone.rewind(phone.now - 1500)
        assert (list(starts), standing(phone)) == ([1500], standing(straight))


def test_a_state_uses_no_checkpoint_of_a_run_that_went_another_way(game):
    with Handset() as phone:
        phone.launch(game)
        phone.advance(1200 - phone.now)
        phone.press("5", hold=300)
        phone.save_state()
        expected = standing(phone)
        phone.rewind(phone.now - 1100)
        phone.advance(200)
        phone.advance(200)  # Its recording is still the start of the state's.
        phone._sessions._cache = cache.MemoryCache()
        phone.load_state()
        assert standing(phone) == expected


def test_a_rewind_after_a_load_starts_from_an_earlier_checkpoint(game, tmp_path, starts):
    time, _ = saved(game, tmp_path / "data")
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(game)
        phone.load_state()
        phone.rewind(time - 1100)
    assert list(starts) == [time, 1000]


def test_a_state_saved_after_a_checkpoint_replays_from_the_launch(game, tmp_path, folder):
    saved(game, tmp_path / "data")
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(game)
        phone.load_state()
        phone.press("8", hold=900)
        phone.rewind(300)
        phone.save_state()
        phone.press("2", hold=1000)
        expected = standing(phone)
    shutil.rmtree(folder)
    assert loaded(game, tmp_path / "data") == expected


def test_a_damaged_state_is_refused_though_it_once_had_a_checkpoint(game, tmp_path):
    saved(game, tmp_path / "data")
    [file] = (tmp_path / "data" / "states").glob("*-1.midprec")
    file.write_bytes(file.read_bytes().replace(b'"key"', b'"yek"'))
    with pytest.raises(BadInput, match=r"-1\.midprec, line \d is damaged"):
        loaded(game, tmp_path / "data")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_checkpoint_from_the_background_is_of_the_moment_when_it_began(game, monkeypatch, starts):
    with Handset() as phone, Handset() as straight:
        for each in (phone, straight):
            each.launch(game)
            each.advance(1000 - each.now)
        monkeypatch.setattr(background, "AVAILABLE", True)
        phone.advance(900)
        phone.rewind(400)
        monkeypatch.setattr(background, "AVAILABLE", False)
        straight.advance(500)
        assert (list(starts), standing(phone)) == ([1000], standing(straight))


def test_a_program_that_holds_what_cannot_be_copied_is_replayed(game, starts):
    game.write_text(
        GAME.replace("pass", "self.lock = __import__('threading').Lock(); self.lock.acquire()")
    )
    with Handset() as phone:
        phone.launch(game)
        phone.advance(1500)
        seen = standing(phone)
        phone.advance(500)
        phone.rewind(500)
        assert (list(starts), standing(phone)) == ([0], seen)
        assert "lock of `threading` is held" in refusal(phone)


def test_music_plays_on_from_where_it_was(game):
    tune = "ByteArrayInputStream(bytes([254, 1, 60, 64, 62, 64])), 'audio/x-tone-seq'"
    game.write_text(GAME.replace("pass", f"self.p = Manager.createPlayer({tune}); self.p.start()"))
    heard = []

    class Listener(Speaker):
        def play(self, playback):
            heard.append((self.phone.scheduler.time() - playback.origin) // 100_000)

    with Handset(speaker=Listener) as phone:
        phone.launch(game)
        phone.advance(1550 - phone.now)
        assert hop(phone)
        assert heard == [0, 15]


def test_the_cards_answers_are_replayed_after_a_checkpoint(game, tmp_path, starts):
    line = "screen.mix += Connector.open('file:///e:/a').fileSize(); screen.repaint()"
    game.write_text(GAME.replace("screen.repaint()", line))
    with Handset("k800", tmp_path / "data") as phone:
        (file := phone._sessions.card.folder / "a").parent.mkdir(parents=True)
        file.write_text("1")
        phone.launch(game)
        phone.advance(1500 - phone.now)
        file.write_text("1234")
        phone.advance(300)
        seen = standing(phone)
        file.unlink()
        phone.advance(100)
        phone._session.checkpoints.timeline.checkpoints[-2:] = []
        phone.rewind(100)
        assert (list(starts), standing(phone)) == ([1000], seen)


def test_a_jar_and_a_port_load_from_checkpoints(tmp_path, starts):
    java = "for (int n = 0; ; n++) try { Thread.sleep(n); } catch (Exception e) { }"
    (tmp_path / "jar").mkdir()
    port = project_of(tmp_path / "port", translated({"Main.java": MIDLET % java}), "Main")
    for target in (describe(tmp_path / "jar", "Game"), port):
        time, expected = saved(target, tmp_path / "data")
        assert (loaded(target, tmp_path / "data"), list(starts)[-1]) == (expected, time)


def test_the_timeline_keeps_within_its_room_and_thins_out_the_past(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_BYTES", 1000)
    kept = Timeline()
    for time in range(1, 3001):
        kept.add(Checkpoint(time, time, "", "", bytes(10)))
    kept.add(Checkpoint(3001, 3001, "", "", bytes(501)))
    times = [each.time for each in kept.checkpoints]
    assert len(times) == 100
    assert times[-10:] == list(range(2991, 3001))
    assert all(b - a <= (3000 - a) / 6 + 1 for a, b in zip([0, *times], times, strict=False))
    sample = [each.time for each in kept.sample(200)]
    assert (sample[-1], sample[0] < 1500, 10 < len(sample) <= 21) == (3000, True, True)


@pytest.mark.parametrize("kind", [cache.MemoryCache, cache.DiskCache])
def test_the_cache_keeps_within_its_room_and_undo_pushes_out_no_state(kind, monkeypatch, folder):
    for pool in cache.MAX_BYTES:
        monkeypatch.setitem(cache.MAX_BYTES, pool, 8000)
    kept = kind()

    def put(state, for_undo):
        copies = [Checkpoint(n, n, "", "", bytes(900)) for n in (1, 2)]
        kept.put(state, cache.Shortcut(state, copies), for_undo)

    put(b"place", for_undo=False)
    for number in range(30):
        put(b"step %d" % number, for_undo=True)
    assert len(kept.get(b"place").checkpoints) == 2
    assert 0 < sum(kept.get(b"step %d" % number) is not None for number in range(30)) <= 8
    assert sum(each.stat().st_size for each in folder.glob("*undo*")) <= 8000


def test_a_program_that_cannot_be_copied_is_tried_less_and_less_often(game, monkeypatch):
    game.write_text(GAME.replace("pass", "self.file = iter(n for n in 'ab'); next(self.file)"))
    ticks, tries, take = itertools.count(), [], checkpoints.RunCheckpoints._take
    monkeypatch.setattr(checkpoints, "perf_counter", lambda: next(ticks))
    monkeypatch.setattr(checkpoints, "GAP_SECONDS", 2)
    monkeypatch.setattr(
        checkpoints.RunCheckpoints,
        "_take",
        lambda self, time, **how: tries.append(time) or take(self, time, **how),
    )
    with Handset() as phone:
        phone.launch(game)
        phone.advance(60_000)
    gaps = [b - a for a, b in itertools.pairwise(tries)]
    assert gaps == sorted(gaps)
    assert gaps[-1] >= 4 * gaps[0]
