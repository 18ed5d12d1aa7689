"""The `.midp` file, which holds a Python MIDlet's files. docs/storage.md describes the format.

A pack runs from a private temporary copy of its files. The code that runs a folder therefore runs
it too, and `__file__`, tracebacks and debuggers work as they do there. Opening one runs no code.
"""

import io
import os
import re
import shutil
import sys
import tempfile
import weakref
import zipfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from emulator.errors import BadInput
from emulator.host.bundled import OWN_PACK
from emulator.host.digest import digest
from emulator.host.file_formats import json_line, tagged_table
from emulator.host.file_names import RESERVED_ON_WINDOWS, as_name
from emulator.host.toml_schema import from_table, to_table
from emulator.suite.archive import MAX_ENTRIES, Archive, DamagedEntry
from emulator.suite.base import FolderSuite
from emulator.suite.descriptor import read_jad
from emulator.suite.python import DescribedSuite, FileSuite

SUFFIX = ".midp"
FORMAT = "pymidp pack"
VERSION = 1
MAX_PATH = 200

_INDEX = "pack.json"
_FILES = "files/"
_SIGNATURE = re.compile(rb'PK\x03\x04.{26}pack\.json\{"format":"pymidp pack"', re.DOTALL)
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"\\|?*\ud800-\udfff]')


@dataclass(frozen=True)
class PackIndex:
    """The content of pack.json. `main` is the `.jad` or `.py` among `files` that is run."""

    main: str
    files: tuple[str, ...]


def is_pack(path: Path) -> bool:
    """Whether a file starts as a pack does. The rest of it may be damaged."""
    with path.open("rb") as file:
        return _SIGNATURE.match(file.read(100)) is not None


def pack_bytes(main: str, files: Mapping[str, bytes]) -> bytes:
    """Make a pack. It holds no date, owner or permission, so equal files give an equal pack."""
    index = PackIndex(main, tuple(sorted(files)))
    head = json_line({"format": FORMAT, "version": VERSION, **to_table(index)})
    with io.BytesIO() as buffer:
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(_zip_entry(_INDEX), head)  # Not compressed, for `is_pack`.
            for name in index.files:
                archive.writestr(_zip_entry(_FILES + name), files[name], zipfile.ZIP_DEFLATED)
        return buffer.getvalue()


def _zip_entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o100644 << 16  # A plain Unix file, on any host.
    return entry


def check_paths(paths: Collection[str], source: object) -> None:
    """Raise BadInput unless every system can unpack these paths, and only inside one folder."""
    folders: set[PurePosixPath] = set()
    for path in paths:
        if len(path) > MAX_PATH:
            raise BadInput(f"{source}: {path[:60]!r}... is over the limit of {MAX_PATH} characters")
        if not all(map(_is_portable, path.split("/"))):
            raise BadInput(f"{source}: {path!r} is not a name that every system allows in a folder")
        folders.update(PurePosixPath(path).parents)
        if len(paths) + len(folders) > MAX_ENTRIES:
            raise BadInput(f"{source} has over {MAX_ENTRIES} files and folders, which is the limit")


def _is_portable(name: str) -> bool:
    # Windows drops a final dot or space. That test also refuses `.` and `..`.
    if name[-1:] in ("", ".", " ") or _NOT_IN_A_NAME.search(name):
        return False
    return not RESERVED_ON_WINDOWS.fullmatch(name.partition(".")[0].strip().lower())


class PackedSuite(FolderSuite):
    """A suite that came from a pack. `opened_as` is the pack, and `path` is in its copy."""

    copy: "_Copy"

    @property
    def place(self) -> str:
        # A program from `--exe` puts its pack in a new temporary folder at each start.
        return os.path.realpath(sys.executable) if self.opened_as == OWN_PACK else super().place


class _PackedFile(PackedSuite, FileSuite):
    """A pack of a single `.py`."""


class _PackedProject(PackedSuite, DescribedSuite):
    """A pack of a folder with a descriptor."""


def open_pack(path: Path, encoding: str | None) -> PackedSuite:
    """Check the whole of a pack and open it, or raise BadInput."""
    archive = Archive(path, kind="a pack")
    key = path.name, digest(archive.data)
    if (copy := _copies.get(key)) is None:
        copy = _copies[key] = _Copy(archive, path)
    is_described = copy.main.suffix.lower() == ".jad"
    suite = (
        _PackedProject(read_jad(copy.main, encoding)) if is_described else _PackedFile(copy.main)
    )
    suite.opened_as, suite.copy = path, copy
    return suite


class _Copy:
    """A pack's files in a temporary folder, which is removed once no suite holds this object."""

    def __init__(self, archive: Archive, pack: Path) -> None:
        index = _read_index(archive, pack)
        contents = {name: _read(archive, _FILES + name, pack) for name in index.files}
        temporary = tempfile.mkdtemp(prefix="pymidp-")
        remove = weakref.finalize(self, shutil.rmtree, temporary, ignore_errors=True)
        root = Path(temporary, pack.name)  # So that a traceback says game.midp/main.py.
        self.main, self.files = root / as_name(index.main), index.files
        for name, content in contents.items():
            file = root / as_name(name)
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                with file.open("xb") as opened:  # Two names may be one where case does not count.
                    opened.write(content)
            except OSError as error:
                remove()
                raise BadInput(f"cannot unpack {name!r} from {pack}: {error.strerror}") from None


_copies: weakref.WeakValueDictionary[tuple[str, str], _Copy] = weakref.WeakValueDictionary()
"""The copies in use, by their pack's name and hash, since each rewind opens the pack again."""


def _read_index(archive: Archive, pack: Path) -> PackIndex:
    complaint = f"{pack} is damaged, or was not made by `midp pack`"
    names = set(archive.names)  # Not their other spellings, which the limits do not count.
    if _INDEX not in names:
        raise BadInput(complaint)
    table = tagged_table(_read(archive, _INDEX, pack), FORMAT, complaint)
    version = table.pop("version", None)
    if type(version) is not int or version < 1:
        raise BadInput(f"{pack} is damaged: its version is {version!r:.20}")
    if version > VERSION:
        raise BadInput(
            f"{pack} is from a newer pymidp (version {version}, where this one reads up to"
            f" {VERSION}): upgrade to run it"
        )
    try:
        index = from_table(PackIndex, table)
    except ValueError as error:
        raise BadInput(f"{pack} is damaged: {error}") from None
    check_paths(index.files, pack)
    if index.main not in index.files or not re.fullmatch(r"(?i)[^/]+\.(jad|py)", index.main):
        raise BadInput(f"{pack} is damaged: {index.main!r:.60} is not a .jad or .py file in it")
    for name in index.files:
        if _FILES + name not in names:
            raise BadInput(f"{pack} is damaged: {name!r} is missing")
    return index


def _read(archive: Archive, name: str, pack: Path) -> bytes:
    try:
        return archive.read(name) or b""
    except DamagedEntry as error:
        raise BadInput(f"{pack} is damaged: {name!r} cannot be read, as {error}") from None
