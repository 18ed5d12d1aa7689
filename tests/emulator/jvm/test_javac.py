"""What `javac --release 8` builds. Modern.out is what OpenJDK 17 printed for Modern.java."""

from tests.emulator.jvm.jars import (
    JAVAC,
    OUT,
    PRINT,
    describe,
    files_of,
    main_files,
    midp,
    output_of,
    run,
    write_jar,
)
from tools.jvm.build import TESTS


def test_ordinary_source_prints_what_java_did(form):
    assert output_of(JAVAC) == (TESTS / "javac" / "Modern.out").read_text("ascii")


def test_concatenation_is_translated_without_a_builder():
    listing = midp("info", "--python", "Modern$Greeter", JAVAC)[1]
    assert " + text_of(" in listing
    assert "StringBuilder" not in listing


def test_a_lambda_or_a_newer_version_is_told_the_option_for_javac(tmp_path):
    status, _, err = run(JAVAC, "--midlet", "2")
    assert (status, err.count("\n")) == (2, 1)
    assert "invokedynamic" in err
    assert "javac --release 7" in err
    files = files_of(JAVAC)
    files["Modern.class"] = files["Modern.class"][:7] + b"\x3d" + files["Modern.class"][8:]
    status, _, err = run(write_jar(tmp_path, files))
    assert (status, err.count("\n")) == (2, 1)
    assert "javac --release 8" in err


def test_a_jars_own_string_builder_is_used(tmp_path):
    code = f"""
        {OUT} | new java/lang/StringBuilder | dup
        invokespecial java/lang/StringBuilder <init> ()V
        invokevirtual java/lang/StringBuilder toString ()Ljava/lang/String; | {PRINT} | return
        .class public java/lang/StringBuilder java/lang/Object
        .method public <init> ()V
        return
        .method public toString ()Ljava/lang/String;
        ldc S own | areturn
    """
    assert run(write_jar(tmp_path, main_files(code))) == (0, "own\n", "")


def test_a_probe_for_desktop_java_still_finds_a_phone(tmp_path):
    jad = describe(tmp_path, "Prying", Try="class", On="java.lang.StringBuilder")
    assert run(jad)[1] == "java.lang.ClassNotFoundException\n"
