"""Things that games do around `paint` and real phones tolerate, and when `sizeChanged` comes."""

import pytest

from midp.lang import Thread, synchronized
from midp.lcdui import Font, Graphics
from midp.nokia.ui import DirectUtils
from tests.midp.midlets import BLUE, GREEN, RED, Spy, show, shown_spy, spawn


class Locked(Spy):
    def paint(self, g):
        for _ in range(2):
            with synchronized(self):
                Thread.yield_()
        super().paint(g)

    def keyPressed(self, code):
        with synchronized(self):
            super().keyPressed(code)


@pytest.mark.parametrize("gap", [None, 0, 30])
def test_serviceRepaints_paints_though_its_caller_holds_the_lock_of_paint(phone, gap):
    spy, _ = shown_spy(phone, Locked)
    counts = []

    def loop():
        for _ in range(10):
            with synchronized(spy), synchronized(spy):
                spy.repaint()
                if gap is not None:
                    Thread.sleep(gap)
                spy.serviceRepaints()
                counts.append(spy.log.count("paint"))

    spawn(loop)
    phone.advance(2000)
    assert counts == list(range(1, 11))


def test_keys_reach_a_game_whose_loop_never_lets_go_of_their_lock(phone):
    spy, _ = shown_spy(phone, Locked)
    others = []

    def loop():
        with synchronized(spy):
            while True:
                spy.repaint()
                Thread.sleep(20)
                spy.serviceRepaints()

    def other():
        with synchronized(spy):
            others.append("got in")

    spawn(loop)
    spawn(other)
    phone.press("5", hold=200)
    phone.advance(100)
    assert {"press 53", "release 53"} <= set(spy.log)
    assert others == []


@pytest.mark.parametrize("resize", [False, True])
@pytest.mark.parametrize("nokia", [False, True])
def test_a_graphics_kept_from_an_earlier_paint_is_that_of_the_later_one(phone, nokia, resize):
    class Keeps(Spy):
        kept = None

        def paint(self, g):
            if self.kept is None:
                self.kept = DirectUtils.getDirectGraphics(g) if nokia else g
                return
            super().paint(g)
            g.translate(10, 0)
            g.setClip(0, 0, 20, 200)
            if nokia:
                self.kept.fillTriangle(-500, -500, 900, -500, 0, 900, 0xFF000000 | BLUE)
            else:
                self.kept.setColor(BLUE)
                self.kept.fillRect(-50, 0, 200, 200)

    spy, _ = shown_spy(phone, Keeps)
    spy.setFullScreenMode(resize)
    spy.repaint()
    phone.advance(50)
    assert [phone.pixel(x, 50) for x in (9, 10, 29, 30)] == [RED, BLUE, BLUE, RED]


def test_each_paint_starts_from_the_defaults(phone):
    seen = []

    class Untidy(Spy):
        def paint(self, g):
            direct = DirectUtils.getDirectGraphics(g)
            state = g.getTranslateX(), g.getColor(), g.getGrayScale(), g.getStrokeStyle()
            seen.append((*state, g.getFont(), direct.getAlphaComponent(), g.getClipWidth()))
            g.translate(5, 5)
            g.setClip(0, 0, 1, 1)
            direct.setARGBColor(0x40000000 | GREEN)
            g.setStrokeStyle(Graphics.DOTTED)
            g.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD, Font.SIZE_LARGE))

    shown_spy(phone, Untidy)[0].repaint()
    phone.advance(50)
    assert seen == [(0, 0, 0, Graphics.SOLID, Font.getDefaultFont(), 255, 176)] * 2


class Sized(Spy):
    """Goes full screen in the callback that `when` names."""

    when, told = None, None

    def note(self, event):
        super().note(event)
        if event.split()[0] == self.when:
            self.setFullScreenMode(True)
            self.repaint(0, 0, 1, 1)
            self.serviceRepaints()

    def sizeChanged(self, w, h):
        self.told = h
        super().sizeChanged(w, h)

    def paint(self, g):
        self.clips.append((self.told, self.getHeight(), g.getClipHeight()))


@pytest.mark.parametrize("when", ["size", "show", "press", "thread"])
def test_sizeChanged_comes_before_the_first_paint_at_a_new_size(phone, when):
    spy = Sized()
    spy.when = when
    show(phone, spy)
    phone.press("5")
    spawn(lambda: spy.note("thread"))
    phone.advance(100)
    assert all(told == height for told, height, _ in spy.clips)
    assert next(each for each in spy.clips if each[1] == 220) == (220, 220, 220)


def test_a_sizeChanged_that_always_changes_the_size_does_not_stop_the_display(phone):
    class Restless(Spy):
        def sizeChanged(self, w, h):
            self.setFullScreenMode(h != 220)

    show(phone, spy := Restless())
    phone.press("5")
    assert {"paint", "press 53"} <= set(spy.log)
