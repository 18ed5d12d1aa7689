"""A call into a MIDlet belongs to its own phone, whichever handset was driven last."""

import pytest

from emulator import Handset
from midp.lang import IllegalStateException
from midp.midlet import MIDlet
from midp.rms import RecordStore

SAVER = """
from midp.lang import Object, System
from midp.lcdui import Font
from midp.midlet import MIDlet
from midp.rms import RecordStore

def save():
    RecordStore.openRecordStore("save", True).addRecord(b"x")

class Saver(MIDlet):
    def startApp(self):
        self.found, self.save = RecordStore.listRecordStores(), save

    def surroundings(self):
        note = Object().getClass().getResourceAsStream("/note.txt").read()
        return System.currentTimeMillis() // 10**6, Font.getDefaultFont().getHeight(), note
"""


class Diary:
    def save(self):
        RecordStore.openRecordStore("save", True).addRecord(b"x")


class Direct(MIDlet):
    save = Diary.save

    def startApp(self):
        self.found, self.diary = RecordStore.listRecordStores(), [Diary()]

    @staticmethod
    def save_statically():
        RecordStore.openRecordStore("save", True)


@pytest.fixture
def saver(tmp_path):
    (tmp_path / "note.txt").write_bytes(b"\x07")
    (tmp_path / "saver.py").write_text(SAVER)
    return tmp_path / "saver.py"


@pytest.mark.parametrize("way", ["file", "class", "helper"])
def test_records_go_to_the_midlets_own_handset(saver, way):
    game = saver if way == "file" else Direct
    with Handset() as first, Handset() as second:
        app = first.launch(game)
        second.launch(game)
        (app.diary[0] if way == "helper" else app).save()
        assert (first.launch(game).found, second.launch(game).found) == (["save"], None)


def test_a_call_that_could_be_either_handsets_is_refused(saver):
    with Handset() as first, Handset() as second:
        app = first.launch(Direct)
        second.launch(Direct)
        with pytest.raises(IllegalStateException, match="several handsets"):
            app.save_statically()
        second.launch(saver)
        app.save_statically()
        assert (first.launch(Direct).found, second.launch(saver).found) == (["save"], None)


def test_the_clock_fonts_and_resources_are_its_own_too(saver):
    with Handset(start_millis=5 * 10**6) as first, Handset("k800") as second:
        app = first.launch(saver)
        second.launch(Direct)
        assert app.surroundings() == (5, 18, 7)


def test_a_midlet_that_has_ended_does_not_save_into_the_next_one(phone, saver):
    app = phone.launch(saver)
    phone.launch(Direct)
    app.save()
    assert (phone.launch(Direct).found, phone.launch(saver).found) == (None, ["save"])
