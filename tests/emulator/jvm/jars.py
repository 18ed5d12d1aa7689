"""Runs the fixtures, and makes JARs of assembled or altered classes."""

import contextlib
import io
import shutil
import zipfile
from pathlib import Path

from emulator import Handset
from emulator.cli.main import execute
from emulator.jvm.class_path import ClassPath
from emulator.jvm.hierarchy import Hierarchy
from tools.jvm.assembler import assemble
from tools.jvm.build import FIXTURES
from tools.jvm.toolchain import manifest, pack

PROGRAMS, MIDLETS = FIXTURES / "programs.jar", FIXTURES / "midlets.jar"
JAVAC = FIXTURES / "javac.jar"
OUT = "getstatic java/lang/System out Ljava/io/PrintStream;"
PRINT = "invokevirtual java/io/PrintStream println (Ljava/lang/Object;)V"

_MAIN = """
.class public Main javax/microedition/midlet/MIDlet
.method public <init> ()V
  aload_0 | invokespecial javax/microedition/midlet/MIDlet <init> ()V | return
.method protected destroyApp (Z)V
  return
.method protected startApp ()V
"""


def files_of(jar):
    with zipfile.ZipFile(jar) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def hierarchy_of(files):
    classes = {name[:-6]: data for name, data in files.items() if name.endswith(".class")}
    return Hierarchy(ClassPath(classes, classes.get))


def printing(text):
    """Assembly that prints a word."""
    return f"{OUT} | ldc S {text} | {PRINT}"


def describe(folder: Path, midlet, jar=MIDLETS, **attributes):
    """A JAD that starts one class of a fixture, with these attributes."""
    shutil.copy(jar, folder / "suite.jar")
    lines = {"MIDlet-1": f"{midlet}, , {midlet}", "MIDlet-Jar-URL": "suite.jar", **attributes}
    path = folder / "suite.jad"
    path.write_text("".join(f"{name}: {value}\n" for name, value in lines.items()), "utf-8")
    return path


def main_files(code):
    """A suite whose startApp is this assembly, which may go on to other methods and classes."""
    return assemble(_MAIN + code) | manifest("Main", ["Main"])


def write_jar(folder: Path, files):
    path = folder / "made.jar"
    path.write_bytes(pack(files))
    return path


def output_of(target, millis=600_000):
    """What a program has printed by the time it ends itself."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), Handset() as phone:
        phone.launch(target)
        while phone.state != "destroyed" and phone.now < millis:
            phone.advance(1000)
        assert phone.state == "destroyed"
        assert phone.notices == []
    return printed.getvalue()


def midp(*arguments):
    """The command's exit status, output and error output."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = execute([str(each) for each in arguments])
    return status, out.getvalue(), err.getvalue()


def run(target, *options):
    return midp("run", target, "--headless", *options)
