"""The instructions that move values among the locals and the operand stack, and take locks."""

from collections.abc import Callable

from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import PURE, RANGES, SMALL, THROWS, typed


def local(kind: str, slot: int) -> str:
    """A slot has a variable for each kind, so that no number is ever read as a reference."""
    return f"{kind.lower()}{slot}"


def load(frame: OperandStack, kind: str, slot: int) -> None:
    name = local(kind, slot)
    value = frame.uninitialized_locals.get(name) or typed(name, kind, simple=True)
    if name in frame.ranges:
        value.low, value.high = frame.ranges[name]
    frame.push(value)


def store(frame: OperandStack, kind: str, slot: int) -> None:
    name = local(kind, slot)
    if kind == "A" and frame.peek().uninitialized:
        frame.uninitialized_locals[name] = frame.stack.pop()
        return
    frame.uninitialized_locals.pop(name, None)
    value = frame.pop(kind)
    frame.emit(f"{name} = {value.code}", value.effect, assigns=name)
    if kind == "I":
        frame.ranges[name] = value.low, value.high


def increment(frame: OperandStack, slot: int, step: int) -> None:
    name = local("I", slot)
    frame.emit(f"{name} += {step}", PURE, assigns=name)
    low, high = frame.ranges.pop(name, RANGES["I"])
    if RANGES["I"][0] <= low + step and high + step <= RANGES["I"][1]:
        frame.ranges[name] = low + step, high + step
        return
    beyond = f"> {SMALL}" if step > 0 else f"< {-SMALL}"
    frame.emit(f"if {name} {beyond}: {name} = wrap_I({name})", PURE)


def pop(frame: OperandStack, words: int) -> None:
    count = frame.count(words)
    dropped = frame.stack[-count:]
    del frame.stack[-count:]
    for value in dropped:
        if value.effect >= THROWS:
            frame.emit(value.test or value.code)


def dup(frame: OperandStack, words: int, under: int) -> None:
    count = frame.count(words)
    depth = count + frame.count(under, skip=count)
    frame.hold(count, wrap=True)
    frame.stack[-depth:-depth] = frame.stack[-count:-1]
    frame.stack.insert(-depth, frame.peek())
    frame.push(frame.stack.pop())


def swap(frame: OperandStack) -> None:
    frame.count(1, skip=frame.count(1))
    frame.hold(1)
    frame.stack.insert(-1, frame.stack.pop())


def monitor(frame: OperandStack, verb: str) -> None:
    frame.hold(1, wrap=True)
    target = frame.pop("A").code
    if verb == "enter":
        frame.emit(f"if {target} is None: null()")
    frame.unlocks |= verb == "leave"
    frame.emit(f"{verb}({target})", PURE)


OPERATIONS: dict[str, Callable[..., None]] = {
    "nop": lambda frame: None,
    **{each.__name__: each for each in (load, store, increment, pop, dup, swap, monitor)},
}
