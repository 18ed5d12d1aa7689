"""Examines a JAR without running it, for `midp info`."""

from collections.abc import Iterator
from contextlib import suppress

from emulator.jvm.classfile.descriptors import BadClass, dotted, element_of
from emulator.jvm.classfile.reader import ClassFile
from emulator.jvm.emit.translator import translate
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.lift.lifter import Lifter
from emulator.jvm.link.loader import ClassLoader
from emulator.jvm.machine import Machine
from emulator.jvm.runtime import recursion_limit
from midp.base.terminal import printable
from midp.runtime.phone import Phone
from midp.runtime.profile import Profile

_LONGEST_MEANING = 80
_NEVER_REACHED = {"java.lang.AssertionError", "java.lang.NoSuchFieldError"}
"""Classes that `javac` names but never uses here: for an `assert`, and a `switch` on an enum."""


def missing_api(hierarchy: Hierarchy) -> list[str]:
    """Each class and member that the JAR names, and that neither it nor the API has."""
    found: set[str] = set()
    for file in hierarchy.files.values():
        with suppress(BadClass):  # For `damage` to report, if code uses the constant.
            found.update(_missing_in(file, hierarchy))
    return sorted(found - _NEVER_REACHED)


def _missing_in(file: ClassFile, hierarchy: Hierarchy) -> Iterator[str]:
    name: str | None
    for name in file.pool.classes():
        while name and name[0] == "[":
            name = element_of(name)
        if name and not (name in hierarchy.files.names or hierarchy.api(name)):
            yield dotted(name)
    absent = [each for each in file.pool.methods() if not hierarchy.method(each)]
    absent += [each for each in file.pool.fields() if not hierarchy.field(each)]
    yield from (each.label for each in absent if not hierarchy.missing_from(each.owner))


def damage(hierarchy: Hierarchy) -> dict[str, str]:
    """The first fault of each damaged class, by name.

    It lifts every method, whereas a run finds a fault only when it uses the class or calls the
    method.
    """
    loader = Machine(Phone(Profile()), hierarchy, "the JAR").loader
    return {
        name: fault
        for name in hierarchy.files.names
        if (fault := hierarchy.fault(name) or _fault_in_code(loader, hierarchy.files[name]))
    }


def _fault_in_code(loader: ClassLoader, file: ClassFile) -> str | None:
    for method in file.methods.values():
        if method.code is not None:
            try:
                with recursion_limit.at_least(recursion_limit.TRANSLATION):
                    Lifter(loader, file, method).lift()
            except BadClass as error:
                return f"in {file.label(method)}, {error}"
    return None


def python_listing(hierarchy: Hierarchy, file: ClassFile) -> Iterator[str]:
    """Yield each method's translation, under comments that say what its symbols stand for."""
    loader = Machine(Phone(Profile()), hierarchy, file.name).loader
    for method in file.methods.values():
        if method.code is None:
            continue
        with recursion_limit.at_least(recursion_limit.TRANSLATION):
            translation = translate(loader, file, method)
        yield f"# {file.label(method)}"
        for symbol in translation.function.__code__.co_names:
            if meaning := loader.names.meanings.get(symbol):
                yield f"#   {symbol}: {printable(meaning[:_LONGEST_MEANING])}"
        yield f"{translation.source}\n"
