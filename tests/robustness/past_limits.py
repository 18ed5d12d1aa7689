"""A script that goes past each limit, under a cap on memory."""

import json
import resource
import sys
from pathlib import Path

from tests.emulator.jvm.jars import run
from tests.paths import TESTS

HUGE = 8 << 30
CAP = 1 << 30

_APP = """\
from midp.lang import StringBuffer, Thread, getResourceAsStream
from midp.lcdui import Image
from midp.lcdui.game import TiledLayer
from midp.media import Manager
from midp.midlet import MIDlet
from midp.rms import RecordStore

class App(MIDlet):
    def startApp(self):
        {}
"""
_CALLS = {
    "resource": "getResourceAsStream('/huge.png')",
    "image": "Image.createImage(50_000, 50_000)",
    "threads": "while True: Thread(lambda: Thread.sleep(9999)).start()",
    "grid": "TiledLayer(60_000, 60_000, Image.createImage(8, 8), 8, 8)",
    "string": "StringBuffer().setLength(2**31 - 1)",
    "record": "RecordStore.openRecordStore('a', True).addRecord(bytes(41 << 20), 0, 41 << 20)",
    "sound": "Manager.createPlayer(getResourceAsStream('/long.wav'), None).realize()",
}


def _cases(folder):
    sizes = dict.fromkeys(("huge.jar", "huge.jad", "huge.py", "huge.png", "device.toml"), HUGE)
    for name, size in {**sizes, "long.wav": 17 << 20}.items():
        with (folder / name).open("wb") as file:
            file.truncate(size)  # Sparse, so it takes no disk.
    for kind in ("jar", "jad", "py"):
        yield kind, [folder / f"huge.{kind}"]
    yield "toml", ["bricks", "--device", folder]
    yield "recording", ["bricks", "--replay", folder / "huge.png"]
    header = (TESTS / "emulator/replay/version-1.midprec").read_bytes().split(b"\n")[0]
    for name, rest in {"lines": b"\n" * (30 << 20), "hours": b'\n[360000001,"pause"]\n'}.items():
        (folder / name).write_bytes(header + rest)
        yield name, ["bricks", "--replay", folder / name]
    for name, call in _CALLS.items():
        (folder / f"app_{name}.py").write_text(_APP.format(call))
        yield name, [folder / f"app_{name}.py"]


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    json.dump({name: run(*given) for name, given in _cases(Path(sys.argv[1]))}, sys.stdout)
