"""Loops that only look counted. Each would print another number if its counter were trusted."""

import pytest

from emulator.jvm.classfile.bytecode import decode
from emulator.jvm.classfile.reader import read_class
from emulator.jvm.lift.loop_counters import find_counters
from tests.emulator.jvm.jars import main_files, output_of, write_jar

# Adds i % 4 to the sum. Java's remainder of a negative number is not Python's.
ADD = "iload_2 | iload_1 | iconst_4 | irem | iadd | istore_2"
FORMS = {
    "top": "test: iload_1 | iconst_3 | if_icmpge end\n{body}\nstep: iinc 1 1 | goto test",
    "bottom": "goto test\n{body}\nstep: iinc 1 1\ntest: iload_1 | iconst_3 | if_icmplt body",
}
FROM_ZERO = "iconst_0 | istore_1"
NEGATIVE = "bipush -2 | istore_1"
ONCE = "iload_3 | ifne on | iinc 3 1"
CASES = {
    # The start, the body, what follows the loop, the sum, and the counter's range.
    "plain": (FROM_ZERO, f"body: {ADD}", "", 3, [(0, 2)]),
    "negative": (NEGATIVE, f"body: {ADD}", "", 0, [(-2, 2)]),
    "stored": (FROM_ZERO, f"body: {ONCE} | {NEGATIVE}\non: {ADD}", "", 0, []),
    "lowered": (FROM_ZERO, f"body: {ONCE} | iinc 1 -2\non: {ADD}", "", 0, []),
    "chosen": (
        "bipush -2 | iload_3 | ifeq keep | pop | iconst_0\nkeep: istore_1",
        *(f"body: {ADD}", "", 0, []),
    ),
    "entered": (f"{NEGATIVE} | iload_3 | ifeq body | {FROM_ZERO}", f"body: {ADD}", "", 0, []),
    "retested": (FROM_ZERO, f"body: {ADD}", f"{ONCE} | {NEGATIVE} | goto test\non: nop", 3, []),
    "caught": (
        FROM_ZERO,
        f"body: aconst_null\ncatcher: pop | {ADD}",
        f"{ONCE} | {NEGATIVE}\nfrom: aconst_null | athrow\non: nop\n.catch from on catcher any",
        *(3, []),
    ),
}


@pytest.mark.parametrize("layout", FORMS)
@pytest.mark.parametrize("case", CASES)
def test_a_counter_is_trusted_only_when_nothing_else_can_set_it(case, layout, tmp_path):
    start, body, after, total, ranges = CASES[case]
    files = main_files(f"""
        iconst_0 | istore_2 | iconst_0 | istore_3 | {start}
        {FORMS[layout].format(body=body)}
        end: nop
        {after}
        getstatic java/lang/System out Ljava/io/PrintStream; | iload_2
        invokevirtual java/io/PrintStream println (I)V
        aload_0 | invokevirtual Main notifyDestroyed ()V | return
    """)
    assert output_of(write_jar(tmp_path, files)) == f"{total}\n"
    file = read_class(files["Main.class"])
    method = file.methods["startApp", "()V"]
    found = find_counters(decode(method.code), method.handlers, file.pool)
    assert [(each.low, each.high) for each in found] == ranges
