"""The MIDlet class's specification, and the Events rows about startApp."""

import pytest

from emulator import Handset
from midp.base.errors import ConnectionNotFoundException
from midp.lang import IllegalStateException, NullPointerException, SecurityException, Thread
from midp.lcdui import Display
from midp.midlet import MIDlet, MIDletStateChangeException
from tests.phone.helpers import Spy, spawn, start


class Logger(MIDlet):
    def __init__(self):
        self.log = ["new"]
        self.canvas = Spy(self.log)

    def startApp(self):
        self.log.append("start")
        Display.getDisplay(self).setCurrent(self.canvas)

    def pauseApp(self):
        self.log.append("pause")

    def destroyApp(self, unconditional):
        self.log.append(f"destroy {unconditional}")


def test_callbacks_come_in_the_order_of_the_state_diagram():
    with Handset() as phone:
        app = phone.launch(Logger)
        assert phone.state == "active"
        phone.pause()
        assert (phone.state, app.canvas.isShown()) == ("paused", False)
        phone.resume()
        assert (phone.state, app.canvas.isShown()) == ("active", True)
    assert phone.state == "destroyed"
    assert app.log == [
        *("new", "start", "size 176x176", "show", "paint"),
        *("hide", "pause", "start", "show", "paint", "destroy True"),
    ]


def test_pauseApp_is_only_called_when_active_and_startApp_only_when_paused(phone):
    app = phone.launch(Logger)
    phone.resume()
    phone.pause()
    phone.pause()
    assert (app.log.count("start"), app.log.count("pause")) == (1, 1)


def test_a_paused_midlet_hears_no_keys_and_the_soft_key_resumes_it(phone):
    app = phone.launch(Logger)
    phone.pause()
    phone.press("FIRE")
    assert "Paused" in phone.text()
    phone.press("SOFT_LEFT")
    assert phone.state == "active"
    assert not [event for event in app.log if event.startswith(("press", "release"))]


def test_notifyDestroyed_ends_every_thread_without_destroyApp(phone):
    app = phone.launch(Logger)
    beats = []

    def beat():
        while True:
            beats.append(1)
            Thread.sleep(10)

    spawn(beat)
    phone.advance(25)
    app.notifyDestroyed()
    phone.advance(100)
    phone.close()
    assert (phone.state, len(beats)) == ("destroyed", 3)
    assert "destroy True" not in app.log


def test_notifyPaused_skips_pauseApp_and_resumeRequest_calls_startApp(phone):
    app = phone.launch(Logger)
    app.notifyPaused()
    phone.advance(20)
    assert phone.state == "paused"
    app.resumeRequest()
    phone.advance(20)
    assert (phone.state, app.log.count("start"), app.log.count("pause")) == ("active", 2, 0)


def test_an_exception_in_startApp_calls_destroyApp_and_is_raised(phone):
    log = []

    class Fails(MIDlet):
        def startApp(self):
            raise IllegalStateException("no")

        def destroyApp(self, unconditional):
            log.append(unconditional)

    with pytest.raises(IllegalStateException, match="no"):
        phone.launch(Fails)
    assert (phone.state, log) == ("destroyed", [True])
    assert "Application error" in phone.text()


def test_a_state_change_exception_from_startApp_leaves_the_midlet_paused(phone):
    def refuse(self):
        raise MIDletStateChangeException("later")

    start(phone, refuse)
    assert phone.state == "paused"


@pytest.mark.parametrize("error", [MIDletStateChangeException(), IllegalStateException()])
def test_an_unconditional_destroy_ends_the_midlet_whatever_it_throws(phone, error):
    class Stubborn(Logger):
        def destroyApp(self, unconditional):
            raise error

    phone.launch(Stubborn)
    phone.exit()
    assert (phone.state, phone.error) == ("destroyed", None)


def test_closing_ends_a_midlet_whose_destroyApp_never_returns_and_swallows_kills(phone):
    class Immortal(Logger):
        def destroyApp(self, unconditional):
            while True:
                try:  # noqa: SIM105
                    Thread.sleep(100)
                except BaseException:
                    pass

    phone.launch(Immortal)
    phone.close()
    assert phone.state == "destroyed"


def test_only_the_phone_may_create_a_midlet(phone):
    with pytest.raises(SecurityException):
        start(phone, lambda self: Logger())


def test_paints_and_keys_arrive_while_startApp_never_returns(phone):
    spy = Spy()

    def loop(self):
        Display.getDisplay(self).setCurrent(spy)
        while True:
            spy.repaint()
            Thread.sleep(20)

    start(phone, loop)
    phone.press("5", hold=100)
    phone.pause()
    assert spy.log.count("paint") >= 5
    assert {"press 53", "release 53", "hide"} <= set(spy.log)


def test_properties_permissions_and_platform_requests(phone):
    app = phone.launch(Logger)
    assert app.getAppProperty("MIDlet-Name") == "Logger"
    assert app.getAppProperty("Missing") is None
    assert app.checkPermission("no.such.permission") == 0
    assert app.platformRequest("") is False
    with pytest.raises(NullPointerException):
        app.getAppProperty(None)
    with pytest.raises(ConnectionNotFoundException):
        app.platformRequest("tel:123")


def test_a_second_launch_ends_the_first_and_the_clock_goes_on(phone):
    first = phone.launch(Logger)
    phone.advance(500)
    second = phone.launch(Logger)
    assert first.log[-1] == "destroy True"
    assert (phone.now > 500, phone.state, second.canvas.isShown()) == (True, "active", True)


def test_a_refusal_to_start_with_no_message_names_the_exception(phone):
    def refuse(midlet):
        raise MIDletStateChangeException

    start(phone, refuse)
    assert phone.notices == [
        "the MIDlet cannot start now: startApp raised MIDletStateChangeException"
    ]
