"""The limit on what a JAR holds. midlets/Hoarder.java does the holding."""

import gc
import re
import tracemalloc

import pytest

from emulator import Handset
from emulator.jvm.runtime import memory_limit
from midp.base.errors import OutOfMemoryError
from midp.runtime.phone import Phone
from midp.runtime.profile import Profile
from tests.emulator.jvm.jars import OUT, describe, main_files, output_of, write_jar

MB = 1 << 20
LIMIT = 8 * MB
ARRAY = 800_000  # The bytes of one of Hoarder's arrays.


@pytest.fixture(autouse=True)
def small_limit(monkeypatch):
    monkeypatch.setattr(memory_limit, "MAX_BYTES", LIMIT)
    gc.freeze()  # Or each collection would go through all that earlier tests have left.


def hoarder(folder, kind, place, most):
    return describe(folder, "Hoarder", Hoard=kind, In=place, Most=most)


def outcome(printed):
    """How many errors Hoarder met, and how many things it had made before the first."""
    return tuple(map(int, re.match(r"(\d+) errors after (\d+)", printed).groups()))


@pytest.mark.parametrize(
    ("kind", "bytes_each"),
    [
        *[(kind, 800_000) for kind in ("arrays", "buffers", "vectors", "tables")],
        *[(kind, 100_000) for kind in ("strings", "substrings", "streams")],
        *[(kind, 360_000) for kind in ("images", "graphics")],
        *[("canvases", 176 * 220 * 4), ("layers", 720_000), ("numbers", 400_000)],
        *[("words", 350), ("objects", 100)],
    ],
)
def test_hoarding_ends_in_OutOfMemoryError_and_letting_go_helps(tmp_path, kind, bytes_each):
    printed = output_of(hoarder(tmp_path, kind, "local", 10 * LIMIT // bytes_each))
    errors, kept = outcome(printed)
    assert (errors, printed.splitlines()[1]) == (6, "recovered")
    # Hoarder needs 1 MB itself, and a StringBuffer is counted once made, so the last counts twice.
    # Until it is measured, an array of numbers counts for a fifth of what it takes.
    assert 0.6 * LIMIT < kept * bytes_each < (2.5 if kind == "numbers" else 1.3) * LIMIT


@pytest.mark.parametrize("kind", ["arrays", "strings"])
@pytest.mark.parametrize(
    "place", ["static", "operands", "timer", "timers", "queue", "threads", "screen"]
)
def test_a_hoard_counts_wherever_it_is_kept(tmp_path, kind, place):
    bytes_each = ARRAY if kind == "arrays" else 100_000
    errors, kept = outcome(output_of(hoarder(tmp_path, kind, place, 5 * LIMIT // bytes_each)))
    assert errors == 6
    assert 0.7 * LIMIT < kept * bytes_each < 1.3 * LIMIT


@pytest.mark.parametrize(
    ("cls", "arguments", "bytes_each"),
    [
        ("Image2D", "bipush 99 | sipush 256 | sipush 256", 256 * 256 * 4),
        ("VertexArray", "sipush 32000 | iconst_4 | iconst_2", 32000 * 8),
    ],
)
def test_the_data_of_3d_objects_counts(phone, tmp_path, capsys, cls, arguments, bytes_each):
    code = f"""
        bipush 100 | anewarray java/lang/Object | astore_1 | iconst_0 | istore_2
        start: aload_1 | iload_2 | new javax/microedition/m3g/{cls} | dup | {arguments}
        invokespecial javax/microedition/m3g/{cls} <init> (III)V | aastore | iinc 2 1 | goto start
        end: pop | {OUT} | iload_2 | invokevirtual java/io/PrintStream println (I)V | return
        .catch start end end java/lang/OutOfMemoryError
    """
    phone.launch(write_jar(tmp_path, main_files(code)))
    assert 0.7 * LIMIT < int(capsys.readouterr().out) * bytes_each < 1.3 * LIMIT


def test_what_the_phone_keeps_for_weak_references_counts(tmp_path):
    assert outcome(output_of(hoarder(tmp_path, "references", "local", 50)))[0] == 6


def test_one_array_of_arrays_cannot_pass_the_limit(tmp_path):
    assert outcome(output_of(hoarder(tmp_path, "grids", "local", 1))) == (6, 0)


@pytest.mark.parametrize(("kind", "most"), [("arrays", 100), ("strings", 800)])
def test_garbage_in_cycles_neither_counts_nor_piles_up(phone, tmp_path, capsys, kind, most):
    phone.launch(hoarder(tmp_path, kind, "garbage", most))
    gc.disable()
    tracemalloc.start()
    try:
        phone.advance(1000)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        gc.enable()
    assert outcome(capsys.readouterr().out) == (0, most)  # Ten times the limit.
    assert ARRAY < peak < 2 * LIMIT


@pytest.mark.parametrize("kind", ["arrays", "strings", "images"])
def test_nothing_else_in_the_process_moves_the_limit(tmp_path, capsys, kind):
    """Hoarder sleeps before it starts and after each thread, and the others allocate then."""
    jad = hoarder(tmp_path, kind, "threads", 500)
    alone = outcome(output_of(jad))
    (tmp_path / "other").mkdir()
    with Handset() as first, Handset() as second:
        first.launch(jad)
        second.launch(hoarder(tmp_path / "other", "arrays", "static", 7))
        second.advance(1000)
        assert outcome(capsys.readouterr().out) == (0, 7)
        held_by_the_test = []
        while first.state != "destroyed":
            held_by_the_test.append([0] * 20_000)
            first.advance(1)
    assert len(held_by_the_test) * 20_000 * 8 > LIMIT
    assert outcome(capsys.readouterr().out) == alone
    assert alone[0] == 6


@pytest.fixture
def memory():
    return memory_limit.MemoryLimit(Phone(Profile()), {})


def test_long_strings_that_are_dropped_bring_no_measurement(memory, monkeypatch):
    measurements = []
    monkeypatch.setattr(memory, "held_bytes", lambda: measurements.append(1) or 0)
    text = "x" * 100_000
    for _ in range(2000):
        text = memory.count_text(text + "y")
    assert measurements == []


def test_strings_that_are_kept_among_dropped_ones_reach_the_limit():
    text, kept = "x" * (MB // 8), []
    memory = memory_limit.MemoryLimit(Phone(Profile()), {"S1": kept})

    def hoard():
        for _ in range(1000):
            memory.count_text(text + "dropped")
            kept.append(memory.count_text(text + "kept"))

    with pytest.raises(OutOfMemoryError):
        hoard()
    assert 0.9 * LIMIT < len(kept) * len(text) < 1.5 * LIMIT
