"""The instructions that name a constant, a class, a field or a method."""

from collections.abc import Callable
from typing import Any

from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.descriptors import BadClass, dotted, kind_of, split_method
from emulator.jvm.classfile.reader import PRIVATE, STATIC, ClassFile, Member, MemberRef
from emulator.jvm.hierarchy import Declaration
from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import ACTS, READS, THROWS, Value, typed
from emulator.jvm.lift import concatenation
from emulator.jvm.lift.arithmetic import narrowed
from emulator.jvm.link.loader import Loader


class MemberOps:
    """What cannot be resolved becomes code that throws, so that it fails only if it is reached."""

    def __init__(self, loader: Loader, file: ClassFile) -> None:
        self.assigned: set[str] = set()
        """The static fields that the method writes."""
        self._loader, self._file, self._pool = loader, file, file.pool
        self._names, self._hierarchy, self._bridge = loader.names, loader.hierarchy, loader.bridge

    def operations(self) -> dict[str, Callable[..., None]]:
        names = ("const", "ldc", "get_field", "put_field", "invoke", "new", "cast", "instance_of")
        return {name: getattr(self, name) for name in names}

    def const(self, frame: OperandStack, kind: str, value: Any) -> None:
        frame.push(self._names.literal(kind, value))

    def ldc(self, frame: OperandStack, index: int) -> None:
        kind, value = self._pool.literal(index)
        if kind == "class":
            frame.push(Value(f"class_named({self._text(value)})", "A", ACTS))
        else:
            self.const(frame, kind, value)

    def cast(self, frame: OperandStack, index: int) -> None:
        frame.push(frame.pop("A"))
        frame.hold(1)
        value, test = frame.peek().code, self._test(index)
        frame.emit(f"if not {test}[type({value})]: castable({value}, {test})")

    def instance_of(self, frame: OperandStack, index: int) -> None:
        value = frame.pop("A")
        frame.push(typed(f"{self._test(index)}[type({value.code})]", "Z", value.effect))

    def new(self, frame: OperandStack, index: int) -> None:
        name = self._pool.class_name(index)
        if self._hierarchy.api(name):
            frame.push(Value("None", "A", simple=True, uninitialized=(frame.pc, name)))
        elif name not in self._hierarchy.files or self._hierarchy.missing_from(name):
            frame.push(Value(f"lack_class({self._text(name)})", "A", ACTS))
        else:
            self._initialise(frame, name)
            frame.push(Value(f"{self._loader.allocator(name)}()", "A", ACTS))

    def get_field(self, frame: OperandStack, static: bool, index: int) -> None:
        reference = self._pool.field(index)
        found = self._field(reference, static)
        if isinstance(found, tuple) and static:
            self._initialise(frame, found[0].name)
            frame.push(typed(self._loader.field(*found), reference.descriptor, READS))
            return
        owner = frame.pop_all("" if static else "A")
        if isinstance(found, tuple):
            code = f"{owner[0].code}.{self._loader.field(*found)}"
            effect = READS if owner[0].code == frame.this else max(owner[0].effect, THROWS)
            frame.push(typed(code, reference.descriptor, effect))
        elif found:
            frame.push(self._bridge.read(found, [each.code for each in owner]))
        else:
            frame.push(typed(self._lack(reference, owner), reference.descriptor, ACTS))

    def put_field(self, frame: OperandStack, static: bool, index: int) -> None:
        reference = self._pool.field(index)
        found = self._field(reference, static)
        if isinstance(found, tuple) and static:
            self._initialise(frame, found[0].name)
        if reference.descriptor in ("B", "C", "S"):
            frame.push(narrowed(frame.pop_unwrapped("I"), reference.descriptor))
        if not static:
            frame.allow_last_first(1)
        *owner, value = frame.pop_all("A" * (not static) + kind_of(reference.descriptor))
        if isinstance(found, tuple):
            name = self._loader.field(*found)
            if static:
                self.assigned.add(name)
            frame.emit(f"{name if static else f'{owner[0].code}.{name}'} = {value.code}")
        elif found and not static:
            frame.emit(self._bridge.write(found, owner[0].code, value.code))
        else:
            frame.emit(self._lack(reference, [*owner, value]))

    def invoke(self, frame: OperandStack, mode: str, index: int) -> None:
        reference = self._pool.method(index)
        parameters, result = split_method(reference.descriptor)
        kinds = "A" * (mode != "static") + "".join(map(kind_of, parameters))
        found = self._method(reference, mode)
        if isinstance(found, ApiMember) and concatenation.fuse(frame, found):
            return
        if mode != "static" and frame.peek(len(parameters)).uninitialized:
            self._build(frame, reference, found, kinds[1:])
            return
        if mode != "static" and frame.peek(len(parameters)).code != frame.this:
            self._order_null_check(frame, len(kinds))
        if isinstance(found, tuple):
            value = typed(self._call(frame, mode, *found, kinds), result, ACTS)
        elif found:
            if self._bridge.repeats_arguments(found):
                frame.hold(len(kinds), wrap=True)
            value = self._bridge.call(reference, found, mode, frame.pop_all(kinds))
        else:
            value = typed(self._lack(reference, frame.pop_all(kinds)), result, ACTS)
        if result == "V":
            frame.emit(value.code)
        else:
            frame.push(value)

    def _call(
        self, frame: OperandStack, mode: str, file: ClassFile, method: Member, kinds: str
    ) -> str:
        if mode == "virtual" and not method.flags & PRIVATE:
            receiver, *rest = (each.code for each in frame.pop_all(kinds))
            return f"{receiver}.{self._loader.slot(file, method)}({', '.join(rest)})"
        if mode == "static":
            self._initialise(frame, file.name)
        elif method.name != "<init>" and frame.peek(len(kinds) - 1).code != frame.this:
            frame.hold(len(kinds), wrap=True)
            frame.emit(f"if {frame.peek(len(kinds) - 1).code} is None: null()")
        arguments = ", ".join(each.code for each in frame.pop_all(kinds))
        return f"{self._loader.function(file, method)}({arguments})"

    def _order_null_check(self, frame: OperandStack, count: int) -> None:
        """Python looks a method up, and so meets a null receiver, before it evaluates arguments."""
        if any(frame.peek(depth).effect >= THROWS for depth in range(count - 1)):
            frame.settle()

    def _build(self, frame: OperandStack, reference: MemberRef, found: object, kinds: str) -> None:
        """Make an object of an API class, and put it wherever `new` left its stand-in."""
        arguments = frame.pop_all(kinds)
        uninitialized = frame.stack.pop().uninitialized
        if not uninitialized or (reference.owner, reference.name) != (uninitialized[1], "<init>"):
            raise BadClass("an object is used before its constructor has run")
        if isinstance(found, ApiMember):
            code = self._bridge.construct(found, arguments)
        else:
            code = self._lack(reference, arguments)
        frame.push(Value(code, "A", ACTS))
        frame.hold(1)
        made = frame.stack.pop()
        frame.stack[:] = [
            made if each.uninitialized == uninitialized else each for each in frame.stack
        ]
        for name, value in list(frame.uninitialized_locals.items()):
            if value.uninitialized == uninitialized:
                del frame.uninitialized_locals[name]
                frame.emit(f"{name} = {made.code}", assigns=name)

    def _field(self, reference: MemberRef, static: bool) -> Declaration | None:
        return self._usable(reference, self._hierarchy.field(reference), static)

    def _method(self, reference: MemberRef, mode: str) -> Declaration | None:
        ancestry = self._hierarchy.ancestry(self._file.name)
        inherited = reference.name != "<init>" and reference.owner in ancestry[1:]
        if mode == "special" and inherited and not self._hierarchy.is_interface(reference.owner):
            # Old compilers name the class that declared the method, which a nearer one may hide.
            reference = reference._replace(owner=self._file.parent)
        return self._usable(reference, self._hierarchy.method(reference), mode == "static")

    def _usable(
        self, reference: MemberRef, found: Declaration | None, static: bool
    ) -> Declaration | None:
        if found is None or self._hierarchy.missing_from(reference.owner):
            return None
        if isinstance(found, tuple) and self._hierarchy.missing_from(found[0].name):
            return None
        is_static = found.static if isinstance(found, ApiMember) else bool(found[1].flags & STATIC)
        return found if is_static == static else None

    def _initialise(self, frame: OperandStack, name: str) -> None:
        if name in frame.initialised or not (flag := self._loader.guard(name, self._file.name)):
            return
        frame.initialised.add(name)
        frame.emit(f"if not {flag}: initialise({self._text(name)})")

    def _lack(self, reference: MemberRef, operands: list[Value]) -> str:
        name = self._names.constant(reference, dotted(".".join(reference[:2])), reference)
        return f"lack_member({', '.join([name, *(each.code for each in operands)])})"

    def _text(self, text: str) -> str:
        return self._names.literal("A", text).code

    def _test(self, index: int) -> str:
        name = self._pool.class_name(index)
        return self._names.constant(self._hierarchy.test(name), dotted(name), ("test", name))
