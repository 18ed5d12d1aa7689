"""Rebuilds the JARs of the JVM's tests, and records what a real JVM prints for each program.

It needs `ecj`, `javac` and `java`: python -m tools.jvm.build
"""

import hashlib
import re
from pathlib import Path

from tools.jvm import library, nesting, random_flow, random_source, random_tame, toolchain

TESTS = Path(__file__).parents[2] / "tests" / "emulator" / "jvm"
PORT_PROGRAMS = TESTS.parent / "port" / "programs"
FIXTURES = TESTS / "fixtures"
DIGEST = "META-INF/sources.sha256"
"""The file in a fixture that identifies its sources, so that a test can tell when it is stale."""

_RESOURCES = {"data/bytes.bin": bytes(range(256))}
_ABSENT = "javax/"
"""Classes under this stand for an API that the phone lacks: compiled against, then left out."""


def sources(suite: str) -> dict[str, str]:
    """The text of each source file of a fixture, by name. `suite` is its folder."""
    folder = TESTS / suite
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".java", ".j"))
    found = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
    if suite == "programs":
        found |= {"Library.java": library.source(), "Nesting.java": nesting.source()}
        found |= generated(seed=1, methods=12)
    return found


def generated(seed: int, methods: int) -> dict[str, str]:
    """The sources of the two random programs."""
    return {
        "RandomSource.java": random_source.source(seed, methods),
        "RandomFlow.j": random_flow.source(seed, 3 * methods),
    }


def generated_java(seed: int, methods: int) -> dict[str, str]:
    """The random programs that are written in Java, by their class names."""
    return {
        "RandomSource": random_source.source(seed, methods),
        "RandomTame": random_tame.source(seed, methods),
    }


def port_programs() -> dict[str, dict[str, str]]:
    """The files of each program that tests `midp port`, by the name of its MIDlet.

    A program is `Name.java`, with any packages in the folder `Name`.
    """
    programs = {}
    for main in sorted(PORT_PROGRAMS.glob("*.java")):
        folder = main.with_suffix("")
        paths = {
            each.relative_to(folder).as_posix(): each for each in sorted(folder.rglob("*.java"))
        }
        paths[main.name] = main
        programs[main.stem] = {name: path.read_text("utf-8") for name, path in paths.items()}
    check = {"Check.java": (PORT_PROGRAMS.parent / "Check.java").read_text("utf-8")}
    programs["RandomTame"] = {"RandomTame.java": random_tame.source(seed=1, count=20)}
    return {name: files | check for name, files in programs.items()}


def digest(texts: dict[str, str]) -> bytes:
    return hashlib.sha256(repr(sorted(texts.items())).encode()).hexdigest().encode()


def midlets(texts: dict[str, str]) -> list[str]:
    """The names of the MIDlet classes among these sources."""
    pattern = r"public class (\w+) extends (?:Check|Demo)\b|^\.class public (\w+) Check$"
    return sorted("".join(m) for text in texts.values() for m in re.findall(pattern, text, re.M))


def jar_of(suite: str, texts: dict[str, str]) -> bytes:
    files = {k: v for k, v in toolchain.build(texts).items() if not k.startswith(_ABSENT)}
    files |= toolchain.manifest(suite, midlets(texts)) | _RESOURCES | {DIGEST: digest(texts)}
    return toolchain.pack(files)


def build_javac_fixture() -> None:
    """Build javac.jar with today's compiler, and record what its program prints."""
    files = toolchain.build_with_javac(texts := sources("javac"))
    files |= toolchain.manifest("javac", ["Modern", "Lambda"]) | {DIGEST: digest(texts)}
    (FIXTURES / "javac.jar").write_bytes(jar := toolchain.pack(files))
    output = toolchain.output_on_java(jar, "Modern")
    (TESTS / "javac" / "Modern.out").write_bytes(output.encode("ascii"))


def main() -> None:
    build_javac_fixture()
    (FIXTURES / "midlets.jar").write_bytes(jar_of("midlets", sources("midlets")))
    jar = jar_of("programs", texts := sources("programs"))
    (FIXTURES / "programs.jar").write_bytes(jar)
    for name in midlets(texts):
        output = toolchain.output_on_java(jar, name)
        (TESTS / "programs" / f"{name}.out").write_bytes(output.encode("ascii"))
    for name, texts in port_programs().items():
        output = toolchain.output_on_java(jar_of("port", texts), name)
        (PORT_PROGRAMS / f"{name}.out").write_bytes(output.encode("ascii"))


if __name__ == "__main__":
    main()
