"""Turns the StringBuffer or StringBuilder that a compiler writes for `a + b` back into `a + b`.

`"x" + i` is compiled as `new StringBuffer().append("x").append(i).toString()`, and comes out as
`new_string(text_of(K3) + str(i1))`. While the buffer is only on the operand stack, its `Value` is
just its text. If anything else uses it, the stack makes the real one with `Value.buffer_maker`.
"""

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
"""The code that turns each type of argument of `append` into text."""


def fuse(stack: OperandStack, method: ApiMember) -> bool:
    """Lift a call as an operation on text, if it is on a buffer that nothing else can see.

    Returns whether it did. If not, the stack is as it was, and the call must be lifted as usual.
    """
    if method.owner not in _MAKERS:
        return False
    parameters = split_method(method.descriptor)[0]
    if method.name == "<init>":
        plain = parameters in ((), ("Ljava/lang/String;",))
        return plain and _start(stack, len(parameters), method.owner)
    if not stack.peek(len(parameters)).buffer_maker:
        return False
    if method.name == "toString":
        text = stack.values.pop()
        stack.push(Value(f"new_string({text.code})", "A", ACTS))
        return True
    if method.name != "append" or len(parameters) > 1 or parameters[0] not in _TEXTS:
        return False
    value, text = stack.pop(kind_of(parameters[0])), stack.pop_any()
    part = _TEXTS[parameters[0]].format(value.code)
    effect = ACTS if parameters[0] == "Ljava/lang/Object;" else max(text.effect, value.effect)
    code = part if text.code == _EMPTY else f"{text.code} + {part}"
    stack.push(Value(code, "A", effect, buffer_maker=text.buffer_maker))
    return True


def _start(stack: OperandStack, count: int, owner: str) -> bool:
    """Replace `new`, `dup` and a constructor of `count` arguments with the buffer's first text.

    Returns False if the placeholder from `new` is anywhere but in those two places on the stack.
    """
    uninitialized = stack.peek(count).uninitialized
    copies = [each for each in stack.values if each.uninitialized == uninitialized]
    if (
        not uninitialized
        or uninitialized[1] != owner
        or len(copies) != 2
        or stack.uninitialized_locals
    ):
        return False
    if stack.peek(count + 1).uninitialized != uninitialized:
        return False
    text = Value(_EMPTY, "A", simple=True, buffer_maker=_MAKERS[owner])
    if count:
        first = stack.pop("A")
        text = Value(
            f"non_null({first.code})", "A", max(first.effect, THROWS), buffer_maker=_MAKERS[owner]
        )
    del stack.values[-2:]
    stack.push(text)
    return True
