"""A damaged entry or class matters only when it is used."""

import struct

import pytest

from emulator.host.digest import digest, json_digest
from emulator.jvm import class_path
from emulator.suite.finder import open_suite
from tests.emulator.jvm.jars import (
    OUT,
    PRINT,
    PROGRAMS,
    files_of,
    main_files,
    midp,
    printing,
    run,
    write_jar,
)
from tools.jvm.assembler import assemble
from tools.jvm.toolchain import pack

# The cause, whether the local header is hit rather than the list, the offset, and the new bytes.
ENTRY_FAULTS = [
    ("checksum is wrong", False, 16, b"1234"),
    ("encrypted", False, 8, b"\1"),
    ("neither stored nor deflated", False, 10, b"\x63"),
    ("cut short", False, 20, b"\2\0\0\0"),
    ("not where", False, 42, b"\xff\xff\xff\x7f"),
    ("not where", True, 0, b"XX"),
    ("another name", True, 30, b"?"),
    ("compressed data is invalid", True, 41, b"\xff"),
]
EXTRA = ".class public Extra java/lang/Object\n.method static go ()V\nsipush 4660 | return"
SOUND = assemble(EXTRA)["Extra.class"]
CHAIN = "\n".join(f".class - C{n} C{n + 1}" for n in range(300))
CLASS_FAULTS = {
    "cut short": {"Extra.class": SOUND[:40]},
    "does not begin": {"Extra.class": b""},
    "it holds 'Other'": {"Extra.class": SOUND.replace(b"Extra", b"Other")},
    "version 61": {"Extra.class": SOUND[:7] + b"\x3d" + SOUND[8:]},
    "no opcode 238": {"Extra.class": SOUND.replace(b"\x11\x12\x34", b"\xee\0\0")},
    "own superclasses": assemble(".class - Extra Base\n.class - Base Extra"),
    "extends an interface": assemble(".class - Extra java/lang/Runnable"),
    "over 200 supertypes": assemble(f".class - Extra C0\n{CHAIN}"),
}
USES = [
    "new Extra",
    "invokestatic Extra go ()V",
    "getstatic Extra n I",
    "ldc S Extra | invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;",
]


def spoilt(folder, files, name, local, offset, new):
    data = bytearray(pack(files))
    at = data.index(b"PK\1\2")
    at = data.index(name.encode(), at) - 46
    at = struct.unpack_from("<I", data, at + 42)[0] if local else at
    data[at + offset : at + offset + len(new)] = new
    (folder / "made.jar").write_bytes(data)
    return folder / "made.jar"


def catching(code):
    """A suite that prints the class of what `code` throws."""
    return main_files(f"""
        a: {code} | b: return
        c: invokevirtual java/lang/Object getClass ()Ljava/lang/Class;
        {OUT} | swap | {PRINT} | return
        .catch a b c any
    """)


def assert_one_line(result, status, out, *words):
    assert (*result[:2], result[2].count("\n")) == (status, out, 1), result
    assert all(word in result[2] for word in words), result


@pytest.mark.parametrize("fault", ENTRY_FAULTS, ids=lambda fault: fault[0])
def test_a_damaged_resource_is_missing_once_it_is_opened(tmp_path, fault):
    cause, *change = fault
    extra = {"picture.png": b"0123456789" * 9, "Extra.class": SOUND}
    for name in extra:
        jar = spoilt(tmp_path, main_files(f"{printing('hi')} | return") | extra, name, *change)
        assert run(jar) == (0, "hi\n", "")
        status, out, _ = midp("info", jar)
        assert status == 0
        assert cause in out.partition(f"Damaged:\n  {name}: ")[2]
    image = "javax/microedition/lcdui/Image"
    code = f"ldc S /picture.png | invokestatic {image} createImage (Ljava/lang/String;)L{image};"
    jar = spoilt(tmp_path, catching(code) | extra, "picture.png", *change)
    assert_one_line(run(jar), 0, "class java.io.IOException\n", "picture.png", cause)


@pytest.mark.parametrize("fault", ENTRY_FAULTS[:-1], ids=lambda fault: fault[0])
def test_a_damaged_entry_for_the_midlet_is_refused(tmp_path, fault):
    jar = spoilt(tmp_path, main_files("return"), "Main.class", *fault[1:])
    assert_one_line(run(jar), 2, "", "Main.class", fault[0])


def test_a_damaged_manifest_is_done_without(tmp_path):
    files = main_files(f"{printing('hi')} | return")
    jar = spoilt(tmp_path, files, "META-INF/MANIFEST.MF", *ENTRY_FAULTS[0][1:])
    assert_one_line(run(jar), 0, "hi\n", "MANIFEST.MF", "checksum")


@pytest.mark.parametrize("cause", CLASS_FAULTS)
def test_a_damaged_class_is_an_error_where_it_is_used(tmp_path, cause):
    unreached = f"iconst_0 | ifeq over | new Extra | pop | over: {printing('hi')} | return"
    jar = write_jar(tmp_path, main_files(unreached) | CLASS_FAULTS[cause])
    assert run(jar) == (0, "hi\n", "")
    assert cause in midp("info", jar)[1]
    for use in USES:
        result = run(write_jar(tmp_path, catching(use) | CLASS_FAULTS[cause]))
        assert_one_line(result, 0, "class java.lang.NoClassDefFoundError\n", "Extra.class", cause)


@pytest.mark.parametrize(
    ("heir", "use"),
    [("Heir Extra", "new Heir"), ("Heir java/lang/Object Extra", "getstatic Heir n I")],
)
def test_the_warning_names_the_damaged_supertype(tmp_path, heir, use):
    files = catching(use) | assemble(f".class - {heir}") | CLASS_FAULTS["cut short"]
    result = run(write_jar(tmp_path, files))
    assert_one_line(result, 0, "class java.lang.NoClassDefFoundError\n", "Extra.class", "cut short")


def test_an_illegal_method_outside_the_midlet_is_an_error_that_can_be_caught(tmp_path):
    files = catching(USES[1]) | assemble(EXTRA.replace("sipush 4660", "pop"))
    result = run(write_jar(tmp_path, files))
    assert_one_line(result, 0, "class java.lang.Error\n", "Extra.go()V", "runs out")


@pytest.mark.parametrize("cause", CLASS_FAULTS)
def test_a_damaged_superclass_of_the_midlet_is_refused(tmp_path, cause):
    jar = write_jar(
        tmp_path, main_files("return") | assemble(".class public Main Extra") | CLASS_FAULTS[cause]
    )
    assert_one_line(run(jar), 2, "", cause)
    assert midp("info", jar)[0] == 2


def test_a_launch_reads_only_the_classes_that_it_uses(tmp_path, monkeypatch):
    unused = (
        f".class - U{n} java/io/PrintStream\n.method public println (Ljava/lang/Object;)V\nreturn"
        for n in range(50)
    )
    files = main_files(f"{printing('hi')} | return") | assemble("\n".join(unused))
    read, read_class = [], class_path.read_class
    monkeypatch.setattr(
        class_path, "read_class", lambda data: read.append(data) or read_class(data)
    )
    assert run(write_jar(tmp_path, files)) == (0, "hi\n", "")
    assert read == [files["Main.class"]]


def test_a_call_translated_early_reaches_the_override_of_a_class_loaded_later(tmp_path):
    """Python's values cannot tell `print(float)` from `print(double)`, so the call must know."""
    stream = "java/io/PrintStream"
    code = f"""
        ldc S Late | invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;
        invokevirtual java/lang/Class newInstance ()Ljava/lang/Object;
        fconst_1 | invokevirtual {stream} print (F)V | return
        .class public Late {stream}
        .method public <init> ()V
        aload_0 | {OUT} | invokespecial {stream} <init> (Ljava/io/OutputStream;)V | return
        .method public print (F)V
        {printing("float")} | return
        .method public print (D)V
        {printing("double")} | return
    """
    assert run(write_jar(tmp_path, main_files(code))) == (0, "float\n", "")


def test_a_jar_is_recognised_by_what_reading_every_class_would_give():
    suite, files = open_suite(PROGRAMS), files_of(PROGRAMS)
    classes = [
        (name, digest(data)) for name, data in sorted(files.items()) if name[-6:] == ".class"
    ]
    assert suite._classes_digest == json_digest(classes)
    for name, file in suite.hierarchy.files.items():
        outline = suite.hierarchy.files.outline(name)
        assert list(outline.strings()) == file.pool.strings()
        assert outline.members == [name for name, _ in (*file.fields, *file.methods)]
