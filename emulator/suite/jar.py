"""MIDlets written in Java: a JAR, and perhaps the descriptor that came with it."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from types import CellType, FrameType
from typing import Any, cast

from emulator.errors import BadInput
from emulator.host.digest import digest, json_digest
from emulator.jvm.api import Api
from emulator.jvm.class_path import ClassPath
from emulator.jvm.classfile.descriptors import MIDLET, BadClass, dotted
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.lift.metering import COUNTER
from emulator.jvm.machine import Machine
from emulator.jvm.runtime import recursion_limit
from emulator.suite.archive import Archive, DamagedEntry
from emulator.suite.base import Code, ReadKind, Suite
from emulator.suite.descriptor import (
    Jad,
    MidletEntry,
    named_midlets,
    parse_descriptor,
    parse_entry,
    with_composed_names,
)
from emulator.suite.loose_files import is_sidecar
from emulator.suite.midlets import class_of, corrected, mistake_in
from emulator.suite.uncaught import UncaughtLog
from midp.base.limits import meters
from midp.base.terminal import printable
from midp.base.tracebacks import JAVA_FILE
from midp.io.utf16 import join_surrogates, units
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.phone import Phone

_MANIFEST = "META-INF/MANIFEST.MF"
_COMMON_MEMBER_NAMES = {
    "<init>", "<clinit>", "this$0", "startApp", "pauseApp", "destroyApp", "paint", "run",
    "keyPressed", "keyReleased", "keyRepeated", "showNotify", "hideNotify", "commandAction",
}  # fmt: skip
"""These are too common to identify a game."""

_REFERENCE_LOCAL = re.compile(r"a\d+")


class JarSuite(Suite):
    """A JAR, whose classes a `Machine` runs. Its `jad`'s attributes win over the manifest's."""

    _machine: Machine
    _is_loaded = False

    def __init__(self, path: Path, encoding: str | None, jad: Jad | None = None) -> None:
        in_jad = jad.attributes if jad else {}
        self.path = path
        self._archive = archive = Archive(path, encoding)
        self._any_case = {name.lower(): name for name in sorted(archive, reverse=True)}
        warnings = list(jad.warnings) if jad else []
        self._warn: Callable[[str], None] = warnings.append
        manifest = self.read(_MANIFEST, any_case=True) or b""
        source = f"the manifest of {path}"
        in_manifest = with_composed_names(
            parse_descriptor(
                manifest, source, encoding or "latin-1", skip_junk=True, warn=self._warn
            )
        )
        super().__init__(path, in_manifest | in_jad, [manifest, jad.data if jad else b""])
        self.warnings = warnings
        self._warn = lambda message: None
        self.opened_as = jad.path if jad else path
        self.hierarchy = Hierarchy(self._class_path())
        """Its classes, resolved against every API package. `load` narrows that to the device's."""
        self.entries = self._find_midlets(in_manifest, in_jad)
        if len(self.entries) == 1:
            self.midlet_class()
        self._cleanup = ExitStack()

    @property
    def files(self) -> list[str]:
        """The path of each file in the JAR."""
        return self._archive.names

    def _class_path(self) -> ClassPath:
        files = (name for name in self._archive if name.endswith(".class") and not is_sidecar(name))
        names = (units(name.removesuffix(".class")) for name in files)
        return ClassPath(names, self._read_class)

    def _find_midlets(
        self, in_manifest: dict[str, str], in_jad: dict[str, str]
    ) -> list[MidletEntry]:
        """The MIDlets that the descriptors name, corrected from the classes if they are wrong."""
        named = named_midlets(in_manifest | in_jad)
        mistake = mistake_in(named[0], self.hierarchy) if named else None
        if named and not mistake:
            return named
        found = named_midlets(in_manifest)
        if len(named) > len(found) or not found or mistake_in(found[0], self.hierarchy):
            attributes = (*in_manifest.items(), *in_jad.items())
            hints = (parse_entry(v) for key, v in attributes if re.fullmatch(r"MIDlet-\d+", key))
            found = corrected(named, hints, self.hierarchy)
        if not found:
            raise BadInput(self._why_no_midlet(mistake))
        if mistake and found != named:
            classes = ", ".join(dotted(each.class_name) for each in found)
            self.warnings.append(f"{self.opened_as.name} {mistake}; its MIDlets are: {classes}")
        return found

    def _why_no_midlet(self, mistake: str | None) -> str:
        """The message for an archive in which no MIDlet was found, with the likeliest cause."""
        files = [name for name in self._archive.names if not is_sidecar(name)]
        if jars := [name for name in files if name.lower().endswith(".jar")]:
            inside = printable(", ".join(jars[:5]))
            return f"{self.path} is an archive that holds {inside}: unpack it, and run the JAR"
        for name in files:
            if name.upper().endswith(f"/{_MANIFEST}"):
                folder = printable(name[: -len(_MANIFEST)])
                return f"{self.path} has its files inside {folder}: pack that folder's contents"
        # A damaged class may be the MIDlet, unless its outline shows that it is not.
        for name in self.hierarchy.files.names:
            maybe = self.hierarchy.is_subtype(name, MIDLET) or not self.hierarchy.files.outline(
                name
            )
            if maybe and self.hierarchy.fault(name):
                return self._unloadable(name)
        if mistake:
            return f"{self.opened_as} {mistake}, and no other class is a MIDlet"
        return f"{self.path} is not a MIDlet suite: no class in it extends MIDlet"

    def _unloadable(self, name: str) -> str:
        return f"{self.path}: {printable(name)}.class is corrupt: {self.hierarchy.fault(name)}"

    def midlet_class(self) -> str:
        """The chosen MIDlet's name in class files. Raises BadInput if it is wrong or damaged."""
        if mistake := mistake_in(self.entry, self.hierarchy):
            raise BadInput(f"{self.opened_as} {mistake}")
        name = class_of(self.entry, self.hierarchy)
        if (missing := self.hierarchy.missing_from(name)) and self.hierarchy.fault(missing):
            raise BadInput(self._unloadable(missing))
        return name

    def _read_class(self, name: str) -> bytes:
        try:
            return self._archive.read(f"{join_surrogates(name)}.class") or b""
        except DamagedEntry as error:
            raise BadClass(str(error)) from None

    def code(self) -> Code:
        midlets = [entry.simple_name for entry in self.entries]
        return Code("java", midlets, digest(self._archive.data), self._identifying_strings)

    def _identifying_strings(self) -> Iterator[bytes]:
        """Strings and unobfuscated names, by which saves recognise another version of the game."""
        yield from (name.encode(errors="replace") for name in self._archive.names if len(name) > 8)
        for outline in self.hierarchy.files.outlines():
            names = (name for name in outline.members if len(name) > 2)
            names = (name for name in names if name not in _COMMON_MEMBER_NAMES)
            yield from (text.encode(errors="replace") for text in (*names, *outline.strings()))

    def _digest(self, kind: ReadKind, name: str) -> str:
        return self._classes_digest if kind == "classes" else super()._digest(kind, name)

    @cached_property
    def _classes_digest(self) -> str:
        classes = sorted(name for name in self._archive.names if name.endswith(".class"))
        return json_digest([(name, self._file_digest(name)) for name in classes])

    def _file_digest(self, path: str) -> str:
        try:
            return digest(self._archive.read(path) or b"")
        except DamagedEntry:
            return ""

    def read(self, path: str, any_case: bool) -> bytes | None:
        """A file of the JAR. A damaged one counts as missing, as it does on a phone."""
        path = join_surrogates(path)
        path = self._any_case.get(path.lower(), path) if any_case else path
        try:
            return self._archive.read(path)
        except DamagedEntry as error:
            self._warn(f"{printable(path)} in {self.path.name} cannot be read: {error}")
            return None

    def unreadable(self) -> Iterator[tuple[str, str]]:
        """Each damaged file that is not a class, with the cause."""
        for name in self._archive.names:
            if not (name.endswith(".class") or is_sidecar(name)):
                try:
                    self._archive.read(name)
                except DamagedEntry as error:
                    yield name, str(error)

    def load(self, phone: Phone) -> type:
        self._note("classes", "")
        self.prepare(phone)
        name = self.midlet_class()
        for warning in self.warnings:
            phone.warn_once(warning)
        phone.uncaught = UncaughtLog(phone)
        phone.service(LifeCycle).survives_exceptions = True
        self.adopt(phone, Machine(phone, self.hierarchy, str(self.path), name))
        return self.find_class(name.replace("/", "."))

    def loaded_state(self) -> Machine | None:
        return self._machine if self._is_loaded else None

    def prepare(self, phone: Phone) -> None:
        api = Api(phone.apis, phone.missing_classes)
        self.hierarchy = Hierarchy(self.hierarchy.files.with_api(api))
        self._warn = phone.warn_once
        self._cleanup.enter_context(recursion_limit.at_least(recursion_limit.CALLS))

    def adopt(self, phone: Phone, state: Machine) -> None:
        self._machine, self._is_loaded = state, True
        meters[phone] = state.count_allocation
        self._cleanup.callback(meters.pop, phone)

    def syntax_tree(self, filename: str, line: int) -> ast.Module | None:
        return self._machine.loader.names.syntax_tree(filename)

    def shared_cells(self) -> dict[str, CellType]:
        costs = self._machine.loader.costs
        return {COUNTER: cast(CellType, costs.counter)} if costs else {}

    def find_class(self, name: str) -> type:
        return self._machine.find_class(name)

    def instantiate(self, cls: type) -> Any:
        return self._machine.instantiate(cls)

    def statics(self) -> Iterable[object]:
        return self._machine.loader.statics() if self._is_loaded else ()

    def owns(self, code: Any) -> bool:
        return hasattr(code, "_jvm_name")

    def own_variables(
        self, frame: FrameType, variables: Mapping[str, object]
    ) -> Iterable[object] | None:
        if not frame.f_code.co_filename.startswith(JAVA_FILE):
            return None
        # The translator's temporaries may still refer to what the Java code has dropped.
        return (value for name, value in variables.items() if _REFERENCE_LOCAL.fullmatch(name))

    def close(self) -> None:
        self._cleanup.close()
