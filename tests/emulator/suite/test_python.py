"""Python MIDlets as files and folders."""

import sys
import textwrap

import pytest

from emulator import BadInput, Handset
from emulator.suite.descriptor import parse_descriptor
from midp.lang import Class, ClassNotFoundException, String, getResourceAsStream

HEAD = "from midp.midlet import MIDlet\nfrom midp.lang import *\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")
    return folder / next(iter(files))


def app(folder, body, top="", name="app.py"):
    source = textwrap.indent(textwrap.dedent(body), " " * 8)
    return write(
        folder, {name: f"{HEAD}{top}\nclass App(MIDlet):\n    def startApp(self):\n{source}"}
    )


def test_imports_are_absolute_relative_or_circular_and_private_to_each_launch(tmp_path):
    write(tmp_path, {
        "game.jad": "MIDlet-1: Game, , com.acme.Main\nLevel: 3\n",
        "com/acme/Main.py": HEAD + "import shared, com.acme.a\nfrom . import a\n"
        "class Main(MIDlet):\n  def startApp(self):\n"
        "    shared.runs.append(1); self.seen = (len(shared.runs), a.b.a is com.acme.a)\n",
        "com/acme/a.py": "from . import b\n",
        "com/acme/b.py": "from com.acme import a\n",
        "shared.py": "runs = []\n",
    })  # fmt: skip
    before = (list(sys.path), list(sys.meta_path))
    for _ in range(2):
        with Handset() as phone:
            midlet = phone.launch(tmp_path)
            assert (midlet.seen, midlet.getAppProperty("Level")) == ((1, True), "3")
            assert midlet.getClass().getName() == "com.acme.Main"
            assert Class.forName("com.acme.Main").isInstance(midlet)
    assert (sys.path, sys.meta_path) == before
    assert not [name for name in sys.modules if name.startswith("_midlet_") or name == "shared"]


def test_forName_finds_api_classes_and_nothing_else(phone, tmp_path):
    phone.launch(app(tmp_path, "pass"))
    assert Class.forName("javax.microedition.lcdui.game.Sprite").getName().endswith("game.Sprite")
    assert Class.forName("java.lang.Runnable").isInterface()
    assert (
        Class.forName("java.lang.Object").newInstance().getClass().getName() == "java.lang.Object"
    )
    for name in ("javax.bluetooth.LocalDevice", "os.path", "", "..app"):
        with pytest.raises(ClassNotFoundException):
            Class.forName(name)


@pytest.mark.parametrize("name", ["my game.py", "游戏.py", "v1.2.py"])
def test_a_file_may_have_any_name(phone, tmp_path, name):
    assert phone.launch(app(tmp_path / "a b", "self.ran = True", name=name)).ran


@pytest.mark.parametrize(
    "name", ["/img/a.png", "img/a.png", "//img/a.png", "/IMG/A.PNG", "/x/../img/./a.png"]
)
def test_a_resource_is_found_by_a_normalised_name(phone, tmp_path, name):
    write(tmp_path, {"img/a.png": "A"})
    midlet = phone.launch(app(tmp_path, "pass"))
    assert midlet.getClass().getResourceAsStream(name).read() == ord("A")


def test_a_resource_is_never_found_outside_the_suite(phone, tmp_path):
    secret = write(tmp_path, {"secret.txt": "x"})
    phone.launch(app(tmp_path / "game", "pass"))
    for name in ("../secret.txt", "/../secret.txt", "..\\secret.txt", str(secret), "/", "", "a\0"):
        assert getResourceAsStream(name) is None


def test_a_busy_loop_is_pre_empted_and_costs_a_microsecond_a_turn(phone, tmp_path):
    body = """
        self.turns = 0
        Thread(lambda: setattr(self, "seen", self.turns)).start()
        while True:
            self.turns += 1
    """
    midlet = phone.launch(app(tmp_path, body))
    assert (phone.now, midlet.seen) == (100, 20_000)
    assert midlet.turns == pytest.approx(100_000, abs=10)


def test_a_bare_except_cannot_keep_a_thread_alive(phone, tmp_path):
    body = """
        try:
            while True:
                try: Thread.sleep(10)
                except: pass
        finally:
            self.ended = True
    """
    midlet = phone.launch(app(tmp_path, body))
    phone.exit()
    assert midlet.ended


@pytest.mark.parametrize(
    ("top", "body", "advice"),
    [
        ("import time as t", "t.sleep(0); t.sleep(0)", "use midp.lang.Thread.sleep"),
        ("from threading import Lock", "pass", "use midp.lang.Thread and synchronized"),
        ("class A:\n def f(s): pass\n def f(s, x): pass", "pass", "A.f is defined twice"),
        ("", "for _ in range(3):\n try: missing\n except Exception: pass", "swallowed NameError"),
        (
            "from midp.lcdui import Canvas\nclass C(Canvas):\n def key_pressed(s, k): pass",
            "C(); C()",
            "C.key_pressed is never called by the phone: did you mean keyPressed?",
        ),
    ],
)
def test_a_slip_is_pointed_out_once(phone, tmp_path, top, body, advice):
    phone.launch(app(tmp_path, body, top))
    assert [advice in notice for notice in phone.notices] == [True]


def test_sound_code_gets_no_advice(phone, tmp_path):
    top = "class A:\n @property\n def x(s): pass\n @x.setter\n def x(s, v): pass"
    phone.launch(app(tmp_path, "try: self.nothing\nexcept AttributeError: pass", top))
    assert phone.notices == []


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.py": "x = 1"}, "has no MIDlet"),
        (
            {"a.py": HEAD + "class A(MIDlet): pass\nclass B(MIDlet): pass"},
            r"several MIDlets \(A, B",
        ),
        ({"a.jad": "MIDlet-Name: A"}, "no MIDlet-1"),
        ({"a.jad": "MIDlet-1: A, , nowhere.A"}, "names nowhere.A"),
        ({"a.jad": "A: b\nMIDlet-1 A, , a.A"}, "no MIDlet-1.*line 2: skipped"),
        ({"a.txt": ""}, "is not a MIDlet"),
    ],
)
def test_a_file_that_is_no_midlet_says_why(phone, tmp_path, files, message):
    with pytest.raises(BadInput, match=message):
        phone.launch(write(tmp_path, files))


def test_a_descriptor_reads_the_same_however_it_was_saved():
    name = "贪吃蛇".encode()
    data = (
        b"\xef\xbb\xbfMIDlet-Name: " + name[:4] + b"\r\n " + name[4:] + b"\r\n\r\n \r\nUrl :a:b \r"
    )
    assert parse_descriptor(data, "a.jad") == {"MIDlet-Name": "贪吃蛇", "Url": "a:b"}
    assert parse_descriptor(b"A: \xa9 2005", "a.jad") == {"A": "\ufffd 2005"}


@pytest.mark.parametrize(("encoding", "text"), [(None, "ÖÐ"), ("GBK", "中")])
def test_a_python_midlet_has_the_default_encoding_that_was_asked_for(phone, encoding, text):
    phone.launch("notes", encoding=encoding)
    assert String(b"\xd6\xd0") == text
