"""A project's tests import its modules and use its resources, with no launch."""

import subprocess
import sys
from pathlib import Path

import pytest

from emulator.cli.main import execute

PYTEST = [str(Path(sys.executable).with_name("pytest"))]
SNAKE_TEST = """
import select

import game
import rules.scoring
from canvas import __name__ as private_name
from midp.lang import Class, getResourceAsStream
from midp.lcdui import Image
from rules import scoring

ICON = Image.createImage("/icon.png")

def test_with_no_handset(circle):
    import main
    assert main.NAME == {name!r}
    assert rules.scoring is scoring is circle.scoring and scoring.circle is circle
    assert Class.of(scoring.Score).getName() == "rules.Score"
    assert Class.of(scoring.Score).getResourceAsStream("table.txt").read() == ord({name!r}[0])
    assert ICON.getWidth() > 0 and hasattr(select, "select")
    assert getResourceAsStream("/../outside.txt") is None

def test_with_a_handset_before_any_launch(phone):
    assert Image.createImage("/icon.png").getWidth() == ICON.getWidth()
"""


def make_project(folder):
    """A copy of snake, whose modules import each other relatively, and some awkward additions."""
    assert execute(["new", str(folder), "--from", "snake"]) == 0
    (folder / "rules").mkdir()
    (folder / "rules" / "scoring.py").write_text("import circle\nclass Score: ...")
    (folder / "rules" / "table.txt").write_text(folder.name)
    (folder / "circle.py").write_text("from rules import scoring")
    (folder / "tests" / f"test_{folder.name}_parts.py").write_text(
        SNAKE_TEST.format(name=folder.name)
    )
    (folder / "tests" / "conftest.py").write_text(
        "import pytest\n@pytest.fixture\ndef circle():\n    import circle\n    return circle"
    )
    with (folder / "main.py").open("a") as main:
        main.write(f"NAME = {folder.name!r}\n")
    (folder.parent / "outside.txt").write_text("secret")
    return folder


def passed(command, folder):
    result = subprocess.run([*command, "-q"], cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return int(result.stdout.splitlines()[-1].split()[0])


def test_python_m_pytest_in_the_project(tmp_path):
    project = make_project(tmp_path / "one")
    with (project / "tests" / "conftest.py").open("a") as conftest:
        conftest.write("\nimport scene")
    assert passed([sys.executable, "-m", "pytest"], project) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="its script has another name")
def test_two_projects_in_one_run_each_have_their_own_and_hide_none_of_pythons(tmp_path):
    for name in ("one", "two"):
        (make_project(tmp_path / name) / "select.py").write_text("raise SystemExit(9)")
    assert passed(PYTEST, tmp_path) == 6
