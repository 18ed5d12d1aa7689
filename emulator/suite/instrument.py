"""Compiles a MIDlet's source, with some statements added.

Its loops count down the phone's meter, which moves the phone clock and lets the scheduler pre-empt
the thread: by a tick, or at the `real` pace as `costs` has it. Each catch-all `except` starts with
a call that keeps it from swallowing the exception that ends a thread. The names that the added code
uses are among the MIDlet's built-ins.
"""

import ast
import functools
import marshal
import warnings
from importlib.util import decode_source
from types import CodeType
from typing import Any, NamedTuple

from emulator.suite import bulk, costs, kept_state
from emulator.suite.advice import advise
from emulator.suite.java_rules.rewrite import apply_java_rules, compile_by_java_rules
from emulator.suite.syntax import LOOPS, outermost_functions, prepend
from midp.runtime.meters import CostMeter
from midp.runtime.phone import Phone
from midp.runtime.profile import Speed

CAUGHT = "__midp_caught__"

_NEXT = "__midp_next__"
_TICKS = "__midp_ticks__"
_CATCH_ALL = {"BaseException", "Exception", "Throwable"}


class CompiledModule(NamedTuple):
    """A module's code, any warnings for its author, and what `tree_around` needs."""

    code: CodeType
    advice: tuple[str, ...]
    outline: bytes
    """Its source, and the lines of each function. As bytes, a checkpoint copies it in one step."""


@functools.lru_cache(maxsize=256)
def compile_midlet(
    source: bytes,
    filename: str,
    speed: Speed | None = None,
    strict: bool = False,
    java: bool = False,
) -> CompiledModule:
    """Compile one module.

    `speed` is for the `real` pace, `strict` for a phone that enforces its heap, and `java` for a
    program that follows `java_rules`.
    """
    # Not ast.parse, whose frame would pass for the author's in a traceback.
    tree = compile(source, filename, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    nodes = list(ast.walk(tree))
    advice = tuple(advise(nodes, filename))
    found = [(each.lineno, each.end_lineno, owners) for each, owners in outermost_functions(tree)]
    _instrument(tree, nodes, speed, strict, java)
    if java:
        code = compile_by_java_rules(tree, filename)
    else:
        code = compile(tree, filename, "exec", dont_inherit=True)
    return CompiledModule(code, advice, marshal.dumps((source, found)))


@functools.lru_cache(maxsize=1024)
def tree_around(outline: bytes, line: int, *options: Any) -> ast.Module:
    """What `compile_midlet` compiled of the function that a line is in, inside bare classes.

    A checkpoint wants a few functions, and a whole module would take long enough to be noticed.
    `options` are as for `compile_midlet`.
    """
    source, functions = marshal.loads(outline)
    for first, last, classes in functions:
        if first <= line <= last:
            lines = decode_source(source).split("\n")[first - 1 : last]
            indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
            heads = [f"class {name}:" for name in classes] or ["if True:"] * bool(indent)
            heads = [indent[:depth] + head for depth, head in enumerate(heads)]
            source = "\n".join([*[""] * (first - 1 - len(heads)), *heads, *lines])
            break
    return _tree_of(source, *options)


@functools.lru_cache(maxsize=256)
def _tree_of(source: str | bytes, speed: Speed | None, strict: bool, java: bool) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # They were given when it was first compiled.
        tree = ast.parse(source)
    _instrument(tree, list(ast.walk(tree)), speed, strict, java)
    return tree


def _instrument(
    tree: ast.Module, nodes: list[ast.AST], speed: Speed | None, strict: bool, java: bool
) -> None:
    if speed:
        costs.add_charges(tree, speed)
    if speed or strict:
        bulk.add_bulk_calls(tree)
    if strict:
        bulk.add_heap_checks(tree)
    for node in nodes:
        if isinstance(node, LOOPS) and not speed:
            prepend(node.body, f"if {_NEXT}({_TICKS}): {costs.PREEMPT}()")
        elif isinstance(node, ast.ExceptHandler) and _catches_all(node):
            swallows = not any(isinstance(each, ast.Raise) for each in ast.walk(node))
            prepend(node.body, f"{CAUGHT}({swallows})")
        elif java and isinstance(node, ast.Try) and node.finalbody:
            prepend(node.finalbody, f"{CAUGHT}(False)")  # A JAR's ends without running it too.
    if java:
        apply_java_rules(tree)
    kept_state.keep_state(tree, nodes)


def metering_builtins(phone: Phone) -> dict[str, object]:
    """What the added code needs to take a phone's time, and to count against its heap."""
    names: dict[str, object] = {costs.PREEMPT: phone.scheduler.end_slice}
    if isinstance(meter := phone.scheduler.meter, CostMeter):
        meter.use_plain_counter()
        names |= {costs.COUNTER: meter.counter, costs.SPEND: meter.spend}
    else:
        names |= {_NEXT: next, _TICKS: meter.ticks}
    return names | bulk.BulkWork(phone).builtins() | kept_state.BUILTINS


def _catches_all(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(
        getattr(node, "id", getattr(node, "attr", None)) in _CATCH_ALL
        for node in ast.walk(handler.type)
    )
