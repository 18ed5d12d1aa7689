"""What can be said of a JAR without running it."""

from collections.abc import Iterator

from emulator.jvm import depth
from emulator.jvm.classfile import ClassFile
from emulator.jvm.descriptors import BadClass, dotted, element_of, printable
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.lifter import Lifter
from emulator.jvm.machine import Machine
from emulator.jvm.translator import translate
from midp.runtime.phone import Phone
from midp.runtime.profile import Profile

_LONGEST_MEANING = 80


def lacking(hierarchy: Hierarchy) -> list[str]:
    """Each class and member that the JAR names, and that neither it nor the API has."""
    found = set()
    for file in hierarchy.files.values():
        name: str | None
        for name in file.pool.classes():
            while name and name[0] == "[":
                name = element_of(name)
            if name and not hierarchy.find(name):
                found.add(dotted(name))
        absent = [each for each in file.pool.methods() if not hierarchy.method(each)]
        absent += [each for each in file.pool.fields() if not hierarchy.field(each)]
        found.update(each.label for each in absent if not hierarchy.missing_from(each.owner))
    return sorted(found)


def check_code(hierarchy: Hierarchy) -> None:
    """Raises BadClass for what a run would find only at a method's first call."""
    loader = Machine(Phone(Profile()), hierarchy, "the JAR").loader
    for file in hierarchy.files.values():
        for method in file.methods.values():
            if method.code is not None:
                try:
                    with depth.at_least(depth.TRANSLATION):
                        Lifter(loader, file, method).lift()
                except BadClass as error:
                    raise BadClass(f"in {file.label(method)}, {error}") from None


def python_listing(hierarchy: Hierarchy, file: ClassFile) -> Iterator[str]:
    """Each method's translation, under comments that say what its symbols stand for."""
    loader = Machine(Phone(Profile()), hierarchy, file.name).loader
    for method in file.methods.values():
        if method.code is None:
            continue
        with depth.at_least(depth.TRANSLATION):
            translation = translate(loader, file, method)
        yield f"# {file.label(method)}"
        for symbol in translation.function.__code__.co_names:
            if meaning := loader.names.meanings.get(symbol):
                yield f"#   {symbol}: {printable(meaning[:_LONGEST_MEANING])}"
        yield f"{translation.source}\n"
