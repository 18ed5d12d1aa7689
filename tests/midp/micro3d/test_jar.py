"""Bytecode reaches the public fields, the overloads of one name, and resources."""

import re

from emulator import Handset
from tests.emulator.jvm.jars import OUT, main_files, write_jar
from tests.midp.micro3d.files import STILL, Face, action, mbac, mtra
from tests.midp.micro3d.helpers import QUARTERS

SAY = "invokevirtual java/io/PrintStream println (I)V"
CLASSES = "ActionTable|AffineTrans|Effect3D|FigureLayout|Figure|Graphics3D|Texture|Vector3D"
LCDUI = "javax/microedition/lcdui"


def printed(tmp_path, capsys, code, resources=()):
    """Run assembly in which `@Name` is a class of this API, and return the numbers it prints."""
    code = re.sub(f"@({CLASSES})", r"com/mascotcapsule/micro3d/v3/\1", code)
    with Handset() as phone:
        phone.launch(write_jar(tmp_path, main_files(code) | dict(resources)))
        assert phone.notices == []
    return [int(line) for line in capsys.readouterr().out.split()]


def new(cls, types="", arguments="nop"):
    return f"new @{cls} | dup | {arguments} | invokespecial @{cls} <init> ({types})V"


def test_fields_and_both_forms_of_the_products(tmp_path, capsys):
    code = f"""
        {new("Vector3D")} | astore_1 | aload_1 | iconst_2 | putfield @Vector3D x I
        {new("Vector3D", "III", "iconst_5 | iconst_3 | iconst_0")} | astore_2
        {OUT} | aload_1 | aload_2 | invokevirtual @Vector3D innerProduct (L@Vector3D;)I | {SAY}
        {OUT} | aload_2 | aload_2
        invokestatic @Vector3D innerProduct (L@Vector3D;L@Vector3D;)I | {SAY}
        {OUT} | aload_1 | aload_2
        invokestatic @Vector3D outerProduct (L@Vector3D;L@Vector3D;)L@Vector3D;
        getfield @Vector3D z I | {SAY}
        {OUT} | aload_1 | getfield @Vector3D z I | {SAY}
        aload_1 | aload_2 | invokevirtual @Vector3D outerProduct (L@Vector3D;)V
        {OUT} | aload_1 | getfield @Vector3D z I | {SAY}

        iconst_3 | iconst_4 | multianewarray [[I 2 | astore_3
        aload_3 | iconst_1 | aaload | iconst_3 | bipush 70 | iastore
        {new("AffineTrans", "[[I", "aload_3")} | astore_3
        aload_3 | sipush 8192 | putfield @AffineTrans m10 I
        {OUT} | aload_3 | getfield @AffineTrans m13 I | {SAY}
        {OUT} | aload_3 | aload_2 | invokevirtual @AffineTrans transform (L@Vector3D;)L@Vector3D;
        getfield @Vector3D y I | {SAY}
        return
    """
    assert printed(tmp_path, capsys, code) == [10, 34, 6, 0, 6, 70, 80]


def test_a_null_matrix_is_allowed_and_a_null_array_of_them_is_not(tmp_path, capsys):
    code = f"""
        {new("FigureLayout")} | astore_1
        aload_1 | aconst_null | invokevirtual @FigureLayout setAffineTrans (L@AffineTrans;)V
        start: aload_1 | aconst_null | invokevirtual @FigureLayout setAffineTrans ([L@AffineTrans;)V
        end: return
        caught: pop | {OUT} | iconst_1 | {SAY} | return
        .catch start end caught java/lang/NullPointerException
    """
    assert printed(tmp_path, capsys, code) == [1]


def test_a_figure_from_resources_is_drawn(tmp_path, capsys):
    face = Face((0, 1, 2), texels=[(1, 0), (2, 0), (1, 1)])
    resources = {
        "a.mbac": mbac([(0, 0, 0), (99, 0, 0), (0, 99, 0)], [face]),
        "a.mtra": mtra(1, action(3, [STILL])),
        "a.bmp": QUARTERS,
    }
    code = f"""
        {new("Figure", "Ljava/lang/String;", "ldc S /a.mbac")} | astore_1
        aload_1 | {new("Texture", "Ljava/lang/String;Z", "ldc S /a.bmp | iconst_1")}
        invokevirtual @Figure setTexture (L@Texture;)V
        aload_1 | {new("ActionTable", "Ljava/lang/String;", "ldc S /a.mtra")} | iconst_0 | iconst_0
        invokevirtual @Figure setPosture (L@ActionTable;II)V
        iconst_4 | iconst_4 | invokestatic {LCDUI}/Image createImage (II)L{LCDUI}/Image; | astore_2
        {new("Graphics3D")} | astore_3 | aload_3
        aload_2 | invokevirtual {LCDUI}/Image getGraphics ()L{LCDUI}/Graphics;
        invokevirtual @Graphics3D bind (L{LCDUI}/Graphics;)V
        aload_3 | aload_1 | iconst_0 | iconst_0 | {new("FigureLayout")} | {new("Effect3D")}
        invokevirtual @Graphics3D drawFigure (L@Figure;IIL@FigureLayout;L@Effect3D;)V
        iconst_1 | newarray 10 | astore_1
        aload_2 | aload_1 | iconst_0 | iconst_1 | iconst_2 | iconst_2 | iconst_1 | iconst_1
        invokevirtual {LCDUI}/Image getRGB ([IIIIIII)V
        {OUT} | aload_1 | iconst_0 | iaload | {SAY} | return
    """
    assert printed(tmp_path, capsys, code, resources) == [0xFF00FF00 - 2**32]
