"""What the monitor reads."""

from emulator import Handset
from midp.lang import Thread
from midp.lcdui import Canvas, Display, Image
from midp.midlet import MIDlet
from midp.rms import RecordStore


class Boxes(Canvas):
    count = 0

    def paint(self, g):
        for number in range(self.count):
            g.fillRect(number, 0, 5, 5)


class Busy(MIDlet):
    def startApp(self):
        self.canvas = Boxes()
        self.pictures = []
        Display.getDisplay(self).setCurrent(self.canvas)
        Thread(lambda: Thread.sleep(60_000), "sleeper").start()


def draws_in_a_frame(phone, count):
    before = phone.vitals()
    phone.midlet.canvas.count = count
    phone.midlet.canvas.repaint()
    phone.advance(100)
    after = phone.vitals()
    assert (after.frames - before.frames, after.time - before.time) == (1, 100)
    return after.draws - before.draws


def test_each_drawing_call_is_counted(phone):
    phone.launch(Busy)
    assert [draws_in_a_frame(phone, count) for count in (40, 1)] == [40, 1]


def test_threads_say_what_they_wait_for(phone):
    phone.launch(Busy)
    assert "sleep" in dict(phone.vitals().threads)["sleeper"]


def test_images_count_while_they_are_held_and_too_many_are_warned_of_once(phone, capsys):
    pictures = phone.launch(Busy).pictures
    base = phone.vitals().image_bytes
    pictures += [Image.createImage(100, 100), Image.createRGBImage([0] * 100, 10, 10, True)]
    assert (phone.vitals().image_bytes - base, phone.notices) == (20_300, [])
    pictures.append(Image.createImage(600, 500))
    assert phone.vitals().image_bytes > phone.vitals().image_limit == 500 * 1024
    assert capsys.readouterr().err.count("would not fit") == 1
    pictures.clear()
    assert phone.vitals().image_bytes == base


def test_storage_is_what_the_api_reports(phone):
    phone.launch(Busy)
    store = RecordStore.openRecordStore("scores", True)
    store.addRecord(bytes(1000), 0, 1000)
    vitals = phone.vitals()
    assert vitals.storage_limit - vitals.storage_bytes == store.getSizeAvailable()
    assert vitals.storage_bytes > 1000


def test_measuring_changes_no_frame():
    def frames(measured):
        with Handset() as phone:
            phone.launch("snake")
            phone.press("FIRE")
            for _ in range(30):
                if measured:
                    phone.vitals()
                phone.advance(100)
                yield phone.frame_hash()

    assert list(frames(True)) == list(frames(False))
