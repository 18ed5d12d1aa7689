"""Spaces and Chinese in every path, a locale that is not UTF-8, and a read-only home."""

import os
import shutil
import subprocess
import sys

import pytest

from emulator import BadInput, Handset
from tests.emulator.jvm.jars import MIDLETS, midp
from tests.emulator.window.programs import write_app
from tests.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="names are UTF-8 elsewhere")

APP = """\
import 模块
from midp.lcdui import Display, Form, Image
from midp.midlet import MIDlet
from midp.rms import RecordStore

class App(MIDlet):
    def startApp(self):
        store = RecordStore.openRecordStore("存档", True)
        name = self.getAppProperty("MIDlet-Name")
        print(name, store.addRecord(b"1", 0, 1))
        item = 模块.item(Image.createImage("/图 片.png"))
        Display.getDisplay(self).setCurrent(Form(name, [item]))
"""
MODULE = "from midp.lcdui import ImageItem\nitem = lambda image: ImageItem('', image, 0, '')\n"
SETTINGS = 'format = 1\n[defaults]\ndata = "数 据"\ncaptures = "截 图"\ndevice = "手 机"\n'

# Each command in one process, for speed. The window takes four hotkeys as it opens.
SESSION = """
import sys
from emulator.cli.main import main
from emulator.window import Window

def press(window, run=Window.run):
    for name in ("save", "load", "screenshot", "phone_screenshot"):
        window._hotkey(name)
    run(window)

Window.run = press
assert sys.getfilesystemencoding() == "ascii"
for line in sys.argv[1].splitlines():
    sys.argv[1:] = line.split("|")
    try:
        main()
    except SystemExit as end:
        print("status", end.code)
"""
COMMANDS = """\
new|新 游戏
info|描 述.jad
run|主 程序.py|--headless|--device|手 机|--replay|录 像
run|主 程序.py|--seconds|0|--video|影 片.gif|--record|再 录
run|没 有.py"""


def test_an_ascii_locale_gives_what_utf_8_does(tmp_path):
    folder = tmp_path / "我的 游戏"
    shutil.copytree(ROOT / "skins" / "nokia6230", folder / "手 机")
    shutil.copy(ROOT / "sample_midlets" / "notes" / "icon.png", folder / "图 片.png")
    shutil.copy(MIDLETS, folder / "贪吃 蛇.jar")
    shutil.copy(MIDLETS, folder / "other.jar")
    texts = {"主 程序.py": APP, "模块.py": MODULE, "settings.toml": SETTINGS}
    for name, text in {**texts, "描 述.jad": "MIDlet-Jar-URL: 贪吃 蛇.jar\n"}.items():
        (folder / name).write_text(text, encoding="utf-8")
    with Handset(folder / "手 机", folder / "数 据") as phone:
        phone.launch(folder / "主 程序.py", record=folder / "录 像")
        phone.advance(1100)

    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env = {**os.environ, **locale, "MIDP_HOME": str(folder), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", SESSION, COMMANDS]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")

    lines = done.stdout.splitlines()
    assert [line[7:] for line in lines if line.startswith("status")] == list("00002"), done.stderr
    assert {"  cd '新 游戏'", "MIDlet-Jar-URL: 贪吃 蛇.jar", "主 程序 1", "主 程序 2"} <= set(lines)
    assert "called 没 有.py" in done.stderr
    assert "changed" not in done.stderr
    assert "MIDlet-Name: 新 游戏\n" in (folder / "新 游戏" / "app.jad").read_text(encoding="utf-8")
    assert sorted(os.listdir(folder / "截 图")) == ["主-程序-001.png", "主-程序-002.png"]
    assert len(list((folder / "数 据" / "states").glob("*-1.midprec"))) == 1
    assert (folder / "影 片.gif").read_bytes().startswith(b"GIF")
    assert b"\\u4e3b \\u7a0b\\u5e8f" in (folder / "再 录").read_bytes()


def test_with_a_home_that_cannot_be_written_the_game_runs_and_saving_says_why(tmp_path):
    # Nobody, not even root, can make a folder here.
    with Handset(data_dir="/proc/self/no such home/data") as phone:
        phone.launch(write_app(tmp_path / "app.py"))
        with pytest.raises(BadInput, match=r"cannot save /proc/self/no such home/data/"):
            phone.save_state()
        assert phone.state == "active"


def test_a_new_project_has_no_file_that_windows_reserves(tmp_path):
    assert midp("new", tmp_path / "Aux!")[0] == 0
    assert (tmp_path / "Aux!" / "aux_app.jad").is_file()
