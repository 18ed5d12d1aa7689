"""Makes small JARs, and folders of them."""

import functools

from emulator.library.scan import LibraryScan
from tests.emulator.jvm.jars import main_files
from tools.jvm.toolchain import pack

_classes = functools.cache(lambda: main_files("return"))


def write_game(path, name, files=None, **attributes):
    """A JAR whose MIDlet does nothing. Each keyword is an attribute, less its `MIDlet-`."""
    lines = {"Name": name, "Vendor": "Acme", "1": "Main, /i.png, Main", **attributes}
    text = "".join(f"MIDlet-{key}: {value}\n" for key, value in lines.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pack(_classes() | {"META-INF/MANIFEST.MF": text.encode()} | (files or {})))
    return path


def scan(library, folder=None):
    """Add a folder, or with none refresh the library, and return the names of its games."""
    job = LibraryScan(library)
    job.add_folder(folder) if folder else job.refresh()
    while job.busy:
        job.step()
    return [game.name for game in library.games()]
