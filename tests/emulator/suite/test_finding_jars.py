"""Finding the JAR that was meant, its files, and the MIDlets in it."""

import io
import struct
import zipfile
import zlib

import pytest

from emulator.suite.finder import open_suite
from tests.emulator.jvm.jars import main_files, midp, printing, run, write_jar
from tools.jvm.assembler import assemble
from tools.jvm.toolchain import manifest, pack

MANIFEST = "META-INF/MANIFEST.MF"
HELLO = main_files(f"{printing('hello')} | return")
MAIN = {"Main.class": HELLO["Main.class"]}
SECOND = assemble(f"""
    .class public,abstract Base Main
    .method public <init> ()V
    aload_0 | invokespecial Main <init> ()V | return
    .class public p/Second Base
    .method public <init> ()V
    aload_0 | invokespecial Base <init> ()V | return
    .method protected startApp ()V
    {printing("second")} | return
""")
NOT_MIDLETS = {"Base.class": SECOND["Base.class"]} | assemble(".class - Tool java/lang/Object")
SIDECAR = b"\0\5\x16\7\0\2\0\0Mac OS X"


def classes_offered(path):
    return [entry.class_name for entry in open_suite(path).entries]


@pytest.mark.parametrize("text", [None, "", "MIDlet-Name: A", "MIDlet-2: A, , Main"])
def test_with_no_midlet_1_the_only_midlet_starts(tmp_path, text):
    jar = write_jar(tmp_path, MAIN | NOT_MIDLETS | ({} if text is None else {MANIFEST: text}))
    assert run(jar) == (0, "hello\n", "")
    assert "MIDlets found in the JAR:\n  1: Main\n" in midp("info", jar)[1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Mian", "no such class"), ("Tool", "not a MIDlet"), ("Base", "abstract"), ("", "no class")],
)
def test_with_a_wrong_midlet_1_the_only_midlet_starts(tmp_path, name, cause):
    status, out, err = run(write_jar(tmp_path, MAIN | NOT_MIDLETS | manifest("A", [name])))
    assert (status, out, err.count("\n")) == (0, "hello\n", 1)
    assert cause in err


@pytest.mark.parametrize(
    "name", ["p/Second", "p.Second.class", "/p/Second.class", "p\\Second", "Second", "P.second"]
)
def test_a_class_may_be_named_loosely(tmp_path, name):
    assert run(write_jar(tmp_path, MAIN | SECOND | manifest("A", [name])))[:2] == (0, "second\n")


def test_several_midlets_that_were_found_can_be_chosen_from(tmp_path):
    jar = write_jar(tmp_path, MAIN | SECOND)
    assert classes_offered(jar) == ["Main", "p.Second"]
    assert run(jar) == (0, "hello\n", "")
    assert run(jar, "--midlet", "2") == (0, "second\n", "")


def test_the_other_midlets_keep_their_numbers(tmp_path):
    jar = write_jar(tmp_path, MAIN | SECOND | manifest("A", ["Gone", "Main"]))
    assert classes_offered(jar) == ["p.Second", "Main"]


def test_the_manifest_serves_when_the_jad_names_the_wrong_class(tmp_path):
    write_jar(tmp_path, MAIN | SECOND | manifest("A", ["p.Second"]))
    (tmp_path / "made.jad").write_text("MIDlet-1: A, , Gone")
    assert classes_offered(tmp_path / "made.jad") == ["p.Second"]


def test_with_no_manifest_a_damaged_midlet_is_named(tmp_path):
    status, _, err = run(write_jar(tmp_path, {"Main.class": MAIN["Main.class"][:-9]}))
    assert (status, err.count("\n")) == (2, 1)
    assert "Main.class is corrupt: it is cut short" in err


@pytest.mark.parametrize("name", ["game.jar", "game.zip", "GAME.ZIP", "game.jar.zip"])
def test_a_jar_runs_by_its_name_its_folder_or_its_jad_whatever_macos_adds(tmp_path, name):
    junk = dict.fromkeys(["__MACOSX/._Main.class", "._Main.class", ".DS_Store"], SIDECAR)
    (tmp_path / name).write_bytes(pack(HELLO | junk))
    for each in (f"._{name}", "._game.jar", "._game.jad", "._game.py", ".DS_Store"):
        (tmp_path / each).write_bytes(SIDECAR)
    assert run(tmp_path / name) == run(tmp_path) == (0, "hello\n", "")
    assert "Damaged" not in midp("info", tmp_path)[1]
    for jad in ("MIDlet-Name: A", "MIDlet-Jar-URL: other.jar"):
        (tmp_path / "game.jad").write_text(jad)
        assert run(tmp_path) == (0, "hello\n", "")
    assert "open game.jad" in run(tmp_path / "._game.jad")[2]


def test_a_folder_of_several_jars_lists_them(tmp_path):
    for name in ("a.jar", "b.JAR"):
        (tmp_path / name).write_bytes(pack(HELLO))
    assert run(tmp_path) == (
        2,
        "",
        f"midp: {tmp_path} has several archives (a.jar, b.JAR): name one of them\n",
    )


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"in/game.jar": pack(HELLO), "__MACOSX/in/._game.jar": b""}, "holds in/game.jar: unpack"),
        ({f"game/{name}": data for name, data in HELLO.items()}, "inside game/:"),
    ],
)
def test_a_zip_around_the_game_says_where_the_game_is(tmp_path, files, words):
    (tmp_path / "all.zip").write_bytes(pack(files))
    status, _, err = run(tmp_path / "all.zip")
    assert (status, err.count("\n")) == (2, 1)
    assert words in err


def jar_with(folder, *entries, flags=0):
    """Each entry is the bytes of a name, an extra field and a content."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as jar:
        jar.writestr("Main.class", MAIN["Main.class"])
        for letter, (name, extra, content) in zip("QZ", entries, strict=False):
            jar.writestr(entry := zipfile.ZipInfo(letter * len(name)), content)
            entry.extra, entry.flag_bits = extra, flags
    packed = data.getvalue()
    for letter, (name, _, _) in zip((b"Q", b"Z"), entries, strict=False):
        packed = packed.replace(letter * len(name), name)
    (folder / "made.jar").write_bytes(packed)
    return folder / "made.jar"


@pytest.mark.parametrize("flags", [0, 0x800], ids=["plain", "said to be UTF-8"])
def test_names_are_read_in_the_encoding(tmp_path, flags):
    first, second = "说明.txt".encode("gbk"), "帮助.txt".encode("gbk")
    jar = jar_with(tmp_path, (first, b"", b"1"), (second, b"", b"2"), flags=flags)
    suite = open_suite(jar, encoding="GBK")
    assert [suite.find_resource(name, None) for name in ("/说明.txt", "帮助.TXT")] == [b"1", b"2"]
    assert list(suite.code().pieces()) == list(open_suite(jar).code().pieces())


def unicode_path(name, text):
    return struct.pack("<HHBI", 0x7075, 5 + len(text), 1, zlib.crc32(name)) + text


@pytest.mark.parametrize(
    ("extra", "found"),
    [
        (unicode_path(b"__.text", "说明.text".encode()), b"1"),
        (unicode_path(b"renamed", "说明.text".encode()), None),
        (unicode_path(b"__.text", b"\xff"), None),
        (b"\x75\x70\xff\xff", None),
    ],
)
def test_a_unicode_path_field_gives_a_second_name(tmp_path, extra, found):
    suite = open_suite(jar_with(tmp_path, (b"__.text", extra, b"1")))
    assert suite.find_resource("说明.text", None) == found
    assert suite.find_resource("__.text", None) == b"1"


def test_names_are_cleaned_and_the_last_of_a_name_counts(tmp_path):
    jar = jar_with(tmp_path, (b"/dir/a.txt", b"", b"1"), (b"dir\\a.txt", b"", b"2"))
    assert open_suite(jar).find_resource("/dir/a.txt", None) == b"2"


def test_an_archive_may_be_zip64_and_have_bytes_around_it(tmp_path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    data = pack(HELLO)
    assert b"PK\6\6" in data
    (tmp_path / "made.jar").write_bytes(b"before" + data + b"after")
    assert run(tmp_path / "made.jar") == (0, "hello\n", "")
