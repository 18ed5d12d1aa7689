"""The MIDlet class's specification, and the Events rows about startApp."""

import pytest

from emulator import Handset
from emulator.inputs import Input
from midp.base.errors import ConnectionNotFoundException
from midp.lang import IllegalStateException, NullPointerException, SecurityException, Thread
from midp.lcdui import Display
from midp.midlet import MIDlet, MIDletStateChangeException
from tests.emulator.saves.programs import write
from tests.midp.midlets import Spy, spawn, start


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
    for url in ("gopher://example.org", "example.org"):
        with pytest.raises(ConnectionNotFoundException):
            app.platformRequest(url)


@pytest.mark.parametrize(
    "url", ["http://example.org/a", "HTTPS://example.org", "tel:+123", "sms:1"]
)
def test_a_platform_request_returns_and_its_url_is_shown(phone, url):
    assert phone.launch(Logger).platformRequest(url) is False
    assert phone.notices == [f"the MIDlet asked to open {url} (not opened)"]


def test_a_requested_url_stays_one_line_of_text(phone, capsys):
    phone.launch(Logger).platformRequest("http://a/\x1b[2J\nb" + "c" * 10_000)
    (line,) = capsys.readouterr().err.splitlines()
    assert ("http://a/\\x1b[2J\\nbc" in line, len(line) < 600) == (True, True)


class Slow(Logger):
    """Each callback named in `slow` takes 300 ms."""

    slow = ()

    def call(self, name):
        self.log.append(name)
        if name in self.slow:
            Thread.sleep(300)
            self.log.append(f"{name} returned")

    def startApp(self):
        self.call("start")

    def pauseApp(self):
        self.call("pause")
        self.notifyPaused()

    def destroyApp(self, unconditional):
        self.call("destroy")


@pytest.mark.parametrize(
    ("slow", "requests", "calls", "state"),
    [
        ("pause", "pause resume", "start,pause,pause returned,start", "active"),
        ("pause", "pause resume pause", "start,pause,pause returned", "paused"),
        ("pause", "pause exit", "start,pause,pause returned,destroy", "destroyed"),
        ("pause", "pause resume exit", "start,pause,pause returned,destroy", "destroyed"),
        ("start", "pause", "start,start returned,pause", "paused"),
        ("start", "pause resume", "start,start returned,pause,start,start returned", "active"),
        ("start", "exit", "start,start returned,destroy", "destroyed"),
    ],
)
def test_a_life_cycle_call_waits_for_the_one_before_it(phone, slow, requests, calls, state):
    app = phone.launch(type("App", (Slow,), {"slow": [slow]}))
    for request in requests.split():
        phone.exit() if request == "exit" else phone.send(Input(request))
        phone.advance(10)
    phone.advance(2000)
    assert (app.log[1:], phone.state) == (calls.split(","), state)


def test_resumeRequest_inside_pauseApp_starts_the_midlet_afterwards(phone):
    class Eager(Slow):
        slow = ("pause",)

        def pauseApp(self):
            self.resumeRequest()
            self.call("pause")

    app = phone.launch(Eager)
    phone.pause()
    phone.advance(1000)
    assert app.log[1:] == ["start", "pause", "pause returned", "start"]


def test_pauseApp_is_not_called_if_the_startApp_that_it_waited_for_refuses(phone):
    class Refuses(Slow):
        def startApp(self):
            Thread.sleep(300)
            raise MIDletStateChangeException

    app = phone.launch(Refuses)
    phone.pause()
    phone.advance(1000)
    assert (app.log, phone.state) == (["new"], "paused")


def test_a_game_loop_in_startApp_does_not_hold_up_the_other_calls(phone):
    class Loops(Slow):
        def startApp(self):
            while True:
                Thread.sleep(30)

    app = phone.launch(Loops)
    phone.pause()
    assert app.log == ["new", "pause"]


def test_a_pauseApp_that_never_returns_is_waited_for_only_so_long(phone):
    class Hangs(Slow):
        def pauseApp(self):
            Thread.sleep(10**9)

    app = phone.launch(Hangs)
    phone.pause()
    phone.resume()
    phone.advance(2500)
    assert phone.state == "paused"
    phone.advance(1000)
    assert (phone.state, app.log[1:]) == ("active", ["start", "start"])


SPIN = """
from midp.lang import System

class App(MIDlet):
    def startApp(self):
        while True:
            BODY
"""


@pytest.mark.parametrize(
    ("body", "told"), [("pass", 1), ("System.currentTimeMillis()", 1), ("Thread.yield_()", 0)]
)
def test_a_startApp_that_never_gives_way_gets_a_notice(phone, tmp_path, capsys, body, told):
    phone.launch(write(tmp_path / "app.py", SPIN.replace("BODY", body)))
    phone.advance(4500)
    assert [line[:31] for line in phone.notices] == ["startApp has run for 3 seconds "] * told
    assert capsys.readouterr().err.count('app.py", line') == told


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
