"""`midp new`, which starts a project from a template or from a copy of a sample."""

import os
import secrets
import unicodedata
from importlib.resources import files
from pathlib import Path

import click

from emulator.backends.storage.identity import PROJECT_ATTRIBUTE
from emulator.cli.new_project import create_project, file_stem, print_next_steps
from emulator.errors import BadInput
from emulator.host.file_names import as_text
from emulator.host.toml_schema import suggest
from emulator.suite.descriptor import entries, parse_descriptor
from emulator.suite.finder import samples

VENDOR = "Homemade"

_STARTER_ATTRIBUTES = {
    "MIDlet-Name": "",
    "MIDlet-Vendor": "",
    "MIDlet-Version": "1.0.0",
    "MIDlet-1": ", , main.Game",
    "MicroEdition-Profile": "MIDP-2.0",
    "MicroEdition-Configuration": "CLDC-1.1",
}


@click.command("new")
@click.argument("name")
@click.option("--from", "sample", metavar="SAMPLE", help="Start from a copy of this sample.")
def new_command(name: str, sample: str | None) -> None:
    """Make the folder NAME, with a working MIDlet and its tests."""
    folder = Path(os.path.expanduser(name))
    _check_name(name, folder)
    if sample is not None and sample not in samples():
        raise BadInput(f"no sample called {sample!r}; {suggest(sample, list(samples()))}")
    content = _project_files(as_text(folder.name), samples()[sample] if sample else None)
    create_project(folder, content)
    click.echo(f"Made {folder}. Its code starts in main.py. Next:\n")
    print_next_steps(folder)


def _check_name(given: str, folder: Path) -> None:
    """Refuse a name that could not be written on a line of the descriptor."""
    name = as_text(folder.name)
    if name.strip() in ("", ".."):
        raise BadInput(f"{given!r} is not a name: give one for a new folder, as in: midp new pong")
    if name != name.strip():
        raise BadInput(f"a MIDlet's name cannot start or end with a space, as {name!r} does")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise BadInput(f"{name!a} has a control character, or bytes that are not text")


def _project_files(name: str, jad: Path | None) -> dict[str, bytes]:
    """Each new file's content, by its path in the folder. `jad` is the sample to copy, if any."""
    templates = files("emulator.cli.templates")
    if jad is None:
        attributes, tests = _STARTER_ATTRIBUTES, "starter_tests.py"
        content = {"main.py": (templates / "starter.py").read_bytes()}
    else:
        attributes, tests = parse_descriptor(jad.read_bytes(), str(jad)), "sample_tests.py"
        # With an __init__.py, pytest would import the folder by its name, which may be `random`.
        left_out = (jad, jad.parent / "__init__.py")
        content = {
            str(path.relative_to(jad.parent)): path.read_bytes()
            for path in jad.parent.rglob("*")
            if path.is_file() and path not in left_out and path.parent.name != "__pycache__"
        }
    stem = file_stem(name)
    content[f"{stem}.jad"] = _descriptor(name, attributes).encode()
    content[f"tests/test_{stem}.py"] = (templates / tests).read_bytes()
    return content


def _descriptor(name: str, attributes: dict[str, str]) -> str:
    """The text of the new .jad file. Its random project id gives the game saves of its own."""
    first = entries(attributes, name)[0]
    renamed = attributes | {
        "MIDlet-Name": name,
        "MIDlet-Vendor": VENDOR,
        PROJECT_ATTRIBUTE: secrets.token_hex(8),
        "MIDlet-1": f"{name}, {first.icon}, {first.class_name}",
    }
    return "".join(f"{key}: {value}\n" for key, value in renamed.items())
