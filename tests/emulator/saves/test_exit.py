"""A MIDlet that is saving is waited for, and one that never ends is stopped and reported."""

import textwrap
from contextlib import suppress

import pytest

from emulator import BadInput, Handset
from emulator.handset import exit_guard
from tests.emulator.jvm.jars import midp
from tests.emulator.saves.programs import record_counts, write

SLOWLY = "for _ in range(40):\n    save()\n    Thread.sleep(100)"


def program(folder, destroy="pass", thread="pass"):
    """It starts with one record. `thread` starts at 50 ms, and may use `self.running`."""
    source = f"""
class App(MIDlet):
    running = True

    def startApp(self):
        self.store = RecordStore.openRecordStore("save", True)
        save()
        Thread(self).start()

    def run(self):
        Thread.sleep(50)
{textwrap.indent(thread, " " * 8)}

    def slowly(self):
{textwrap.indent(SLOWLY, " " * 8)}

    def destroyApp(self, unconditional):
        self.running = False
{textwrap.indent(destroy, " " * 8)}
"""
    return write(folder / "app.py", source)


def run(folder, **bodies):
    """The notices after an exit at 250 ms, and the number of records then."""
    with Handset(data_dir=folder / "data") as phone:
        phone.launch(program(folder, **bodies))
        phone.advance(250 - phone.now)
        with suppress(ZeroDivisionError):
            phone.exit()
        return phone.notices, record_counts(folder / "data")[0]


UNTIL_TOLD = "while self.running:\n    Thread.sleep(10)\n"
SAVES = {
    "between sleeps": {"destroy": SLOWLY},
    "after a long sleep": {"destroy": f"Thread.sleep(20_000)\n{SLOWLY}"},
    "after long work": {"destroy": f"for _ in range(3_500_000): pass\n{SLOWLY}"},
    "after notifyDestroyed": {"destroy": f"self.notifyDestroyed()\n{SLOWLY}"},
    "while the game loop ends the MIDlet": {
        "destroy": SLOWLY,
        "thread": f"{UNTIL_TOLD}self.notifyDestroyed()",
    },
    "on a thread that it joins": {"destroy": "(t := Thread(self.slowly)).start()\nt.join()"},
    "on a thread that it leaves": {"destroy": "Thread(self.slowly).start()"},
    "on a thread that was at it already": {"thread": SLOWLY},
    "on a thread that waits first": {
        "destroy": "Thread(lambda: [Thread.sleep(30) for _ in range(9)] and self.slowly()).start()"
    },
    "on a thread that shows its progress": {
        "thread": "for _ in range(40):\n    save()\n    for _ in range(9): Thread.sleep(20)"
    },
    "on a thread that has only deleted the old save": {
        "thread": "for _ in range(2): self.store.closeRecordStore()\n"
        "RecordStore.deleteRecordStore('save')\n"
        f"Thread.sleep(1000)\nsave()\n{SLOWLY}"
    },
    "on a thread that needs a lock": {
        "thread": "for _ in range(40):\n    with synchronized(self): save()\n    Thread.sleep(100)",
        "destroy": "def hold():\n    with synchronized(self): Thread.sleep(500)\n"
        "Thread(hold).start()",
    },
}


@pytest.mark.parametrize("way", SAVES)
def test_a_save_is_finished(tmp_path, way):
    assert run(tmp_path, **SAVES[way]) == ([], 41)
    assert not (tmp_path / "data" / "backups").exists()


def test_a_crash_in_another_thread_does_not_cut_the_save(tmp_path):
    assert run(tmp_path, destroy=SLOWLY, thread=f"{UNTIL_TOLD}1 / 0")[1] == 41


def test_a_game_that_only_autosaves_is_let_go_at_once(tmp_path):
    loop = "while True:\n    self.store.setRecord(1, b'x')\n    Thread.sleep(40)"
    with Handset() as phone:
        app = phone.launch(program(tmp_path, thread=loop))
        phone.advance(1000)
        before = app.store.getVersion()
        phone.exit()
        assert (app.store.getVersion() - before <= 1, phone.notices) == (True, [])


@pytest.mark.parametrize("wait", [1500, 2500])
@pytest.mark.parametrize("last_save", ["self.store.setRecord(1, self.bag)", "pass"])
def test_an_autosave_cannot_overwrite_the_last_good_save(phone, tmp_path, wait, last_save):
    loop = "self.bag = b'key'\nwhile self.running:\n    Thread.sleep(1000)\n"
    loop += "    self.store.setRecord(1, self.bag)"
    app = phone.launch(program(tmp_path, f"{last_save}\nself.bag = b'none'", loop))
    phone.advance(wait)
    phone.exit()
    assert (app.store.getRecord(1), phone.notices) == (b"key", [])


def test_a_game_loop_does_not_play_on_while_another_thread_saves(tmp_path):
    loop = "self.turns = 0\nwhile True:\n    self.turns += 1\n    Thread.sleep(40)"
    with Handset() as phone:
        app = phone.launch(program(tmp_path, "Thread(self.slowly).start()", loop))
        phone.advance(1000)
        turns = app.turns
        phone.exit()
        assert (app.turns - turns <= 1, app.store.getNumRecords()) == (True, 41)


@pytest.mark.parametrize(
    ("destroy", "words"),
    [
        ("save()\nThread.sleep(10**9)", "is stuck in destroyApp"),
        ("save()\nwith synchronized(self): self.wait()", "is stuck in destroyApp"),
        ("while True: save()", "was still saving after 500 writes"),
        ("while True: save() and Thread.sleep(9000)", "was still saving after 10 minutes"),
        ("save()\n1 / 0", "failed while it was saving"),
        ("Thread(lambda: save() / 0).start()", "failed while it was saving"),
    ],
)
def test_one_that_is_stopped_is_reported_and_its_stores_can_be_restored(
    tmp_path, monkeypatch, capsys, destroy, words
):
    monkeypatch.setattr(exit_guard, "MAX_WRITES", 500)
    notices, count = run(tmp_path, destroy=destroy)
    assert (words in notices[-1], "backup-1" in notices[-1], count > 1) == (True, True, True)
    assert notices[-1] in capsys.readouterr().err
    assert midp("saves", "app", "--restore", "backup-1", "--data", tmp_path / "data")[0] == 0
    assert record_counts(tmp_path / "data") == [1]


def test_an_endless_thread_leaves_the_stores_as_destroy_app_did(tmp_path, monkeypatch):
    monkeypatch.setattr(exit_guard, "MAX_WRITES", 50)
    notices, count = run(
        tmp_path, destroy="save()", thread="while True: save() and Thread.sleep(90)"
    )
    assert ("was still saving" in notices[0], count) == (True, 1 + 3 + 1)


def test_a_stuck_midlet_that_saved_nothing_says_so(tmp_path):
    (notice,), count = run(tmp_path, destroy="Thread.sleep(10**9)")
    assert (notice.endswith("It saved nothing on the way out"), count) == (True, 1)


def test_a_games_name_reaches_the_terminal_as_text(phone, tmp_path, capsys):
    program(tmp_path, destroy="Thread.sleep(10**9)")
    (tmp_path / "a.jad").write_text("MIDlet-Name: A\x1b[2J\nMIDlet-1: A,,app.App\n")
    phone.launch(tmp_path)
    with pytest.raises(BadInput, match=r"of A\\x1b\[2J is empty"):
        phone.load_state()
    phone.exit()
    assert "A\\x1b[2J is stuck" in capsys.readouterr().err
