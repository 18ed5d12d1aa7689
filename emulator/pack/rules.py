"""Says which of a project's files and folders stay out of its pack, and why."""

import os
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from emulator.backends.storage import game_index
from emulator.host.output_files import RECORDING
from emulator.saves import bundle


class LeftOut(NamedTuple):
    """Why something stays out. If the MIDlet uses it, it goes in after all, unless `private`."""

    reason: str
    private: bool = False


_GENERATED = LeftOut("made by a tool")
_ENVIRONMENT = LeftOut("a virtual environment", private=True)
_HIDDEN = LeftOut("hidden", private=True)
_SAVES = LeftOut("saves or a recording", private=True)
_SECRET = LeftOut("may be a secret", private=True)
_PACK = LeftOut("a pack", private=True)
_PROGRAM = LeftOut("a program")

_FOLDER_NAMES = {
    LeftOut("tests", private=True): "tests test",
    _GENERATED: "__pycache__ __macosx node_modules *.egg-info htmlcov",
    _SECRET: "secrets credentials",
}
_TOP_FOLDER_NAMES = ("build", "dist")
_FOLDER_MARKERS = {
    "pyvenv.cfg": _ENVIRONMENT,
    "conda-meta": _ENVIRONMENT,
    "CACHEDIR.TAG": _GENERATED,
    game_index.FILE_NAME: _SAVES,
}
_FILE_NAMES = {
    _SECRET: "*.env *.pem *.key *.p12 *.pfx *.ppk *.jks *.keystore *.kdbx id_rsa* id_dsa*"
    " id_ecdsa* id_ed25519* secrets.* credentials credentials.*",
    _SAVES: f"*{RECORDING.suffix} *.sqlite *.sqlite-* {game_index.FILE_NAME}*",
    _PACK: "*.midp",
    LeftOut("tests"): "test_*.py *_test.py conftest.py",
    _GENERATED: "*.pyc *.log *.tmp nohup.out thumbs.db desktop.ini",
    _PROGRAM: "*.exe",
    LeftOut("a backup"): "*~ #*# *.bak *.orig *.swp",
    LeftOut("a JAR", private=True): "*.jar",
    LeftOut("Java code"): "*.java *.class",
    LeftOut("an archive"): "*.zip *.tar *.tar.* *.tgz *.7z *.rar *.whl",
}
_FILE_STARTS = {
    RECORDING.signature: _SAVES,
    b'{"format":"%b"' % bundle.FORMAT.encode(): _SAVES,
    b"-----BEGIN ": _SECRET,
    b"\x7fELF": _PROGRAM,
    b"\xcf\xfa\xed\xfe": _PROGRAM,  # Mach-O.
}


def why_left_out(path: Path, root: Path) -> LeftOut | None:
    """Why a file or folder stays out, or None. The folders above it are not considered."""
    if path.name.startswith("."):
        return _HIDDEN
    if path.is_symlink():
        target, top = Path(os.path.realpath(path)), root.resolve()
        if not target.is_relative_to(top):
            return LeftOut("a link to outside the project", private=True)
        circular = any(each.resolve().is_relative_to(target) for each in path.parents)
        if circular or not os.path.exists(target):
            return LeftOut("a link that leads nowhere", private=True)
        if why := why_left_out_below(target, top):
            return why
    if path.is_dir():
        marked = (why for name, why in _FOLDER_MARKERS.items() if os.path.exists(path / name))
        built = _GENERATED if path.parent == root and path.name in _TOP_FOLDER_NAMES else None
        return next(marked, None) or _by_name(path, _FOLDER_NAMES) or built
    if not path.is_file():
        return LeftOut("not a file", private=True)
    return _by_name(path, _FILE_NAMES) or _by_start(path)


def why_left_out_below(path: Path, root: Path) -> LeftOut | None:
    """Like `why_left_out`, but for any folder between `root` and the path too. Privacy wins."""
    places = (each for each in (path, *path.parents) if root in each.parents)
    found = filter(None, (why_left_out(each, root) for each in places))
    return max(found, key=lambda why: why.private, default=None)


def _by_name(path: Path, table: dict[LeftOut, str]) -> LeftOut | None:
    name = path.name.lower()
    for why, patterns in table.items():
        if any(fnmatchcase(name, pattern) for pattern in patterns.split()):
            return why
    return None


def _by_start(path: Path) -> LeftOut | None:
    with path.open("rb") as file:
        start = file.read(40)
    return next((why for mark, why in _FILE_STARTS.items() if start.startswith(mark)), None)
