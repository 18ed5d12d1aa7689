"""Finds loops of the form `for (i = constant; i < n; i++)`, and the range of `i` in their bodies.

With that range, `a[i]` needs no test for a negative index, and `i++` none for an overflow. A wrong
range would give wrong results, so a loop counts only if nothing else can set `i` or jump into it.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from emulator.jvm.classfile.bytecode import Instruction
from emulator.jvm.classfile.reader import Handler, Pool
from emulator.jvm.ir.values import RANGES
from emulator.jvm.lift.array_ops import LONGEST_ARRAY, constant_of

_LONGEST_TEST = 6
_MOST_LOOPS = 100


class LoopCounter(NamedTuple):
    """From the pc `first` to the increment at `last`, the local in `slot` lies in `low..high`."""

    first: int
    last: int
    slot: int
    low: int
    high: int


def find_counters(
    code: list[Instruction], handlers: Sequence[Handler], pool: Pool
) -> list[LoopCounter]:
    if any(each.op == "jsr" for each in code):
        return []
    index = {each.pc: at for at, each in enumerate(code)}
    sources: dict[int, list[int]] = defaultdict(list)
    for each in code:
        for target in each.targets:
            sources[target].append(each.pc)
    for handler in handlers:
        sources[handler.target] += handler.start, handler.end - 1
    steps = [at for at, each in enumerate(code) if each.op == "increment" and each.args[1] == 1]
    found = (_counter(code, step, index, sources, pool) for step in steps[:_MOST_LOOPS])
    return [each for each in found if each]


def _counter(
    code: list[Instruction],
    step: int,
    index: dict[int, int],
    sources: dict[int, list[int]],
    pool: Pool,
) -> LoopCounter | None:
    """The counter that `code[step]` increments, if that is the end of a counted loop's body.

    `index` gives each pc's place in `code`, and `sources` the pcs that can lead to it by a jump or
    an exception. Compilers lay a loop out with its test at the top, or at the bottom:

               i = constant                      i = constant
        test:  if i >= n goto out                goto test
        body:  ...                        body:  ...
        step:  i++                        step:  i++
               goto test                  test:  if i < n goto body
    """
    slot, after = code[step].args[0], code[step + 1 : step + 2]
    at_top = bool(after) and after[0].op == "goto"
    test = index.get(after[0].targets[0], 0) if at_top else step + 1
    branch, limit = _loop_test(code, test, slot, pool)
    if branch is None or code[branch].args != ("I", ">=" if at_top else "<"):
        return None
    target = code[branch].targets[0]
    if at_top:
        entry, body, end = test, branch + 1, step + 1
        if code[entry].pc <= target <= code[end].pc:
            return None
    else:
        body, end = index.get(target, 0), branch
        entry = body - 1
        if code[entry][1:] != ("goto", (), (code[test].pc,)):
            return None
    if not 2 <= entry < body <= step or code[entry - 1][1:3] != ("store", ("I", slot)):
        return None
    low = constant_of(code[entry - 2], "I", pool)
    if low is None or low >= limit:
        return None
    first, last = code[body].pc, code[step].pc
    for at in range(entry - 1, end + 1):
        each, jumps_here = code[at], sources.get(code[at].pc, ())
        if at == test:
            safe = all(code[entry].pc <= pc <= code[end].pc for pc in jumps_here)
        elif body <= at <= step:
            # A handler's range ends within the increment.
            safe = all(
                first <= pc < code[step + 1].pc or pc == code[branch].pc for pc in jumps_here
            )
            safe &= at == step or not _writes(each, slot)
        else:
            safe = not jumps_here
        if not safe:
            return None
    return LoopCounter(first, last, slot, low, limit - 1)


def _loop_test(code: list[Instruction], at: int, slot: int, pool: Pool) -> tuple[int | None, int]:
    """Match a comparison, at `code[at]`, of the counter with a constant, variable or length.

    Returns the place of the branch, or None if there is no match, and the most that `n` can be.
    """
    test = code[at : at + _LONGEST_TEST]
    if len(test) < 3 or test[0][1:3] != ("load", ("I", slot)):
        return None, 0
    static = test[1].op == "get_field" and test[1].args[0]
    if not (static or test[1].op in ("const", "ldc", "load")):
        return None, 0
    limit = constant_of(test[1], "I", pool)
    for offset, each in enumerate(test[2:], 2):
        if each.op == "if_pair":
            return at + offset, RANGES["I"][1] if limit is None else limit
        if not (each.op == "length" or (each.op == "get_field" and not each.args[0])):
            break
        limit = LONGEST_ARRAY if each.op == "length" else None
    return None, 0


def _writes(instruction: Instruction, slot: int) -> bool:
    if instruction.op == "increment":
        return bool(instruction.args[0] == slot)
    return instruction.op == "store" and instruction.args == ("I", slot)
