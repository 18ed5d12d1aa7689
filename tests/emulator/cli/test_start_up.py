"""What the `midp` command loads before it knows what it is asked to do."""

import subprocess
import sys


def test_libraries_that_few_commands_need_are_not_loaded():
    code = "import sys, emulator.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "emulator.cli.port" in loaded
    assert not {"PIL", "numpy", "tree_sitter"} & set(loaded)
