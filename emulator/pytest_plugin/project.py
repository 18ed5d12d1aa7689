"""Lets a project's tests import its modules and use its resources, without launching it.

A project is a folder with a `.jad`. Its tests are in that folder, or in a `tests` folder in it.
"""

import functools
import importlib
import itertools
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

_TEST_FOLDERS = ("test", "tests")
_numbers = itertools.count(1)


def project_of(folder: Path) -> Path | None:
    """The project that a folder of tests belongs to, if any."""
    above_tests = (each.parent for each in (folder, *folder.parents) if each.name in _TEST_FOLDERS)
    return next((each for each in (folder, *above_tests) if any(each.glob("*.jad"))), None)


def _java_loader(root: Path) -> Loader | None:
    """The loader for a project whose descriptor asks for Java's rules."""
    from emulator.errors import BadInput
    from emulator.suite import java_rules
    from emulator.suite.descriptor import read_jad
    from emulator.suite.java_rules.plain_loader import PlainLoader

    for path in root.glob("*.jad"):
        with suppress(BadInput, OSError):  # A launch reports what is wrong with it.
            if java_rules.asked_for(read_jad(path, None)):
                return PlainLoader()
    return None


class Project:
    """An import finder and loader, by which `import rules` gives the project's rules.py.

    Adding the folder to `sys.path` would not do: relative imports would fail, and a file such as
    `select.py` would hide Python's own. So the modules live in a private package, as they do in a
    launch, and each plain name is only another key for one of them in `sys.modules`.
    """

    def __init__(self, root: Path) -> None:
        from midp.base.objects import PRIVATE_PACKAGE

        self.root = root
        self._package = ModuleSpec(f"{PRIVATE_PACKAGE}test{next(_numbers)}", None, is_package=True)
        self._package.submodule_search_locations = [str(root)]
        self._plain_names: set[str] = set()
        self._java_loader = _java_loader(root)

    def enter(self) -> None:
        """Make this the project that imports and resources come from."""
        from emulator.suite.loose_files import read_resource
        from midp.runtime.program import NothingLaunched

        sys.modules.setdefault(self._package.name, module_from_spec(self._package))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        NothingLaunched.resources = functools.partial(read_resource, self.root)

    def leave(self) -> None:
        """Undo `enter`, so that another project can have modules of the same names."""
        from midp.runtime.program import NothingLaunched

        NothingLaunched.resources = None
        sys.meta_path.remove(self)
        while self._plain_names:
            sys.modules.pop(self._plain_names.pop(), None)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top == self._package.name and self._java_loader:
            spec = PathFinder.find_spec(name, path)
            if spec and spec.has_location:
                spec.loader = self._java_loader
            return spec
        if top in self._plain_names or (name == top and self._has(name)):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        # Not in `exec_module`, where a circular import would be given the empty placeholder.
        self._plain_names.add(spec.name)
        importlib.import_module(f"{self._package.name}.{spec.name}")

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = sys.modules[f"{self._package.name}.{module.__name__}"]

    def _has(self, name: str) -> bool:
        """Whether the project has this top-level module, and nothing else on the path does."""
        own = (self.root / f"{name}.py").is_file() or any((self.root / name).rglob("*.py"))
        if name in _TEST_FOLDERS or not own:
            return False
        elsewhere = [entry for entry in sys.path if Path(entry).resolve() != self.root.resolve()]
        later = sys.meta_path[sys.meta_path.index(PathFinder) + 1 :]
        return not (
            PathFinder.find_spec(name, elsewhere)
            or any(finder.find_spec(name, None) for finder in later)
        )


class Projects:
    """Keeps the right project entered, while one pytest run goes through the tests of several."""

    def __init__(self) -> None:
        self._current: Project | None = None
        self._by_root: dict[Path, Project] = {}
        self._root_of = functools.lru_cache(maxsize=256)(project_of)

    def switch_to(self, folder: Path | None) -> None:
        """Enter the project of a folder of tests, and leave any other."""
        root = folder and self._root_of(folder)
        if root and root not in self._by_root:
            self._by_root[root] = Project(root)
        project = self._by_root[root] if root else None
        if project is not self._current:
            if self._current is not None:
                self._current.leave()
            if project is not None:
                project.enter()
            self._current = project
