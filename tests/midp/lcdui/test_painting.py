"""Canvas, GameCanvas and Display: the order of their callbacks, and the pacing of frames."""

import pytest

from midp.lang import IllegalArgumentException, NullPointerException, System, Thread
from midp.lcdui import Display, Font, Graphics
from midp.lcdui.game import GameCanvas
from midp.midlet import MIDlet
from tests.midp.midlets import BLUE, GREEN, RED, Spy, clip, show, shown_spy, spawn, start


def test_setCurrent_in_a_constructor_calls_nothing_back_inside_the_call(phone):
    spy = Spy()

    class App(MIDlet):
        def __init__(self):
            Display.getDisplay(self).setCurrent(spy)
            spy.note("returned")

        def startApp(self):
            pass

    phone.launch(App)
    assert spy.log == ["returned", "size 176x176", "show", "paint"]


def test_the_old_canvas_is_hidden_before_the_new_one_is_shown_and_painted_whole(phone):
    spy, display = shown_spy(phone)
    other = Spy(spy.log, "B ")
    display.setCurrent(other)
    phone.advance(50)
    assert spy.log == ["hide", "B size 176x176", "B show", "B paint"]
    assert (other.clips, display.getCurrent()) == ([(0, 0, 176, 176)], other)


def test_setCurrent_of_none_or_of_the_current_screen_changes_nothing(phone):
    spy, display = shown_spy(phone)
    display.setCurrent(None)
    display.setCurrent(spy)
    phone.advance(50)
    assert (spy.log, display.getCurrent()) == ([], spy)


def test_a_later_setCurrent_supersedes_one_that_has_not_taken_effect(phone):
    spy, display = shown_spy(phone)
    display.setCurrent(Spy(spy.log, "B "))
    display.setCurrent(Spy(spy.log, "C "))
    phone.advance(50)
    assert not [event for event in spy.log if event.startswith("B")]


def test_full_screen_calls_sizeChanged_before_paint_and_covers_the_bars(phone):
    spy, _ = shown_spy(phone)
    assert [phone.pixel(88, y) == RED for y in (17, 18, 193, 194)] == [False, True, True, False]
    bars = phone.frame_hash()
    spy.setFullScreenMode(True)
    assert spy.getHeight() == 220
    phone.advance(50)
    assert spy.log == ["size 176x220", "paint"]
    assert phone.pixel(0, 0) == phone.pixel(175, 219) == RED
    spy.setFullScreenMode(False)
    phone.advance(50)
    assert phone.frame_hash() == bars


def test_size_changes_while_hidden_give_one_sizeChanged_before_showNotify(phone):
    spy, _ = shown_spy(phone)
    phone.pause()
    for mode in (True, False, True):
        spy.setFullScreenMode(mode)
    phone.resume()
    assert spy.log == ["hide", "size 176x220", "show", "paint"]


def test_serviceRepaints_inside_keyPressed_paints_once_before_it_returns(phone):
    class Eager(Spy):
        def keyPressed(self, code):
            self.repaint()
            self.serviceRepaints()
            self.note("returned")

    spy, _ = shown_spy(phone, Eager)
    phone.press("5")
    assert spy.log == ["paint", "returned", "release 53"]


@pytest.mark.parametrize("callback", ["paint", "showNotify"])
def test_serviceRepaints_never_nests_a_paint_or_paints_before_showNotify_returns(phone, callback):
    log = []

    def nested(self, *args):
        if "in" not in log:
            log.append("in")
            self.repaint()
            self.serviceRepaints()
            log.append("out")
        else:
            log.append("again")

    show(phone, type("Nested", (Spy,), {callback: nested})(log))
    assert log[log.index("in") + 1] == "out"


def test_serviceRepaints_from_a_thread_returns_with_the_frame_on_the_lcd(phone):
    spy, _ = shown_spy(phone)
    seen = []

    def animate():
        for spy.colour in (GREEN, BLUE, RED):
            spy.repaint()
            spy.serviceRepaints()
            seen.append(phone.pixel(50, 50))

    spawn(animate)
    phone.advance(100)
    assert (seen, spy.log) == ([GREEN, BLUE, RED], ["paint"] * 3)


def test_repaint_rectangles_merge_and_other_pixels_keep_their_value(phone):
    spy, _ = shown_spy(phone)
    spy.colour = BLUE
    spy.repaint(10, 10, 5, 5)
    spy.repaint(30.9, 40, 10, 10)
    phone.advance(50)
    assert spy.clips == [(10, 10, 30, 40)]
    assert (phone.pixel(10, 28), phone.pixel(9, 28), phone.pixel(100, 100)) == (BLUE, RED, RED)


@pytest.mark.parametrize("area", [(0, 0, 0, 9), (0, 0, 9, -1), (176, 0, 9, 9), (-9, -9, 9, 9)])
def test_an_empty_or_invisible_repaint_has_no_effect(phone, area):
    spy, _ = shown_spy(phone)
    spy.repaint(*area)
    phone.advance(50)
    assert spy.log == []


def test_each_paint_starts_from_the_default_state(phone):
    states = []

    class Messy(Spy):
        def paint(self, g):
            states.append((g.getTranslateX(), g.getColor(), g.getFont(), g.getStrokeStyle()))
            assert self.isShown()
            g.translate(5, 5)
            g.setColor(RED)
            g.setFont(Font.getFont(0, Font.STYLE_BOLD, Font.SIZE_LARGE))
            g.setStrokeStyle(Graphics.DOTTED)

    spy, _ = shown_spy(phone, Messy)
    spy.repaint()
    phone.advance(50)
    assert states == [(0, 0, Font.getDefaultFont(), Graphics.SOLID)] * 2


def test_a_paint_reaches_the_lcd_only_when_it_returns(phone):
    class Slow(Spy):
        def paint(self, g):
            super().paint(g)
            Thread.sleep(20)

    spy, _ = shown_spy(phone, Slow)
    spy.colour = BLUE
    spy.repaint()
    phone.advance(10)
    assert (spy.log, phone.pixel(50, 50)) == (["paint"], RED)
    phone.advance(20)
    assert phone.pixel(50, 50) == BLUE


def test_callbacks_are_serial_even_when_another_thread_services_repaints(phone):
    class Slow(Spy):
        def keyPressed(self, code):
            self.note("key in")
            Thread.sleep(30)
            self.note("key out")

    spy, _ = shown_spy(phone, Slow)
    phone.key_down("5")
    spawn(lambda: (spy.repaint(), spy.serviceRepaints()))
    phone.advance(100)
    assert spy.log == ["key in", "key out", "paint"]


def test_callSerially_runs_later_in_order_once_each_with_no_screen(phone):
    log = []

    def body(self):
        Display.getDisplay(self).callSerially(lambda: log.append("A"))
        Display.getDisplay(self).callSerially(lambda: log.append("B"))
        log.append("returned")

    start(phone, body)
    phone.advance(100)
    assert log == ["returned", "A", "B"]


@pytest.mark.parametrize("new_screen", [False, True])
def test_a_pending_paint_reaches_the_lcd_before_callSerially_runs(phone, new_screen):
    spy, display = shown_spy(phone)
    spy.repaint()
    phone.advance(1)  # So that the next frame must wait its turn.
    spy.colour = BLUE
    display.setCurrent(Spy(colour=BLUE)) if new_screen else spy.repaint()
    seen = []
    display.callSerially(lambda: seen.append(phone.pixel(50, 50)))
    phone.advance(50)
    assert seen == [BLUE]


def test_a_runnable_that_requeues_itself_starves_nothing(phone):
    spy, display = shown_spy(phone)
    runs, woke = [], []

    def again():
        runs.append(1)
        display.callSerially(again)

    display.callSerially(again)
    spawn(lambda: (Thread.sleep(30), woke.append(1), spy.repaint()))
    phone.press("5", hold=100)
    assert (spy.log, woke) == (["press 53", "paint", "release 53"], [1])
    assert 1000 < len(runs) <= 101_000 // 50


def test_a_paint_that_repaints_does_not_starve_callSerially(phone):
    class Restless(Spy):
        def paint(self, g):
            self.repaint()

    _, display = shown_spy(phone, Restless)
    ran = []
    display.callSerially(lambda: ran.append(1))
    phone.advance(40)
    assert ran == [1]


class Game(GameCanvas):
    def __init__(self):
        super().__init__(False)
        self.keys = []

    def keyPressed(self, code):
        self.keys.append(code)

    def fill(self, colour):
        g = self.getGraphics()
        g.setColor(colour)
        g.fillRect(0, 0, 999, 999)


def test_only_a_flush_moves_the_buffer_to_the_lcd(phone):
    game = Game()

    def body(self):
        Display.getDisplay(self).setCurrent(game)
        game.fill(RED)
        game.flushGraphics()
        game.fill(BLUE)

    start(phone, body)
    phone.advance(200)
    assert phone.pixel(50, 50) == RED
    game.flushGraphics(0, 0, 10, 10)
    assert (phone.pixel(9, 27), phone.pixel(10, 27), phone.pixel(9, 28)) == (BLUE, RED, RED)


def test_a_game_canvas_starts_white_with_a_buffer_of_the_largest_size(phone):
    game = Game()
    show(phone, game)
    assert (phone.pixel(50, 50), clip(game.getGraphics())) == (0xFFFFFF, (0, 0, 176, 220))


def test_a_flush_does_nothing_while_the_canvas_is_hidden(phone):
    shown_spy(phone)
    game = Game()
    spawn(game.flushGraphics)
    phone.advance(50)
    assert phone.pixel(50, 50) == RED


@pytest.mark.parametrize("call", ["flushGraphics", "repaint", "yield", "gc", "clock", "keys"])
def test_a_loop_of_one_call_has_a_bounded_frame_rate_and_lets_keys_in(phone, call):
    game = Game()
    show(phone, game)
    step = {
        "yield": Thread.yield_,
        "gc": System.gc,
        "clock": System.currentTimeMillis,
        "keys": game.getKeyStates,
    }.get(call) or getattr(game, call)

    def loop():
        while True:
            step()

    spawn(loop)
    before = phone.frames
    phone.press("5", hold=320)
    assert game.keys == [53]
    assert phone.frames - before <= 22
    assert phone.frames - before >= (18 if call in ("flushGraphics", "repaint") else 0)


def test_frame_ms_is_a_least_gap_and_not_an_added_delay(phone):
    game = Game()
    show(phone, game)

    def loop():
        while True:
            Thread.sleep(40)
            game.flushGraphics()

    spawn(loop)
    before = phone.frames
    phone.advance(4020)
    assert phone.frames - before == 100


def test_a_game_canvas_names_the_constructor_call_that_was_left_out(phone):
    class Forgetful(GameCanvas):
        def __init__(self):
            pass

    with pytest.raises(TypeError, match=r"Forgetful.__init__ must call super\(\).__init__"):
        Forgetful().getGraphics()


def test_display_reports_the_profile_and_checks_its_arguments(phone):
    spy, display = shown_spy(phone)
    assert (display.isColor(), display.numColors(), display.numAlphaLevels()) == (True, 65536, 256)
    assert display.getColor(Display.COLOR_FOREGROUND) == phone.device.profile.theme.text
    assert display.getBorderStyle(True) == Graphics.SOLID
    assert display.getBestImageWidth(Display.LIST_ELEMENT) == 18
    assert (spy.isDoubleBuffered(), spy.hasRepeatEvents()) == (True, True)
    assert (spy.hasPointerEvents(), spy.hasPointerMotionEvents()) == (False, False)
    for bad in (display.getColor, display.getBestImageHeight, display.vibrate):
        with pytest.raises(IllegalArgumentException):
            bad(-1)
    for null in (Display.getDisplay, display.callSerially):
        with pytest.raises(NullPointerException):
            null(None)


def test_vibration_and_flashing_last_as_asked_and_only_in_the_foreground(phone):
    _, display = shown_spy(phone)
    assert (display.vibrate(100), display.flashBacklight(400)) == (True, True)
    seen = set()
    for _ in range(9):
        phone.advance(50)
        seen.add((phone.vibrating, phone.backlight))
    assert seen == {(True, 0), (False, 0), (False, 100)}
    phone.pause()
    assert (display.vibrate(100), phone.vibrating) == (False, False)
