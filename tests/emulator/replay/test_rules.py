"""A recording that names none of the rules of behaviour gets the phone of 0.1.0."""

import pytest

from midp.io import ConnectionNotFoundException
from midp.lang import Thread
from midp.lcdui import Command, Display, Form, StringItem
from midp.midlet import MIDlet
from tests.emulator.replay.earlier import launch_as_in_0_1_0
from tests.midp.lcdui.screens.driving import Patch, extent
from tests.midp.midlets import Spy


class App(MIDlet):
    def startApp(self): ...

    def pauseApp(self):
        Thread.sleep(500)


def back_is_labelled(phone, app):
    form = Form(None)
    form.addCommand(Command("Back", Command.BACK, 1))
    Display.getDisplay(app).setCurrent(form)
    phone.advance(50)
    return phone.text() == ["Back"]


def a_newline_ends_a_sized_string(phone, app):
    text = StringItem(None, "a\n")
    text.setPreferredSize(40, -1)
    Display.getDisplay(app).setCurrent(Form(None, [text, Patch()]))
    phone.advance(50)
    return extent(phone, 0xFF0000)[0] < 40


def startApp_waits(phone, app):
    phone.pause()
    phone.resume()
    return phone.state == "paused"


def paints_share_a_graphics(phone, app):
    spy, given = Spy(), []
    spy.paint = given.append
    Display.getDisplay(app).setCurrent(spy)
    phone.advance(50)
    spy.repaint()
    phone.advance(50)
    return given[0] is given[1]


def a_page_can_be_requested(phone, app):
    try:
        return not app.platformRequest("http://example.org")
    except ConnectionNotFoundException:
        return False


@pytest.mark.parametrize(
    "holds",
    [
        back_is_labelled,
        a_newline_ends_a_sized_string,
        startApp_waits,
        paints_share_a_graphics,
        a_page_can_be_requested,
    ],
)
def test_a_rule_holds_in_a_new_run_and_not_in_a_recording_of_format_1(phone, tmp_path, holds):
    assert holds(phone, phone.launch(App))
    assert not holds(phone, launch_as_in_0_1_0(phone, App, tmp_path))
