"""Small programs to compare, each made from one template with a few lines filled in."""

from tests.emulator.jvm.jars import OUT, PRINT, main_files
from tools.jvm.toolchain import pack

_PYTHON = """\
from midp.lang import *
from midp.lcdui import *
from midp.lcdui.game import GameCanvas
from midp.midlet import MIDlet
from midp.rms import RecordStore

def save(data):
    RecordStore.openRecordStore("scores", True).addRecord(data, 0, len(data))

def saves():
    return RecordStore.openRecordStore("scores", True).getNumRecords()

class Screen(Canvas):
    presses = 0

    def paint(self, g):
        g.setColor(0x0000FF)
        g.fillRect(0, 0, 999, 999)  # background
        g.setColor(0xFFFFFF)
        g.drawString(str(self.presses), 50, 50, 0)
        {paint}

    def keyPressed(self, code):
        Screen.presses += 1
        {key}
        self.repaint()

class App(MIDlet):
    def startApp(self):
        global app
        app, screen = self, Screen()
        screen.setFullScreenMode(True)
        Display.getDisplay(self).setCurrent(screen)
        {start}

    def destroyApp(self, unconditional):
        {destroy}

{more}
"""

_LCDUI = "javax/microedition/lcdui"
_COLOUR = f"invokevirtual {_LCDUI}/Graphics setColor (I)V"
_JAR = f"""
  aload_0 | invokestatic {_LCDUI}/Display getDisplay (Ljavax/microedition/midlet/MIDlet;)L{_LCDUI}/Display;
  new Screen | dup | invokespecial Screen <init> ()V
  dup | iconst_1 | invokevirtual Screen setFullScreenMode (Z)V
  invokevirtual {_LCDUI}/Display setCurrent (L{_LCDUI}/Displayable;)V | return
.class public Screen {_LCDUI}/Canvas
.field static presses I
.method public <init> ()V
  aload_0 | invokespecial {_LCDUI}/Canvas <init> ()V | return
.method protected paint (L{_LCDUI}/Graphics;)V
  aload_1 | sipush 255 | {_COLOUR}
  aload_1 | iconst_0 | iconst_0 | sipush 999 | dup | invokevirtual {_LCDUI}/Graphics fillRect (IIII)V
  aload_1 | iconst_m1 | {_COLOUR}
  aload_1 | getstatic Screen presses I | invokestatic java/lang/String valueOf (I)Ljava/lang/String;
  bipush 50 | dup | iconst_0 | invokevirtual {_LCDUI}/Graphics drawString (Ljava/lang/String;III)V
  return
.method protected keyPressed (I)V
  getstatic Screen presses I | iconst_1 | iadd | putstatic Screen presses I
  {{key}}
  aload_0 | invokevirtual Screen repaint ()V | return
"""  # noqa: E501

JAVA_PRINTS = f"{OUT} | ldc S pressed | {PRINT}"
JAVA_DIVIDES = "iconst_1 | iconst_0 | idiv | pop"


def python(path, more="", **lines):
    """A MIDlet that shows how many keys have been pressed."""
    lines = dict.fromkeys(("paint", "key", "start", "destroy"), "pass") | lines
    path.write_text(_PYTHON.format(more=more, **lines), encoding="utf-8")
    return path


def jar(path, key="nop"):
    """The same MIDlet in bytecode."""
    path.write_bytes(pack(main_files(_JAR.format(key=key))))
    return path


def line_of(path, text):
    """A place as a report writes it: the file's name, and the line that has `text`."""
    (number,) = (n for n, line in enumerate(path.read_text().splitlines(), 1) if text in line)
    return f"({path.name}:{number})"
