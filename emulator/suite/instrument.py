"""Compiles a MIDlet's source, with some statements added.

Its loops count down the phone's meter, which moves the phone clock and lets the scheduler pre-empt
the thread: by a tick, or at the `real` pace as `costs` has it. Each catch-all `except` starts with
a call that keeps it from swallowing the exception that ends a thread. The names that the added code
uses are among the MIDlet's built-ins.
"""

import ast
import functools
from types import CodeType

from emulator.suite import bulk, costs, kept_state
from emulator.suite.advice import advise
from emulator.suite.java_rules.rewrite import apply_java_rules, compile_by_java_rules
from emulator.suite.syntax import LOOPS, prepend
from midp.runtime.meters import CostMeter
from midp.runtime.phone import Phone
from midp.runtime.profile import Speed

CAUGHT = "__midp_caught__"

_NEXT = "__midp_next__"
_TICKS = "__midp_ticks__"
_CATCH_ALL = {"BaseException", "Exception", "Throwable"}


@functools.lru_cache(maxsize=256)
def compile_midlet(
    source: bytes,
    filename: str,
    speed: Speed | None = None,
    strict: bool = False,
    java: bool = False,
) -> tuple[CodeType, tuple[str, ...]]:
    """Compile one module. Returns its code, and any warnings for its author.

    `speed` is for the `real` pace, `strict` for a phone that enforces its heap, and `java` for a
    program that follows `java_rules`.
    """
    tree, advice = _instrumented(source, filename, speed, strict, java)
    if java:
        return compile_by_java_rules(tree, filename), advice
    return compile(tree, filename, "exec", dont_inherit=True), advice


@functools.lru_cache(maxsize=32)
def syntax_tree(
    source: bytes, filename: str, speed: Speed | None, strict: bool, java: bool
) -> ast.Module:
    """The tree that `compile_midlet` compiles. Few are ever wanted, so it keeps none."""
    return _instrumented(source, filename, speed, strict, java)[0]


def _instrumented(
    source: bytes, filename: str, speed: Speed | None, strict: bool, java: bool
) -> tuple[ast.Module, tuple[str, ...]]:
    # Not ast.parse, whose frame would pass for the author's in a traceback.
    tree = compile(source, filename, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    nodes = list(ast.walk(tree))
    advice = tuple(advise(nodes, filename))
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
    kept_state.keep_state(tree)
    return tree, advice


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
