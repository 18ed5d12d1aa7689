"""What a Python MIDlet holds on its phone. A JAR's side is in tests/emulator/jvm."""

import weakref

from emulator import Handset
from midp.lang import Thread
from midp.lcdui import Display, Form, Image
from midp.midlet import MIDlet
from midp.runtime.phone import current
from midp.runtime.reachable import held_objects
from midp.util import Timer, TimerTask


class Marker:
    def __init__(self, name):
        self.name = name


IN_A_MODULE = Marker("module")


class Keeper(MIDlet):
    def startApp(self):
        self.field = {"key": [1, (Marker("field"),)]}
        form = Form("form")
        form.append(Image.createImage(13, 7))
        Display.getDisplay(self).setCurrent(form)
        task = Later()
        task.load = Marker("timer")
        Timer().schedule(task, 60_000)
        garbage = Marker("garbage")
        garbage.cycle = garbage
        Thread(self.work).start()

    def work(self):
        local = Marker("local")
        self.watch = weakref.ref(local)
        Thread.sleep(1000)
        del local
        Thread.sleep(60_000)


class Later(TimerTask):
    def run(self):
        pass


def markers(phone, statics=()):
    return sorted(each.name for each in held_objects(phone, statics) if isinstance(each, Marker))


def test_it_finds_fields_locals_timers_and_the_given_statics_once_each(phone):
    phone.launch(Keeper)
    assert markers(current()) == ["field", "local", "timer"]
    assert markers(current(), [IN_A_MODULE, [IN_A_MODULE]]) == ["field", "local", "module", "timer"]


def test_it_finds_an_image_that_only_the_screen_holds(phone):
    phone.launch(Keeper)
    images = [each for each in held_objects(current(), ()) if isinstance(each, Image)]
    assert (13, 7) in [(each.getWidth(), each.getHeight()) for each in images]


def test_it_finds_nothing_of_another_handset(phone):
    phone.launch(Keeper)
    first = current()
    with Handset() as other:
        other.launch(Keeper)
        other.midlet.extra = Marker("other")
        assert "other" in markers(current())
        assert markers(first) == ["field", "local", "timer"]


def test_looking_at_a_local_does_not_keep_it_alive(phone):
    phone.launch(Keeper)
    assert "local" in markers(current())
    phone.advance(2000)
    assert phone.midlet.watch() is None
