"""A state comes back as it was saved, or is refused with the cause and changes nothing."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from emulator import BadInput, Handset
from emulator.replay.recording import Recording
from emulator.suite.finder import samples
from tests.emulator.saves.programs import (
    COUNTER,
    GUEST,
    OWNER,
    jar_diary,
    record_counts,
    records_in,
    write,
)
from tests.paths import ROOT

HIDDEN = """
import rules

class Hero:
    def __init__(self):
        self.gold = rules.GOLD

class App(Counter):
    def startApp(self):
        super().startApp()
        name = chr(getResourceAsStream("/index.txt").read())
        self.level = getResourceAsStream(f"/{name}")
        self.extra = getResourceAsStream("/extra")
        self.party = [Hero()]
"""
LOOT = """
class Loot(MIDlet):
    def startApp(self):
        self.bag = list({"sword", "shield", "potion", "key", "map", "ring"})
        Display.getDisplay(self).setCurrent(Form("Bag", [StringItem(None, SHOWN)]))
"""


@pytest.fixture
def game(tmp_path):
    for name, text in {"index.txt": "q", "q": "9", "rules.py": "GOLD = 5"}.items():
        (tmp_path / name).write_text(text)
    return write(tmp_path / "app.py", COUNTER + HIDDEN)


@pytest.fixture
def saved(game, tmp_path):
    """A handset with a state of one record in slot 1, and two records now."""
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(game)
        phone.press("5")
        phone.advance(2000)
        phone.save_state()
        phone.press("5")
        yield phone


def assert_refused(phone, data, words):
    before = phone.midlet, phone.now, phone.frame_hash(), record_counts(data)
    with pytest.raises(BadInput, match=words):
        phone.load_state()
    assert (phone.midlet, phone.now, phone.frame_hash(), record_counts(data)) == before
    assert not (data / "backups").exists()


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("q", "8", "q has changed"),
        ("extra", "new", "extra has changed"),
        ("rules.py", "GOLD = 6", r"rules\.py has changed, and its variable rules\.GOLD"),
        ("rules.py", "GOLD = 5\n1 / 0", "fails with ZeroDivisionError"),
    ],
)
def test_a_change_that_no_frame_shows_is_refused(saved, tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    assert_refused(saved, tmp_path / "data", words)


def test_an_edit_that_changes_an_objects_field_is_refused(saved, game):
    game.write_text(game.read_text().replace("= rules.GOLD", "= rules.GOLD + 1"))
    assert_refused(saved, game.parent / "data", r"Hero\.gold")


@pytest.mark.parametrize(
    ("code", "file"),
    [
        ("self.level = open(__file__ + '.txt').read()", "app.py.txt"),
        (
            "try: import extra; self.level = 1\n        except ImportError: self.level = 0",
            "extra.py",
        ),
        ("from rules import gold; self.purse = [Integer(gold())]", "rules.py"),
    ],
)
def test_other_ways_for_a_variable_to_differ_are_refused(tmp_path, code, file):
    source = f"class App(Counter):\n    def startApp(self):\n        {code}\n"
    for name in ("app.py.txt", "rules.py"):
        (tmp_path / name).write_text("def gold(): return 5")
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(write(tmp_path / "app.py", COUNTER + source))
        phone.save_state()
        (tmp_path / file).write_text("def gold(): return 6")
        assert_refused(phone, tmp_path / "data", r"its variable App\.")


def test_saving_a_state_runs_none_of_the_midlets_code(phone, tmp_path):
    source = """
class Proxy:
    __slots__ = ("set", "unset")
    __getattr__ = __repr__ = __eq__ = __iter__ = lambda *_: 1 / 0

class App(MIDlet):
    def startApp(self):
        self.proxy = Proxy()
        self.proxy.set = self
"""
    phone.launch(write(tmp_path / "app.py", source))
    phone.save_state()
    phone.load_state()
    assert phone.midlet.proxy.set is phone.midlet


def test_an_edit_that_changes_only_what_is_stored_is_refused(saved, game):
    game.write_text(game.read_text().replace("code & 255", "code & 1"))
    assert_refused(saved, game.parent / "data", "record stores come out differently")


def test_an_edit_or_a_file_that_makes_no_difference_is_no_obstacle(saved, game):
    game.write_text(game.read_text() + "        self.added = 1  # New.\n")
    (game.parent / "never-read.png").write_text("new")
    saved.load_state()
    assert ("1 saved" in saved.text(), saved.midlet.added) == (True, 1)


def test_a_jar_whose_classes_have_changed_is_refused(phone, tmp_path):
    game = jar_diary(tmp_path / "game.jar")
    phone.launch(game)
    phone.save_state()
    jar_diary(game, Description="repacked")
    phone.load_state()
    jar_diary(game, words=["other"])
    with pytest.raises(BadInput, match=r"the code in game\.jar has changed"):
        phone.load_state()


def test_a_state_that_is_cut_off_anywhere_is_refused(saved, tmp_path):
    (file,) = (tmp_path / "data" / "states").iterdir()
    whole = file.read_bytes()
    ends = [at + 1 for at, byte in enumerate(whole[:-1]) if byte == ord("\n")]
    for end in [0, 9, *ends, *(end + 5 for end in ends), len(whole) - 2]:
        file.write_bytes(whole[:end])
        assert_refused(saved, tmp_path / "data", "damaged")


def test_a_run_that_depends_on_the_host_is_refused_by_load_and_by_rewind(tmp_path):
    source = COUNTER.replace('f"{len(saved())} saved"', "open(__file__ + '.txt').read()")
    game = write(tmp_path / "app.py", source)
    (tmp_path / "app.py.txt").write_text("one")
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(game)
        phone.press("5", hold=500)
        phone.save_state()
        (tmp_path / "app.py.txt").write_text("two")
        assert_refused(phone, tmp_path / "data", "frames diverge.*outside the phone")
        with pytest.raises(BadInput, match="frames diverge"):
            phone.rewind(100)  # To before the first of the hashes that come once a second.


def test_what_the_displaced_run_writes_as_it_unwinds_is_not_kept(tmp_path):
    unwinding = """
class App(Counter):
    def startApp(self):
        super().startApp()
        try:
            Thread.sleep(10**9)
        finally:
            save()
"""
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(write(tmp_path / "app.py", COUNTER + unwinding))
        phone.save_state()
        phone.load_state()
        assert record_counts(tmp_path / "data") == [0]


def test_generators_of_pythons_own_are_seeded_by_the_phone(phone, tmp_path):
    source = """
import pickle, random

class App(MIDlet):
    def startApp(self):
        random.seed()
        self.secrets = [random.random(), random.Random().random(), random.Random().random()]
        self.seeded = pickle.loads(pickle.dumps(random.Random(1))).random()
"""
    secrets = phone.launch(write(tmp_path / "app.py", source)).secrets
    phone.save_state()
    phone.load_state()
    assert (phone.midlet.secrets, len(set(secrets))) == (secrets, 3)
    assert phone.midlet.seeded == random.Random(1).random()


def python(folder, seed, *arguments):
    env = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=env, text=True, capture_output=True)


def test_a_set_of_strings_replays_in_another_process_of_midp_run(tmp_path):
    write(tmp_path / "loot.py", LOOT.replace("SHOWN", '" ".join(self.bag)'))
    run = "-m", "emulator", "run", "loot.py", "--headless"
    assert python(tmp_path, "1", *run, "--record", "a.midprec").returncode == 0
    again = python(tmp_path, "2", *run, "--replay", "a.midprec")
    assert (again.returncode, again.stderr) == (0, "")


@pytest.mark.parametrize("shown", ['" ".join(self.bag)', '"hidden"'])
def test_elsewhere_another_order_of_a_set_is_refused_with_the_fix(tmp_path, shown):
    write(tmp_path / "loot.py", LOOT.replace("SHOWN", shown))
    start = "from emulator import Handset; p = Handset(data_dir='d'); p.launch('loot.py'); "
    assert python(tmp_path, "1", "-c", start + "p.save_state()").returncode == 0
    assert "PYTHONHASHSEED=0" in python(tmp_path, "2", "-c", start + "p.load_state()").stderr


def test_each_sample_loads_in_a_process_with_another_hash_seed(tmp_path, soak):
    script = """
import sys
from emulator import Handset
with Handset(data_dir="d") as phone:
    for name in sys.argv[2:]:
        phone.launch(name)
        if sys.argv[1] == "save":
            for key in ("FIRE", "FIRE", "RIGHT", "FIRE", "UP"):
                phone.press(key, 300)
            phone.save_state()
        else:
            phone.load_state()
        print(phone.frame_hash())
"""
    names = samples() if soak else ["meteors", "notes", "quest"]
    first, second = (
        python(tmp_path, seed, "-c", script, job, *names)
        for seed, job in (("1", "save"), ("2", "load"))
    )
    assert (second.stderr, second.stdout) == ("", first.stdout)
    assert len(first.stdout.split()) == len(names)


def test_every_file_that_quest_reads_is_noted(tmp_path, monkeypatch):
    folder = shutil.copytree(samples()["quest"].parent, tmp_path / "quest")
    opened, read_bytes = set(), Path.read_bytes
    with Handset() as phone:
        phone.launch(folder, record=tmp_path / "first")
        monkeypatch.setattr(Path, "read_bytes", lambda path: opened.add(path) or read_bytes(path))
        phone.press("FIRE", 500)
        phone.rewind(1)
    noted = {read.name for read in Recording.read(tmp_path / "first").reads if read.digest}
    assert noted == {path.relative_to(folder).as_posix() for path in opened}
    assert len(noted) > 30


@pytest.fixture
def suites(tmp_path):
    return write(tmp_path / "owner.py", OWNER), write(tmp_path / "guest.py", GUEST)


def test_a_state_holds_what_it_saw_of_another_suite_and_leaves_that_suite_alone(phone, suites):
    owner, guest = suites
    phone.launch(owner)
    screen = phone.launch(guest).screen
    phone.press("1")
    phone.save_state()
    phone.launch(owner)
    phone.launch(guest)
    phone.load_state()
    assert (phone.midlet.screen.seen, screen.seen[0]) == (screen.seen, 1)
    phone.press("1")
    phone.rewind(1)
    assert phone.midlet.screen.seen[0] == 2


@pytest.mark.parametrize("presses_before", [0, 1])
def test_a_rewind_takes_back_writes_to_a_shared_store(phone, suites, presses_before):
    owner, guest = suites
    phone.launch(owner)
    phone.launch(guest)
    for _ in range(presses_before):
        phone.press("5")
    phone.advance(2000)
    phone.press("5")
    phone.rewind(1000)
    phone.press("1")
    assert phone.midlet.screen.seen[0] == 1 + presses_before


def test_a_recording_has_the_shared_stores_of_another_suite_but_no_private_record(suites, tmp_path):
    owner, guest = suites
    with Handset() as phone:
        phone.launch(owner)
        screen = phone.launch(guest, record=tmp_path / "run").screen
        phone.press("5")
    with Handset() as phone:
        app = phone.replay(guest, tmp_path / "run")
        phone.advance(100)
        assert app.screen.seen == screen.seen
    assert "YSBzZWNyZXQ" not in (tmp_path / "run").read_text()  # "a secret" in Base64.


def test_a_replay_has_its_own_slots_and_keeps_what_is_saved_after_it(tmp_path):
    game, data = write(tmp_path / "app.py", COUNTER), tmp_path / "data"
    with Handset(data_dir=data) as phone:
        phone.launch(game, record=tmp_path / "run")
        phone.press("5")
        phone.save_state()
        phone.exit()
        phone.replay(game, tmp_path / "run")
        phone.advance(500)
        for _ in range(4):
            phone.press("5")
        phone.save_state()
        phone.press("5")
        phone.load_state()
        phone.press("5")
        assert "6 saved" in phone.text()
        phone.launch(game)
        phone.load_state()
        assert "1 saved" in phone.text()
    (backup,) = (data / "backups").iterdir()
    assert (records_in(data, game), records_in(backup, game)) == (1, 6)


def test_backups_are_bounded_and_never_repeated_and_one_that_was_played_is_kept(tmp_path):
    game, data = write(tmp_path / "app.py", COUNTER), tmp_path / "data"
    with Handset(data_dir=data) as phone:
        phone.launch(game)
        phone.save_state()
        phone.press("9")
        from_load = phone.load_state()

        def rewind_saves(count, wait=0):
            phone.advance(wait)
            for _ in range(count):
                phone.press("5")
            return phone.rewind(phone.now - 20)

        phone.advance(20 - phone.now)
        (played,) = {rewind_saves(1, wait) for wait in range(5)}
        with Handset(data_dir=played) as other:
            other.launch(game)
            other.press("5")
        assert len({rewind_saves(count) for count in range(3, 18)}) == 15
    assert len(list((data / "backups").iterdir())) == 10 + 2
    assert (records_in(from_load, game), records_in(played, game)) == (1, 2)
