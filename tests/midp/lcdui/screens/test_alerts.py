"""Alerts and tickers: timeouts, dismissal, and which screen comes next."""

import pytest

from midp.lang import IllegalArgumentException, NullPointerException
from midp.lcdui import Alert, AlertType, Canvas, Command, Form, Gauge, Ticker
from midp.runtime.sound import Speaker
from tests.midp.lcdui.screens.driving import LONG, block, command, extent, listen, press


class Green(Canvas):
    def paint(self, g):
        g.setColor(0x00FF00)
        g.fillRect(0, 0, self.getWidth(), self.getHeight())


def timed(millis, text="Saved"):
    alert = Alert("Note", text, None, AlertType.INFO)
    alert.setTimeout(millis)
    return alert


def test_a_canvas_is_current_again_after_a_500_ms_alert(each_phone):
    canvas, alert = each_phone.show(Green()), timed(500)
    each_phone.display.setCurrent(alert)
    each_phone.advance(499)
    assert each_phone.display.getCurrent() is alert
    assert each_phone.text() == ["Note", "Saved", "OK"]
    each_phone.advance(2)
    assert each_phone.display.getCurrent() is canvas
    assert each_phone.pixel(60, 60) == 0x00FF00


@pytest.mark.parametrize("key", ["FIRE", "SOFT_LEFT", "BACK"])
def test_a_modal_alert_waits_for_a_key_and_goes_to_the_next_screen(phone, key):
    alert, after = timed(Alert.FOREVER), Form("After")
    phone.show(alert, after)
    phone.advance(60_000)
    assert alert.isShown()
    phone.press(key)
    assert after.isShown()


def test_a_listener_hears_the_timeout_once_and_nothing_advances(phone):
    alert = timed(100)
    heard = listen(alert)
    phone.show(alert, Form("After"))
    phone.advance(200)
    alert.setString("Changed")
    phone.advance(1000)
    assert (heard, alert.isShown()) == ([(Alert.DISMISS_COMMAND, alert)], True)


def test_scrolling_or_a_second_command_makes_an_alert_modal(each_phone):
    alert, yes, no = timed(100), command("Yes", Command.OK), command("No", Command.CANCEL)
    heard = listen(alert, yes, no)
    each_phone.show(alert)
    each_phone.advance(500)
    assert (alert.getTimeout(), heard) == (Alert.FOREVER, [])
    each_phone.select("No")
    alert.removeCommand(no)
    each_phone.advance(500)
    assert [chosen for chosen, _ in heard] == [no, yes]
    long = each_phone.show(timed(100, f"{LONG}\nEnd"), Form(None))
    each_phone.press("DOWN", hold=3000)
    assert (long.getTimeout(), "End" in each_phone.text()) == (Alert.FOREVER, True)


def test_leaving_an_alert_cancels_its_timer_and_a_pause_restarts_it(phone):
    alert, other = timed(300), Form("Other")
    phone.show(alert, Form("After"))
    phone.pause()
    phone.advance(1000)
    phone.resume()
    assert alert.isShown()
    phone.show(other)
    phone.advance(1000)
    assert other.isShown()


def test_an_alert_cannot_lead_to_an_alert(phone):
    form, first = phone.show(Form(None)), timed(100)
    phone.display.setCurrent(timed(100))
    phone.show(first)  # Supersedes one that was never shown.
    with pytest.raises(IllegalArgumentException):
        phone.display.setCurrent(timed(100))
    with pytest.raises(IllegalArgumentException):
        phone.display.setCurrent(timed(100), first)
    with pytest.raises(NullPointerException):
        phone.display.setCurrent(first, None)
    phone.advance(200)
    assert form.isShown()


def test_an_alert_that_interrupts_nothing_leaves_nothing(phone):
    alert = phone.show(Alert("Hello"))
    phone.advance(alert.getDefaultTimeout())
    assert (phone.display.getCurrent(), phone.text()) == (None, [])


def test_an_alert_shows_its_image_and_its_indicator_moves(phone):
    alert, gauge = Alert(None, None, block(0xFF0000), None), Gauge(None, False, 10, 0)
    alert.setIndicator(gauge)
    phone.show(alert)
    before = phone.frame_hash()
    gauge.setValue(5)
    phone.advance(40)
    assert phone.frame_hash() != before
    assert extent(phone, 0xFF0000)[2:] == (12, 12)


def test_a_type_beeps_when_asked_and_once_for_each_showing(phone, monkeypatch):
    beeps = []
    monkeypatch.setattr(Speaker, "beep", lambda self, *tone: beeps.append(tone))
    assert AlertType.ERROR.playSound(phone.display)
    assert not AlertType().playSound(phone.display)
    phone.show(timed(Alert.FOREVER))
    phone.pause()
    assert not AlertType.ERROR.playSound(phone.display)
    phone.resume()
    assert len(beeps) == len(set(beeps)) == 2


@pytest.mark.parametrize("make", [Green, lambda: Form("Title")])
def test_a_ticker_runs_in_the_status_bar_until_it_is_removed(each_phone, make):
    screen, ticker = make(), Ticker("News\nflash")
    screen.setTicker(ticker)
    each_phone.show(screen)
    before = each_phone.frame_hash()
    each_phone.advance(200)
    assert each_phone.frame_hash() != before
    assert each_phone.text()[0] == "News flash"
    ticker.setString("Sport")
    each_phone.advance(100)
    assert each_phone.text()[0] == "Sport"
    screen.setTicker(None)
    press(each_phone, "DOWN")
    each_phone.advance(100)
    frames = each_phone.frames
    each_phone.advance(5000)
    assert (each_phone.frames, "Sport" in each_phone.text()) == (frames, False)


def test_a_full_screen_canvas_hides_its_ticker(phone):
    canvas = Green()
    canvas.setFullScreenMode(True)
    canvas.setTicker(Ticker("News"))
    phone.show(canvas)
    frames = phone.frames
    phone.advance(1000)
    assert (phone.frames, phone.text()) == (frames, [])
