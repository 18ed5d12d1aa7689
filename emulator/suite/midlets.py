"""Decides which MIDlets a JAR offers, when its descriptors may name none or the wrong one."""

import re
from collections.abc import Iterable
from dataclasses import replace

from emulator.jvm.classfile.descriptors import MIDLET, dotted
from emulator.jvm.classfile.reader import ABSTRACT, INTERFACE
from emulator.jvm.hierarchy import Hierarchy
from emulator.suite.descriptor import MidletEntry


def class_of(entry: MidletEntry, hierarchy: Hierarchy) -> str:
    """The name in class files of an entry's class, which people also write as a path."""
    name = re.sub(r"[.\\]", "/", entry.class_name)
    return name if name in hierarchy.files.names else name.removesuffix("/class").strip("/")


def mistake_in(entry: MidletEntry, hierarchy: Hierarchy) -> str | None:
    """Why an entry's class cannot be the MIDlet, or None. A damaged class may still be right."""
    name = class_of(entry, hierarchy)
    if not name:
        return "names no class"
    if name not in hierarchy.files.names:
        return f"names the MIDlet {dotted(name)}, but has no such class"
    if hierarchy.missing_from(name):
        return None
    if not hierarchy.is_subtype(name, MIDLET):
        return f"names {dotted(name)}, which is not a MIDlet"
    if hierarchy.files[name].flags & ABSTRACT:
        return f"names {dotted(name)}, which is abstract"
    return None


def corrected(
    named: list[MidletEntry], hints: Iterable[MidletEntry], hierarchy: Hierarchy
) -> list[MidletEntry]:
    """The entries `named`, with a wrong or missing first one replaced by the JAR's own MIDlets.

    `hints` are other entries from the descriptors, which may supply titles and icons. The result is
    empty if the JAR has no MIDlet.
    """
    known = {class_of(each, hierarchy): each for each in hints}
    found = [
        known.get(name) or MidletEntry(dotted(name), "", name.replace("/", "."))
        for name in _midlet_classes(hierarchy)
    ]
    if named:
        # The name may be wrong only in its package or letter case, or in what was typed after it.
        meant = re.split(r"[^\w$]", class_of(named[0], hierarchy).rpartition("/")[2].lower())[0]
        alike = [each for each in found if each.simple_name.lower() == meant]
        if len(alike) == 1:
            return [replace(named[0], class_name=alike[0].class_name), *named[1:]]
    if all(mistake_in(each, hierarchy) for each in named[1:]):
        return found
    # The others keep their numbers, as `--midlet` and recordings go by those.
    new = [each for each in found if each not in named] or found[:1]
    return [*new[:1], *named[1:], *new[1:]] if new else named


def _midlet_classes(hierarchy: Hierarchy) -> list[str]:
    """The subclasses of `MIDlet` that can be loaded and made, in order of name."""
    return sorted(
        each.name
        for each in hierarchy.files.outlines()
        if not each.flags & (ABSTRACT | INTERFACE)
        and hierarchy.is_subtype(each.name, MIDLET)
        and not hierarchy.missing_from(each.name)
        and ("<init>", "()V") in hierarchy.files[each.name].methods
    )
