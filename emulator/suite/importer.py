"""Imports a MIDlet's files afresh, into a package that is private to one launch."""

import ast
import builtins
import itertools
import os
import sys
import traceback
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from emulator.host.debugger import in_debugger
from emulator.host.file_formats import refuse_utf16
from emulator.suite import instrument
from emulator.suite.java_rules import helpers
from emulator.suite.java_rules.late_imports import LateImports
from emulator.suite.loose_files import read_file
from emulator.suite.seeded_random import seeded_random
from emulator.suite.sources import locate
from midp.base.api_packages import OPTIONAL
from midp.base.errors import Throwable
from midp.base.objects import PRIVATE_PACKAGE
from midp.base.python_errors import as_java
from midp.base.tracebacks import format_exception, summary
from midp.runtime.caller import OWNER
from midp.runtime.phone import Phone
from midp.runtime.profile import Speed
from midp.runtime.scheduler import Killed

_numbers = itertools.count(1)


class AbsentApi(ModuleNotFoundError):
    """A MIDlet has imported an optional API package that its handset does not have."""


class Importer:
    """An import finder and loader for the modules under `root`.

    `main` is the file that was launched, which is found even if its name is not a valid module
    name. `on_source` is called with each file that is loaded and its content, or with None for the
    content of a module that was wanted and is missing. With `java`, the code follows `java_rules`.
    """

    def __init__(
        self,
        root: Path,
        phone: Phone,
        on_source: Callable[[Path, bytes | None], None],
        main: Path | None = None,
        java: bool = False,
    ) -> None:
        self._java = java
        self._late_imports = LateImports()
        self._on_source = on_source
        self.package = new_package_name()
        self._root = root
        self._main = main
        self._phone = phone
        self._random = seeded_random(phone.start_millis)
        self._outlines: dict[str, bytes] = {}
        self._swallowed: set[tuple[str, int]] = set()
        self._builtins = {
            **vars(builtins),
            "__import__": self._import,
            OWNER: phone,
            **instrument.metering_builtins(phone),
            instrument.CAUGHT: self._caught,
            **(helpers.BUILTINS | self._late_imports.builtins if java else {}),
        }
        sys.meta_path.insert(0, self)

    def reopen(self, modules: Iterable[ModuleType]) -> None:
        """Put a copy that came from a checkpoint to use, with the modules that it had loaded."""
        sys.meta_path.insert(0, self)
        sys.modules.update({module.__name__: module for module in modules})

    def syntax_tree(self, filename: str, line: int) -> ast.Module | None:
        """A tree of the code at a line, or None if the file is not one of these modules."""
        outline = self._outlines.get(filename)
        return None if outline is None else instrument.tree_around(outline, line, *self._options)

    @property
    def _options(self) -> tuple[Speed | None, bool, bool]:
        costs = self._phone.costs
        return costs.speed if costs else None, self._phone.strict, self._java

    def close(self) -> None:
        """Forget every module that was loaded."""
        sys.meta_path.remove(self)
        for name in [name for name in sys.modules if self.owns(name)]:
            del sys.modules[name]
        # An annotation such as `Optional[Hero]` is cached, and would keep the whole phone alive.
        for clear in getattr(typing, "_cleanups", ()):
            clear()

    def owns(self, module: str) -> bool:
        """Whether a name in `sys.modules` is one of this launch's modules."""
        return module.partition(".")[0] == self.package

    def load(self, name: str) -> ModuleType | None:
        """Import the module with this dotted name below the root, or return None."""
        if self._locate(name.split(".")) is None:
            return None
        # Not import_module, whose frame would pass for the author's in a traceback.
        builtins.__import__(f"{self.package}.{name}")
        return sys.modules[f"{self.package}.{name}"]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        place = self._locate(name.split(".")[1:]) if self.owns(name) else None
        if place is None:
            return None
        file = place / "__init__.py" if place.is_dir() else place
        spec = ModuleSpec(name, self, origin=str(file), is_package=place.is_dir())  # type: ignore[arg-type]
        # Do not run an __init__.py beside a single-file MIDlet: it belongs to some other package.
        spec.has_location = file.is_file() and not (self._main and place == self._root)
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if filename := getattr(module, "__file__", None):
            source = read_file(Path(filename))
            self._on_source(Path(filename), source)
            refuse_utf16(source, filename)
            code, advice, outline = instrument.compile_midlet(source, filename, *self._options)
            self._outlines[filename] = outline
            for message in advice:
                self._phone.warn_once(message)
            vars(module)["__builtins__"] = self._builtins
            with self._late_imports.loading():
                exec(code, vars(module))

    def _locate(self, parts: Sequence[str]) -> Path | None:
        if self._main and list(parts) == [module_name(self._main)]:
            return self._main
        return locate(self._root, parts)

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """`__import__` for the MIDlet's code, which looks among the MIDlet's own files first."""
        top = name.partition(".")[0]
        if top == "midp" and not level:
            self._check_api([name, *(f"{name}.{each}" for each in fromlist or ())])
        try:
            if level or top in ("midp", "emulator") or self._locate([top]) is None:
                if name == "random" and not level:
                    return self._random
                return builtins.__import__(name, globals, locals, fromlist or (), level)
            module = builtins.__import__(f"{self.package}.{name}", globals, locals, fromlist or ())
        except ModuleNotFoundError as error:
            missing = (error.name or name).removeprefix(f"{self.package}.")
            self._on_source(self._root / f"{missing.replace('.', '/')}.py", None)
            raise
        return module if fromlist else sys.modules[f"{self.package}.{top}"]

    def _check_api(self, modules: list[str]) -> None:
        """Refuse to import an optional API package that this handset does not have."""
        for name, package in OPTIONAL.items():
            exporters = tuple(f"{each}." for each in package.modules.values())
            for module in () if name in self._phone.apis else modules:
                if f"{module}.".startswith(exporters):
                    raise AbsentApi(
                        f"the {self._phone.profile.name} does not have {package.title}: choose"
                        f' another device, put +{name} after its name, or add "{name}" to apis in'
                        " its device.toml",
                        name=module,
                    )

    def _caught(self, swallows: bool) -> None:
        """Called first in each catch-all `except`. `swallows` means that it has no `raise`.

        An exception that must end the thread is raised again. One that looks like a slip in the
        author's code, and would vanish, gets a warning.
        """
        error = sys.exception()
        if error and self._java:
            error = as_java(error)
        if isinstance(error, Killed | KeyboardInterrupt):
            raise error
        if error and in_debugger(traceback.walk_tb(error.__traceback__)):
            raise error  # The user typed `q`.
        slip = isinstance(error, NameError | TypeError | AttributeError)
        if swallows and error and slip and not isinstance(error, Throwable):
            handler = sys._getframe(1)
            place = (os.path.basename(handler.f_code.co_filename), handler.f_lineno)
            if place not in self._swallowed:
                self._swallowed.add(place)
                self._phone.warn_once(
                    f"{place[0]}, line {place[1]} swallowed {summary(error)}\n"
                    + format_exception(error)
                )


def new_package_name() -> str:
    return f"{PRIVATE_PACKAGE}{next(_numbers)}"


def module_name(file: Path) -> str:
    return file.stem.replace(".", "_")
