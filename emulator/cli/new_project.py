"""Makes the folder of a new project, for `midp new` and `midp port`."""

import importlib.util
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import click

from emulator.errors import BadInput
from emulator.host.file_names import RESERVED_ON_WINDOWS
from midp.base.terminal import printable_lines


def file_stem(name: str) -> str:
    """A MIDlet's name as part of the names of its descriptor and its tests."""
    stem = "_".join(re.findall("[a-z0-9]+", name[:60].lower())) or "app"
    return f"{stem}_app" if RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def create_project(folder: Path, content: dict[str, bytes], may_be_empty: bool = False) -> None:
    """Make a folder with these files, or none of it. With `may_be_empty`, an empty one will do."""
    existed = may_be_empty and is_empty_folder(folder)
    try:
        folder.mkdir(exist_ok=existed, parents=may_be_empty)
    except FileExistsError:
        raise BadInput(f"{folder} already exists: choose another name") from None
    except OSError as error:
        raise BadInput(f"cannot make {folder}: {error.strerror}") from None
    try:
        for name, data in content.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(data)
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)  # Half a project would block a second try.
        if existed:
            folder.mkdir(exist_ok=True)
        if isinstance(error, OSError):
            raise BadInput(f"cannot make {error.filename or folder}: {error.strerror}") from None
        raise


def is_empty_folder(path: Path) -> bool:
    return os.path.isdir(path) and os.access(path, os.R_OK) and not os.listdir(path)


def print_next_steps(folder: Path, run: str = "midp run .") -> None:
    """Print the shell commands that run and test a new project, quoted for this system."""
    place = os.path.join(os.curdir, folder) if str(folder).startswith("-") else str(folder)
    install = [] if importlib.util.find_spec("pytest") else ["pip install pytest"]
    for command in (f"cd {quoted(place)}", run, *install, "pytest"):
        click.echo(f"  {printable_lines(command)}")


def quoted(argument: str) -> str:
    return subprocess.list2cmdline([argument]) if os.name == "nt" else shlex.quote(argument)
