"""What a JAR cannot reach, and what becomes of one that is corrupt or too large."""

import contextlib
import io
import shlex
import socket
import tokenize
import zipfile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emulator.errors import BadInput
from emulator.jvm.classfile import bytecode
from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.classfile.reader import read_class
from emulator.jvm.inspection import missing_api, python_listing
from emulator.jvm.runtime import recursion_limit
from emulator.suite import archive
from emulator.suite.archive import Archive, DamagedEntry
from tests.emulator.jvm.jars import (
    MIDLETS,
    PROGRAMS,
    describe,
    files_of,
    hierarchy_of,
    main_files,
    midp,
    run,
    write_jar,
)
from tools.jvm.assembler import assemble

FILES = files_of(PROGRAMS)
SMALL = ["Opcodes", "Handlers", "Checks", "Threads", "Dispatch$Likewise", "Subclasses$Source"]
CLASSES = hierarchy_of(FILES).files
HOSTILE = [
    "__class__",
    "__dict__",
    "__slots__",
    "_midp",
    "_jvm_name",
    "fits",
    "a0",
    "ticks",
    "None",
]
HOSTILE += ["x=1", "'", '"""', "\\", "{0}", "%s", "#", "\x1b[2J", "\0", "\ud800", "é"]

edits = st.lists(
    st.tuples(st.randoms(use_true_random=True), st.integers(0, 255)), min_size=1, max_size=3
)


def mutated(data, changes):
    data = bytearray(data)
    for random, byte in changes:
        data[random.randrange(len(data))] = byte
    return bytes(data)


def refused(path, *words):
    status, _, err = run(path)
    assert (status, err.count("\n")) == (2, 1), err
    assert all(word in err for word in words), err


def translated(file, files=FILES):
    with recursion_limit.at_least(recursion_limit.CALLS):
        return "\n".join(python_listing(hierarchy_of(files), file))


def tokens(listing):
    found = tokenize.generate_tokens(io.StringIO(listing).readline)
    return [each.string for each in found if each.type != tokenize.COMMENT]


def using(name):
    """A suite in which this is the name of a class, two fields and two methods, and a string."""
    n, c = shlex.quote(name), shlex.quote(f"p/{name}")
    return main_files(f"""
        getstatic java/lang/System out Ljava/io/PrintStream;
        new {c} | dup | invokespecial {c} <init> ()V | invokevirtual {c} {n} ()I
        invokevirtual java/io/PrintStream println (I)V | return
        .class public {c} java/lang/Object
        .field - {n} I
        .field static {n} Ljava/lang/String; {n}
        .method public <init> ()V
        aload_0 | iconst_5 | putfield {c} {n} I | return
        .method static {n} (Ljava/lang/String;)I
        aload_0 | getstatic {c} {n} Ljava/lang/String; | if_acmpeq same | iconst_0 | ireturn
        same: iconst_2 | ireturn
        .method public {n} ()I
        aload_0 | getfield {c} {n} I | ldc S {n} | invokestatic {c} {n} (Ljava/lang/String;)I
        iadd | ireturn
    """)


def source_using(name):
    hierarchy = hierarchy_of(using(name))
    return tokens("\n".join(python_listing(hierarchy, hierarchy.files[f"p/{name}"])))


@pytest.mark.parametrize("name", [each for each in HOSTILE if each not in "\0\ud800\\"], ids=ascii)
def test_a_hostile_name_works_like_any_other(tmp_path, name):
    assert run(write_jar(tmp_path, using(name))) == (0, "7\n", "")


@given(
    st.sampled_from(HOSTILE) | st.text(st.characters(exclude_categories=["Cc", "Z"]), min_size=1)
)
def test_the_python_source_is_the_same_whatever_the_names_and_strings(name):
    if all(ord(each) < 0x10000 for each in name):
        assert source_using(name) == source_using("plain")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("iconst_1 | newarray 10 | invokevirtual java/lang/ref/Reference clear ()V", "ClassCast"),
        ("ldc S a | invokevirtual java/lang/Thread join ()V", "ClassCast"),
        ("aload_0 | getfield java/lang/Object __class__ Ljava/lang/Object;", "there is no"),
        ("aload_0 | invokevirtual Main __init__ ()V", "there is no"),
        ("getstatic java/lang/System __dict__ Ljava/lang/Object;", "there is no"),
        ("aload_0 | getfield java/util/Vector elementCount I", "ClassCast"),
        ("aconst_null | putstatic java/lang/System out Ljava/io/PrintStream;", "there is no"),
        ("aconst_null | invokestatic java/lang/Class of (Ljava/lang/Object;)V", "there is no"),
        (
            "invokestatic Main n ()V | return\n.method static,native n ()V\n.method - m ()V\nnop",
            "native",
        ),
        ("new java/lang/Console", "NoClassDefFoundError"),
        ("new midp/runtime/phone/Phone", "NoClassDefFoundError"),
    ],
)
def test_only_the_listed_api_can_be_reached(tmp_path, call, error):
    status, _, err = run(write_jar(tmp_path, main_files(f"{call} | return")))
    assert status == 1
    assert error in err


@pytest.mark.parametrize(
    ("what", "on", "answer"),
    [
        *[
            ("class", name, "java.lang.ClassNotFoundException")
            for name in ("os.system", "java.lang.Console", "java.lang.sys", "midp.lang.System")
        ],
        *[("resource", name, "null") for name in ("../suite.jad", "/suite.jad", "suite.jar")],
        ("property", "user.home", "null"),
        *[
            ("encoding", name, "java.io.UnsupportedEncodingException")
            for name in ("zlib", "rot13", "unicode_escape", "os.path")
        ],
    ],
)
def test_the_api_leads_to_nothing_of_the_hosts(tmp_path, what, on, answer):
    assert run(describe(tmp_path, "Prying", Try=what, On=on))[1] == f"{answer}\n"


def test_a_jar_opens_no_file_and_without_leave_no_socket(tmp_path):
    jad = describe(tmp_path, "Prying", Try="connection", On=(tmp_path / "suite.jar").as_uri())
    assert run(jad)[1] == "javax.microedition.io.ConnectionNotFoundException\n"
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = "socket://{}:{}".format(*server.getsockname())
        jad = describe(tmp_path, "Prying", Try="connection", On=url)
        assert run(jad)[1] == "java.lang.SecurityException\n"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_stores_stay_in_the_data_folder_and_private_to_their_suite(tmp_path):
    data = tmp_path / "a" / "b" / "data"
    assert run(describe(tmp_path, "Prying", Try="store", On="../x"), "--data", data)[1] == "../x\n"
    other = {"MIDlet-Name": "../..", "MIDlet-Vendor": "../../v"}
    jad = describe(tmp_path, "Prying", Try="theirs", On="../x", **other)
    assert run(jad, "--data", data)[1] == "java.lang.SecurityException\n"
    run(describe(tmp_path, "Prying", Try="store", On="../../y", **other), "--data", data)
    outside = [each.name for each in tmp_path.rglob("*") if data not in each.parents]
    assert sorted(outside) == ["a", "b", "data", "suite.jad", "suite.jar"]


@pytest.mark.parametrize("size", [0, 3, 100, 5000, -30])
def test_a_truncated_archive_is_refused(tmp_path, size):
    (tmp_path / "cut.jar").write_bytes(MIDLETS.read_bytes()[:size])
    refused(tmp_path / "cut.jar", "cut.jar is damaged")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data[:-9], "cut short"),
        (lambda data: b"", "does not begin"),
        (lambda data: data[:7] + b"\x3d" + data[8:], "desktop Java"),
        (lambda data: data.replace(b"Main", b"Mane"), "it holds 'Mane'"),
        (lambda data: data.replace(b"startApp", b"start\xffpp"), "UTF-8"),
        (lambda data: data.replace(b"(Z)V", b"(Q)V"), "not a method descriptor"),
    ],
)
def test_a_corrupt_class_is_refused(tmp_path, change, words):
    files = main_files("return")
    jar = write_jar(tmp_path, files | {"Main.class": change(files["Main.class"])})
    refused(jar, "Main.class is corrupt", words)
    assert midp("info", jar)[0] == 2


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("pop | return", "runs out"),
        ("nop", "no instruction at byte 1"),
        ("fconst_0 | ineg | return", "wrong type"),
        ("iconst_0 | ireturn", "wrong type"),
        ("lconst_0 | pop | return", "split"),
        ("again: iconst_0 | goto again", "different operands"),
        ("ret 1", "no jsr"),
        ("a: nop | b: return" + " | .catch a b b any" * 2001, "handlers"),
        ("iconst_1 | iconst_1 | multianewarray [I 2 | return", "dimensions"),
        ("new java/lang/Object | invokevirtual java/lang/Object notify ()V", "constructor"),
        ("iconst_1 | newarray 3 | return", "no array type"),
        ("new java/lang/Object | athrow", "wrong type"),
        ("iconst_0 | " * 1100 + "return", "deep"),
        (
            "jsr s0 | " * 400
            + "return | s0: astore_1 | "
            + "".join(f"iconst_0 | ifeq s{n + 1} | ret 1 | s{n + 1}: " for n in range(400))
            + "ret 1",
            "jumps",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_corrupt_code_ends_the_run_and_no_handler_hides_it(tmp_path, code, words):
    guarded = "a: aload_0 | invokevirtual Main bad ()V | return | b: return | .catch a b b any"
    files = main_files(f"{guarded}\n.method - bad ()V\n{code}")
    refused(write_jar(tmp_path, files), "Main.bad()V is corrupt", words)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (b"\xee\0\0\xb1", "no opcode 238"),
        (b"\xc4\x60\0\xb1", "no opcode"),
        (b"\0\0\0\x11", "cut short"),
        (b"\xaa\0\0\0", "cut short"),
    ],
)
def test_a_bad_opcode_is_refused_at_launch_though_never_called(tmp_path, damage, words):
    files = main_files("return\n.method - bad ()V\nsipush 4660 | return")
    files["Main.class"] = files["Main.class"].replace(b"\x11\x12\x34\xb1", damage)
    refused(write_jar(tmp_path, files), "Main.class is corrupt: in method 'bad'", words)


def test_info_finds_corrupt_code_that_a_run_has_not_reached(tmp_path):
    jar = write_jar(tmp_path, main_files("return\n.method - bad ()V\npop | return"))
    assert run(jar)[0] == 0
    status, _, err = midp("info", jar)
    assert (status, err.count("\n")) == (2, 1)
    assert "in Main.bad()V, the operand stack runs out" in err


def test_the_quick_check_of_code_agrees_with_decoding():
    def decodes(code):
        try:
            return bool(bytecode.decode(code))
        except BadClass:
            return False

    rng = Random(1)
    codes = [m.code for file in CLASSES.values() for m in file.methods.values() if m.code]
    codes += [bytes([a, b, 0, 0, 0, 0][:n]) for a in (0, 196) for b in range(256) for n in (3, 6)]
    codes += [rng.randbytes(rng.randint(1, 12)) for _ in range(5000)]
    assert [code for code in codes if bytecode.is_decodable(code) != decodes(code)] == []


def test_a_suite_with_no_midlet_says_what_it_lacks(tmp_path):
    files = main_files("return")
    del files["Main.class"]
    refused(write_jar(tmp_path, {"a.txt": b""}), "no class in it extends MIDlet")
    refused(write_jar(tmp_path, files), "no such class")
    refused(write_jar(tmp_path, files | assemble(".class - Main java/lang/Object")), "not a MIDlet")


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (lambda: {"big": bytes(archive.MAX_ENTRY_BYTES + 1)}, "'big' is over the limit of 8 MB"),
        (lambda: dict.fromkeys("123456789", bytes(8 << 20)), "unpacks to over the limit of 64 MB"),
        (lambda: dict.fromkeys(("A.class", "B.class"), bytes(5 << 20)), "the classes of"),
        (lambda: dict.fromkeys(map(str, range(archive.MAX_ENTRIES)), b""), "20000 entries"),
        (lambda: {"META-INF/MANIFEST.MF": b"a" * (2 << 20)}, "at most 1 MB"),
    ],
)
def test_a_suite_past_a_limit_is_refused(tmp_path, extra, words):
    refused(write_jar(tmp_path, main_files("return") | extra()), words)


def test_a_huge_file_or_an_unbounded_compression_is_refused(tmp_path):
    with (tmp_path / "huge.jar").open("wb") as file:
        file.truncate(archive.MAX_JAR_BYTES + 1)
    refused(tmp_path / "huge.jar", "over the limit of 32 MB")
    with zipfile.ZipFile(tmp_path / "bzip.jar", "w", zipfile.ZIP_BZIP2) as jar:
        jar.writestr("Main.class", b"a")
    refused(tmp_path / "bzip.jar", "neither stored nor deflated")


@given(edits, st.booleans())
def test_a_mutated_archive_unpacks_or_is_refused(tmp_path_factory, changes, in_directory):
    data, path = MIDLETS.read_bytes(), tmp_path_factory.getbasetemp() / "mutant.jar"
    start = data.index(b"PK\1\2") if in_directory else 0
    path.write_bytes(data[:start] + mutated(data[start:], changes))
    contents = {*files_of(MIDLETS).values(), b""}
    with contextlib.suppress(BadInput):
        for name in (jar := Archive(path)):
            with contextlib.suppress(DamagedEntry):
                assert jar.read(name) in contents


@given(st.sampled_from(SMALL), edits)
def test_a_mutated_class_translates_or_is_refused(name, changes):
    files = FILES | {f"{name}.class": mutated(FILES[f"{name}.class"], changes)}
    hierarchy = hierarchy_of({f"{name}.class": files[f"{name}.class"]})
    outline = hierarchy.files.outline(name)
    missing_api(hierarchy)
    if file := hierarchy.files.get(name):
        assert (outline.parent, outline.interfaces) == (file.parent, file.interfaces)
        assert set(outline.members) == {each for each, _ in (*file.fields, *file.methods)}
        with contextlib.suppress(BadClass):
            compile(translated(file, files), "listing", "exec")


@settings(max_examples=3 * settings().max_examples)
@given(st.sampled_from(SMALL), st.randoms(use_true_random=True), edits)
def test_mutated_code_translates_or_is_refused(name, random, changes):
    file = read_class(FILES[f"{name}.class"])
    method = random.choice(list(file.methods.values()))
    method.code = mutated(method.code, changes)
    for each in file.methods.values():
        each.code = each.code if each is method else None
    with contextlib.suppress(BadClass):
        assert "def " in translated(file)


@settings(max_examples=settings().max_examples // 2)
@given(st.sampled_from(["Opcodes", "Handlers", "Checks"]), edits)
def test_a_mutated_program_ends_with_a_status_and_no_python_traceback(
    tmp_path_factory, name, changes
):
    folder = tmp_path_factory.mktemp("mutant")
    files = {k: v for k, v in FILES.items() if k.startswith(("Check.", name))}
    files[f"{name}.class"] = mutated(files[f"{name}.class"], changes)
    jar = write_jar(folder, files | {"META-INF/MANIFEST.MF": f"MIDlet-1: A, , {name}".encode()})
    status, _, err = run(jar, "--seconds", "0.1")
    assert status in (0, 1, 2)
    assert "Traceback" not in err
