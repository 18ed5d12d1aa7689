"""Runs every Python example of docs/porting.md through the loader, and checks what it states.

The stated results are Java's: the Java side of each gave them on OpenJDK 17.
"""

import ast
import importlib
import re
from itertools import pairwise

import pytest

import midp.lang
from midp.lcdui import Image
from tests.emulator.port.ports import translated
from tests.paths import ROOT

PAGE = (ROOT / "docs" / "porting.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", PAGE)
PYTHON = [code for kind, code in BLOCKS if kind == "python"]
DICE, *_, CARELESS = PYTHON
SNIPPETS = [
    (code, output)
    for (kind, code), (after, output) in pairwise(BLOCKS)
    if (kind, after) == ("python", "output")
]
IDLE = """
from midp.midlet import MIDlet
class Idle(MIDlet):
    def startApp(self): ...
"""


def rows(heading):
    """The cells of each row of the tables whose first line starts like this."""
    tables = re.findall(rf"(?m)^\| {re.escape(heading)}.*\n\|[-|]+\n((?:\|.*\n)+)", PAGE)
    assert tables, heading
    lines = "".join(tables).splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def quoted(cell):
    return re.findall("`(.*?)`", cell)


@pytest.fixture
def run(phone, tmp_path):
    """Launches some source as a MIDlet's file, beside the page's level.bin."""
    data = re.search(r"holds the\s+bytes `(.*?)`", PAGE)[1]
    (tmp_path / "level.bin").write_bytes(bytes.fromhex(data))

    def run(source):
        (tmp_path / "example.py").write_text(source, encoding="utf-8")
        return phone.launch(tmp_path / "example.py")

    return run


def test_no_example_is_left_out():
    assert [DICE, *(code for code, _ in SNIPPETS), CARELESS] == PYTHON
    assert PAGE.count("```py") == len(PYTHON)


def test_the_page_shows_what_midp_port_writes():
    java = next(code for kind, code in BLOCKS if kind == "java")
    assert translated({"Dice.java": java}).files == {"Dice.py": DICE}


def test_the_die_falls_as_it_does_in_java(phone, run):
    run(DICE)
    for face in re.findall(r"\d", re.search(r"five throws are (.*?)\.", PAGE)[1]):
        phone.press("FIRE")
        assert f"Threw {face}" in phone.text()
    phone.select("Exit")
    assert (phone.state, phone.notices) == ("destroyed", [])


@pytest.mark.parametrize(("code", "output"), SNIPPETS, ids=[out.split()[0] for _, out in SNIPPETS])
def test_a_snippet_prints_what_the_page_says(phone, run, capsys, code, output):
    run(code + IDLE)
    phone.advance(1000)
    assert capsys.readouterr() == (output, "")


@pytest.mark.parametrize("row", rows("Java | Result"), ids=lambda row: row[0])
def test_an_expression_and_its_wrong_port_give_the_stated_results(row):
    _, result, right, wrong, instead = (cell.strip("`") for cell in row)
    names = dict(vars(midp.lang))
    assert repr(eval(right, names)) == repr(ast.literal_eval(result))
    if wrong:
        assert eval(wrong, names) == ast.literal_eval(instead) != ast.literal_eval(result)


@pytest.mark.parametrize("module", [m for _, cell in rows("Java package") for m in quoted(cell)])
def test_a_listed_module_exists_and_its_star_import_shadows_no_built_in(module):
    importlib.import_module(module)
    names = {}
    exec(f"from {module} import *", names)
    built_in = names.pop("__builtins__")
    assert names
    assert not names.keys() & built_in.keys()


def test_a_wrong_argument_gives_the_stated_error():
    call, message = re.search(r"`(g\..*?)`\s+gives:\n\n```text\n(.*)", PAGE).groups()
    with pytest.raises(TypeError) as raised:
        eval(call, {"g": Image.createImage(1, 1).getGraphics()})
    assert str(raised.value) == message


def test_the_careless_midlet_triggers_each_warning_once(phone, run):
    run(CARELESS)
    expected = [quoted(says)[0] for _, says in rows("Mistake")]
    assert len(phone.notices) == len(expected)
    for words in expected:
        assert sum(words in notice for notice in phone.notices) == 1, words


@pytest.mark.parametrize(("file", "name"), [("main.py", "main.Dice"), ("pkg/Dice.py", "pkg.Dice")])
def test_the_folder_runs_from_its_descriptor(phone, tmp_path, file, name):
    (descriptor,) = (text for kind, text in BLOCKS if kind == "ini")
    files = {
        "dice.jad": descriptor.replace("main.Dice", name),
        file: f"from rules.scoring import BEST\n{DICE}\nDice.best = BEST",
        "rules/scoring.py": "BEST = []",
    }
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    midlet = phone.launch(tmp_path)
    assert (phone.title, midlet.getAppProperty("Sides")) == ("Dice", "6")
    midlet.best.append(6)
    assert phone.launch(tmp_path).best == []


def test_a_missing_resource_is_none_or_an_io_exception(run, capsys):
    run(f"""{IDLE}
from midp.io import IOException
from midp.lang import Object, getResourceAsStream
from midp.lcdui import Image
class Level(Object): ...
print(Level().getClass().getResourceAsStream("/level.bin").read(), getResourceAsStream("/none"))
try:
    Image.createImage("/none.png")
except IOException:
    print("missing")
""")
    assert capsys.readouterr().out == "255 None\nmissing\n"


def test_pixels_are_taken_unsigned_and_given_signed():
    pixels = [0]
    Image.createRGBImage([0xFF000000], 1, 1, True).getRGB(pixels, 0, 1, 0, 0, 1, 1)
    assert pixels == [midp.lang.i32(0xFF000000)] != [0xFF000000]
