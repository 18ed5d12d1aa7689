"""Turns the StringBuffer or StringBuilder that a compiler writes for `a + b` back into `a + b`."""

from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.descriptors import kind_of, split_method
from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import ACTS, THROWS, Value

_MAKERS = {"java/lang/StringBuffer": "buffer_of", "java/lang/StringBuilder": "builder_of"}
_EMPTY = '""'
_TEXTS = {
    "I": "str({})",
    "J": "str({})",
    "C": "chr({})",
    "Z": '("true" if {} else "false")',
    "F": "float_text({})",
    "D": "double_text({})",
    "Ljava/lang/String;": "text_of({})",
    "Ljava/lang/Object;": "text_of({})",
}


def fuse(frame: OperandStack, method: ApiMember) -> bool:
    """Carry out a call on the text alone, if the buffer is one that nothing else can see."""
    if method.owner not in _MAKERS:
        return False
    parameters = split_method(method.descriptor)[0]
    if method.name == "<init>":
        plain = parameters in ((), ("Ljava/lang/String;",))
        return plain and _start(frame, len(parameters), method.owner)
    if not frame.peek(len(parameters)).buffered:
        return False
    if method.name == "toString":
        text = frame.stack.pop()
        frame.push(Value(f"new_string({text.code})", "A", ACTS))
        return True
    if method.name != "append" or len(parameters) > 1 or parameters[0] not in _TEXTS:
        return False
    value, text = frame.pop(kind_of(parameters[0])), frame.pop_any()
    part = _TEXTS[parameters[0]].format(value.code)
    effect = ACTS if parameters[0] == "Ljava/lang/Object;" else max(text.effect, value.effect)
    code = part if text.code == _EMPTY else f"{text.code} + {part}"
    frame.push(Value(code, "A", effect, buffered=text.buffered))
    return True


def _start(frame: OperandStack, count: int, owner: str) -> bool:
    uninitialized = frame.peek(count).uninitialized
    copies = [each for each in frame.stack if each.uninitialized == uninitialized]
    if (
        not uninitialized
        or uninitialized[1] != owner
        or len(copies) != 2
        or frame.uninitialized_locals
    ):
        return False
    if frame.peek(count + 1).uninitialized != uninitialized:
        return False
    text = Value(_EMPTY, "A", simple=True, buffered=_MAKERS[owner])
    if count:
        first = frame.pop("A")
        text = Value(
            f"present({first.code})", "A", max(first.effect, THROWS), buffered=_MAKERS[owner]
        )
    del frame.stack[-2:]
    frame.push(text)
    return True
