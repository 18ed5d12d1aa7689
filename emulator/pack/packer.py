"""Packs a project: chooses its files, checks that they start, and writes them."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.file_names import as_text
from emulator.host.output_files import check_folder_exists, explain_save_errors
from emulator.pack.references import References, find_references
from emulator.pack.selection import Selection
from emulator.pack.trial import RunOptions, try_starting
from emulator.suite.archive import MAX_ENTRY_BYTES, MAX_JAR_BYTES, MAX_UNPACKED_BYTES
from emulator.suite.base import FolderSuite, Suite
from emulator.suite.finder import open_suite
from emulator.suite.loose_files import resource_file
from emulator.suite.pack import SUFFIX, PackedSuite, check_paths, pack_bytes
from emulator.suite.python import DescribedSuite

_SMALLER = "leave files out with --exclude"


@dataclass(frozen=True)
class Packed:
    """A pack that is known to start, and what went into it."""

    data: bytes
    sizes: dict[str, int]
    """The size of each file in it."""
    left_out: dict[str, str]
    """The reason for each file or folder that was passed over."""
    whole_folder: bool
    """False for a single `.py`, of whose folder only the files that it uses are considered."""
    libraries: list[str]
    """The dotted names that any of its modules imports from outside it."""
    third_party: list[str]
    """The packages that the MIDlet imports, other than pymidp and the standard library."""


def pack_project(
    project: str, options: RunOptions, included: Sequence[str], excluded: Sequence[str]
) -> Packed:
    """Make a pack in memory, or raise BadInput with the cause."""
    suite = open_suite(project, encoding=options.encoding)
    if isinstance(suite, PackedSuite) or not isinstance(suite, FolderSuite):
        kind = "a pack already" if isinstance(suite, PackedSuite) else "a JAR"
        raise BadInput(f"{project} is {kind}: give a Python project's folder, .jad or .py")
    try:
        chosen, reached = _choose_files(suite, options, included, excluded)
        libraries = find_references(chosen.root, _modules(chosen.files.values())).libraries
        check_paths(chosen.files, chosen.root)
        _check_sizes({name: file.stat().st_size for name, file in chosen.files.items()})
        contents = {name: file.read_bytes() for name, file in sorted(chosen.files.items())}
    except OSError as error:
        raise BadInput(f"cannot read {error.filename}: {error.strerror}") from None
    data = pack_bytes(as_text(suite.path.name), contents)
    if len(data) > MAX_JAR_BYTES:
        raise BadInput(f"the pack would be over the limit of {MAX_JAR_BYTES >> 20} MB: {_SMALLER}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"trial{SUFFIX}")
        with explain_save_errors(file):
            file.write_bytes(data)
        try_starting(file, options, f"without the files that are left out, {project}")
    sizes = {name: len(content) for name, content in contents.items()}
    tops = {name.partition(".")[0] for name in reached.libraries}
    return Packed(
        data,
        sizes,
        chosen.left_out,
        whole_folder=isinstance(suite, DescribedSuite),
        libraries=sorted(libraries),
        third_party=sorted(tops - sys.stdlib_module_names - {"midp", "emulator", ""}),
    )


def _choose_files(
    suite: Suite, options: RunOptions, included: Sequence[str], excluded: Sequence[str]
) -> tuple[Selection, References]:
    """The files for a pack, and the references of the code that the MIDlet is known to reach."""
    root = suite.path.parent
    chosen = Selection(root, excluded)
    chosen.add(suite.path)
    for pattern in included:
        chosen.add_included(pattern)
    used = set(chosen.files.values())
    # A lone file may lie among anything, as in a folder of downloads.
    if isinstance(suite, DescribedSuite):
        chosen.add_folder(root)
    for read in try_starting(suite.path, options, str(suite.path)):
        name = read.name.lstrip("/")
        file = resource_file(root, name, False) or resource_file(root, name, True)
        if file and read.digest and read.kind != "attribute":
            used.add(file)
    # Not every module counts: a script that makes the art may name files that are no part of it.
    references = find_references(root, _modules(used))
    chosen.add_used(used | references.sources)
    chosen.add_named(references.patterns)
    return chosen, references


def _modules(files: Iterable[Path]) -> list[Path]:
    return [file for file in files if file.suffix.lower() == ".py"]


def _check_sizes(sizes: dict[str, int]) -> None:
    largest = max(sizes, key=sizes.__getitem__)
    if sizes[largest] > MAX_ENTRY_BYTES:
        raise BadInput(f"{largest} is over the limit of {MAX_ENTRY_BYTES >> 20} MB: {_SMALLER}")
    if sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise BadInput(f"the files are over the limit of {MAX_UNPACKED_BYTES >> 20} MB: {_SMALLER}")


def check_replaceable(path: Path, is_earlier: Callable[[Path], bool], kind: str) -> None:
    """Raise BadInput unless writing to `path` would lose nothing but an earlier `kind`."""
    check_folder_exists(path)
    with explain_save_errors(path):
        if os.path.lexists(path) and not (
            path.is_file() and (not path.stat().st_size or is_earlier(path))
        ):
            raise BadInput(f"{path} exists and is not {kind} that midp made: choose another name")


def write_output(path: Path, data: bytes, mode: int) -> None:
    """Replace a file in one step. The user's umask limits `mode`, as for any new file."""
    with (
        explain_save_errors(path),
        tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as folder,
    ):
        new = Path(folder, "new")
        new.touch(mode)
        new.write_bytes(data)
        new.replace(path)
