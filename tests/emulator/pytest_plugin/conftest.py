import sys

import pytest

APP = """\
from midp.lcdui import Canvas, Display
from midp.midlet import MIDlet

class Screen(Canvas):
    dot = False

    def paint(self, g):
        g.setColor(0x0000FF)
        g.fillRect(0, 0, 999, 999)
        g.setColor(0x0000F7)  # The least step of RGB565.
        if self.dot:
            g.fillRect(10, 20, 3, 2)

    def keyPressed(self, code):
        if code == Canvas.KEY_NUM0:
            self.getKeyName(0)
        self.dot = not self.dot
        self.repaint()

class App(MIDlet):
    def startApp(self):
        screen = Screen()
        screen.setFullScreenMode(True)
        Display.getDisplay(self).setCurrent(screen)
"""


@pytest.fixture
def run(pytester, monkeypatch):
    """Runs pytest on a test file's text, beside a MIDlet in which any key but 0 toggles a dot."""
    # pytester would forget every module that a run imports, and C extensions cannot load twice.
    monkeypatch.setattr(
        "_pytest.pytester.SysModulesSnapshot.restore", lambda _: sys.modules.pop("test_it", None)
    )
    pytester.makepyfile(app=APP)

    def run(source, *options):
        pytester.makepyfile(test_it=source)
        return pytester.runpytest("-p", "no:hypothesispytest", "--strict-markers", *options)

    return run
