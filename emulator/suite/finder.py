"""Turns a sample's name, a path or a class into a suite."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from emulator.errors import BadInput
from emulator.host.bundled import SAMPLES
from emulator.host.file_names import as_text, to_nfc
from emulator.suite.base import Suite
from emulator.suite.descriptor import Jad, read_jad
from emulator.suite.jar import JarSuite
from emulator.suite.loose_files import is_sidecar
from emulator.suite.pack import is_pack, open_pack
from emulator.suite.python import ClassSuite, DescribedSuite, FileSuite
from emulator.suite.sources import source_of_class
from midp.base.errors import UnsupportedEncodingException
from midp.io.encodings import Decoder

Target = str | os.PathLike[str] | type | Suite
"""What can be launched. A `Suite` that is open and has not run saves reading a JAR twice."""


def samples() -> dict[str, Path]:
    """Each sample's descriptor, by name."""
    jads = sorted(SAMPLES.glob("*/*.jad"))
    return {jad.parent.name: jad for jad in jads if not is_sidecar(jad.name)}


def open_suite(target: Target, midlet: int | None = None, encoding: str | None = None) -> Suite:
    """Open a program, or raise BadInput with the cause.

    `midlet` is the n of `MIDlet-n`. `encoding` is the phone's default text encoding, and also
    decodes a descriptor that is not UTF-8.
    """
    try:
        Decoder(encoding or "utf-8")
        suite = _open(target, encoding)
    except UnsupportedEncodingException as error:
        raise BadInput(f"{error.getMessage()}; try GBK, Big5, Shift_JIS or cp1251") from None
    except OSError as error:
        raise BadInput(f"cannot read {error.filename or target}: {error.strerror}") from None
    suite.encoding = encoding
    if midlet is not None:
        suite.choose(midlet)
    return suite


def _open(target: Target, encoding: str | None) -> Suite:
    if isinstance(target, Suite):
        return target
    if isinstance(target, type):
        return ClassSuite(target)
    path = _main_file(os.fspath(target))
    if is_sidecar(path.name):
        raise BadInput(
            f"{target} is macOS's note of another file's attributes: open {path.name[2:]}"
        )
    match path.suffix.lower():
        case ".py":
            path.open("rb").close()
            return FileSuite(path)
        case ".midp":
            return open_pack(path, encoding)
        case ".zip" if is_pack(path):  # A browser may add this suffix.
            return open_pack(path, encoding)
        case ".jar" | ".zip":
            return JarSuite(path, encoding)
        case ".jad":
            jad = read_jad(path, encoding)
            url = jad.attributes.get("MIDlet-Jar-URL", "")
            if not _is_ported(jad) and (jar := _jar_beside(path, url)):
                return JarSuite(jar, encoding, jad)
            return DescribedSuite(jad)
    raise BadInput(f"{target} is not a MIDlet: give a .py, .midp, .jar or .jad, or its folder")


def _is_ported(jad: Jad) -> bool:
    """Whether the first MIDlet has Python source here, which then runs in place of any JAR."""
    class_name = jad.attributes.get("MIDlet-1", "").rpartition(",")[2].strip()
    return source_of_class(jad.path.parent, class_name) is not None


def _jar_beside(jad: Path, url: str) -> Path | None:
    """The JAR that a JAD describes, or None if it describes a Python MIDlet.

    Its `url` usually points to a site that is gone, so only the file name at its end is used.
    """
    is_python = bool(_files_in(jad.parent, ".py"))
    jars = _files_in(jad.parent, ".jar") or ([] if is_python else _files_in(jad.parent, ".zip"))
    named = unquote(re.split(r"[/\\]", url.partition("?")[0])[-1])
    for name in (named, as_text(f"{jad.stem}.jar")) if url or not is_python else ():
        for jar in jars:
            if _jar_name(as_text(jar.name)) == _jar_name(to_nfc(name)):
                return jar
    if not url or (is_python and not jars):
        return None
    if len(jars) != 1:
        raise BadInput(f"{jad} describes {named}: put that file beside it")
    return jars[0]


def _jar_name(name: str) -> str:
    """A JAR's name for comparing, since browsers save game.jar as game.zip or game.jar.zip."""
    return re.sub(r"(\.jar)?\.zip$", ".jar", name.lower())


def _files_in(folder: Path, suffix: str) -> list[Path]:
    return sorted(
        each
        for each in (folder.iterdir() if folder.is_dir() else ())
        if each.suffix.lower() == suffix and not is_sidecar(each.name)
    )


def _main_file(given: str) -> Path:
    """The file to open for a path or a sample's name. For a folder, its one JAD or archive."""
    path = Path(os.path.abspath(os.path.expanduser(given)))
    if path.is_file():
        return path
    found, kind = _files_in(path, ".jad"), "descriptors"
    if not found and given in samples():
        return samples()[given]
    # Beside Python source, a JAR may be the original of a port.
    if not found and not _files_in(path, ".py"):
        found = _files_in(path, ".jar") + _files_in(path, ".midp") or _files_in(path, ".zip")
        kind = "archives"
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(each.name for each in found)
        raise BadInput(f"{given} has several {kind} ({names}): name one of them")
    if path.is_dir():
        raise BadInput(f"{given} has no .jad: add one, or name the MIDlet's .py or .jar file")
    raise BadInput(f"no file, folder or sample called {given}; samples: {', '.join(samples())}")
