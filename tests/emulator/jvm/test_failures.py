"""A failure is put down to whoever caused it, in Java's words, and as harmless text."""

import pytest

from emulator.handset.handset import sessions_of
from midp.lang import Math, System
from tests.emulator.jvm.jars import main_files, run, write_jar
from tests.emulator.jvm.test_tolerance import OUT, PRINT
from tests.emulator.replay.earlier import launch_as_in_0_1_0

SQRT = "dconst_1 | invokestatic java/lang/Math sqrt (D)D | dconst_1 | dadd | pop2"
THREAD = "new java/lang/Thread | dup | invokespecial java/lang/Thread <init> ()V"
START = f"{THREAD} | invokevirtual java/lang/Thread start ()V"


def caught(code, kind="java/lang/Throwable"):
    """A startApp that prints what this code throws."""
    return main_files(f"""
        start: {code}
        done: return
        failed: {OUT} | swap | {PRINT} | return
        .catch start done failed {kind}
    """)


def bug_with_none(value):
    return None.real


def bug_with_an_index(value):
    return [][0]


@pytest.mark.parametrize("bug", [bug_with_none, bug_with_an_index, lambda value: None])
@pytest.mark.parametrize("kind", ["java/lang/Exception", "java/lang/Throwable"])
def test_a_bug_of_ours_is_reported_as_ours_even_if_it_is_caught(tmp_path, monkeypatch, bug, kind):
    monkeypatch.setattr(Math, "sqrt", staticmethod(bug))
    status, out, err = run(write_jar(tmp_path, caught(SQRT, kind)))
    assert (status, err.count("pymidp has a bug"), "Main.startApp" in err) == (1, 1, True)
    assert out == ("java.lang.Error: the emulator has failed\n" if "Throwable" in kind else "")
    assert "NullPointerException" not in err
    assert "IndexOutOfBounds" not in err


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("aconst_null | arraylength | pop", "NullPointerException"),
        ("aconst_null | iconst_0 | iconst_0 | iastore", "NullPointerException"),
        (
            "aconst_null | invokevirtual java/lang/String trim ()Ljava/lang/String; | pop",
            "NullPointerException",
        ),
        (
            "aconst_null | invokestatic java/lang/System getProperty"
            " (Ljava/lang/String;)Ljava/lang/String; | pop",
            "NullPointerException: key is null",
        ),
        (
            "aconst_null | invokestatic java/lang/Integer parseInt (Ljava/lang/String;)I | pop",
            "NumberFormatException: null is not a number",
        ),
        (
            "aload_0 | invokevirtual java/lang/Object notify ()V",
            "IllegalMonitorStateException: to notify Main, be inside a synchronized block on it",
        ),
        (
            "new Main | invokespecial Main <init> ()V",
            "SecurityException: only a handset may create a MIDlet",
        ),
    ],
)
def test_the_programs_own_mistakes_are_its_exceptions_in_javas_words(tmp_path, code, said):
    assert run(write_jar(tmp_path, caught(code))) == (0, f"java.lang.{said}\n", "")


@pytest.mark.parametrize(
    ("code", "missing"),
    [
        ("invokestatic com/acme/Light on ()V", "com.acme.Light"),
        ("invokestatic java/lang/Math cube ()V", "Math.cube"),
    ],
)
def test_a_thread_that_dies_of_something_missing_is_a_lasting_fault(phone, tmp_path, code, missing):
    phone.launch(write_jar(tmp_path, caught(code)))
    assert sessions_of(phone).session.phone.faults == []
    phone.launch(write_jar(tmp_path, main_files(f"{START} | {code} | return")))
    (fault,) = sessions_of(phone).session.phone.faults
    assert (fault.startswith("the MIDlet may be stuck"), missing in fault) == (True, True)


SUBCLASS = """
    new Sub | dup | invokespecial Sub <init> ()V | invokevirtual Sub spoil ()V
    done: return
    failed: {out} | swap | {print} | return
    .catch start done failed java/lang/RuntimeException
    .class public Sub java/util/Vector
    .method public <init> ()V
      aload_0 | invokespecial java/util/Vector <init> ()V | return
    .method public spoil ()V
      aload_0 | bipush 50 | putfield java/util/Vector elementCount I
      aload_0 | {array} | putfield java/util/Vector elementData [Ljava/lang/Object;
      aload_0 | invokevirtual java/util/Vector lastElement ()Ljava/lang/Object; | pop | return
"""


@pytest.mark.parametrize(
    ("array", "kind"),
    [("aconst_null", "NullPointer"), ("iconst_1 | anewarray Sub", "ArrayIndexOutOfBounds")],
)
def test_what_a_program_puts_in_a_protected_field_is_its_own_mistake(tmp_path, array, kind):
    code = "start:" + SUBCLASS.format(out=OUT, print=PRINT, array=array).lstrip("\n")
    assert run(write_jar(tmp_path, main_files(code))) == (0, f"java.lang.{kind}Exception\n", "")


def test_a_class_whose_initialiser_lacked_another_still_names_that_one(phone, tmp_path):
    code = f"""
        {START}
        start: invokestatic Ini use ()V
        done: return
        failed: pop | invokestatic Ini use ()V | return
        .catch start done failed java/lang/Error
        .class public Ini java/lang/Object
        .method static <clinit> ()V
          invokestatic Gone use ()V | return
        .method static use ()V
          return
    """
    phone.launch(write_jar(tmp_path, main_files(code)))
    assert "it needs Gone," in sessions_of(phone).session.phone.faults[0]


def test_a_recording_of_format_1_keeps_the_messages_that_it_drew(phone, tmp_path, capsys):
    code = "aconst_null | invokestatic java/lang/Integer parseInt (Ljava/lang/String;)I | pop"
    launch_as_in_0_1_0(phone, write_jar(tmp_path, caught(code)), tmp_path)
    assert capsys.readouterr().out.endswith(": None is not a number\n")


CODES = "\x1b]0;x\x07\x9b2J\x08b\u202e\udc9b"
ERROR = """
    new java/lang/Error | dup | ldc S {}
    invokespecial java/lang/Error <init> (Ljava/lang/String;)V"""


@pytest.mark.parametrize(
    "code",
    [
        f"{OUT} | ldc S {{}} | {PRINT}",
        f"{OUT.replace(' out ', ' err ')} | ldc S {{}} | {PRINT}",
        f"{ERROR} | invokevirtual java/lang/Throwable printStackTrace ()V",
        f"{ERROR} | athrow",
        f"{START} | {ERROR} | athrow",
    ],
)
def test_a_jars_text_reaches_the_terminal_with_its_control_codes_escaped(tmp_path, code):
    jar = write_jar(tmp_path, main_files(code.format(f'"{CODES}"') + " | return"))
    _, out, err = run(jar)
    assert "\\x1b]0;x\\x07\\x9b2J\\x08b\\u202e" in out + err
    assert not set(CODES) - set("]0;x2Jb") & set(out + err)


def test_tabs_and_line_ends_are_printed_as_they_are_and_a_lone_return_is_not(capsys):
    System.out.println("a\tb\r\nc\rd é\xa0中")
    System.out.print("e\r")
    assert capsys.readouterr().out == "a\tb\r\nc\\rd é\xa0中\ne"
