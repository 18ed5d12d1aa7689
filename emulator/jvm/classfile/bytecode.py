"""Decodes a method's bytecode into a list of instructions.

Each family of opcodes becomes one operation with arguments, so that the lifter has few cases. For
example, `iload_2` and `iload 2` are both `load ("I", 2)`, and `ladd` is `binary ("J", "+")`.
"""

import re
import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.classfile.reader import Handler


class Instruction(NamedTuple):
    """One operation, at offset `pc`. Its `args` are what the opcode implies, then its operands."""

    pc: int
    op: str
    args: tuple[Any, ...]
    targets: tuple[int, ...] = ()
    """The pcs that it may jump to. A switch has one for each key in `args`, then its default."""


NO_FALL_THROUGH = {"goto", "jsr", "ret", "switch", "return", "throw"}
ENDS_BLOCK = {*NO_FALL_THROUGH, "if_zero", "if_pair", "if_null"}

_KINDS = "IJFDA"
_ELEMENTS = "IJFDABCS"
_TESTS = ("==", "!=", "<", ">=", ">", "<=")
_CASTS = "IJ IF ID JI JF JD FI FJ FD DI DJ DF IB IC IS"
_WIDE, _TABLE_SWITCH, _LOOKUP_SWITCH = 196, 170, 171
_JUMPS = {"if_zero", "if_pair", "if_null", "goto", "jsr"}

# One entry for each opcode, in order from 0: the operation, the `struct` format of its operands,
# and the arguments that the opcode implies.
_OPCODES: list[tuple[str, str, tuple[Any, ...]]] = [
    ("nop", "", ()),
    ("const", "", ("A", None)),
    *(("const", "", ("I", n)) for n in range(-1, 6)),
    *(("const", "", ("J", n)) for n in (0, 1)),
    *(("const", "", ("F", n)) for n in (0.0, 1.0, 2.0)),
    *(("const", "", ("D", n)) for n in (0.0, 1.0)),
    *(("const", layout, ("I",)) for layout in "bh"),
    *(("ldc", layout, ()) for layout in "BHH"),
    *(("load", "B", (kind,)) for kind in _KINDS),
    *(("load", "", (kind, slot)) for kind in _KINDS for slot in range(4)),
    *(("array_load", "", (element,)) for element in _ELEMENTS),
    *(("store", "B", (kind,)) for kind in _KINDS),
    *(("store", "", (kind, slot)) for kind in _KINDS for slot in range(4)),
    *(("array_store", "", (element,)) for element in _ELEMENTS),
    *(("pop", "", (words,)) for words in (1, 2)),
    *(("dup", "", (words, under)) for words in (1, 2) for under in range(3)),
    ("swap", "", ()),
    *(("binary", "", (kind, sign)) for sign in "+-*/%" for kind in "IJFD"),
    *(("negate", "", (kind,)) for kind in "IJFD"),
    *(("shift", "", (kind, sign)) for sign in ("<<", ">>", ">>>") for kind in "IJ"),
    *(("binary", "", (kind, sign)) for sign in "&|^" for kind in "IJ"),
    ("increment", "Bb", ()),
    *(("convert", "", tuple(pair)) for pair in _CASTS.split()),
    ("compare", "", ("J", 0)),
    *(("compare", "", (kind, unordered)) for kind in "FD" for unordered in (-1, 1)),
    *(("if_zero", "h", (test,)) for test in _TESTS),
    *(("if_pair", "h", ("I", test)) for test in _TESTS),
    *(("if_pair", "h", ("A", test)) for test in ("is", "is not")),
    ("goto", "h", ()),
    ("jsr", "h", ()),
    ("ret", "B", ()),
    *(("switch", "", ()) for _ in range(2)),
    *(("return", "", (kind,)) for kind in "IJFDAV"),
    *((op, "H", (static,)) for static in (True, False) for op in ("get_field", "put_field")),
    *(("invoke", "H", (mode,)) for mode in ("virtual", "special", "static")),
    ("invoke", "Hxx", ("virtual",)),
    ("unknown", "", ()),
    ("new", "H", ()),
    ("new_primitives", "B", ()),
    ("new_references", "H", ()),
    ("length", "", ()),
    ("throw", "", ()),
    ("cast", "H", ()),
    ("instance_of", "H", ()),
    *(("monitor", "", (verb,)) for verb in ("enter", "leave")),
    ("unknown", "", ()),
    ("new_nested", "HB", ()),
    *(("if_null", "h", (test,)) for test in ("is", "is not")),
    ("goto", "i", ()),
    ("jsr", "i", ()),
]
_TABLE = {
    opcode: (op, struct.Struct(f">{layout}"), implied)
    for opcode, (op, layout, implied) in enumerate(_OPCODES)
    if op != "unknown"
}
_WIDE_TABLE = {
    opcode: (op, struct.Struct(">xHh" if op == "increment" else ">xH"), implied)
    for opcode, (op, layout, implied) in _TABLE.items()
    if op in ("load", "store", "ret", "increment") and layout.size
}


def _instruction_pattern(table: dict[int, tuple[str, struct.Struct, Any]], extra: int) -> bytes:
    """A regular expression for any one instruction of `table` but a switch.

    The first `extra` bytes of each layout are not operands: after `wide`, one is the real opcode.
    """
    by_size: dict[int, bytes] = {}
    for opcode, (op, layout, _) in table.items():
        if op != "switch":
            by_size[layout.size] = by_size.get(layout.size, b"") + b"\\x%02x" % opcode
    return b"|".join(b"[%s]%s" % (each, b"." * (size - extra)) for size, each in by_size.items())


_UP_TO_A_SWITCH = re.compile(
    b"(?:%s|%c(?:%s))*+"
    % (_instruction_pattern(_TABLE, 0), _WIDE, _instruction_pattern(_WIDE_TABLE, 1)),
    re.DOTALL,
)


def is_decodable(code: bytes) -> bool:
    """Whether `decode` would succeed. Unlike it, this is quick enough to ask of every method."""
    pc = 0
    while (run := _UP_TO_A_SWITCH.match(code, pc)) and (pc := run.end()) < len(code):
        if code[pc] not in (_TABLE_SWITCH, _LOOKUP_SWITCH):
            return False
        try:
            pc = _switch(code, pc)[1]
        except struct.error:
            return False
    return True


def decode(code: bytes) -> list[Instruction]:
    """The instructions of a method. Raises BadClass for an unknown opcode or a truncated one."""
    found = []
    pc = 0
    try:
        while pc < len(code):
            opcode = code[pc]
            if opcode in (_TABLE_SWITCH, _LOOKUP_SWITCH):
                instruction, pc = _switch(code, pc)
                found.append(instruction)
                continue
            op, layout, args = _WIDE_TABLE[code[pc + 1]] if opcode == _WIDE else _TABLE[opcode]
            operands = layout.unpack_from(code, pc + 1)
            if op in _JUMPS:
                found.append(Instruction(pc, op, args, (pc + operands[0],)))
            else:
                found.append(Instruction(pc, op, args + operands))
            pc += 1 + layout.size
    except KeyError:
        raise BadClass(f"there is no opcode {code[pc]} in CLDC, at byte {pc}") from None
    except (struct.error, IndexError):
        raise BadClass(f"the instruction at byte {pc} is cut short") from None
    return found


def block_starts(code: list[Instruction], handlers: Sequence[Handler]) -> set[int]:
    """The pcs at which a basic block must begin, other than those just after a branch.

    They are where a jump or a handler arrives, and where a handler's range begins or ends.
    """
    targets = {target for each in code for target in each.targets}
    return targets | {pc for each in handlers for pc in (each.start, each.end, each.target)}


def _switch(code: bytes, pc: int) -> tuple[Instruction, int]:
    """Decode the `tableswitch` or `lookupswitch` at `pc`, and return it with the next pc."""
    at = pc + 4 & ~3  # The operands are aligned to four bytes.
    default, first = struct.unpack_from(">ii", code, at)
    if code[pc] == _TABLE_SWITCH:
        (last,) = struct.unpack_from(">i", code, at + 8)
        offsets = struct.unpack_from(f">{last - first + 1}i", code, at + 12)
        keys, end = tuple(range(first, last + 1)), at + 12 + 4 * len(offsets)
    else:
        pairs = struct.unpack_from(f">{2 * first}i", code, at + 8)
        keys, offsets, end = pairs[::2], pairs[1::2], at + 8 + 4 * len(pairs)
    return Instruction(pc, "switch", keys, tuple(pc + each for each in (*offsets, default))), end
