"""JADs, manifests and archives, as people really have them."""

import codecs
import zipfile

import pytest

from emulator.backends.storage.identity import identify
from emulator.suite.finder import open_suite
from tests.emulator.jvm.jars import MIDLETS, describe, files_of, main_files, run, write_jar

MANIFEST = "META-INF/MANIFEST.MF"
NAME = "贪吃蛇" * 9
LINES = f"MIDlet-1: {NAME}, /absent.png, Prying\nTry: attribute\nOn: Name\nName: {NAME}\n".encode()


def wrapped(data):
    """As the jar tool does, at 72 bytes and so within a character."""
    return b"\r\n".join(
        line[:70] + b"\r\n " * (len(line) > 70) + line[70:] for line in data.split(b"\n")
    )


SAVED = {
    "clean": LINES,
    "byte-order mark and CRLF": codecs.BOM_UTF8 + LINES.replace(b"\n", b"\r\n"),
    "CR alone": LINES.replace(b"\n", b"\r"),
    "blank lines and spaces": b"\n" + LINES.replace(b"\n", b" \t\n\n").replace(b": ", b" :"),
    "wrapped": wrapped(LINES),
    "no last newline": LINES.rstrip(),
    "padded": LINES + b"\x1a\0\0",
}


def with_manifest(folder, data, name=MANIFEST):
    files = files_of(MIDLETS)
    del files[MANIFEST]
    return write_jar(folder, files | ({name: data} if data else {}))


@pytest.mark.parametrize("way", SAVED)
def test_a_manifest_or_a_jad_reads_the_same_however_it_was_saved(tmp_path, way):
    assert run(with_manifest(tmp_path, SAVED[way])) == (0, f"{NAME}\n", "")
    with_manifest(tmp_path, None)
    (tmp_path / "made.jad").write_bytes(SAVED[way])
    assert run(tmp_path / "made.jad") == (0, f"{NAME}\n", "")


def test_a_manifest_may_have_any_case_and_lines_that_are_no_attribute(tmp_path):
    jar = with_manifest(tmp_path, b"Made by hand\n" + LINES, "meta-inf\\manifest.mf")
    assert run(jar) == (0, f"{NAME}\n", "")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ('"A, , Prying"', "the quotes"),
        ("A, , Prying  # checked", "the # and"),
        ("A\xa0B,\xa0,\xa0Prying", "a no-break space"),
    ],
)
def test_what_was_typed_around_a_name_is_pointed_out(tmp_path, value, cause):
    data = LINES + f"MIDlet-1: {value}".encode()
    jar = with_manifest(tmp_path, data)
    results = [run(jar)]
    with_manifest(tmp_path, None).with_suffix(".jad").write_bytes(data)
    for status, out, err in [*results, run(tmp_path)]:
        assert (status, out) == (0, f"{NAME}\n")
        assert f"line 5: {cause}" in err


def test_a_name_with_separate_accents_is_the_same_name_and_keeps_its_saves(tmp_path):
    lines = "MIDlet-Name: Cafe\u0301\nOwn: e\u0301\n".encode() + LINES
    jar = with_manifest(tmp_path, lines)
    jar.with_suffix(".jad").write_bytes(lines)
    for suite in map(open_suite, (jar, tmp_path)):
        assert (suite.name, suite.attributes["Own"]) == ("Caf\xe9", "e\u0301")
        assert ("Unknown", "Cafe\u0301") in identify(suite, suite.code()).names


def test_the_jad_wins_even_on_name_vendor_and_version(tmp_path):
    theirs = {"MIDlet-Name": "Other", "MIDlet-Vendor": "Shop", "MIDlet-Version": "2.0"}
    attributes = open_suite(describe(tmp_path, "Game", **theirs)).attributes
    assert theirs.items() <= attributes.items()
    assert attributes["MIDlet-2"] == open_suite(MIDLETS).attributes["MIDlet-2"]


@pytest.mark.parametrize(
    "url", ["http://gone.example/games/SUITE.JAR?id=1", "C:\\old\\renamed.jar", "get.php?n=4"]
)
def test_the_jar_beside_the_jad_serves_for_a_dead_url(tmp_path, url):
    jad = describe(tmp_path, "Prying", Try="attribute", On="Try", **{"MIDlet-Jar-URL": url})
    assert run(jad) == run(tmp_path) == (0, "attribute\n", "")


def test_a_jad_with_no_jar_says_which_it_needs(tmp_path):
    jad = describe(tmp_path, "Game")
    (tmp_path / "suite.jar").unlink()
    assert run(jad) == (2, "", f"midp: {jad} describes suite.jar: put that file beside it\n")


def test_the_first_of_several_midlets_is_the_default(phone):
    assert phone.launch(MIDLETS).getClass().getName() == "Callbacks"
    assert phone.launch(MIDLETS, midlet=3).getClass().getName() == "Game"
    status, _, err = run(MIDLETS, "--midlet", "9")
    assert status == 2
    assert "3 (Game)" in err


def test_text_is_latin_1_unless_an_encoding_is_given(tmp_path):
    jad = describe(tmp_path, "Prying", Try="bytes", On="中文")
    assert run(jad)[1] == "2 ÖÐ\n"
    assert run(jad, "--encoding", "GBK")[1] == "4 中\n"
    jad = describe(tmp_path, "Prying", Try="property", On="microedition.encoding")
    assert run(jad, "--encoding", "GBK")[1] == "GBK\n"
    status, _, err = run(jad, "--encoding", "Klingon")
    assert (status, err.count("\n")) == (2, 1)


def test_the_encoding_reads_a_descriptor_that_is_not_utf_8(tmp_path):
    data = LINES.decode().encode("gbk")
    assert run(with_manifest(tmp_path, data), "--encoding", "GBK")[1] == f"{NAME}\n"
    (tmp_path / "made.jad").write_bytes(data)
    assert run(tmp_path / "made.jad", "--encoding", "GBK")[1] == f"{NAME}\n"
    status, _, err = run(tmp_path / "made.jad")
    assert status == 0
    assert "line 1: not UTF-8; save it as UTF-8, or give --encoding" in err


@pytest.mark.parametrize(
    ("stray", "cause"),
    [(b"About: one\ntwo\n", "line 2: skipped 'two'"), (b"About: \xa9 05\n", "line 1: not UTF-8")],
)
def test_a_stray_line_or_byte_in_a_jad_spoils_nothing_else(tmp_path, stray, cause):
    with_manifest(tmp_path, None)
    (tmp_path / "made.jad").write_bytes(stray + LINES)
    status, out, err = run(tmp_path / "made.jad")
    assert (status, out, err.count("\n")) == (0, f"{NAME}\n", 1)
    assert cause in err
    assert run(with_manifest(tmp_path, stray + LINES)) == (0, f"{NAME}\n", "")


@pytest.mark.parametrize(
    "name", ["data/bytes.bin", "//data/bytes.bin", "/DATA/Bytes.BIN", "/中.txt"]
)
def test_a_resource_is_found_by_a_normalised_name(tmp_path, name):
    (tmp_path / "in").mkdir()
    jar = write_jar(tmp_path / "in", files_of(MIDLETS) | {"中.txt": b""})
    assert run(describe(tmp_path, "Prying", jar, Try="resource", On=name))[1] == "found\n"


def test_a_stub_of_the_api_or_a_broken_class_that_nothing_names_is_ignored(tmp_path):
    code = """
        getstatic java/lang/System out Ljava/io/PrintStream; | bipush -3
        invokestatic java/lang/Math abs (I)I
        invokevirtual java/io/PrintStream println (I)V | return
        .class public java/lang/Math java/lang/Object
        .method public,static abs (I)I
        iconst_0 | ireturn
    """
    assert run(write_jar(tmp_path, main_files(code) | {"decoy.class": b"\xca\xfe"})) == (
        0,
        "3\n",
        "",
    )


def test_broken_debugging_information_is_ignored(tmp_path):
    files = files_of(MIDLETS)
    data = files["Prying.class"]
    assert data[-6:-2] == b"\0\0\0\2"  # The length of SourceFile, which comes last.
    (tmp_path / "in").mkdir()
    jar = write_jar(tmp_path / "in", files | {"Prying.class": data[:-2] + b"\xff\xff"})
    assert run(describe(tmp_path, "Prying", jar, Try="attribute", On="Try"))[1] == "attribute\n"


def test_an_archive_may_be_stored_and_have_folders(tmp_path):
    with zipfile.ZipFile(tmp_path / "游戏 1.JAR", "w") as jar:
        jar.mkdir("META-INF")
        for name, data in (files_of(MIDLETS) | {MANIFEST: LINES}).items():
            jar.writestr(name, data)
    assert run(tmp_path / "游戏 1.JAR") == (0, f"{NAME}\n", "")
