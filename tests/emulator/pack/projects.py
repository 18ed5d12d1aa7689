"""Small projects on disk, and a way to pack them."""

import zipfile
from pathlib import Path

from emulator.cli.main import execute

MAIN = """\
from midp.lang import getResourceAsStream
from midp.lcdui import Canvas, Display
from midp.midlet import MIDlet
from midp.rms import RecordStore

from parts.colours import STEP

class Screen(Canvas):
    def paint(self, g):
        self.count = RecordStore.openRecordStore("keys", True).getNumRecords()
        g.setColor(getResourceAsStream("/art/red.bin").read(), self.count * STEP, 0)
        g.fillRect(0, 0, 999, 999)

    def keyPressed(self, code):
        RecordStore.openRecordStore("keys", True).addRecord(b"k")
        self.repaint()
        return 1 / (code - 48)

class App(MIDlet):
    def startApp(self):
        self.screen = Screen()
        Display.getDisplay(self).setCurrent(self.screen)
"""
LONE = {"main.py": MAIN, "parts/colours.py": "STEP = 40\n", "art/red.bin": b"\xff"}
PROJECT = LONE | {"game.jad": "MIDlet-Name: Keys\nMIDlet-1: Keys, , main.App\n"}


def write(files, folder="game"):
    for name, content in files.items():
        file = Path(folder, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def pack(target="game", *options, out="game.midp"):
    assert execute(["pack", target, "--out", out, *options]) == 0
    return Path(out)


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name.removeprefix("files/") for name in archive.namelist()[1:]}
