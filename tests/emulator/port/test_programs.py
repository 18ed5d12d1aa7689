"""Ported programs against what OpenJDK 17 printed. `python -m tools.jvm.build` records that."""

import shutil
import subprocess
import sys

import pytest

from emulator.compare import compare
from tests.emulator.jvm.jars import output_of
from tests.emulator.port.ports import MIDLET, printed_by, project_of, translated, write
from tests.paths import TESTS
from tools.jvm import build, toolchain

OF_THE_JVM = {name: text for name, text in build.sources("programs").items() if ".java" in name}


def recorded(folder, name):
    return (folder / f"{name}.out").read_text("ascii").splitlines()


def ruff(folder):
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "-q", "."]
    # What every version of ruff checks by default, and the imports' order.
    command += ["--select", "E4,E7,E9,F,I,B012,B020,B023,SIM102,SIM103,SIM114,SIM117"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def test_the_programs_that_test_the_jvm_print_what_java_did(tmp_path):
    result = translated(OF_THE_JVM)
    assert result.problems == []
    assert sorted(result.midlets) == build.midlets(OF_THE_JVM)
    write(tmp_path, {"data/bytes.bin": bytes(range(256))})
    for name in result.midlets:
        printed = output_of(project_of(tmp_path, result, name))
        assert printed.splitlines() == recorded(build.TESTS / "programs", name), name
    assert ruff(tmp_path) == (0, "")


@pytest.mark.parametrize("name", build.port_programs())
def test_a_program_on_its_own_prints_what_java_did(name, tmp_path):
    """Each is ported alone, since one that sees a corner of Java changes how all are written."""
    printed = printed_by(tmp_path, build.port_programs()[name], name)
    assert printed.splitlines() == recorded(build.PORT_PROGRAMS, name)
    assert ruff(tmp_path) == (0, "")


def test_fresh_generated_programs_print_what_java_does(soak, tmp_path):
    if not (soak and shutil.which("javac")):
        pytest.skip("is part of `make soak`, and needs a JDK")
    for seed in range(100, 120):
        for name, text in build.generated_java(seed, 40).items():
            files = {"Check.java": OF_THE_JVM["Check.java"], f"{name}.java": text}
            # Not ecj, whose build of some of these prints other numbers than javac's.
            jar = toolchain.pack(toolchain.build_with_javac(files))
            expected = toolchain.output_on_java(jar, name)
            printed = printed_by(tmp_path / f"{name}{seed}", files, name)
            assert printed.splitlines() == expected.splitlines(), (name, seed)


def test_a_subclass_of_random_draws_the_seeds_that_its_jar_would(tmp_path):
    def second_seed(first):
        code = f"new {first}(); System.out.println(new java.util.Random().nextInt());"
        dice = "class Dice extends java.util.Random { int n; Dice() { n = 1; } }"
        return printed_by(
            tmp_path / first, {"Main.java": MIDLET % f"{code} notifyDestroyed();" + dice}
        )

    assert second_seed("Dice") == second_seed("java.util.Random") != second_seed("Object")


def test_the_benchmark_draws_what_its_jar_does(tmp_path):
    folder = TESTS / "benchmarks"
    result = translated({"BenchMidlet.java": (folder / "BenchMidlet.java").read_text("utf-8")})
    port = project_of(tmp_path, result, *result.midlets)
    same = compare(folder / "bench.jar", port, seconds=0.3)
    assert same.same, same.report()
    assert same.frames > 3
