"""tools/uncalled.py, on a small package under real coverage."""

import os
import subprocess
import sys

from tests.paths import ROOT

PACKAGE = '''
class Shape:
    def declared(self):
        raise NotImplementedError

    def hook(self): ...

    def used(self):
        def inner():
            return 1

        return inner

    @staticmethod
    def unused(
        size=len("default"),
    ):
        """Its signature runs at import."""
        return size
'''


def test_it_fails_naming_what_was_not_called_and_passes_once_all_is(tmp_path):
    def run(*args):
        env = {key: value for key, value in os.environ.items() if "COVERAGE" not in key}
        env["PYTHONPATH"] = str(ROOT)
        command = [sys.executable, "-m", *args]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        return done.returncode, [line.split()[1] for line in done.stdout.splitlines()]

    def check(calls):
        (tmp_path / "calls.py").write_text(f"from midp import Shape\n{calls}")
        assert run("coverage", "run", "calls.py")[0] == 0
        return run("tools.uncalled")

    (tmp_path / "midp").mkdir()
    (tmp_path / "midp" / "__init__.py").write_text(PACKAGE)
    assert run("tools.uncalled")[0] == 2
    assert check("Shape().used()") == (1, ["Shape.used.inner", "Shape.unused"])
    assert check("Shape().used()(), Shape.unused()")[0] == 0
