"""The entry point of `midp`, and of `python -m emulator` where `midp` is not on the PATH."""

import gc
import os
import sys

from emulator.host.import_path import script_folder_last


def main() -> None:
    _fix_string_hashes()
    gc.disable()  # Imports leave little garbage, and looking for it is a tenth of their time.
    with script_folder_last():
        from emulator.cli.main import main as run_command_line

        run_command_line()


def _fix_string_hashes() -> None:
    """Start Python again with one hash seed, so that every run orders a set of strings alike.

    Python takes its seed only as it starts.
    """
    if os.environ.get("PYTHONHASHSEED") == "0" or sys.flags.ignore_environment:
        return
    debugged = sys.gettrace() or "pydevd" in sys.modules  # A debugger would lose the process.
    # If the arguments are not the process's own, another program has called `main`.
    if debugged or sys.argv[1:] != sys.orig_argv[len(sys.orig_argv) - len(sys.argv) + 1 :]:
        return
    os.environ["PYTHONHASHSEED"] = "0"
    command = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform != "win32":
        os.execv(sys.executable, command)
    # Windows cannot replace a process. Its Ctrl-C reaches both, and is the child's to handle.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
