"""What real JARs turned out to need: see docs/compatibility.md."""

import pytest

from midp.base.errors import NullPointerException
from midp.lcdui._system.events import EventQueue
from tests.emulator.jvm.jars import MIDLETS, OUT, PRINT, describe, main_files, run, write_jar
from tests.emulator.jvm.test_phone import line_of
from tools.jvm.assembler import assemble
from tools.jvm.toolchain import manifest

LISTENER = "javax/bluetooth/DiscoveryListener"
FOR_NAME = "invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;"
LISTENING = f"""
.class public Main javax/microedition/midlet/MIDlet {LISTENER}
.method public <init> ()V
  aload_0 | invokespecial javax/microedition/midlet/MIDlet <init> ()V | return
.method protected destroyApp (Z)V
  return
.method protected startApp ()V
  {OUT} | ldc S "Main" | {FOR_NAME} | {PRINT}
  {OUT} | new Link | dup | invokespecial Link <init> ()V | {PRINT}
  probe: ldc S "Link" | {FOR_NAME} | pop
  done: return
  failed: {OUT} | swap | {PRINT} | return
.catch probe done failed java/lang/NoClassDefFoundError
.class public Link java/lang/Object {LISTENER}
.method public <init> ()V
  aload_0 | invokespecial java/lang/Object <init> ()V | return
.method public toString ()Ljava/lang/String;
  ldc S "solo" | areturn
"""


def test_a_class_works_without_a_missing_interface_but_a_probe_fails(tmp_path):
    status, out, _ = run(write_jar(tmp_path, assemble(LISTENING) | manifest("Main", ["Main"])))
    assert status == 0
    assert out.splitlines() == [
        "class Main",
        "solo",
        "java.lang.NoClassDefFoundError: javax.bluetooth.DiscoveryListener",
    ]


def test_the_error_screen_names_the_java_method_and_line(phone, tmp_path):
    with pytest.raises(NullPointerException):
        phone.launch(describe(tmp_path, "Faulty", Fault="constructor"))
    shown = "".join(phone.text())
    assert f"Faulty.reach({line_of('(int[]) null')})" in shown
    assert ".py" not in shown


def test_a_thread_that_joins_itself_is_reported_as_that(phone, tmp_path):
    code = """
        invokestatic java/lang/Thread currentThread ()Ljava/lang/Thread;
        invokevirtual java/lang/Thread join ()V | return
    """
    phone.launch(write_jar(tmp_path, main_files(code)))
    phone.advance(100)
    assert phone.notices == ['deadlock: thread "main" joins itself']


def test_a_spinning_thread_is_shown_at_its_loop(phone, tmp_path, form):
    code = """
        aload_0 | invokevirtual java/lang/Object hashCode ()I | pop
        spin: aload_0 | invokevirtual java/lang/Object hashCode ()I | pop | goto spin
    """
    phone.launch(write_jar(tmp_path, main_files(code)))
    stack = phone._session.phone.scheduler.describe()
    assert "Main.startApp(bytecode 10)" in stack
    phone._session.end()  # An exit would wait three seconds for `startApp`.


def test_a_fault_of_ours_does_not_pass_for_the_jars_null(phone, tmp_path, capsys):
    phone.launch(describe(tmp_path, "Game", MIDLETS))
    phone._session.phone.service(EventQueue).post(lambda: None.width)
    phone.advance(100)
    err = capsys.readouterr().err
    assert "AttributeError" in err
    assert "NullPointerException" not in err
