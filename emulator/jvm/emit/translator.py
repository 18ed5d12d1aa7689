"""Takes one method from bytecode to a Python function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from emulator.jvm.classfile.descriptors import kind_of, split_method
from emulator.jvm.classfile.reader import STATIC, SYNCHRONIZED, ClassFile, Member
from emulator.jvm.emit.structure import CannotStructure
from emulator.jvm.emit.writer import SourceWriter
from emulator.jvm.ir.blocks import Block, SourceLine, join_conditions, landing
from emulator.jvm.lift.lifter import Lifter
from emulator.jvm.lift.metering import COUNTER
from emulator.jvm.lift.stack_ops import local
from emulator.jvm.link.loader import ClassLoader
from emulator.jvm.runtime.exceptions import CodeMap
from midp.base.objects import Class
from midp.base.tracebacks import JAVA_FILE

Form = Callable[[SourceWriter, dict[int, Block], int], None]
"""A way of writing the body: `SourceWriter.nested` or `SourceWriter.dispatched`."""


@dataclass
class Translation:
    """A translated method. Only listings use the source."""

    source: str
    function: Callable[..., Any]


def translate(loader: ClassLoader, file: ClassFile, method: Member) -> Translation:
    """Lift, structure, write and compile a method. Raises BadClass if its code is not valid."""
    lifter = Lifter(loader, file, method)
    blocks = lifter.lift()
    join_conditions(blocks)
    code_map = CodeMap(file, method)
    for start, end, target, catches in method.handlers:
        if landing(target) in blocks:
            test = loader.hierarchy.type_test(catches) if catches else None
            code_map.handlers.append((start, end, landing(target), test))
    map_name = loader.names.constant(code_map, "this method's exception table")
    head, tail = _prologue_and_epilogue(loader, file, method, lifter.assigned_globals)
    if shares_counter := loader.costs is not None and lifter.charges_time:
        head.insert(1, SourceLine(f"    nonlocal {COUNTER}", -1))

    def build(form: Form) -> Translation:
        writer = SourceWriter(map_name)
        form(writer, blocks, 2 if tail else 1)
        lines = [*head, *writer.lines, *tail]
        code_map.pcs = [line.pc for line in lines]
        source = "\n".join(line.code for line in lines)
        filename = f"{JAVA_FILE}{map_name}>"
        if shares_counter:
            assert loader.costs is not None
            cell = loader.costs.counter
            return Translation(source, loader.names.define_closure(source, filename, COUNTER, cell))
        return Translation(source, loader.names.define(source, filename))

    try:
        return build(SourceWriter.nested)
    except (CannotStructure, SyntaxError, RecursionError, MemoryError):
        # The last three are how CPython refuses deep nesting.
        return build(SourceWriter.dispatched)


def _prologue_and_epilogue(
    loader: ClassLoader, file: ClassFile, method: Member, assigned: list[str]
) -> tuple[list[SourceLine], list[SourceLine]]:
    """The lines that go before the body and after it.

    They are the `def`, a `global` for the static fields in `assigned`, and for a synchronized
    method the `try` and `finally` that hold its lock.
    """
    kinds = [kind_of(each) for each in split_method(method.descriptor)[0]]
    parameters, slot = [], 0
    for kind in kinds if method.flags & STATIC else ["A", *kinds]:
        parameters.append(local(kind, slot))
        slot += 2 if kind in "JD" else 1
    head = [f"def {loader.function(file, method)}({', '.join(parameters)}):"]
    tail = []
    if assigned:
        head.append(f"    global {', '.join(assigned)}")
    if method.flags & SYNCHRONIZED:
        lock = "a0"
        if method.flags & STATIC:
            lock = loader.names.constant(Class.of(loader.python_class(file.name)), "this class")
        head += [f"    enter(lock := {lock})", "    try:"]
        tail = ["    finally:", "        leave(lock)"]
    return [SourceLine(code, -1) for code in head], [SourceLine(code, -1) for code in tail]
