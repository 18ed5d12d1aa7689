"""Has PyInstaller build one program out of Python, the emulator and a pack."""

import importlib.util
import mmap
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from emulator.devices import needs_no_folder
from emulator.errors import BadInput
from emulator.host.bundled import OWN_PACK, ROOT
from emulator.pack.packer import Packed
from emulator.pack.trial import RunOptions

PROGRAM_SUFFIX = ".exe" if sys.platform == "win32" else ""

_PROGRAM_STARTS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe")
_PACKAGES = ("midp", "emulator", "skins")
_NOT_FOR_PLAYERS = ("__pycache__", "pytest_plugin", "templates")
_LOG_LINES = 10

_CODED_SOUNDS = (".amr", ".awb", ".aac", ".m4a", ".mp4", ".3gp")
_SCRIPT = """\
import sys

from emulator import run
from emulator.host.bundled import OWN_PACK

run(OWN_PACK, *{defaults!a}, *sys.argv[1:])
"""
# The hash seed is the one that `midp` gives itself, so that recordings replay in both.
_SPEC = """\
found = Analysis(
    ["start.py"], pathex=[{root!a}], datas={data!a}, hiddenimports={modules!a}, excludes={left!a}
)
options = [("hash_seed=0", None, "OPTION")]
EXE(PYZ(found.pure), found.scripts, options, found.binaries, found.datas, name="program", upx=False)
"""


def is_program(path: Path) -> bool:
    """Whether `build_program` made a file. Such a program lists its pack by name."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data[:4].startswith(_PROGRAM_STARTS) and data.rfind(OWN_PACK.name.encode()) >= 0


def check_can_build(options: RunOptions) -> None:
    if importlib.util.find_spec("PyInstaller") is None:
        raise BadInput('--exe needs PyInstaller: install it with pip install "pymidp[exe]"')
    if options.device and not needs_no_folder(options.device):
        raise BadInput("with --exe, --device must be one of those that `midp devices` lists")


def build_program(packed: Packed, options: RunOptions) -> bytes:
    """A program for this operating system that runs a pack, with `options` as its defaults."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        defaults = [f"--{key}={value}" for key, value in asdict(options).items() if value]
        (folder / "start.py").write_text(_SCRIPT.format(defaults=defaults))
        (folder / OWN_PACK.name).write_bytes(packed.data)
        (folder / "program.spec").write_text(_spec(packed))
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "program.spec"]
        result = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
        if result.returncode:
            log = "\n".join(result.stderr.splitlines()[-_LOG_LINES:])
            raise BadInput(f"PyInstaller failed, with status {result.returncode}:\n{log}")
        return (folder / "dist" / f"program{PROGRAM_SUFFIX}").read_bytes()


def _spec(packed: Packed) -> str:
    """PyInstaller's instructions. It cannot see a MIDlet's imports, or those made by name."""
    modules, data = set(), [(OWN_PACK.name, ".")]
    for file in _own_files():
        data.append((str(ROOT / file), str(file.parent)))  # Checkpoints need the source too.
        if file.suffix == ".py" and file.parts[0] != "skins":
            modules.add(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
    for parts in (name.split(".") for name in packed.libraries):
        modules.update(".".join(parts[:n]) for n in range(1, len(parts) + 1))
    # The `codecs` extra is larger than all the rest, so it goes in only if it will be used.
    coded = any(name.lower().endswith(_CODED_SOUNDS) for name in packed.sizes)
    left = [] if coded or "av" in modules else ["av"]
    return _SPEC.format(root=str(ROOT), data=data, modules=sorted(modules - {""}), left=left)


def _own_files() -> Iterator[Path]:
    """The emulator's modules and data, relative to `ROOT`."""
    for package in _PACKAGES:
        for file in sorted((ROOT / package).rglob("*")):
            relative = file.relative_to(ROOT)
            if file.is_file() and set(relative.parts).isdisjoint(_NOT_FOR_PLAYERS):
                yield relative
