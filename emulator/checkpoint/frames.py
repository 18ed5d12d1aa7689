"""Copies the frames of suspended threads and generators, and makes ones that go on from them."""

import ast
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from types import (
    CellType,
    CodeType,
    FrameType,
    FunctionType,
    GeneratorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

from emulator.checkpoint.graph import CannotCheckpoint, Recipe, Stage, at_stage
from emulator.checkpoint.rest import ADDED_VARIABLES, TOOLS, Tools, compile_rest, rest_of
from emulator.checkpoint.sites import Path, Site, Stop, sites_at, tree_of_file
from emulator.suite.base import Suite
from emulator.suite.kept_state import CELLS
from emulator.suite.syntax import called_name
from midp.runtime.reachable import local_variables
from midp.runtime.scheduler import Scheduler, Task

MAX_DEPTH = 200
"""The most frames that a thread may have. Reading more would hold up play."""

_TRANSLATED = "<java"
"""How the file name starts of a JAR's methods, and of the code by which they call the API."""
_UNKNOWN = object()
_MAY_CALL_BACK = {name for cls in (list, dict, set, str) for name in vars(cls)} | {"sub", "reduce"}
"""The methods that may be written in C, and so may stand between a frame and the next."""


@dataclass
class SavedFrame:
    """One call that has yet to return."""

    code: CodeType
    scope: dict[str, Any]
    line: int
    path: Path
    variables: dict[str, object]
    cells: dict[str, CellType]
    """The variables that it shares with other functions."""
    first_argument: object
    constructs: bool = False
    """Whether it is an `__init__` whose caller expects the new object."""


class FrameReader:
    """Copies the frames of one run, or raises CannotCheckpoint."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._inners: list[Any] = []

    def of_thread(self, task: Task) -> list[SavedFrame]:
        """A thread's frames, innermost first. One that has yet to start has none."""
        frame = task.fiber.gr_frame if task.fiber else None
        saved: list[SavedFrame] = []
        while frame is not None:
            if frame.f_code not in _NOT_COPIED:
                if len(saved) == MAX_DEPTH:
                    raise CannotCheckpoint(f"a thread is more than {MAX_DEPTH} calls deep")
                if frame.f_code.co_flags & inspect.CO_GENERATOR:
                    raise CannotCheckpoint(f"the generator {frame.f_code.co_qualname} is running")
                saved.append(self._of_caller(frame, saved[-1] if saved else None))
            frame = frame.f_back
        return saved

    def of_generator(self, generator: Any) -> Recipe:
        frame, state = generator.gi_frame, inspect.getgeneratorstate(generator)
        if state == inspect.GEN_CLOSED:
            return ((_finished_generator,),)
        if state == inspect.GEN_CREATED and not frame.f_code.co_freevars:
            arguments = local_variables(frame)
            return ((_new_generator, frame.f_code, frame.f_globals, *arguments.items()),)
        inner = generator.gi_yieldfrom
        if state != inspect.GEN_SUSPENDED or not isinstance(inner, GeneratorType | None):
            raise CannotCheckpoint(f"the generator {generator.__qualname__} cannot be copied")
        sites = sites_at(
            _tree(self._suite, frame.f_code, frame.f_lineno), frame.f_code, frame.f_lasti, "yield"
        )
        saved = self._saved(frame, local_variables(frame), sites)
        stack: list[Any] = []
        return (
            (_function(self._suite, saved), saved.first_argument, stack),
            (_fill_generator, stack, inner, self._inners, *saved.variables.values()),
            (_start, self._inners),
        )

    def _of_caller(self, frame: FrameType, callee: SavedFrame | None) -> SavedFrame:
        code, variables = frame.f_code, local_variables(frame)
        name = callee.code.co_name if callee else Scheduler.block.__name__
        stop: Stop = "enter" if name == "__enter__" else "call"
        sites = sites_at(_tree(self._suite, code, frame.f_lineno), code, frame.f_lasti, stop)
        if callee and stop == "call":
            scopes = variables, frame.f_globals, frame.f_builtins
            sites = _calling(sites, callee, scopes)
        return self._saved(frame, variables, sites)

    def _saved(self, frame: FrameType, variables: dict[str, Any], sites: list[Site]) -> SavedFrame:
        code = frame.f_code
        try:
            if len(sites) != 1:
                raise CannotCheckpoint("it is not plainly in a call")
            rest = rest_of(_tree(self._suite, code, frame.f_lineno), sites[0].path)
            if getattr(rest.scopes[-1], "name", "<lambda>") != code.co_name:
                raise CannotCheckpoint("it is a comprehension")
            cells = self._cells(code, variables)
            for name in rest.read_again:
                if name in cells or not (name in variables or _is_fixed(frame, name)):
                    raise CannotCheckpoint(f"{name} may have changed since it was read")
            if not all(isinstance(variables.get(name), Iterator) for name in rest.iterators):
                raise CannotCheckpoint("a loop keeps its iterator in no variable")
        except CannotCheckpoint as error:
            raise CannotCheckpoint(f"{code.co_qualname}, line {frame.f_lineno}: {error}") from None
        left_out = {*cells, *ADDED_VARIABLES}
        own = {name: each for name, each in variables.items() if name not in left_out}
        parameters = rest.scopes[-1].args.posonlyargs + rest.scopes[-1].args.args
        first = variables.get(parameters[0].arg) if parameters else None
        return SavedFrame(code, frame.f_globals, frame.f_lineno, sites[0].path, own, cells, first)

    def _cells(self, code: CodeType, variables: dict[str, Any]) -> dict[str, CellType]:
        """The cells that matter, since a frame shows only their values.

        A MIDlet's function holds them in a variable. pymidp's own never assign to one while a
        thread is stopped in them, so for those a copy of the value does as well.
        """
        if code.co_filename.startswith(_TRANSLATED):
            return self._suite.shared_cells() if code.co_freevars else {}
        cells = {}
        if holder := variables.get(CELLS):
            cells = dict(zip(holder.__code__.co_freevars, holder.__closure__ or (), strict=True))
        if "__class__" in variables:
            cells["__class__"] = CellType(variables["__class__"])
        return cells


def _tree(suite: Suite, code: CodeType, line: int) -> ast.Module:
    return suite.syntax_tree(code.co_filename, line) or tree_of_file(code.co_filename)


def _is_fixed(frame: FrameType, name: str) -> bool:
    """Whether a global is one that programs do not assign to."""
    if frame.f_code.co_filename.startswith(_TRANSLATED):
        return not name.startswith("S")  # A static field.
    value = frame.f_globals.get(name, frame.f_builtins.get(name))
    return callable(value) or isinstance(value, ModuleType)


def _calling(sites: list[Site], callee: SavedFrame, scopes: tuple[Any, ...]) -> list[Site]:
    """Those of some calls that return what `callee` does, with no code in C between the two."""
    name = callee.code.co_name
    if name.startswith("__") and name.endswith("__") and name not in ("__init__", "__call__"):
        return []
    calls = [(site, site.node) for site in sites if isinstance(site.node, ast.Call)]
    added = [(site, call) for site, call in calls if called_name(call).startswith("__midp_")]
    for site, call in added:
        if getattr(_resolve(call.func, scopes), "__name__", None) == name:
            return [site]
    found = []
    for site, call in (each for each in calls if each not in added):
        called, target = called_name(call), _resolve(call.func, scopes)
        while isinstance(target, partial | MethodType | staticmethod | classmethod):
            target = target.func if isinstance(target, partial) else target.__func__
        if type(target) is FunctionType:
            direct = True
        elif issubclass(type(target), type):
            made = issubclass(type(callee.first_argument), target)
            direct = name == "__call__" or (name == "__init__" and made)
        elif target is _UNKNOWN:
            with_key = any(each.arg == "key" for each in call.keywords)
            direct = called == name or not (called in _MAY_CALL_BACK or with_key)
        else:
            direct = name == "__call__" or called == "__call__" or called == name == "__init__"
        if direct:
            found.append(site)
            callee.constructs = name == "__init__" != called and type(target) is not FunctionType
    return found


def _resolve(node: ast.expr, scopes: tuple[Any, ...]) -> Any:
    """The value of `a` or `a.b.c`, if it can be found without running the program's code."""
    if isinstance(node, ast.Name):
        return next((each[node.id] for each in scopes if node.id in each), _UNKNOWN)
    if not isinstance(node, ast.Attribute) or (owner := _resolve(node.value, scopes)) is _UNKNOWN:
        return _UNKNOWN
    found = inspect.getattr_static(owner, node.attr, _UNKNOWN)
    if type(found) is MemberDescriptorType:
        try:
            return found.__get__(owner)
        except (AttributeError, TypeError):
            return _UNKNOWN
    return _UNKNOWN if type(found) is property or found is None else found


def resume_thread(suite: Suite, scheduler: Scheduler, task: Task, frames: list[SavedFrame]) -> None:
    """Give a copied thread its frames. It is left blocked as it was."""
    if not frames:
        scheduler.prepare(task)
        return
    stack: list[Any] = [scheduler, _suspend]
    for frame in frames:
        stack += tuple(frame.variables.values()), frame.first_argument, _function(suite, frame)
        if frame.constructs:
            stack += frame.first_argument, _construct
    scheduler.restore(task, partial(_enter, stack))


def _function(suite: Suite, frame: SavedFrame) -> Callable[..., Any]:
    code, names = frame.code, (tuple(frame.variables), tuple(frame.cells))
    rest = compile_rest(_tree(suite, code, frame.line), frame.path, code, code.co_filename, *names)
    cells = frame.cells | {TOOLS: CellType(Tools)}
    closure = tuple(cells.get(name) or CellType() for name in rest.co_freevars)
    return FunctionType(rest, frame.scope, closure=closure)


def _enter(stack: list[Any]) -> None:
    stack.pop()(stack.pop(), stack)


def _construct(made: object, stack: list[Any]) -> object:
    stack.pop()(stack.pop(), stack)
    return made


def _suspend(scheduler: Scheduler, stack: list[Any]) -> None:
    scheduler.suspend()


_NOT_COPIED = {
    each.__code__ for each in (_enter, _construct, _suspend, Scheduler.block, Scheduler.suspend)
}
"""`resume_thread` makes these frames itself. `block` has nothing left to do once it is resumed."""


def _new_generator(code: CodeType, scope: dict[str, Any], *arguments: tuple[str, Any]) -> Any:
    """A generator that has yet to start. Its parameters are made plain, to be given in order."""
    values = dict(arguments)
    plain = code.co_flags & ~(inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)
    code = code.replace(co_argcount=len(values), co_kwonlyargcount=0, co_flags=plain)
    return FunctionType(code, scope)(*map(values.get, code.co_varnames[: len(values)]))


def _finished_generator() -> Any:
    generator = (each for each in range(0))
    generator.close()
    return generator


def _fill_generator(
    generator: Any, stack: list[Any], inner: Any, inners: Any, *values: Any
) -> None:
    """`inner` is the generator that it yields from, if any. `inners` collects all such."""
    stack[:] = inner, values
    inners.append(inner)


@at_stage(Stage.LAST)
def _start(generator: Any, inners: list[Any]) -> None:
    """Run a generator to the `yield` at which it had stopped, unless an outer one will do that."""
    if generator not in inners:
        next(generator)
