"""`midp port`: the projects that it reads, the one that it writes, and what it refuses."""

import codecs
import zipfile

import pytest

from emulator.port.java import source
from emulator.suite.descriptor import read_jad
from tests.emulator.jvm.jars import main_files, midp, output_of, printing, write_jar
from tests.emulator.port.ports import HELLO, MIDLET, write

pytest_plugins = ["pytester"]

READS = "package game;" + MIDLET % (
    'System.out.println(getAppProperty("Lives") + " "'
    ' + getClass().getResourceAsStream("/a.bin").read()); notifyDestroyed();'
)
STAYS = HELLO.replace("notifyDestroyed();", "")
JAD = "MIDlet-Name: Fine\nMIDlet-1: Fine, /a.bin, game.Main\nMIDlet-Jar-URL: x.jar\nLives: 3\n"
NETBEANS = (
    "manifest.midlets=MIDlet-1: Fine,/a.bin,game.Main\\n\n"
    "manifest.others=MIDlet-Name\\: Fine\\nLives: 3\\n\n"
    "file.reference.art=art\nlibs.classpath=${file.reference.art}\n"
)
LAYOUTS = {
    "NetBeans": {
        "src/game/Main.java": READS,
        "build/preprocessed/game/Main.java": READS,
        "art/a.bin": b"\7",
        "nbproject/project.properties": NETBEANS,
    },
    "old Mac": {
        "src/game/Main.java": f"// a\n{READS}".replace("\n", "\r"),
        "src/a.bin": b"\7",
        "a.jad": JAD,
    },
    "Eclipse": {"src/game/Main.java": READS, "res/a.bin": b"\7", "Application Descriptor": JAD},
    "toolkit": {"src/game/Main.java": READS, "res/a.bin": b"\7", "bin/MANIFEST.MF": JAD},
    "Maven": {
        "src/main/java/game/Main.java": READS,
        "src/main/resources/a.bin": b"\7",
        "a.jad": JAD,
    },
    "bare": {
        "game/Main.java": READS,
        "a.bin": b"\7",
        "a.jad": JAD,
        ".env": "",
        "bin/Main.class": "",
    },
}


@pytest.fixture
def port(tmp_path):
    """Ports some files to the folder `out`. Gives the status, the output and the errors."""

    def port(files, *options, within=""):
        return midp(
            "port", write(tmp_path / "in", files) / within, "--out", tmp_path / "out", *options
        )

    return port


def names_in(folder):
    return sorted(
        each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()
    )


@pytest.mark.parametrize(
    ("layout", "within"),
    [*((each, "") for each in LAYOUTS), ("Eclipse", "src"), ("NetBeans", "src")],
)
def test_the_descriptor_and_the_resources_are_found(port, tmp_path, layout, within):
    assert port(LAYOUTS[layout], within=within)[0] == 0
    out = tmp_path / "out"
    assert names_in(out) == ["a.bin", "fine.jad", "game/Main.py", "tests/test_fine.py"]
    assert output_of(out) == "3 7\n"


def test_with_no_descriptor_every_midlet_is_named(port, tmp_path):
    assert port({"Main.java": HELLO, "Other.java": HELLO.replace("Main", "Other")})[0] == 0
    attributes = read_jad(tmp_path / "out" / "main.jad", None).attributes
    assert (attributes["MIDlet-1"], attributes["MIDlet-2"]) == ("Main, , Main", "Other, , Other")


def original(folder, word, **resources):
    return write_jar(folder, main_files(f"{printing(word)} | return") | resources)


def test_a_port_with_a_jar_is_compared_and_its_tests_pass(port, tmp_path, pytester):
    jar = original(tmp_path, "hello", **{"art/a.bin": b"1"})
    status, out, _ = port({"Main.java": STAYS, "unused.bin": ""}, "--jar", jar, "--device", "k800")
    assert (status, "The same: " in out, "K800" in out) == (0, True, True)
    project = tmp_path / "out"
    assert names_in(project) == [
        *("Main.py", "art/a.bin", "main.jad", "tests/original/original.jar", "tests/test_main.py")
    ]
    pytester.runpytest_inprocess(project).assert_outcomes(passed=2)
    main = project / "Main.py"
    main.write_text(main.read_text().replace("hello", "bye"))
    pytester.runpytest_inprocess(project).assert_outcomes(passed=1, failed=1)


def test_a_port_that_differs_from_its_jar_is_kept_and_reported(port, tmp_path):
    status, out, _ = port({"Main.java": HELLO}, "--jar", original(tmp_path, "other"))
    assert (status, "A prints 'other'" in out) == (1, True)
    assert output_of(tmp_path / "out") == "hello\n"


def test_a_resource_cannot_be_code_or_leave_the_project(port, tmp_path):
    names = ["../escape.txt", "conftest.py", ".git/config", "pytest.ini", "other.jad", "Main.py"]
    jar = original(tmp_path, "hello")
    with zipfile.ZipFile(jar, "a") as archive:
        for name in names:
            archive.writestr(name, "raise SystemExit")
    status, _, errors = port({"Main.java": STAYS}, "--jar", jar)
    assert status == 0
    assert [each for each in names if f"left out the resource {each}," not in errors] == []
    assert [each for each in names_in(tmp_path) if not each.startswith(("in/", "out/tests/"))] == [
        *("made.jar", "out/Main.py", "out/main.jad")
    ]


def test_a_link_out_of_the_project_is_not_copied(port, tmp_path):
    write(tmp_path, {"secret.txt": "secret", "in/Main.java": HELLO})
    (tmp_path / "in" / "link.txt").symlink_to(tmp_path / "secret.txt")
    assert port({})[0] == 0
    assert "link.txt" not in names_in(tmp_path / "out")


def test_a_missing_api_is_reported_and_fails_only_when_it_is_reached(port, tmp_path):
    code = """System.out.println("before");
        try { javax.bluetooth.LocalDevice.getLocalDevice(); }
        catch (NoClassDefFoundError e) { System.out.println("none"); }
        notifyDestroyed();"""
    status, out, errors = port({"src/Main.java": MIDLET % code})
    assert (status, "Not translated: 1" in out) == (1, True)
    assert errors.startswith("midp: src/Main.java:7: javax.bluetooth.LocalDevice is neither")
    assert (
        "# javax.bluetooth.LocalDevice.getLocalDevice();" in (tmp_path / "out/Main.py").read_text()
    )
    assert output_of(tmp_path / "out") == "before\nnone\n"


def test_a_cast_to_a_missing_class_still_works_out_its_value(port, tmp_path):
    code = """try { f = (FileConnection) javax.microedition.io.Connector.open("file:///e:/"); }
        catch (java.io.IOException e) { System.out.println("no files"); }
        notifyDestroyed();"""
    assert port({"Main.java": MIDLET % f"Object f; {code}"})[0] == 1
    assert output_of(tmp_path / "out") == "no files\n"


def test_the_casts_that_decompilers_leave_out_are_put_back(port, tmp_path):
    code = """java.util.Vector v = new java.util.Vector();
        v.addElement("text"); v.addElement(new Integer(4));
        String s = v.elementAt(0);
        System.out.println(s.length() + (int) v.elementAt(1)); notifyDestroyed();"""
    assert port({"Main.java": MIDLET % code})[0] == 0
    assert output_of(tmp_path / "out") == "8\n"


def test_a_file_that_is_only_comments_is_kept(port, tmp_path):
    assert port({"Main.java": HELLO, "Old.java": "// class Old { }"})[0] == 0
    assert (tmp_path / "out" / "Old.py").read_text() == "# class Old { }\n"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("Runnable r = () -> { };", "this lambda expression is not in CLDC's Java 1.3"),
        ('"a".split("b");', "there is no java.lang.String.split(String)"),
        ("Object boxed = 3;", "int cannot be used as java.lang.Object"),
        ("assert true;", "this assert statement is not in"),
    ],
)
def test_java_that_cldc_lacks_is_reported_by_file_and_line(port, code, message):
    status, _, errors = port({"Main.java": MIDLET % code})
    assert status == 1
    assert errors.startswith(f"midp: Main.java:6: {message}")


ACCENTED = MIDLET % 'System.out.println("h\xe9"); // \xe9\nnotifyDestroyed();'


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (codecs.BOM_UTF8 + ACCENTED.encode(), None),
        (ACCENTED.replace("\n", "\r\n").encode() + b"\x1a", None),
        (ACCENTED.replace("\n", "\r").encode(), None),
        (ACCENTED.replace("\xe9", "\\u00e9").encode(), None),
        (ACCENTED.encode("cp1252"), "cp1252"),
        (codecs.BOM_UTF8 + ACCENTED.encode(), "cp1252"),
        (ACCENTED.encode("utf-16"), "utf-16"),
        (ACCENTED.encode(), "ascii"),  # One file of a project may be UTF-8 among others.
    ],
)
def test_a_file_gives_the_same_port_however_it_was_saved(port, tmp_path, data, encoding):
    assert port({"Main.java": data}, *(["--encoding", encoding] if encoding else []))[0] == 0
    assert output_of(tmp_path / "out") == "h\xe9\n"


def test_a_stray_byte_in_a_comment_is_kept_as_an_escape(port, tmp_path):
    status, _, errors = port({"Main.java": b"// \xff\n" + HELLO.encode()}, "--encoding", "gbk")
    assert (status, errors.startswith("midp: Main.java:1: comments have bytes")) == (0, True)
    assert (tmp_path / "out" / "Main.py").read_text().startswith("# \\xff\n")


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"Main.java": ACCENTED.encode("cp1252")}, [], "Main.java:6: this is not UTF-8: name the"),
        ({"Main.java": ACCENTED.encode("utf-16")}, [], "--encoding utf-16"),
        ({"Main.java": HELLO}, ["--encoding", "rot13"], "no encoding is called 'rot13'"),
        ({"Main.java": MIDLET % "int x = ;"}, [], "Main.java:6: syntax error"),
        ({"Main.java": MIDLET % f"int x = {'-(' * 3000}1{')' * 3000};"}, [], "over the limit of"),
        ({"Main.java": " " * (source.MAX_FILE_BYTES + 1)}, [], "over the limit of 4 MB"),
        ({"A.java": "class A { int a; long a; }"}, [], "A.java:1: a is declared twice"),
        ({"A.java": "class A { }"}, [], "extends MIDlet"),
        ({"A.java": "class A extends B { } class B extends A { }"}, [], "extends itself"),
        ({"a/Main.java": HELLO, "b/Main.java": HELLO}, [], "both a/Main.java and b/Main.java"),
        ({"notes.txt": ""}, [], "has no .java files"),
        ({"Main.java": HELLO}, ["--jar", "snake"], "--jar needs the original JAR"),
        ({"Main.java": HELLO}, ["--device", "k9"], "k9"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(port, tmp_path, files, options, message):
    status, _, errors = port(files, *options)
    assert status == 2
    assert message in errors
    assert not (tmp_path / "out").exists()


def test_an_existing_project_is_never_overwritten_but_an_empty_folder_is_used(port, tmp_path):
    (tmp_path / "out").mkdir()
    assert port({"Main.java": HELLO})[0] == 0
    write(tmp_path / "out", {"Main.py": "mine"})
    status, _, errors = port({})
    assert (status, "already exists" in errors) == (2, True)
    assert (tmp_path / "out" / "Main.py").read_text() == "mine"
