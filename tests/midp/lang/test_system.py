"""System, Runtime, resources and the package's names."""

import builtins
import io
import sys
from array import array

import pytest

from midp import lang
from midp.base.variants import find_variant
from midp.lang import Object, Runtime, StringBuffer, System, getResourceAsStream
from midp.lang.ref import WeakReference
from midp.runtime.program import Program


class OneFile(Program):
    data = bytes(range(256)) * 256

    def read(self, path, any_case):
        return self.data if (path.lower() if any_case else path) == "img/a.png" else None


@pytest.mark.parametrize("name", ["img/a.png", "//img/a.png", "/IMG/A.PNG"])
def test_one_read_takes_a_whole_64_kb_resource(idle_phone, name):
    idle_phone.program, buffer = OneFile(), bytearray(65536)
    assert getResourceAsStream(name).read(buffer) == 65536
    assert buffer == OneFile.data
    assert getResourceAsStream("/missing.png") is None


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ([-1, 200], array("b", [0, 0]), [-1, -56]),
        ([-1, 200], array("B", [0, 0]), [255, 200]),
        (array("B", [255, 1]), [0, 0], [-1, 1]),
        ([-1, 70000], array("i", [0, 0]), [-1, 70000]),
    ],
)
def test_arraycopy_takes_the_arrays_of_the_array_module(source, target, expected):
    System.arraycopy(source, 0, target, 0, 2)
    assert list(target) == expected


@pytest.mark.parametrize("kind", [list, bytearray])
def test_arraycopy_may_overlap(kind):
    data = kind([1, 2, 3, 4])
    System.arraycopy(data, 0, data, 1, 3)
    assert data == kind([1, 1, 2, 3])


def test_arraycopy_converts_between_kinds_of_byte_array():
    signed, unsigned = [0, 0], bytearray(2)
    System.arraycopy(b"\xff", 0, signed, 1, 1)
    System.arraycopy([-2, 200], 0, unsigned, 0, 2)
    assert (signed, unsigned) == ([0, -1], b"\xfe\xc8")


@pytest.mark.parametrize(
    ("source", "start", "length", "error"),
    [
        (None, 0, 0, lang.NullPointerException),
        ("ab", 0, 1, lang.ArrayStoreException),
        ([None], 0, 1, lang.ArrayStoreException),
        ([1], -1, 1, lang.ArrayIndexOutOfBoundsException),
        ([1], 0, -1, lang.ArrayIndexOutOfBoundsException),
        ([1, 2, 3], 0, 3, lang.ArrayIndexOutOfBoundsException),
    ],
)
def test_a_bad_arraycopy_changes_nothing(source, start, length, error):
    target = bytearray(2)
    with pytest.raises(error):
        System.arraycopy(source, start, target, 0, length)
    assert target == bytes(2)


def test_the_console_follows_sys_and_escapes_what_it_cannot_show(monkeypatch):
    for name, out in (("stdout", System.out), ("stderr", System.err)):
        console = io.TextIOWrapper(io.BytesIO(), "ascii", newline="")
        monkeypatch.setattr(sys, name, console)
        out.close()
        out.println("a中")
        out.write(b"b")
        assert not out.checkError()
        assert console.buffer.getvalue() == b"a\\u4e2d\nb"


def test_a_midlet_may_not_exit():
    for leave in (System.exit, Runtime.getRuntime().exit):
        with pytest.raises(lang.SecurityException, match="notifyDestroyed"):
            leave(0)


def test_properties_and_memory_come_from_the_profile(idle_phone):
    runtime = Runtime.getRuntime()
    assert (
        0 < runtime.freeMemory() < runtime.totalMemory() == idle_phone.profile.memory.heap_kb * 1024
    )
    assert [System.getProperty(key) for key in ("microedition.platform", "x")] == ["Test", None]
    with pytest.raises(lang.IllegalArgumentException):
        System.getProperty("")


def test_time_and_gc_go_to_the_phone(idle_phone):
    collections = []
    idle_phone.millis, idle_phone.collect_garbage = lambda: 42, lambda: collections.append(1)
    Runtime.getRuntime().gc()
    assert (System.currentTimeMillis(), collections) == (42, [1])


def test_identity_hashes_are_serial_numbers(idle_phone):
    class Array(list): ...

    first, second = Object(), Array()
    hashes = [System.identityHashCode(x) for x in (None, first, second, second, first)]
    assert hashes == [0, 1, 2, 2, 1]


def test_a_weak_reference_lets_go_at_a_collection():
    target = Object()
    weak, strong = WeakReference(target), WeakReference("text")
    assert (weak.get(), strong.get()) == (target, "text")
    del target
    strong.clear()
    assert weak.get() is not None
    System.gc()
    assert (weak.get(), strong.get()) == (None, None)


def test_star_import_hides_no_builtin():
    assert not set(lang.__all__) & set(vars(builtins))
    assert issubclass(lang.Exception, lang.Throwable)


def test_an_override_hides_the_variants_of_its_base():
    class Plain(StringBuffer): ...

    class Own(StringBuffer):
        def append(self, value): ...

    assert find_variant(Plain, "append", "(F)Ljava/lang/StringBuffer;")
    assert find_variant(Plain, "append", "(D)Ljava/lang/StringBuffer;") is None
    assert find_variant(Own, "append", "(F)Ljava/lang/StringBuffer;") is None
