"""Ports Java that a test has written, and runs the result."""

from textwrap import dedent, indent

from emulator.port.java.source import parse
from emulator.port.translate import translate
from tests.emulator.jvm.jars import output_of

MIDLET = """
import javax.microedition.midlet.MIDlet;

public class Main extends MIDlet {
    protected void startApp() {
        %s
    }
    protected void pauseApp() { }
    protected void destroyApp(boolean unconditional) { }
}
"""
_BY_HAND = """
from midp.lang import *
from midp.lang import Exception
from midp.midlet import MIDlet
%s

class Main(MIDlet):
    def startApp(self):
%s
        self.notifyDestroyed()
"""
HELLO = MIDLET % 'System.out.println("hello"); notifyDestroyed();'


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def translated(files):
    return translate([parse(text, name) for name, text in files.items()])


def python_of(members, imports=""):
    """The port of a class `A` with these members. It has room enough for the usual style."""
    result = translated({"A.java": f"{imports}\nclass A {{\n{dedent(members)}\n}}" + "\n" * 99})
    assert result.problems == []
    return result.files["A.py"]


def project_of(folder, result, midlet):
    descriptor = f"MIDlet-1: Test, , {result.midlets[midlet]}\nPymidp-Rules: Java\n"
    return write(folder, result.files | {"test.jad": descriptor})


def printed_by(folder, files, midlet="Main"):
    result = translated(files)
    assert result.problems == []
    return output_of(project_of(folder, result, midlet))


def project(folder, code, top="", rules="Java", **files):
    """A port that is written by hand, with `code` in its `startApp`."""
    descriptor = f"MIDlet-1: Test, , Main\nPymidp-Rules: {rules}\n"
    main = _BY_HAND % (dedent(top), indent(dedent(code), " " * 8))
    return write(folder, {"test.jad": descriptor, "Main.py": main, **files})
