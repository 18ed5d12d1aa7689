"""Loads a project's modules by Java's rules with no phone, as its tests import them."""

import ast
import builtins
from importlib.abc import Loader
from pathlib import Path
from types import ModuleType

from emulator.suite.java_rules.helpers import BUILTINS
from emulator.suite.java_rules.late_imports import LateImports
from emulator.suite.java_rules.rewrite import apply_java_rules, compile_by_java_rules


class PlainLoader(Loader):
    def __init__(self) -> None:
        self._late_imports = LateImports()

    def exec_module(self, module: ModuleType) -> None:
        filename = str(module.__file__)
        apply_java_rules(tree := ast.parse(Path(filename).read_bytes(), filename))
        code = compile_by_java_rules(tree, filename)
        vars(module)["__builtins__"] = vars(builtins) | BUILTINS | self._late_imports.builtins
        with self._late_imports.loading():
            exec(code, vars(module))
