"""MIDlets written in Python: a file, a folder with a descriptor, or an imported class."""

import ast
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import FrameType
from typing import Any

from emulator.errors import BadInput
from emulator.host.digest import json_digest
from emulator.host.file_names import as_text
from emulator.jvm.api import Api
from emulator.jvm.runtime import recursion_limit
from emulator.suite import java_rules
from emulator.suite.base import Code, FolderSuite, Read, ReadKind
from emulator.suite.descriptor import Jad, entries
from emulator.suite.importer import Importer, module_name
from emulator.suite.java_rules import reflection
from emulator.suite.loose_files import read_file
from emulator.suite.sources import describe, source_digest, source_of_class
from emulator.suite.uncaught import UncaughtLog
from midp.base.errors import ClassNotFoundException
from midp.base.python_errors import as_java
from midp.lang import initialize
from midp.midlet import MIDlet
from midp.runtime.footprint import variables_of
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.phone import Phone, current

_HOST_INPUT = re.compile(
    rb"(?<![\w.])open\(|\.read_(text|bytes)\(|seed\(.*time"
    rb"|urandom|import (secrets|uuid)|SystemRandom"
)
"""Matches source that may read the computer's files or randomness, and so may not replay."""


def _is_midlet(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, MIDlet) and value is not MIDlet


class _PythonSuite(FolderSuite):
    """What the three kinds of Python suite share."""

    def find_class(self, name: str) -> type:
        phone = current()
        found = Api(phone.apis, phone.missing_classes).python_class(name) or self._own_class(name)
        if not isinstance(found, type):
            raise ClassNotFoundException(name)
        return found

    def _own_class(self, name: str) -> object:
        """What the MIDlet's own code has under a Java class name, or None."""
        raise NotImplementedError

    def _owns_module(self, name: str) -> bool:
        raise NotImplementedError

    def statics(self) -> Iterable[object]:
        return (value for module in self.modules() for value in variables_of(module))

    def owns(self, code: Any) -> bool:
        return self._owns_module(str(code.__module__))

    def own_variables(
        self, frame: FrameType, variables: Mapping[str, object]
    ) -> Iterable[object] | None:
        if not self._owns_module(str(frame.f_globals.get("__name__"))):
            return None
        # The variables of top-level code are among the statics.
        if not frame.f_code.co_flags & CO_OPTIMIZED:
            return ()
        return (value for name, value in variables.items() if not name.startswith("__midp_"))

    def _digest(self, kind: ReadKind, name: str) -> str:
        if kind != "module":
            return super()._digest(kind, name)
        # The name may come from a recording, so use `read`, which cannot leave the folder.
        source = self.read(name, any_case=False) if name else read_file(self.path)
        return "" if source is None else source_digest(source)

    def _note_source(self, file: Path, source: bytes | None) -> None:
        """Report that a module was read. The launched file gets no name, so it may be renamed."""
        name = "" if file == self.path else as_text(file.relative_to(self.path.parent).as_posix())
        self.on_read(Read("module", name, "" if source is None else source_digest(source)))
        self.reads_host |= bool(source and _HOST_INPUT.search(source))


class ClassSuite(_PythonSuite):
    """A MIDlet class that the caller has imported.

    Its class variables last from one launch to the next, and its loops take no phone time.
    """

    def __init__(self, cls: type) -> None:
        if not _is_midlet(cls):
            raise BadInput(f"{cls.__name__} is not a subclass of midp.midlet.MIDlet")
        self._cls = cls
        self._module = sys.modules.get(cls.__module__)
        file = getattr(self._module, "__file__", None) or cls.__name__
        super().__init__(Path(file).absolute(), {"MIDlet-Name": cls.__name__})
        self.keeps_saves = getattr(cls, "_midp_keeps_saves", True)

    @property
    def place(self) -> str:
        return f"{super().place}::{self._cls.__name__}"

    def load(self, phone: Phone) -> type:
        return self._cls

    def code(self) -> Code:
        # Its module may be a test, with many MIDlets and imports that say nothing of this one.
        code = describe(self.path.parent, [self.path], [self.name], follow_imports=False)
        return code._replace(digest=json_digest([code.digest, self.name]))

    def _own_class(self, name: str) -> object:
        return getattr(self._module, name, None)

    def _owns_module(self, name: str) -> bool:
        package = self._cls.__module__.rpartition(".")[0]
        return name == self._cls.__module__ or (bool(package) and name.startswith(f"{package}."))

    def statics(self) -> Iterable[object]:
        return [self._cls]  # The rest of its module may be a test's.


class _SourceSuite(_PythonSuite):
    """A suite whose source files are imported afresh for each launch."""

    _importer: Importer | None = None

    def close(self) -> None:
        if self._importer is not None:
            self._importer.close()
            self._importer = None

    def modules(self) -> list[object]:
        return [sys.modules[name] for name in sorted(filter(self._owns_module, list(sys.modules)))]

    def loaded_state(self) -> Any:
        return self._importer and (self._importer, self.modules(), self.reads_host)

    def adopt(self, phone: Phone, state: Any) -> None:
        importer, modules, self.reads_host = state
        self._importer = importer
        importer.reopen(modules)

    def syntax_tree(self, filename: str, line: int) -> ast.Module | None:
        return self._importer.syntax_tree(filename, line) if self._importer else None

    def _owns_module(self, name: str) -> bool:
        return self._importer is not None and self._importer.owns(name)

    def _own_class(self, name: str) -> object:
        """Find `module.Class`, Java's `pkg.Main` in pkg/Main.py, or a class that is loaded."""
        importer = self._importer
        if importer is None:
            return None
        package, _, simple = name.rpartition(".")
        for module in (name, package):
            if isinstance(found := getattr(importer.load(module), simple, None), type):
                return found
        siblings = (
            getattr(module, simple, None)
            for module_name, module in list(sys.modules.items())
            if importer.owns(module_name) and ".".join(module_name.split(".")[1:-1]) == package
        )
        return next((each for each in siblings if isinstance(each, type)), None)


class FileSuite(_SourceSuite):
    """One `.py` file with one MIDlet."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, {})

    def code(self) -> Code:
        return describe(self.path.parent, [self.path])

    def load(self, phone: Phone) -> type:
        importer = self._importer = Importer(self.path.parent, phone, self._note_source, self.path)
        module = importer.load(module_name(self.path))
        found: list[type] = list(dict.fromkeys(filter(_is_midlet, vars(module).values())))
        found = [cls for cls in found if not any(cls in other.__mro__[1:] for other in found)]
        found = [cls for cls in found if cls.__module__ == vars(module)["__name__"]] or found
        if not found:
            raise BadInput(f"{self.path} has no MIDlet: define a subclass of midp.midlet.MIDlet")
        if len(found) > 1:
            names = ", ".join(cls.__name__ for cls in found)
            raise BadInput(f"{self.path} has several MIDlets ({names}): name one in a .jad")
        return found[0]


class DescribedSuite(_SourceSuite):
    """A folder of modules and resources, and the `.jad` that names its MIDlet."""

    def __init__(self, jad: Jad) -> None:
        super().__init__(jad.path, jad.attributes, [jad.data])
        self.warnings = jad.warnings
        self._java = java_rules.asked_for(jad)
        self._cleanup = ExitStack()
        try:
            self.entries = entries(jad.attributes, str(jad.path))
        except BadInput as error:  # A line that was skipped may be the cause.
            raise BadInput("; ".join([str(error), *jad.warnings[:1]])) from None

    def find_class(self, name: str) -> type:
        if not self._java:
            return super().find_class(name)
        found = reflection.array_class(name, self.find_class) or super().find_class(name)
        initialize(found)
        return found

    def _own_class(self, name: str) -> object:
        if not (self._java and self._importer):
            return super()._own_class(name)
        self._importer.load(name.partition("$")[0])
        return reflection.class_named(name, self.modules()) or super()._own_class(name)

    def instantiate(self, cls: type) -> Any:
        return reflection.instantiate(cls) if self._java else super().instantiate(cls)

    def close(self) -> None:
        super().close()
        self._cleanup.close()

    def code(self) -> Code:
        root = self.path.parent
        mains = (source_of_class(root, entry.class_name) for entry in self.entries)
        return describe(root, filter(None, mains), [entry.simple_name for entry in self.entries])

    def prepare(self, phone: Phone) -> None:
        if self._java:
            self._cleanup.enter_context(recursion_limit.at_least(recursion_limit.CALLS))

    def load(self, phone: Phone) -> type:
        self.prepare(phone)
        for warning in self.warnings:
            phone.warn_once(warning)
        if self._java:
            self._note("attribute", java_rules.ATTRIBUTE)
            phone.java_words = phone.service(LifeCycle).survives_exceptions = True
            phone.uncaught = UncaughtLog(phone, as_java)
        self._importer = Importer(self.path.parent, phone, self._note_source, java=self._java)
        found = self._own_class(self.entry.class_name)
        if not isinstance(found, type) or not _is_midlet(found):
            raise BadInput(
                f"{self.path}: MIDlet-{self.chosen} names {self.entry.class_name}, but no .py file"
                " beside it defines that MIDlet"
            )
        return found
