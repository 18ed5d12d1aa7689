"""Makes a Python class for each of a JAR's classes, and initialises it when Java would.

The Python class extends its superclass's, and so in the end a class of `midp`. Instance fields are
its `__slots__`, and virtual methods are its attributes. Static fields are globals. So is every
method, for the calls that need no dispatch. All are named by symbols from `Namespace`.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.descriptors import BadClass, default_of, dotted
from emulator.jvm.classfile.reader import (
    INTERFACE,
    PROTECTED,
    PUBLIC,
    STATIC,
    ClassFile,
    Member,
    MemberRef,
    Signature,
)
from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.link.bridge import Bridge
from emulator.jvm.link.namespace import Namespace
from emulator.jvm.link.overrides import Overrides
from emulator.jvm.runtime.arrays import Arrays
from emulator.jvm.runtime.exceptions import mark_missing, missing_cause, thrown
from emulator.jvm.runtime.memory_limit import MemoryLimit
from emulator.jvm.runtime.metered import MeteredArrays, StrictMemoryLimit, charged_copy
from emulator.jvm.runtime.natives import Natives
from midp.base.errors import Error, NoClassDefFoundError
from midp.base.limits import CELL_BYTES
from midp.runtime.phone import Phone

Translate = Callable[[ClassFile, Member], Callable[..., Any]]

_INITIALISER = ("<clinit>", "()V")
_ARRAY_COPY = "System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V"


@dataclass(eq=False)
class _LinkedClass:
    """A Java class's Python class, and how far its initialisation has got."""

    python: type
    ready: str
    """The global that is true once the class is initialised."""
    initial_fields: dict[str, float | None]
    """The first value of each instance field, including inherited ones, by symbol."""
    allocator: str | None = None
    """The global that holds its function for `new`, once there is one."""
    begun: bool = False
    failed: bool = False
    missing: str | None = None
    """The missing class or member that made its initialiser fail, if that was the cause."""
    slots: dict[Member, list[str]] = field(default_factory=dict)
    """The attributes that hold each virtual method, which must be updated once it is translated."""


class ClassLoader:
    """Links one JAR's classes on demand, and owns what their translated code shares.

    It is given `translate`, rather than importing it, since the translator depends on the loader.
    """

    def __init__(self, phone: Phone, hierarchy: Hierarchy, translate: Translate) -> None:
        self.hierarchy = hierarchy
        self.costs = phone.costs
        self.names = Namespace()
        self.memory = (StrictMemoryLimit if phone.strict else MemoryLimit)(
            phone, self.names.globals
        )
        self.arrays = MeteredArrays(hierarchy, phone) if phone.has_real_heap else Arrays(hierarchy)
        self.natives = Natives(phone, hierarchy, self.arrays, self.memory)
        if phone.costs:
            self.natives.table[_ARRAY_COPY] = charged_copy(phone.costs)
        self.bridge = Bridge(self.names, hierarchy, self.arrays, self.natives)
        self._overrides = Overrides(hierarchy, self.arrays)
        self._monitors = phone.monitors
        self._translate = translate
        self._linked: dict[str, _LinkedClass] = {}

    def python_class(self, name: str) -> type:
        return self._link(name).python

    def statics(self) -> list[object]:
        """The values of the static fields."""
        return [value for name, value in self.names.globals.items() if name[0] == "S"]

    def field(self, file: ClassFile, member: Member) -> str:
        """The global that holds a static field, or the attribute that holds any other."""
        meaning = f"{dotted(file.name)}.{member.name}"
        if not member.flags & STATIC:
            return self.names.symbol("f", meaning, member)
        name, value = self.names.symbol("S", meaning, member), member.constant
        if isinstance(value, str):
            value = sys.intern(value)
        self.names.globals.setdefault(
            name, default_of(member.descriptor) if value is None else value
        )
        return name

    def slot(self, file: ClassFile, method: Member) -> str:
        """The attribute that holds a virtual method.

        A method that only its package can see is overridden only from there, so its slot is the
        package's.
        """
        package = None if method.flags & (PUBLIC | PROTECTED) else _package(file.name)
        return self.bridge.slot(method.name, method.descriptor, package)

    def function(self, file: ClassFile, method: Member) -> str:
        """The global that holds a method's function.

        At first that is a stub. When called, it translates the method, puts the result in its own
        place and in the class's slots, and calls that.
        """
        name = self.names.symbol("M", f"{dotted(file.name)}.{method.name}", method)
        known = self.names.globals

        def stub(*arguments: object) -> Any:
            if known[name] is stub:
                known[name] = self._translate(file, method)
                linked = self._link(file.name)
                for slot in linked.slots.get(method, ()):
                    setattr(linked.python, slot, known[name])
            return known[name](*arguments)

        known.setdefault(name, stub)
        return name

    def allocator(self, name: str) -> str:
        """The global that holds the function for `new`, which makes an object with default fields.

        The constructor is an ordinary method, which the bytecode calls next.
        """
        linked = self._link(name)
        if linked.allocator is None:
            cls = self.names.constant(linked.python, dotted(name))
            lines = [
                "def allocate():",
                f"spend({(len(linked.initial_fields) + 8) * CELL_BYTES})",
                f"made = {cls}.__new__({cls})",
                *(f"made.{slot} = {value}" for slot, value in linked.initial_fields.items()),
                "return made",
            ]
            function = self.names.define("\n ".join(lines))
            linked.allocator = self.names.constant(function, f"new {dotted(name)}")
        return linked.allocator

    def ready_flag(self, name: str, user: str) -> str | None:
        """The global that code in the class `user` must test before it uses the class `name`.

        It is None if no test is needed: that class is initialised already, or each initialiser that
        it needs must have begun for `user` to be running.
        """
        started = self._superclasses(user)
        if all(
            _INITIALISER not in each.methods or each in started for each in self._superclasses(name)
        ):
            return None
        ready = self._link(name).ready
        return None if self.names.globals[ready] else ready

    def initialise(self, name: str) -> None:
        """Run a class's static initialiser, after its superclass's, unless that has been done.

        Other threads wait for it to finish. The thread that is running it sees the class as it
        stands.
        """
        linked, file = self._link(name), self.hierarchy.files[name]
        if self.names.globals[linked.ready]:
            return
        self._monitors.enter(linked.python)
        try:
            if linked.failed:
                error = NoClassDefFoundError(f"{dotted(name)}, whose static initialiser failed")
                raise mark_missing(linked.missing, error)
            if not linked.begun:
                linked.begun = True
                self._run_initialiser(linked, file)
        finally:
            self._monitors.exit(linked.python)

    def _run_initialiser(self, linked: _LinkedClass, file: ClassFile) -> None:
        try:
            if file.parent in self.hierarchy.files:
                self.initialise(file.parent)
            if _INITIALISER in file.methods:
                self._translate(file, file.methods[_INITIALISER])()
        except Exception as error:
            linked.failed, linked.missing = True, missing_cause(error)
            if isinstance(cause := thrown(error), Error):
                raise
            # CLDC has no ExceptionInInitializerError.
            raise Error(f"the static initialiser of {dotted(file.name)} failed") from cause
        self.names.globals[linked.ready] = True

    def _superclasses(self, name: str) -> list[ClassFile]:
        """The class and its superclasses, nearest first, stopping short of the API's."""
        found = []
        for each in self.hierarchy.ancestry(name):
            if each not in self.hierarchy.files:
                break
            found.append(self.hierarchy.files[each])
        return found

    def _link(self, name: str) -> _LinkedClass:
        """Make the Python classes for a class and its superclasses, if they are not yet made."""
        if name not in self._linked:
            if missing := self.hierarchy.missing_from(name):
                raise BadClass(f"it needs {dotted(missing)}, which is missing or damaged")
            for file in reversed(self._superclasses(name)):
                if file.name not in self._linked:
                    self._linked[file.name] = self._make(file)
        return self._linked[name]

    def _make(self, file: ClassFile) -> _LinkedClass:
        parent = self._linked.get(file.parent)
        own = {
            self.field(file, each): default_of(each.descriptor)
            for each in file.fields.values()
            if not each.flags & STATIC
        }
        members = {
            "__slots__": tuple(own),
            "_jvm_name": file.name,
            "_midp_name": file.name.replace("/", "."),
            **({"_midp_interface": True} if file.flags & INTERFACE else {}),
        }
        base = parent.python if parent else self.hierarchy.api_base(file.name).python
        label = re.sub(r"[^A-Za-z0-9$]", "_", file.name.rpartition("/")[2])
        ready = self.names.symbol("R", f"{dotted(file.name)} is initialised")
        self.names.globals[ready] = False
        linked = _LinkedClass(type(label, (base,), members), ready, own)
        if parent:
            linked.initial_fields = parent.initial_fields | own
        if not file.flags & INTERFACE:
            self._add_methods(linked, file)
            default_slots = {}
            for signature, declared in self.hierarchy.default_methods(file.name).items():
                slot = default_slots[signature] = self.slot(*declared)
                setattr(linked.python, slot, self.names.globals[self.function(*declared)])
            self._add_api_methods(linked.python, file, default_slots)
        return linked

    def _add_methods(self, linked: _LinkedClass, file: ClassFile) -> None:
        """Put each virtual method in its own slot, and in that of any method that it overrides."""
        for method in file.methods.values():
            if not method.virtual:
                continue
            slots = linked.slots[method] = [self.slot(file, method)]
            for package in (None, _package(file.name)):
                overridden = self.bridge.slot(method.name, method.descriptor, package)
                if hasattr(linked.python, overridden):
                    slots.append(overridden)
            for slot in slots:
                setattr(linked.python, slot, self.names.globals[self.function(file, method)])

    def _add_api_methods(
        self, cls: type, file: ClassFile, default_slots: dict[Signature, str]
    ) -> None:
        """Connect the methods that the JAR implements for the API, and the API for the JAR.

        Where the class implements a method of the API's, it gets an adapter under the API's name.
        Where it inherits from the API a method that one of the JAR's interfaces declares, that
        method is put in the slot. `default_slots` has the slots of the default methods that it has
        from interfaces.
        """
        base = self.hierarchy.api_base(file.name)
        overloads: dict[str, dict[ApiMember, str | None]] = defaultdict(dict)
        for name in self.hierarchy.ancestry(file.name):
            if listed := self.hierarchy.api(name):
                for method in listed.methods.values():
                    if not method.static and method.name != "<init>":
                        default = default_slots.get((method.name, method.descriptor))
                        own = self._override(file, method) or default
                        overloads[method.python_name][method] = own
            elif self.hierarchy.is_interface(name):
                for signature in self.hierarchy.files[name].methods:
                    found = self.hierarchy.method(MemberRef(base.name, *signature))
                    slot = self.bridge.slot(*signature)
                    if isinstance(found, ApiMember) and not (found.static or hasattr(cls, slot)):
                        setattr(cls, slot, self.bridge.function(found))
        for name, choices in overloads.items():
            if any(choices.values()):
                inherited = getattr(base.python, name, None)
                setattr(cls, name, self._overrides.adapter(choices, inherited))

    def _override(self, file: ClassFile, method: ApiMember) -> str | None:
        """The slot of the method by which a class overrides one of the API's, if it does."""
        for each in self._superclasses(file.name):
            own = each.methods.get((method.name, method.descriptor))
            if own and own.virtual:
                return self.slot(each, own)
        return None


def _package(name: str) -> str:
    return name.rpartition("/")[0]
