"""Finds a Python MIDlet's source files, and describes them without running them."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from emulator.host.digest import digest, json_digest
from emulator.host.file_names import names_in
from emulator.suite.base import Code
from emulator.suite.loose_files import is_sidecar, read_file
from midp.base.errors import OutOfMemoryError

_IMPORT = re.compile(r"^[ \t]*(?:from +\.*([\w.]*) +)?import +(\([^)]*|.*)", re.MULTILINE)
_BOILERPLATE = re.compile(r"#|(import|from|def) |(pass|return|else|try)?\W*$")
_MIDLET_CLASS = re.compile(r"^class +(\w+) *\([^)]*MIDlet", re.MULTILINE)


def locate(root: Path, parts: Sequence[str]) -> Path | None:
    """The file or package folder below `root` for a module. `parts` is its name, split at dots."""
    place = root
    for part in parts:
        names = names_in(place)
        folder = place / names[part] if part in names and (place / names[part]).is_dir() else None
        if f"{part}.py" in names and not (folder and (folder / "__init__.py").is_file()):
            place /= names[f"{part}.py"]
        elif folder and not all(is_sidecar(each.name) for each in folder.rglob("*.py")):
            place = folder
        else:
            return None
    return place


def source_of_class(root: Path, class_name: str) -> Path | None:
    """The file that seems to define `module.Class`, or Java's `pkg.Main` in pkg/Main.py."""
    *package, simple = class_name.split(".")
    for parts in filter(None, ([*package, simple], package)):
        file = _module_file(root, parts)
        if file and re.search(rf"\b{re.escape(simple)}\b", _text(file)):
            return file
    return None


def source_digest(source: bytes) -> str:
    """A hash of source that ignores line endings and byte-order marks, as Python does."""
    return digest(source.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n"))


def describe(
    root: Path, mains: Iterable[Path], midlets: list[str] | None = None, follow_imports: bool = True
) -> Code:
    """Summarise the code of the files `mains`, and of those below `root` that they import."""
    texts = {main: _text(main) for main in mains}
    waiting, tried = list(texts), set[tuple[Path, str]]()
    while waiting and follow_imports:
        file = waiting.pop()
        wanted = {(base, name) for name in _imports(texts[file]) for base in (root, file.parent)}
        for base, name in wanted - tried:
            if (found := _module_file(base, name.split("."))) and found not in texts:
                texts[found] = _text(found)
                waiting.append(found)
        tried |= wanted
    whole = "\n".join(sorted(texts.values()))
    midlets = midlets or _MIDLET_CLASS.findall(whole)
    return Code("python", midlets, json_digest(whole), lambda: _own_lines(whole))


def _own_lines(text: str) -> Iterator[bytes]:
    """The lines that tell one program from another: not imports, comments or bare keywords."""
    lines = (line.strip() for line in text.splitlines())
    return (line.encode() for line in lines if not _BOILERPLATE.match(line))


def _imports(text: str) -> Iterator[str]:
    """Dotted names that may be modules. A syntax error must not matter, so this does not parse."""
    for package, names in _IMPORT.findall(text):
        if package.partition(".")[0] != "midp":
            yield package
            yield from (f"{package}.{name}".strip(".") for name in re.findall(r"[\w.]+", names))


def _module_file(root: Path, parts: Sequence[str]) -> Path | None:
    with suppress(OSError):
        if place := locate(root, parts):
            return place / "__init__.py" if place.is_dir() else place
    return None


def _text(file: Path) -> str:
    try:
        return read_file(file).decode("utf-8-sig", "replace").replace("\r\n", "\n")
    except (OSError, OutOfMemoryError):
        return ""  # Loading it gives the message.
