"""A short arithmetic method gives the same result with no call, and any other is still called."""

import pytest

from tests.emulator.jvm.jars import OUT, main_files, midp, output_of, write_jar

END = "aload_0 | invokevirtual javax/microedition/midlet/MIDlet notifyDestroyed ()V | return"
MAX = 2**31 - 1
CASES = {
    # The code of `static int f(int a, int b)`, a and b, the result, and whether a call remains.
    "overflow": ("iload_0 | iload_1 | iadd | ireturn", (MAX, 1), -MAX - 1, False),
    "fixed point": (
        "iload_0 | i2l | iload_1 | i2l | lmul | bipush 16 | lshr | l2i | ireturn",
        *((-3 << 16, 5 << 15), -15 << 15, False),
    ),
    "assigned argument": (
        "iload_0 | iload_1 | if_icmpge on | iload_1 | istore_0\non: iload_0 | ireturn",
        *((9, 4), 9, False),
    ),
    "choice under an operand": (
        "iload_1 | iload_0 | iflt minus | iload_0 | goto on\nminus: iload_0 | ineg\n"
        "on: isub | ireturn",
        *((-7, 2), -5, False),
    ),
    "division that may throw": ("iload_0 | iload_1 | idiv | ireturn", (7, -2), -3, True),
    "division that is not reached": (
        "iload_1 | ifeq out | iload_0 | iload_1 | idiv | istore_0\nout: iload_0 | ireturn",
        *((6, 0), 6, True),
    ),
    "loop": (
        "again: iload_0 | iload_1 | isub | istore_0 | iload_0 | ifgt again | iload_0 | ireturn",
        *((10, 4), -2, True),
    ),
    "corrupt path": ("iload_0 | ifeq bad | iload_1 | ireturn\nbad: iadd", (1, 2), None, True),
}


def jar_calling(folder, code, arguments, more=""):
    """Prints f(a, b), and then a, which the call must not have changed."""
    a, b = arguments
    show = "invokevirtual java/io/PrintStream println (I)V"
    files = main_files(f"""
        ldc I {a} | istore_1 | ldc I {b} | istore_2
        {OUT} | iload_1 | iload_2 | invokestatic Helper f (II)I | {show}
        {OUT} | iload_1 | {show} | {END}
        .class public Helper java/lang/Object
        .method public,static f (II)I
        {code}
        {more}
    """)
    return write_jar(folder, files)


@pytest.mark.parametrize("case", CASES)
def test_only_a_method_that_nothing_can_observe_is_replaced(case, tmp_path):
    code, arguments, result, is_called = CASES[case]
    jar = jar_calling(tmp_path, code, arguments)
    assert ("Helper.f" in midp("info", "--python", "Main", jar)[1]) == is_called
    if result is not None:
        assert output_of(jar).split() == [str(result), str(arguments[0])]


def test_a_replaced_call_still_initialises_its_class(tmp_path):
    initialiser = f"""
        .method static <clinit> ()V
        {OUT} | bipush 99 | invokevirtual java/io/PrintStream println (I)V | return
    """
    jar = jar_calling(tmp_path, "iload_1 | ireturn", (1, 2), initialiser)
    assert output_of(jar).split() == ["99", "2", "1"]
