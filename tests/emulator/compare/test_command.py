"""`midp compare`: its status and its picture."""

import os
from pathlib import Path

from PIL import Image

from tests.emulator.compare.programs import python
from tests.emulator.jvm.jars import midp


def run(*arguments):
    return midp("compare", *arguments, "--seconds", 0.1)


def test_the_same_leaves_no_file_and_no_saved_game(tmp_path, monkeypatch):
    monkeypatch.setenv("MIDP_HOME", str(tmp_path / "home"))
    python(Path("a.py"), start="save(b'x')")
    status, out, err = run("a.py", "a.py")
    assert (status, err) == (0, "")
    assert out.startswith("The same: 1 frame, 0 lines of output and 1 save")
    assert os.listdir() == ["a.py"]


def test_a_difference_saves_a_new_picture():
    python(Path("a.py"))
    python(Path("b.py"), paint="g.fillRect(10, 20, 3, 2)")
    Path("compare-001.png").write_text("mine")
    status, out, _ = run("a.py", "b.py")
    assert status == 1
    assert out.endswith("Picture: compare-002.png\n")
    assert Path("compare-001.png").read_text() == "mine"
    with Image.open("compare-002.png") as picture:
        dots = [picture.getpixel((2 * (8 + 184 * panel + 10), 2 * 42)) for panel in range(3)]
        counts = {colour: count for count, colour in picture.getcolors()}
    assert dots == [(0, 0, 255), (255, 255, 255), (255, 0, 0)]
    assert counts[255, 0, 0] == 6 * 4


def test_what_is_not_a_midlet_is_bad_input():
    python(Path("a.py"))
    Path("empty.py").touch()
    for other, message in [("missing.jar", "no file"), ("empty.py", "has no MIDlet")]:
        status, out, err = run("a.py", other)
        assert (status, out) == (2, "")
        assert message in err
