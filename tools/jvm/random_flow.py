"""Writes random bytecode that no compiler would: any jumps, overlapping handlers, a busy stack.

Each method mixes what it computes into a checksum, which the program prints. A backward jump uses
up `fuel`, so every method ends.
"""

from random import Random

_FRAME = """
.class public RandomFlow Check
.field static sum I
.field static fuel I
.method public <init> ()V
  aload_0 | invokespecial Check <init> ()V | return
.method static mix (I)I
  getstatic RandomFlow sum I | bipush 31 | imul | iload_0 | iadd | dup
  putstatic RandomFlow sum I | iconst_3 | ishr | ireturn
.method static more ()I
  getstatic RandomFlow fuel I | iconst_1 | isub | dup | putstatic RandomFlow fuel I | ireturn
"""
_RUN = """
  iconst_0 | istore_1
  again{0}: bipush 25 | putstatic RandomFlow fuel I
  from{0}: iload_1 | invokestatic RandomFlow m{0} (I)I | invokestatic RandomFlow mix (I)I
  to{0}: pop | iinc 1 1 | iload_1 | bipush 8 | if_icmplt again{0}
  ldc_w S m{0} | getstatic RandomFlow sum I | i2l | invokestatic Check p (Ljava/lang/String;J)V
  .catch from{0} to{0} to{0} any
"""
_MIX, _MORE = "invokestatic RandomFlow mix (I)I", "invokestatic RandomFlow more ()I"

# The ints that a step takes from the stack, the ints that it leaves, and its code.
_STEPS = [
    *((0, 1, each) for each in ("iload_0", "iload_1", "iconst_m1", "getstatic RandomFlow sum I")),
    *((1, 0, each) for each in ("istore_0", "istore_1", "pop", f"{_MIX} | pop")),
    *((1, 1, each) for each in (_MIX, _MIX, "ineg", "i2b", "i2c", "i2f | f2i")),
    *((2, 1, each) for each in ("iadd", "isub", "imul", "ixor", "iushr", "ishl")),
    (2, 1, "iconst_3 | iand | idiv"),
    (1, 1, "iconst_3 | iand | aload_2 | swap | iaload"),
    (2, 0, "aload_2 | dup_x2 | pop | swap | iconst_3 | irem | swap | iastore"),
    (0, 0, "iinc 0 77"),
    (1, 2, "dup"),
    (2, 0, "pop2"),
    (2, 2, "swap"),
    (2, 3, "dup_x1"),
    (3, 4, "dup_x2"),
    (2, 4, "dup2"),
    (3, 5, "dup2_x1"),
    (4, 6, "dup2_x2"),
    (2, 3, "i2l | dup2_x1 | dup2 | lmul | l2i | istore_1 | istore_0 | l2i | iload_0 | iload_1"),
]
_CAUGHT = ("any", "java/lang/ArithmeticException", "java/lang/IndexOutOfBoundsException")


def source(seed: int, count: int) -> str:
    """The assembly of a program with `count` random methods."""
    random = Random(seed)
    methods = "".join(_method(random, n) for n in range(count))
    calls = "".join(_RUN.format(n) for n in range(count))
    # The code runs on into each handler, so it must leave a reference, as an exception would.
    calls = calls.replace("mix (I)I\n", "mix (I)I | pop | aconst_null\n")
    return f"{_FRAME}{methods}.method - run ()V\n{calls}  return\n"


def _method(random: Random, number: int) -> str:
    blocks, carried = random.randint(2, 14), random.randrange(4)
    loops = random.choice([0, 0.1, 0.3])
    fill = ["iload_0"] * carried
    lines = [f".method static m{number} (I)I", "iconst_5 | istore_1 | iconst_3 | newarray 10"]
    lines += ["astore_2", *fill]
    for block in range(blocks):
        lines += [f"b{block}: nop", *_steps(random, carried), f"e{block}:"]
        ahead = [f"b{random.randint(block + 1, blocks)}" for _ in range(9)]
        if random.random() < loops:
            lines.append(f"{_MORE} | ifgt b{random.randint(0, block)}")
        lines.append(_exit(random, ahead))
    lines += [f"b{blocks}: iload_0 | iload_1", *["iadd"] * (carried + 1), "ireturn"]
    for handler in range(random.randrange(5)):
        first, last = sorted(random.randrange(blocks) for _ in range(2))
        resume = random.randint(0 if loops else last + 1, blocks)
        lines += [f"h{handler}: pop | bipush {handler} | {_MIX} | istore_1", *fill]
        lines.append(f"{_MORE} | ifgt b{resume} | goto b{blocks}")
        lines.append(f".catch b{first} e{last} h{handler} {random.choice(_CAUGHT)}")
    return "\n".join([*lines, ""])


def _steps(random: Random, carried: int) -> list[str]:
    """Random instructions that find `carried` ints on the stack, and leave as many."""
    found, depth = [], carried
    for _ in range(random.choice([0, 2, 6, 14])):
        takes, leaves, code = random.choice([step for step in _STEPS if step[0] <= depth])
        found.append(code)
        depth += leaves - takes
    return found + ["iload_1"] * (carried - depth) + [f"{_MIX} | pop"] * (depth - carried)


def _exit(random: Random, ahead: list[str]) -> str:
    """A random way to end a block: running on, or jumping to labels among `ahead`."""
    chosen = f"iload_0 | {_MIX} | bipush {random.choice([1, 3, 7])} | iand"
    return random.choice(
        [
            "",
            f"goto {ahead[0]}",
            f"{chosen} | ifeq {ahead[0]}",
            f"{chosen} | ifne {ahead[0]} | {chosen} | ifeq {random.choice(ahead[:2])}",
            f"iload_0 | iload_1 | if_icmplt {ahead[0]}",
            f"{chosen} | tableswitch 0 {' '.join(ahead[: random.choice([2, 4, 9])])}",
            f"{chosen} | lookupswitch 1 {ahead[0]} 3 {ahead[1]} {ahead[2]}",
        ]
    )
