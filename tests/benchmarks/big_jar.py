"""Makes JARs of any number of classes. Their first frame is one colour."""

import random

from tools.jvm.assembler import assemble
from tools.jvm.toolchain import manifest, pack

COLOUR = 0xFF00FF
_METHODS = 12

_LCDUI = "javax/microedition/lcdui"
_FRAME = f"""
.class public Main javax/microedition/midlet/MIDlet
.method public <init> ()V
  aload_0 | invokespecial javax/microedition/midlet/MIDlet <init> ()V | return
.method protected pauseApp ()V
  return
.method protected destroyApp (Z)V
  return
.method protected startApp ()V
  {{calls}}
  aload_0
  invokestatic {_LCDUI}/Display getDisplay (Ljavax/microedition/midlet/MIDlet;)L{_LCDUI}/Display;
  new Screen | dup | invokespecial Screen <init> ()V
  invokevirtual {_LCDUI}/Display setCurrent (L{_LCDUI}/Displayable;)V | return
.class public Screen {_LCDUI}/Canvas
.method public <init> ()V
  aload_0 | invokespecial {_LCDUI}/Canvas <init> ()V | return
.method protected paint (L{_LCDUI}/Graphics;)V
  aload_1 | ldc I {COLOUR} | invokevirtual {_LCDUI}/Graphics setColor (I)V
  aload_1 | iconst_0 | iconst_0 | sipush 176 | sipush 220
  invokevirtual {_LCDUI}/Graphics fillRect (IIII)V | return
"""


def _method(number, chance):
    """A short loop of arithmetic and branches."""
    lines = [f".method public,static m{number} (I)I", "iconst_0 | istore_1", "again: iinc 1 1"]
    for step in range(12):
        operator = chance.choice(("iadd", "isub", "imul", "ixor", "ior", "ishr"))
        lines += [
            f"iload_0 | sipush {chance.randrange(30_000)} | if_icmplt skip{step}",
            f"iload_0 | sipush {chance.randrange(30_000)} | {operator} | istore_0",
            f"skip{step}: nop",
        ]
    return "\n".join([*lines, "iload_1 | iconst_3 | if_icmplt again | iload_0 | ireturn"])


def write_jar(path, classes, used):
    """Before its first frame, it runs two methods in each of the first `used` classes."""
    chance = random.Random(1)
    calls = [
        f"sipush 20000 | invokestatic C{each} m{method} (I)I | pop"
        for each in range(used)
        for method in range(2)
    ]
    source = [_FRAME.format(calls="\n".join(calls))]
    for each in range(classes):
        source.append(f".class public C{each} java/lang/Object")
        source += [_method(number, chance) for number in range(_METHODS)]
    files = manifest("Big", ["Main"])
    files["META-INF/MANIFEST.MF"] = b"Manifest-Version: 1.0\r\n" + files["META-INF/MANIFEST.MF"]
    path.write_bytes(pack(files | assemble("\n".join(source))))
    return path
