"""Makes the files of a ported project: its modules, descriptor, resources and tests."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from emulator.backends.storage.identity import PROJECT_ATTRIBUTE
from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.port.java.source import Problem, read_source
from emulator.port.layout import JavaProject, find_project
from emulator.port.translate import PortedSource, translate
from emulator.suite import java_rules
from emulator.suite.archive import MAX_UNPACKED_BYTES, Archive, DamagedEntry
from emulator.suite.descriptor import MidletEntry, named_midlets
from emulator.suite.finder import open_suite
from emulator.suite.jar import JarSuite
from emulator.suite.loose_files import is_sidecar

_OF_THE_JAR = re.compile(r"MIDlet-(\d+|Jar-.*|Certificate-.*)|Pymidp-.*")
"""The attributes that the port has its own values for, or none."""
_NOT_DATA = re.compile(
    r"(?i)(.*/)?(\..*|.*\.(py[cw]?|pth)|pytest\.ini|tox\.ini|setup\.cfg|(pyproject|pytest|ruff)\.toml)"
    r"|[^/]*\.jad|tests|.*:.*"
)
"""The resources that Python, git or pytest would obey, or that would land outside the project."""


@dataclass
class Port:
    """A port that has not been written yet."""

    attributes: dict[str, str]
    files: dict[str, bytes]
    java_lines: int
    python_lines: int
    problems: list[Problem]
    """What was not translated."""
    notes: list[str] = field(default_factory=list)
    """What else the user should know."""


def open_original(jar: Path) -> JarSuite:
    if not (jar.expanduser().exists() and isinstance(suite := open_suite(jar), JarSuite)):
        raise BadInput(f"--jar needs the original JAR, and {jar} is not one")
    return suite


def port(source: Path, original: JarSuite | None, encoding: str | None) -> Port:
    """Port the Java in a folder. The `original` gives the attributes and the resources."""
    try:
        project = find_project(source, encoding)
        parsed = [read_source(path, name, encoding) for name, path in project.sources.items()]
        translation = translate(parsed)
        notes = [str(warning) for each in parsed for warning in each.warnings]
        if project.skipped:
            more = f" and {len(project.skipped) - 1} more" * (len(project.skipped) > 1)
            notes.append(f"left out {project.skipped[0]}{more}, outside the source folder")
        if not (project.roots or original):
            notes.append(
                f"no resources beside {source.name} were copied: for those, give its folder"
            )
        found = (
            original.attributes
            if original
            else _find_attributes(project, translation, encoding, notes)
        )
        resources = (
            _jar_resources(original, translation, notes) if original else _resources(project)
        )
    except OSError as error:
        raise BadInput(f"cannot read {error.filename or source}: {error.strerror}") from None
    entries = original.entries if original else named_midlets(found)
    content = {name: text.encode() for name, text in translation.files.items()}
    for name, data in resources.items():
        if name.endswith(".nbattrs") or "/.svn/" in f"/{name}":
            continue  # A build tool's own files, which got into the JAR.
        if _NOT_DATA.fullmatch(name):
            notes.append(
                f"left out the resource {name}, whose name is not safe in a Python project"
            )
        else:
            content[name] = data
    python_lines = sum(text.count("\n") for text in translation.files.values())
    return Port(
        _attributes(found, entries, translation, source),
        content,
        sum(each.lines for each in parsed),
        python_lines,
        translation.problems,
        notes,
    )


def _find_attributes(
    project: JavaProject, translation: PortedSource, encoding: str | None, notes: list[str]
) -> dict[str, str]:
    """The attributes of the project's descriptors that name one of its MIDlets."""
    merged: dict[str, str] = {}
    for path, attributes in project.descriptors(encoding):
        named = [_class_of(each) for each in named_midlets(attributes)]
        if named and not any(each in translation.midlets for each in named):
            notes.append(f"ignored {path.name}, which names {named[0]} and no MIDlet of the source")
        elif not (named and named_midlets(merged)) or named_midlets(merged) == named_midlets(
            attributes
        ):
            merged = attributes | merged
    return merged


def _class_of(entry: MidletEntry) -> str:
    return entry.class_name.replace("/", ".")


def _attributes(
    found: dict[str, str], entries: list[MidletEntry], translation: PortedSource, source: Path
) -> dict[str, str]:
    midlets = translation.midlets
    if not midlets:
        problems = "".join(f"\n{each}" for each in translation.problems[:10])
        raise BadInput(f"no class in {source} extends MIDlet{problems}")
    if entries and _class_of(entries[0]) not in midlets and len(midlets) > 1:
        raise BadInput(f"{source} does not have the MIDlet {entries[0].class_name}")
    if entries and len(midlets) == 1:  # An obfuscator may have renamed it.
        own = [each for each in entries if _class_of(each) in midlets] or entries[:1]
        entries = [MidletEntry(own[0].name, own[0].icon, next(iter(midlets)))]
    entries = [each for each in entries if _class_of(each) in midlets]
    entries = entries or [MidletEntry(each.rpartition(".")[2], "", each) for each in midlets]
    made = {"MIDlet-Name": entries[0].name, "MIDlet-Vendor": "Unknown", "MIDlet-Version": "1.0"}
    made |= {name: value for name, value in found.items() if not _OF_THE_JAR.fullmatch(name)}
    for number, each in enumerate(entries, 1):
        wanted = f"{each.name}, {each.icon}, {midlets[_class_of(each)]}"
        given = found.get(f"MIDlet-{number}", "")  # A program may read it, so it stays if it can.
        made[f"MIDlet-{number}"] = (
            given if given.replace(" ", "") == wanted.replace(" ", "") else wanted
        )
    made[PROJECT_ATTRIBUTE] = json_digest(translation.files)[:16]
    return made | {java_rules.ATTRIBUTE: java_rules.VALUE}


def descriptor_of(attributes: dict[str, str]) -> bytes:
    lines = (" ".join(f"{name}: {value}".splitlines()) for name, value in attributes.items())
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _resources(project: JavaProject) -> dict[str, bytes]:
    paths = project.resources()
    if sum(each.stat().st_size for each in paths.values()) > MAX_UNPACKED_BYTES:
        limit = f"the limit of {MAX_UNPACKED_BYTES >> 20} MB"
        raise BadInput(
            f"the resources in {project.top} are over {limit}: give --jar, to use the JAR's"
        )
    return {name: path.read_bytes() for name, path in paths.items()}


def _jar_resources(
    original: JarSuite, translation: PortedSource, notes: list[str]
) -> dict[str, bytes]:
    archive, found = Archive(original.path), {}
    reads_manifest = any("META-INF" in text for text in translation.files.values())
    for name in archive.names:
        unused = name.upper() == "META-INF/MANIFEST.MF" and not reads_manifest
        if not (unused or name.endswith((".class", ".java")) or is_sidecar(name)):
            try:
                found[name] = archive.read(name) or b""
            except DamagedEntry as error:
                notes.append(f"left out the resource {name}, which cannot be read: {error}")
    return found
