"""docs/testing.md works as written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from emulator.cli.main import execute
from tests.paths import ROOT

PAGE = (ROOT / "docs" / "testing.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"(?:Save this as `(?P<file>\S+)`:\n\n)?```(?P<language>\w+)\n(?P<code>.*?)```"
    r"|Now change `(?P<old>.*?)` to `(?P<new>.*?)` in `(?P<edited>\S+)`",
    re.DOTALL,
)


def test_the_examples_in_order(tmp_path, monkeypatch):
    def shell(line):
        command, _, failure = line.partition("  # fails: ")
        match shlex.split(command):
            case ["cd", folder]:
                monkeypatch.chdir(folder)
            case ["midp", *arguments]:
                assert execute(arguments) == 0
            case words:
                words = [sys.executable, "-m", *words, "-p", "no:hypothesispytest"]
                result = subprocess.run(words, capture_output=True, text=True, timeout=60)
                assert result.returncode == bool(failure), result.stdout
                assert (failure or " passed") in result.stdout

    monkeypatch.chdir(tmp_path)
    for step in STEP.finditer(PAGE):
        if step["edited"]:
            file = Path(step["edited"])
            file.write_text(file.read_text().replace(step["old"], step["new"]))
        elif step["file"]:
            Path(step["file"]).write_text(step["code"])
        elif step["language"] == "python":
            exec(step["code"], {})
        else:
            for line in step["code"].splitlines():
                shell(line)
    assert len(list(tmp_path.glob("chick/tests/screens/test_looks/*.png"))) == 4
    assert all(Path(tmp_path, "chick", name).is_file() for name in ("main.py", "chick.jad"))
    assert Path("bricks.png").is_file()


def test_the_reference_names_every_member_of_handset(phone):
    reference = PAGE.partition("\n## Handset\n")[2]
    public = {name for name in dir(phone) if not name.startswith("_")}
    assert public - set(re.findall(r"`(\w+)[`(]", reference)) == set()
