"""Finds the source, the resources and the descriptor in a Java project's folder."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.file_names import as_text
from emulator.suite.descriptor import parse_descriptor, read_jad
from emulator.suite.loose_files import is_sidecar

MAX_FILES = 20_000
MAX_SOURCE_BYTES = 16 << 20

_SOURCE_FOLDERS = ("src/main/java", "src", "source")
_RESOURCE_FOLDERS = ("classes", "res", "resources", "src/main/resources")
_BUILD_FOLDERS = {
    *("bin", "build", "classes", "deployed", "dist", "lib", "nbproject", "out", "target"),
    *("test", "tmpclasses", "tmplib", "verified", "preverified"),
}
_NETBEANS = "nbproject/project.properties"
_DESCRIPTORS = (
    *("*.jad", "Application Descriptor", _NETBEANS, "bin/*.jad"),
    *("dist/*.jad", "deployed/*.jad", "manifest.mf", "*/MANIFEST.MF", "*/META-INF/MANIFEST.MF"),
    "src/main/resources/META-INF/MANIFEST.MF",
)
"""Where NetBeans, Eclipse and the Wireless Toolkit keep a suite's attributes, the best first."""
_NOT_RESOURCES = re.compile(
    r"(?i).*\.(java|class|jar|jad|mf|bak|orig|pro)|.*~|thumbs\.db|desktop\.ini|package\.html"
)
_PACKAGE = re.compile(r"(?:^|\*/)[^\w/*\n]*package\s+([\w.\s]+);", re.MULTILINE)
_PROPERTY = re.compile(rb"^manifest\.(?:midlets|others|jad|manifest)\s*=(.*)", re.MULTILINE)


@dataclass
class JavaProject:
    top: Path
    """The folder that holds the source folder, the resources and the build files."""
    sources: dict[str, Path]
    """The Java files, by their paths from the folder that was given."""
    roots: list[Path]
    """The folders in which the packages start."""
    skipped: list[str]
    """The Java files that are outside the source folder, but for those in a build's folders."""

    def resources(self) -> dict[str, Path]:
        """The files that a build would put in the JAR, by their paths in it."""
        names = [*_RESOURCE_FOLDERS, *self._netbeans_folders()]
        folders = [e for each in names if (e := self.top / each).is_dir()]
        folders = [each for each in folders if self.top.resolve() in each.resolve().parents]
        found: dict[str, Path] = {}
        for folder in (*folders, *self.roots):
            for path in _files_under(folder):
                name = as_text(path.relative_to(folder).as_posix())
                beside = folder == self.top and _is_project_file(name)
                if not (beside or _NOT_RESOURCES.fullmatch(path.name)):
                    found[name] = path
        return found

    def _netbeans_folders(self) -> list[str]:
        """The folders that a NetBeans project bundles."""
        path = self.top / _NETBEANS
        text = path.read_text("latin-1") if path.is_file() else ""
        values = dict(re.findall(r"(?m)^([^=\n]+)=(.*)", text))
        keys = re.findall(r"\$\{(.*?)\}", values.get("libs.classpath", ""))
        return [values[each].replace("\\\\", "/") for each in keys if each in values]

    def descriptors(self, encoding: str | None) -> Iterator[tuple[Path, dict[str, str]]]:
        for pattern in _DESCRIPTORS:
            for path in sorted(self.top.glob(pattern)):
                if path.is_file() and not is_sidecar(path.name):
                    is_netbeans = path.suffix == ".properties"
                    yield (
                        path,
                        _netbeans(path) if is_netbeans else read_jad(path, encoding).attributes,
                    )


def find_project(given: Path, encoding: str | None) -> JavaProject:
    """Look into a project's folder, its source folder, or the folder of one Java file."""
    if given.suffix.lower() in (".jar", ".jad", ".class", ".zip") and given.is_file():
        raise BadInput(
            f"{given} is not Java source: unpack or decompile it first; see docs/porting.md"
        )
    if not given.exists():
        raise BadInput(f"there is no folder {given}")
    folder = Path(os.path.abspath(given if given.is_dir() else given.parent))
    files = _files_under(folder) if given.is_dir() else [folder / given.name]
    java = [each for each in files if each.suffix.lower() == ".java"]
    if sum(each.stat().st_size for each in java) > MAX_SOURCE_BYTES:
        raise BadInput(f"the Java in {given} is over the limit of {MAX_SOURCE_BYTES >> 20} MB")
    roots = {each: _root_of(each, encoding) for each in java}
    chosen = _choose(folder, roots)
    if not chosen:
        raise BadInput(
            f"{given} has no .java files, or only behind links; for a JAR, see docs/porting.md"
        )
    own = sorted({roots[each] for each in chosen})
    own = [each for each in own if not any(other in each.parents for other in own)]
    top = next(
        (
            each.parents[name.count("/")]
            for each in own
            for name in _SOURCE_FOLDERS
            if each.as_posix().endswith(f"/{name}")
        ),
        folder,
    )
    sources = {as_text(each.relative_to(folder).as_posix()): each for each in chosen}
    others = sorted(each.relative_to(folder) for each in set(java).difference(chosen))
    skipped = [as_text(each.as_posix()) for each in others if each.parts[0] not in _BUILD_FOLDERS]
    # One file may be in any folder, such as that of downloads, unless it has a source folder.
    has_roots = given.is_dir() or top != folder
    return JavaProject(top, sources, own if has_roots else [], skipped)


def _choose(folder: Path, roots: dict[Path, Path]) -> list[Path]:
    """The Java files of the usual source folder, or else all but those in a build's folders."""
    for name in _SOURCE_FOLDERS:
        if found := [file for file, root in roots.items() if root.is_relative_to(folder / name)]:
            return found
    builds = [folder / each for each in _BUILD_FOLDERS]
    return [file for file, root in roots.items() if not any(map(root.is_relative_to, builds))]


def _root_of(file: Path, encoding: str | None) -> Path:
    """The folder in which a Java file's package starts."""
    declared = _PACKAGE.search(file.read_text(encoding or "utf-8", "replace"))
    package = tuple(re.findall(r"\w+", declared[1])) if declared else ()
    return (
        file.parents[len(package)] if file.parent.parts[-len(package) :] == package else file.parent
    )


def _files_under(folder: Path) -> list[Path]:
    """A folder's files, without hidden ones, and without links that lead out of it."""
    found: list[Path] = []
    real = folder.resolve()
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(e for e in folders if e[0] != "." and e not in ("CVS", "__MACOSX"))
        paths = (Path(place, each) for each in sorted(names) if each[0] != ".")
        found += (e for e in paths if e.is_file() and e.resolve().is_relative_to(real))
        if len(found) > MAX_FILES:
            raise BadInput(f"{folder} has over {MAX_FILES} files: give one project's folder")
    return found


def _is_project_file(name: str) -> bool:
    """Whether a file belongs to the build, in a project whose source is in its top folder."""
    first = name.partition("/")[0]
    if "/" in name:
        return first in _BUILD_FOLDERS or first in _RESOURCE_FOLDERS
    return name in ("build.xml", "build.properties", "project.properties", "Application Descriptor")


def _netbeans(path: Path) -> dict[str, str]:
    """The attributes that NetBeans keeps as values of a Java properties file."""
    lines = b"\\n".join(each.strip() for each in _PROPERTY.findall(path.read_bytes()))
    text = re.sub(rb"\\([^nu\\])", rb"\1", lines).decode("unicode_escape", "replace")
    return parse_descriptor(text.encode(errors="replace"), str(path))
