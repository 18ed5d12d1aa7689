"""MIDlets written in Java: a JAR, and perhaps the descriptor that came with it."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

from emulator.digest import digest, json_digest
from emulator.errors import BadInput
from emulator.jvm import depth
from emulator.jvm.descriptors import MIDLET, BadClass, dotted, printable
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.machine import Machine
from emulator.suite.archive import read_classes, read_jar, unpack
from emulator.suite.base import Code, ReadKind, Suite
from emulator.suite.descriptor import Jad, entries, parse_descriptor
from emulator.suite.uncaught import UncaughtLog
from midp.base.limits import meters
from midp.io.utf16 import whole
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.phone import Phone

_MANIFEST = "META-INF/MANIFEST.MF"
_IN_ANY_MIDLET = {
    "<init>", "<clinit>", "this$0", "startApp", "pauseApp", "destroyApp", "paint", "run",
    "keyPressed", "keyReleased", "keyRepeated", "showNotify", "hideNotify", "commandAction",
}  # fmt: skip


class JarSuite(Suite):
    """The attributes of the `jad`, if there is one, win over the manifest's."""

    _machine: Machine

    def __init__(self, path: Path, encoding: str | None, jad: Jad | None = None) -> None:
        described = jad.attributes if jad else {}
        data = read_jar(path)
        self._jar_digest = digest(data)
        self._files = unpack(data, str(path))
        self._any_case = {name.lower(): name for name in sorted(self._files, reverse=True)}
        manifest = self.read(_MANIFEST, any_case=True)
        if manifest is None and not described:
            raise BadInput(f"{path} is not a MIDlet suite: it has no {_MANIFEST}")
        source = f"the manifest of {path}"
        own = parse_descriptor(manifest or b"", source, encoding or "latin-1", skip_junk=True)
        super().__init__(path, own | described, [manifest or b"", jad.data if jad else b""])
        self.opened_as = jad.path if jad else path
        self.entries = entries(own | described, str(self.opened_as))
        midlets = [entry.class_name.replace(".", "/") for entry in self.entries]
        try:
            self.hierarchy = Hierarchy(read_classes(self._files, midlets, str(path)))
        except BadClass as error:
            raise BadInput(f"{path}: {error}") from None
        self._held = ExitStack()

    def code(self) -> Code:
        midlets = [entry.simple_name for entry in self.entries]
        return Code("java", midlets, self._jar_digest, self._pieces)

    def _pieces(self) -> Iterator[bytes]:
        """Its strings, and the names of its files and members unless an obfuscator made them."""
        yield from (name.encode(errors="replace") for name in self._files if len(name) > 8)
        for file in self.hierarchy.files.values():
            members = (name for name, _ in (*file.fields, *file.methods))
            own = (name for name in members if len(name) > 2 and name not in _IN_ANY_MIDLET)
            yield from (text.encode(errors="replace") for text in (*own, *file.pool.strings()))

    def _digest(self, kind: ReadKind, name: str) -> str:
        return self._classes_digest if kind == "classes" else super()._digest(kind, name)

    @cached_property
    def _classes_digest(self) -> str:
        classes = sorted(name for name in self._files if name.endswith(".class"))
        return json_digest([(name, digest(self._files[name])) for name in classes])

    def read(self, path: str, any_case: bool) -> bytes | None:
        path = whole(path)
        return self._files.get(self._any_case.get(path.lower(), path) if any_case else path)

    def load(self, phone: Phone) -> type:
        self._note("classes", "")
        name = self.entry.class_name.replace(".", "/")
        if name not in self.hierarchy.files:
            fault = f"{self.path} names the MIDlet {dotted(name)}, but has no such class"
            others = (
                each for each in self.hierarchy.files if self.hierarchy.is_subtype(each, MIDLET)
            )
            if other := next(others, None):
                fault += (
                    f"; a JAD with 'MIDlet-1: Game, , {printable(dotted(other))}' would start it"
                )
            raise BadInput(fault)
        if not (self.hierarchy.is_subtype(name, MIDLET) or self.hierarchy.missing_from(name)):
            raise BadInput(f"{self.path} names {dotted(name)}, which is not a MIDlet")
        self._held.enter_context(depth.at_least(depth.CALLS))
        phone.uncaught = UncaughtLog(phone)
        phone.part(LifeCycle).forgiving = True
        self._machine = Machine(phone, self.hierarchy, str(self.path))
        meters[phone] = self._machine.meter
        self._held.callback(meters.pop, phone)
        return self.find_class(name.replace("/", "."))

    def find_class(self, name: str) -> type:
        return self._machine.find_class(name)

    def instantiate(self, cls: type) -> Any:
        return self._machine.instantiate(cls)

    def close(self) -> None:
        self._held.close()
