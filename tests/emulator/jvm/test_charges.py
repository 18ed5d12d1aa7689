"""The `real` pace and the strict heap, with JARs."""

import contextlib
import io

import pytest

from emulator import Handset
from emulator.jvm.lift import costs
from emulator.suite.finder import open_suite
from midp.runtime.profile import Speed
from tests.emulator.device_folders import copy_device
from tests.emulator.jvm.jars import OUT, PROGRAMS, describe, main_files, write_jar
from tests.emulator.jvm.test_programs import recorded

K700 = Speed()
PLAIN = K700.bytecode_ns
CLOCK = "invokestatic java/lang/System currentTimeMillis ()J"
PRINT_LONG = "invokevirtual java/io/PrintStream println (J)V"
RUNTIME = "invokestatic java/lang/Runtime getRuntime ()Ljava/lang/Runtime;"
PRINT_FREE = f"{OUT} | {RUNTIME} | invokevirtual java/lang/Runtime freeMemory ()J | {PRINT_LONG}"
END = "aload_0 | invokevirtual Main notifyDestroyed ()V | return"
TURNS = 20_000


def printed(target, **options):
    with contextlib.redirect_stdout(io.StringIO()) as out, Handset(**options) as phone:
        phone.launch(target)
        while phone.state != "destroyed":
            assert phone.now < 600_000
            phone.advance(100)
    return out.getvalue().splitlines()


def numbers(tmp_path, code, **options):
    jar = write_jar(tmp_path, main_files(code))
    return [int(line) for line in printed(jar, **{"pace": "real", **options})]


def nanoseconds_a_turn(tmp_path, body, more=""):
    """Of a loop that takes three bytecodes besides `body`. Local 1 counts, and 2 is an int[]."""
    code = f"""
        sipush {TURNS} | istore_1 | sipush 256 | newarray 10 | astore_2
        {CLOCK} | lstore 5
        again: {body}
        next: iinc 1 -1 | iload_1 | ifgt again
        {OUT} | {CLOCK} | lload 5 | lsub | {PRINT_LONG} | {END}
        {more}
    """
    (millis,) = numbers(tmp_path, code)
    return millis * 1e6 / TURNS - 3 * PLAIN


HEAVY = "iload_1 | " + "iconst_3 | idiv | " * 20 + "pop"
HEAVY_NS = 20 * (PLAIN + K700.divide_ns) + 2 * PLAIN
COPY = "invokestatic java/lang/System arraycopy (Ljava/lang/Object;ILjava/lang/Object;II)V"


@pytest.mark.parametrize(
    ("body", "cost"),
    [
        (" | ".join(["nop"] * 40), 40 * PLAIN),
        ("aload_2 | iconst_0 | iaload | pop | " * 9 + "nop", 28 * PLAIN + 9 * K700.array_read_ns),
        ("aload_2 | iconst_0 | iload_1 | iastore | " * 9 + "nop", 28 * PLAIN + 9 * 77),
        ("lconst_1 | lconst_1 | ldiv | pop2", 5 * PLAIN + K700.long_divide_ns),
        ("fconst_1 | " + "fconst_2 | fmul | " * 5 + "pop", 7 * PLAIN + 5 * K700.float_ns),
        ("dconst_1 | invokestatic java/lang/Math sin (D)D | pop2", 3 * PLAIN + K700.math_ns),
        (
            f"aload_2 | iconst_0 | aload_2 | iconst_0 | bipush 100 | {COPY}",
            5 * PLAIN + K700.call_ns + 400 * K700.copy_byte_ns,
        ),
        ("bipush 100 | newarray 10 | pop", 2 * PLAIN + K700.allocate_ns + 100 * K700.copy_byte_ns),
        (f"iload_1 | ifgt next | {HEAVY}", 2 * PLAIN),
        (f"iload_1 | ifle next | {HEAVY}", 2 * PLAIN + HEAVY_NS),
        (f"iload_1 | iconst_3 | iand | ifne next | {HEAVY}", 4 * PLAIN + HEAVY_NS / 4),
    ],
    ids=[
        "plain",
        "read",
        "write",
        "long",
        "float",
        "sin",
        "copy",
        "new",
        "skipped",
        "taken",
        "quarter",
    ],
)
def test_a_loop_costs_what_its_instructions_do(tmp_path, body, cost):
    assert nanoseconds_a_turn(tmp_path, body) == pytest.approx(cost, abs=1e6 / TURNS + 1)


@pytest.mark.parametrize(("flag", "cost"), [(0, 0), (1, 3 * PLAIN + HEAVY_NS)])
def test_a_method_costs_the_path_that_it_takes(tmp_path, flag, cost):
    method = f"""
        .method static work (II)V
        iload_0 | ifne heavy | return
        heavy: {HEAVY} | return
    """
    took = nanoseconds_a_turn(
        tmp_path, f"iconst_{flag} | iconst_1 | invokestatic Main work (II)V", method
    )
    assert took == pytest.approx(2 * PLAIN + K700.call_ns + cost, abs=1e6 / TURNS + 1)


@pytest.mark.parametrize("flags", ["static", "static,synchronized"], ids=["inlined", "called"])
def test_a_short_sum_costs_the_same_whether_or_not_it_is_inlined(tmp_path, flags):
    method = f".method {flags} half (F)F\n fload_0 | fconst_2 | fdiv | freturn"
    took = nanoseconds_a_turn(tmp_path, "fconst_1 | invokestatic Main half (F)F | pop", method)
    cost = 5 * PLAIN + K700.call_ns + K700.float_divide_ns
    assert took == pytest.approx(cost, abs=1e6 / TURNS + 1)


@pytest.mark.parametrize("name", ["Opcodes", "Handlers", "RandomFlow", "Nesting"])
def test_a_program_still_prints_what_java_did(tmp_path, name):
    assert printed(describe(tmp_path, name, PROGRAMS), pace="real", strict=True) == recorded(name)


# RandomFlow jumps into the middle of loops, which no compiler does and the plan only approximates.
@pytest.mark.parametrize(("name", "error"), [("RandomSource", 0.15), ("RandomFlow", 0.5)])
def test_on_any_path_the_charges_are_close_to_the_exact_cost(name, error):
    """Walks each method's graph, choosing edges in turn, and compares the two sums."""
    hierarchy = open_suite(PROGRAMS).hierarchy
    file, prices = hierarchy.files[name], costs.Prices(hierarchy, K700)
    exact = charged = 0
    for method in file.methods.values():
        blocks = costs._blocks(method, file.pool, prices)
        plan = costs.plan_charges(method, file.pool, prices)
        for seed in range(20):
            key, costs_so_far, charges, unchecked = 0, 0, 0, set()
            for step in range(300):
                block = blocks[key]
                costs_so_far += block.cost
                if not block.jumps:
                    break
                target = block.jumps[(seed * 7 + step * step // 3) % len(block.jumps)]
                charge = plan.edges[key, target]
                assert charge.nanoseconds >= 0
                assert key not in unchecked, "a loop never looks at the meter"
                unchecked = set() if charge.closes_loop else unchecked | {key}
                key, charges = target, charges + charge.nanoseconds
            if block.exits and costs_so_far > 100 * PLAIN:
                charges += plan.exits.get(key, 0)
                assert charges == pytest.approx(costs_so_far, rel=error)
                exact, charged = exact + costs_so_far, charged + charges
    assert exact > 0
    assert charged == pytest.approx(exact, rel=error / 5)


@pytest.mark.parametrize(
    "loop",
    [
        "top: goto top",
        "top: aconst_null | athrow\nend: pop | goto top\n.catch top end end java/lang/Exception",
        "top: jsr sub | goto top\nsub: astore_1 | ret 1",
    ],
    ids=["goto", "exception", "subroutine"],
)
def test_every_kind_of_endless_loop_gives_way(tmp_path, loop):
    slow = copy_device(tmp_path, "bytecode_ns = 26.4", "bytecode_ns = 2_000_000")
    with Handset(slow, pace="real") as phone:
        phone.launch(write_jar(tmp_path, main_files(loop)))
        assert (phone.state, phone.vitals().cpu_load) == ("active", 1)


@pytest.mark.parametrize(
    ("kind", "width"), [(4, 1), (8, 1), (5, 2), (9, 2), (10, 4), (6, 4), (11, 8), (7, 8)]
)
def test_an_array_takes_its_size_in_java_until_it_is_dropped(tmp_path, kind, width):
    code = f"""
        {PRINT_FREE} | sipush 10000 | newarray {kind} | dup | astore_1 | arraylength | pop
        {PRINT_FREE} | aconst_null | astore_1 | {PRINT_FREE} | {END}
    """
    start, held, dropped = numbers(tmp_path, code)
    assert start // 1024 in (459, 460)
    assert (start - held, dropped) == (10_000 * width + 12, start)


@pytest.mark.parametrize(
    ("make", "size"),
    [
        ("sipush 1000 | newarray 10", 4012),
        ("sipush 4000 | newarray 8", 4012),
        ("bipush 10 | bipush 100 | multianewarray [[I 2", 4172),
        ("new java/lang/StringBuffer | dup | sipush 2000"
         " | invokespecial java/lang/StringBuffer <init> (I)V", 4032),
    ],
)  # fmt: skip
def test_a_strict_phone_refuses_more_than_the_real_one_held(tmp_path, make, size):
    code = f"""
        sipush 1000 | anewarray java/lang/Object | astore_1 | iconst_0 | istore_2
        more: aload_1 | iload_2 | {make} | aastore | iinc 2 1 | goto more
        full: pop | aconst_null | astore_1 | ldc I 1500000 | newarray 8 | astore_1
        {OUT} | iload_2 | i2l | {PRINT_LONG} | {END}
        .catch more full full java/lang/OutOfMemoryError
    """
    (count,) = numbers(tmp_path, code, pace="simple", strict=True)
    assert count * size / 1024 == pytest.approx(1776, rel=0.02)
