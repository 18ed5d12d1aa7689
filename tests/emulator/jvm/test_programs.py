"""Our programs against what OpenJDK 17 printed for them. `python -m tools.jvm.build` records it."""

import pytest

from emulator.jvm import machine
from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.bytecode import decode
from emulator.jvm.emit import translator
from emulator.jvm.ir.blocks import SourceLine
from emulator.suite.finder import open_suite
from tests.emulator.jvm.jars import JAVAC, MIDLETS, PROGRAMS, describe, files_of, midp, output_of
from tools.jvm import build, toolchain
from tools.jvm.assembler import MNEMONICS
from tools.jvm.stubs import listed_classes

NAMES = [entry.class_name for entry in open_suite(PROGRAMS).entries]


def recorded(name):
    return (build.TESTS / "programs" / f"{name}.out").read_text("ascii").splitlines()


@pytest.mark.parametrize("name", NAMES)
def test_a_program_prints_what_java_did(name, form, tmp_path):
    assert output_of(describe(tmp_path, name, PROGRAMS)).splitlines() == recorded(name)


@pytest.mark.parametrize("jar", [PROGRAMS, MIDLETS, JAVAC], ids=lambda jar: jar.stem)
def test_a_fixture_was_built_from_todays_sources(jar):
    current = build.digest(build.sources(jar.stem))
    assert files_of(jar)[build.DIGEST] == current, "run: python -m tools.jvm.build"


def test_every_opcode_is_executed(form, tmp_path, monkeypatch):
    """Each block notes its opcodes as it ends, if its method came out in the form under test."""
    executed, wanted_form = set(), {}

    class NotingLifter(translator.Lifter):
        def __init__(self, loader, file, method):
            super().__init__(loader, file, method)
            self.names, self.method = loader.names, method

        def lift(self):
            blocks, code = super().lift(), self.method.code
            every_pc = [each.pc for each in decode(code)]
            for block in (each for key, each in blocks.items() if key >= 0):
                pcs = [pc for pc in every_pc if block.key <= pc <= block.last_pc]
                noted = {(self.method, spell(code, pc)) for pc in pcs}
                note = self.names.constant(lambda noted=noted: executed.update(noted), "a note")
                block.lines.insert(
                    len(block.lines) - (not block.edges), SourceLine(f"{note}()", -1)
                )
            return blocks

    def spell(code, pc):
        name = MNEMONICS[code[pc]]
        return f"wide {MNEMONICS[code[pc + 1]]}" if name == "wide" else name

    def translate(loader, file, method):
        made = translator.translate(loader, file, method)
        wanted_form[method] = (" at = 0\n" in made.source) == (form == "dispatch")
        return made

    monkeypatch.setattr(translator, "Lifter", NotingLifter)
    monkeypatch.setattr(machine, "translate", translate)
    for name in (
        "Opcodes",
        "Arithmetic",
        "Checks",
        "Handlers",
        "Dispatch",
        "Threads",
        "RandomFlow",
    ):
        assert output_of(describe(tmp_path, name, PROGRAMS)).splitlines() == recorded(name)
    wide = ["iinc", "ret", *(kind + verb for kind in "ilfda" for verb in ("load", "store"))]
    every = {*MNEMONICS, *(f"wide {each}" for each in wide)} - {"wide", "invokedynamic"}
    assert len(MNEMONICS) == 202
    assert every - {name for method, name in executed if wanted_form[method]} == set()


def test_the_programs_name_every_member_of_the_java_packages():
    named = set()
    for hierarchy in (open_suite(jar).hierarchy for jar in (PROGRAMS, MIDLETS)):
        for file in hierarchy.files.values():
            named.update(map(hierarchy.method, file.pool.methods()))
            named.update(map(hierarchy.field, file.pool.fields()))
            # Overriding a method is a use of it too.
            for parent in hierarchy.ancestry(file.name):
                named.update(ApiMember(parent, *each, False, True) for each in file.methods)
    classes = [cls for cls in listed_classes() if cls.name.startswith("java/")]
    members = [each for cls in classes for each in (*cls.methods.values(), *cls.fields.values())]
    assert [each.label for each in members if each not in named] == []


def test_only_a_method_that_python_cannot_nest_is_a_dispatch_loop():
    def dispatched(name):
        methods = midp("info", "--python", name, PROGRAMS)[1].split(f"# {name}.")[1:]
        return {each.partition("(")[0] for each in methods if " at = 0\n" in each}

    assert dispatched("Opcodes") == {"tangled"}
    assert dispatched("Nesting") == {"loops", "ifs", "trys", "cases"}
    assert dispatched("Arithmetic") == dispatched("Checks") == dispatched("Threads") == set()


@pytest.fixture(scope="module")
def generated(request):
    """Fresh random programs, and what `java` prints for them."""
    if not toolchain.is_installed():
        pytest.skip("needs ecj and java")
    seeds, methods = (range(100, 120), 150) if request.config.getoption("--soak") else ([2], 15)
    check = {"Check.java": build.sources("programs")["Check.java"]}
    jars = [build.jar_of("random", check | build.generated(seed, methods)) for seed in seeds]
    names = ("RandomSource", "RandomFlow")
    return [(jar, name, toolchain.output_on_java(jar, name)) for jar in jars for name in names]


def test_generated_programs_print_what_java_does(generated, form, tmp_path):
    for jar, name, expected in generated:
        (tmp_path / "random.jar").write_bytes(jar)
        printed = output_of(describe(tmp_path, name, tmp_path / "random.jar"))
        assert printed.splitlines() == expected.splitlines()
