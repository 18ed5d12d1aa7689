"""Small Python MIDlets made from a few lines, for tests of pace and memory."""

import textwrap

_PROGRAM = """
import math
from midp.io import *
from midp.lang import *
from midp.lcdui import *
from midp.lcdui.game import *
from midp.midlet import MIDlet
from midp.rms import RecordStore
from midp.util import *
from midp.runtime.phone import current

{top}

class App(MIDlet):
    def startApp(self):
        self.log = log = []
{start}

    def destroyApp(self, unconditional):
{end}
"""


def program(folder, start, top="", end="pass", name="app.py"):
    """A MIDlet whose `startApp` and `destroyApp` have this code. It has a list called `log`."""
    start, end = (textwrap.indent(textwrap.dedent(each), " " * 8) for each in (start, end))
    path = folder / name
    path.write_text(_PROGRAM.format(top=textwrap.dedent(top), start=start, end=end), "utf-8")
    return path


def timed(folder, code, setup="", top=""):
    """A MIDlet that logs the microseconds of phone time that some code takes."""
    top = f"""{textwrap.dedent(top)}
def setup():
    pass
{textwrap.indent(textwrap.dedent(setup), "    ")}
    def measured():
{textwrap.indent(textwrap.dedent(code), " " * 8)}
    return measured
"""
    start = """
        measured, clock = setup(), current().scheduler.time
        began = clock()
        measured()
        log.append(clock() - began)
    """
    return program(folder, start, top)


def log_of(phone, target, entries=1):
    """Launch a program, and run it until it has logged this much."""
    midlet = phone.launch(target)
    while len(getattr(midlet, "log", ())) < entries:
        assert phone.now < 120_000
        phone.advance(100)
    return midlet.log
