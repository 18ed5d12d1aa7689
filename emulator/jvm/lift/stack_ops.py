"""Lifts the instructions that move values between locals and the stack, and that use monitors."""

from collections.abc import Callable

from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import PURE, RANGES, SMALL, THROWS, typed


def local(kind: str, slot: int) -> str:
    """The name of a local variable, such as `i2`.

    A slot has one variable for each kind, so that no number can ever be read as a reference.
    """
    return f"{kind.lower()}{slot}"


def load(stack: OperandStack, kind: str, slot: int) -> None:
    name = local(kind, slot)
    value = stack.uninitialized_locals.get(name) or typed(name, kind, simple=True)
    if name in stack.ranges:
        value.low, value.high = stack.ranges[name]
    stack.push(value)


def store(stack: OperandStack, kind: str, slot: int) -> None:
    name = local(kind, slot)
    if kind == "A" and stack.peek().uninitialized:
        stack.uninitialized_locals[name] = stack.values.pop()
        return
    stack.uninitialized_locals.pop(name, None)
    value = stack.pop(kind)
    stack.emit(f"{name} = {value.code}", value.effect, assigns=name)
    if kind in "IJ":
        stack.ranges[name] = value.low, value.high


def increment(stack: OperandStack, slot: int, step: int) -> None:
    """Lift `iinc`. Unless the local's range rules out an overflow, a second line wraps it."""
    name = local("I", slot)
    stack.emit(f"{name} += {step}", PURE, assigns=name)
    low, high = stack.ranges.pop(name, RANGES["I"])
    if RANGES["I"][0] <= low + step and high + step <= RANGES["I"][1]:
        stack.ranges[name] = low + step, high + step
        return
    beyond = f"> {SMALL}" if step > 0 else f"< {-SMALL}"
    stack.emit(f"if {name} {beyond}: {name} = wrap_I({name})", PURE)


def pop(stack: OperandStack, words: int) -> None:
    """Lift `pop` and `pop2`. A dropped expression still runs if it may throw or act."""
    count = stack.count_values(words)
    dropped = stack.values[-count:]
    del stack.values[-count:]
    for value in dropped:
        if value.effect >= THROWS:
            stack.emit(value.test or value.code)


def dup(stack: OperandStack, words: int, under: int) -> None:
    """Lift any `dup`: copy the top `words` words, and insert the copy beneath `under` more."""
    count = stack.count_values(words)
    depth = count + stack.count_values(under, skip=count)
    stack.make_simple(count, wrap=True)
    stack.values[-depth:-depth] = stack.values[-count:-1]
    stack.values.insert(-depth, stack.peek())
    stack.push(stack.values.pop())  # For its check of the depth.


def swap(stack: OperandStack) -> None:
    stack.count_values(1, skip=stack.count_values(1))  # It refuses a long or a double.
    stack.make_simple(1)
    stack.values.insert(-1, stack.values.pop())


def monitor(stack: OperandStack, verb: str) -> None:
    """Lift `monitorenter` or `monitorexit`, whose `verb` is the helper `enter` or `leave`."""
    stack.make_simple(1, wrap=True)
    target = stack.pop("A").code
    if verb == "enter":
        stack.emit(f"if {target} is None: throw_null()")
    stack.unlocks |= verb == "leave"
    stack.emit(f"{verb}({target})", PURE)


OPERATIONS: dict[str, Callable[..., None]] = {
    "nop": lambda stack: None,
    **{each.__name__: each for each in (load, store, increment, pop, dup, swap, monitor)},
}
