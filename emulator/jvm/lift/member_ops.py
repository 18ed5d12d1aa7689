"""Lifts the instructions that name a constant, a class, a field or a method.

Each name is resolved now, once. A member of the JAR's becomes a symbol from the loader, and one of
the API's is left to the bridge.

    getfield       a0.f2           getstatic      S4
    invokevirtual  a1.m3(i2)       invokestatic   M5(i2)
    new            K6()            instanceof     K7[type(a1)]
"""

from collections.abc import Callable
from typing import Any

from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.descriptors import BadClass, dotted, kind_of, split_method
from emulator.jvm.classfile.reader import PRIVATE, STATIC, ClassFile, Member, MemberRef
from emulator.jvm.hierarchy import Declaration
from emulator.jvm.ir.operand_stack import OperandStack
from emulator.jvm.ir.values import ACTS, READS, THROWS, Value, typed
from emulator.jvm.lift import concatenation, inlining
from emulator.jvm.lift.arithmetic import narrowed
from emulator.jvm.link.loader import ClassLoader


class MemberOps:
    """Those instructions for one method of `file`. An `index` is a place in its constant pool.

    What cannot be resolved becomes code that throws, so that it fails only if it is reached. Below,
    `found` is a `Declaration`: a tuple for a member of the JAR's, or else an `ApiMember`.
    """

    def __init__(self, loader: ClassLoader, file: ClassFile) -> None:
        self.assigned: set[str] = set()
        """The static fields that the method writes."""
        self._loader, self._file, self._pool = loader, file, file.pool
        self._names, self._hierarchy, self._bridge = loader.names, loader.hierarchy, loader.bridge

    def operations(self) -> dict[str, Callable[..., None]]:
        """The function that lifts each operation, by the name in `Instruction.op`."""
        names = ("const", "ldc", "get_field", "put_field", "invoke", "new", "cast", "instance_of")
        return {name: getattr(self, name) for name in names}

    def const(self, stack: OperandStack, kind: str, value: Any) -> None:
        stack.push(self._names.literal(kind, value))

    def ldc(self, stack: OperandStack, index: int) -> None:
        kind, value = self._pool.literal(index)
        if kind == "class":
            stack.push(Value(f"class_named({self._string(value)})", "A", ACTS))
        else:
            self.const(stack, kind, value)

    def cast(self, stack: OperandStack, index: int) -> None:
        stack.push(stack.pop("A"))
        stack.make_simple(1)
        value, test = stack.peek().code, self._type_test(index)
        stack.emit(f"if not {test}[type({value})]: check_cast({value}, {test})")

    def instance_of(self, stack: OperandStack, index: int) -> None:
        value = stack.pop("A")
        stack.push(typed(f"{self._type_test(index)}[type({value.code})]", "Z", value.effect))

    def new(self, stack: OperandStack, index: int) -> None:
        """Lift `new`. For an API class it pushes a placeholder, which `_construct` replaces."""
        name = self._pool.class_name(index)
        if self._hierarchy.api(name):
            stack.push(Value("None", "A", simple=True, uninitialized=(stack.pc, name)))
        elif name not in self._hierarchy.files or self._hierarchy.missing_from(name):
            stack.push(Value(f"missing_class({self._string(name)})", "A", ACTS))
        else:
            self._initialise(stack, name)
            stack.push(Value(f"{self._loader.allocator(name)}()", "A", ACTS))

    def get_field(self, stack: OperandStack, static: bool, index: int) -> None:
        reference = self._pool.field(index)
        found = self._field(reference, static)
        if isinstance(found, tuple) and static:
            self._initialise(stack, found[0].name)
            stack.push(typed(self._loader.field(*found), reference.descriptor, READS))
            return
        owner = stack.pop_all("" if static else "A")
        if isinstance(found, tuple):
            code = f"{owner[0].code}.{self._loader.field(*found)}"
            effect = READS if owner[0].code == stack.this else max(owner[0].effect, THROWS)
            stack.push(typed(code, reference.descriptor, effect))
        elif found:
            stack.push(self._bridge.read(found, [each.code for each in owner]))
        else:
            stack.push(typed(self._missing_member(reference, owner), reference.descriptor, ACTS))

    def put_field(self, stack: OperandStack, static: bool, index: int) -> None:
        reference = self._pool.field(index)
        found = self._field(reference, static)
        if isinstance(found, tuple) and static:
            self._initialise(stack, found[0].name)
        if reference.descriptor in ("B", "C", "S"):
            stack.push(narrowed(stack.pop_unwrapped("I"), reference.descriptor))
        if not static:
            stack.prepare_assignment(1)
        *owner, value = stack.pop_all("A" * (not static) + kind_of(reference.descriptor))
        if isinstance(found, tuple):
            name = self._loader.field(*found)
            if static:
                self.assigned.add(name)
            stack.emit(f"{name if static else f'{owner[0].code}.{name}'} = {value.code}")
        elif found and not static:
            stack.emit(self._bridge.write(found, owner[0].code, value.code))
        else:
            stack.emit(self._missing_member(reference, [*owner, value]))

    def invoke(self, stack: OperandStack, mode: str, index: int) -> None:
        """Lift a call. `mode` is "static", "special" or "virtual", which covers interfaces too."""
        reference = self._pool.method(index)
        parameters, result = split_method(reference.descriptor)
        kinds = "A" * (mode != "static") + "".join(map(kind_of, parameters))
        found = self._method(reference, mode)
        if isinstance(found, ApiMember) and concatenation.fuse(stack, found):
            return
        if mode != "static" and stack.peek(len(parameters)).uninitialized:
            self._construct(stack, reference, found, kinds[1:])
            return
        if mode != "static" and stack.peek(len(parameters)).code != stack.this:
            self._order_null_check(stack, len(kinds))
        if isinstance(found, tuple) and mode == "static":
            self._initialise(stack, found[0].name)
            if inlining.replace_call(stack, self._names, *found):
                return
        if isinstance(found, tuple):
            value = typed(self._call(stack, mode, *found, kinds), result, ACTS)
        elif found:
            if self._bridge.repeats_arguments(found):
                stack.make_simple(len(kinds), wrap=True)
            value = self._bridge.call(reference, found, mode, stack.pop_all(kinds))
        else:
            value = typed(self._missing_member(reference, stack.pop_all(kinds)), result, ACTS)
        if result == "V":
            stack.emit(value.code)
        else:
            stack.push(value)

    def _call(
        self, stack: OperandStack, mode: str, file: ClassFile, method: Member, kinds: str
    ) -> str:
        """Pop the arguments of one of the JAR's own methods, and return the code that calls it."""
        if mode == "virtual" and not method.flags & PRIVATE:
            receiver, *rest = (each.code for each in stack.pop_all(kinds))
            return f"{receiver}.{self._loader.slot(file, method)}({', '.join(rest)})"
        has_receiver = mode != "static" and method.name != "<init>"
        if has_receiver and stack.peek(len(kinds) - 1).code != stack.this:
            stack.make_simple(len(kinds), wrap=True)
            stack.emit(f"if {stack.peek(len(kinds) - 1).code} is None: throw_null()")
        arguments = ", ".join(each.code for each in stack.pop_all(kinds))
        return f"{self._loader.function(file, method)}({arguments})"

    def _order_null_check(self, stack: OperandStack, count: int) -> None:
        """Evaluate the arguments first if they may throw or act, as Java does.

        Python looks a method up, and so meets a null receiver, before it evaluates any argument.
        """
        if any(stack.peek(depth).effect >= THROWS for depth in range(count - 1)):
            stack.spill()

    def _construct(
        self, stack: OperandStack, reference: MemberRef, found: object, kinds: str
    ) -> None:
        """Make an object of an API class, and put it wherever `new` left its placeholder."""
        arguments = stack.pop_all(kinds)
        uninitialized = stack.values.pop().uninitialized
        if not uninitialized or (reference.owner, reference.name) != (uninitialized[1], "<init>"):
            raise BadClass("an object is used before its constructor has run")
        if isinstance(found, ApiMember):
            code = self._bridge.construct(found, arguments)
        else:
            code = self._missing_member(reference, arguments)
        stack.push(Value(code, "A", ACTS))
        stack.make_simple(1)
        made = stack.values.pop()
        stack.values[:] = [
            made if each.uninitialized == uninitialized else each for each in stack.values
        ]
        for name, value in list(stack.uninitialized_locals.items()):
            if value.uninitialized == uninitialized:
                del stack.uninitialized_locals[name]
                stack.emit(f"{name} = {made.code}", assigns=name)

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
        """`found`, unless its class cannot be loaded or the instruction is wrong about `static`."""
        if found is None or self._hierarchy.missing_from(reference.owner):
            return None
        if isinstance(found, tuple) and self._hierarchy.missing_from(found[0].name):
            return None
        is_static = found.static if isinstance(found, ApiMember) else bool(found[1].flags & STATIC)
        return found if is_static == static else None

    def _initialise(self, stack: OperandStack, name: str) -> None:
        """Write `if not R8: initialise(K9)`, unless the class is sure to be initialised here."""
        if name in stack.initialised or not (
            flag := self._loader.ready_flag(name, self._file.name)
        ):
            return
        stack.initialised.add(name)
        stack.emit(f"if not {flag}: initialise({self._string(name)})")

    def _missing_member(self, reference: MemberRef, operands: list[Value]) -> str:
        """Code that evaluates the operands, and then throws because the member does not exist."""
        name = self._names.constant(reference, dotted(".".join(reference[:2])), reference)
        return f"missing_member({', '.join([name, *(each.code for each in operands)])})"

    def _string(self, text: str) -> str:
        """The symbol of a string constant."""
        return self._names.literal("A", text).code

    def _type_test(self, index: int) -> str:
        """The symbol of the `TypeTest` for a class."""
        name = self._pool.class_name(index)
        return self._names.constant(self._hierarchy.type_test(name), dotted(name), ("test", name))
