"""Writes the code by which a JAR calls the API's methods and uses its fields.

A member's descriptor says which values need converting. To translated code a boolean or a char is
an int, while `midp` has `bool` and `str`. So `g.drawChar(c, x, y, 0)` and `field.getString()` are:

    a1.drawChar(chr(i2), i3, i4, 0)
    java_string(a5.getString())

The names in that code come from the API's listing, and never from the JAR.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from emulator.jvm.api import WHOLE_API, ApiMember
from emulator.jvm.classfile.descriptors import OBJECT, STRING, dotted, kind_of, split_method
from emulator.jvm.classfile.reader import MemberRef
from emulator.jvm.hierarchy import Hierarchy, name_of
from emulator.jvm.ir.values import ACTS, READS, THROWS, Value, boolean, typed
from emulator.jvm.link.namespace import Namespace
from emulator.jvm.runtime.arrays import Arrays
from emulator.jvm.runtime.exceptions import FIELDS_ASSIGNED
from emulator.jvm.runtime.natives import INLINE, Natives
from midp.base.errors import ClassCastException, not_null
from midp.base.variants import find_variant

_TO_PYTHON = {"Z": "({} != 0)", "C": "chr({})", "[C": "char_view({})"}
_CONSTANT_BOOLEANS = {"(0 != 0)": "False", "(1 != 0)": "True"}  # CPython would compare each time.
_TO_JAVA = {"C": "ord({})", "Ljava/lang/String;": "java_string({})"}
_BUILT_IN_METHODS = {name for cls in (list, str, bytearray, int, float) for name in dir(cls)}
"""The method names that would also work on an array, a string or a number: see `api_object`."""


class Bridge:
    """Writes one JAR's uses of the API. Arguments come in as code, with any receiver first."""

    def __init__(
        self, names: Namespace, hierarchy: Hierarchy, arrays: Arrays, natives: Natives
    ) -> None:
        self._names, self._hierarchy, self._arrays = names, hierarchy, arrays
        self._natives = natives
        self._functions: dict[tuple[ApiMember, str | None], Callable[..., Any]] = {}

    def slot(self, name: str, descriptor: str, package: str | None = None) -> str:
        """The attribute, such as `m3`, under which a JAR's classes keep a virtual method.

        It is the same in every class, so Python's own look-up does the dispatch. A method that only
        its package can see has a slot for that `package`.
        """
        return self._names.symbol("m", name + descriptor, (name, descriptor, package))

    def repeats_arguments(self, method: ApiMember) -> bool:
        """Whether `call` writes an argument twice, so that the arguments must be simple."""
        return INLINE.get(method.label, "").count("{0}") > 1

    def call(self, named: MemberRef, method: ApiMember, mode: str, values: list[Value]) -> Value:
        """The expression for a call of `method`, which the instruction refers to as `named`."""
        arguments = [each.code for each in values]
        result = split_method(method.descriptor)[1]
        if method.label in INLINE:
            effect = max(0 if method.static else THROWS, *(each.effect for each in values))
            return typed(INLINE[method.label].format(*arguments), result, effect)
        if mode == "virtual" and self._hierarchy.may_be_overridden(named):
            dispatcher = self._names.constant(
                self._dispatcher(method), method.label, ("dispatch", method)
            )
            return typed(f"{dispatcher}({', '.join(arguments)})", result, ACTS)
        base = self._hierarchy.api_base(named.owner).name if mode == "special" else None
        return self._direct(method, arguments, base)

    def construct(self, method: ApiMember, values: list[Value]) -> str:
        """The code that makes an object of an API class with the constructor `method`."""
        cls = _python(method.owner)
        arguments = ", ".join(self._arguments(method, [each.code for each in values]))
        if method.owner == STRING:
            function = find_variant(cls, method.name, method.descriptor) or cls
            return f"new_string({self._name(function, method, 'new')}({arguments}))"
        return f"counted({self._name(cls, method, 'new')}({arguments}))"

    def function(self, method: ApiMember, base: str | None = None) -> Callable[..., Any]:
        """An instance method of the API, as a function that takes and returns Java's values."""
        if (method, base) not in self._functions:
            arguments = [f"p{n}" for n in range(len(split_method(method.descriptor)[0]) + 1)]
            body = self._direct(method, arguments, base).code
            source = f"def call({', '.join(arguments)}): return {body}"
            self._functions[method, base] = self._names.define(source)
        return self._functions[method, base]

    def read(self, field: ApiMember, owner: list[str]) -> Value:
        """The expression for reading a field. `owner` has the object's code, unless static."""
        if not field.static:
            getter = self._names.constant(partial(self._get, field), field.label, ("get", field))
            return self._result(f"{getter}({owner[0]})", field.descriptor)
        listed = WHOLE_API.describe(field.owner)
        assert listed is not None
        if field.name in listed.constants and field.descriptor in tuple("ZBCSIJFD"):
            value, kind = listed.constants[field.name], kind_of(field.descriptor)
            if kind in "FD" or isinstance(value, int):
                return self._names.literal(kind, float(value) if kind in "FD" else value)
        code = self._name(getattr(listed.python, field.python_name), field)
        return typed(code, field.descriptor, READS)

    def write(self, field: ApiMember, owner: str, value: str) -> str:
        """The statement that assigns to an instance field, such as `Vector.elementCount`."""
        setter = self._names.constant(partial(_assign, field), field.label, ("set", field))
        return f"{setter}({owner}, {value})"

    def _get(self, field: ApiMember, owner: object) -> Any:
        value = getattr(owner, _attribute(field, owner))
        if field.descriptor[0] == "[":  # Put back, so that both sides share one array.
            value = self._arrays.adopt(field.descriptor, value)
            _set(field, owner, value)
        return value

    def _dispatcher(self, method: ApiMember) -> Callable[..., Any]:
        """A function that calls the receiver's override of `method`, or else the API's own."""
        slot = self.slot(method.name, method.descriptor)
        inherited: dict[type, Callable[..., Any]] = {}

        def dispatch(receiver: object, *arguments: object) -> Any:
            if own := getattr(receiver, slot, None):
                return own(*arguments)
            if (cls := type(receiver)) not in inherited:
                inherited[cls] = self._inherited(method, name_of(cls))
            return inherited[cls](receiver, *arguments)

        return dispatch

    def _inherited(self, method: ApiMember, receiver_class: str) -> Callable[..., Any]:
        """The API's own `method`, for an object of a class that does not override it.

        That class may override another overload of the name. Python's values cannot always tell the
        two apart, so this goes straight to the API's class, and not through the adapter from
        `Overrides`.
        """
        if receiver_class not in self._hierarchy.files or method.label in self._natives.table:
            return self.function(method)
        return self.function(method, self._hierarchy.api_base(receiver_class).name)

    def _direct(self, method: ApiMember, arguments: list[str], base: str | None) -> Value:
        """The expression that calls the API's code for `method`, with conversions both ways.

        With a `base`, it calls that class's method and not the receiver's, as `super.paint(g)`
        must.
        """
        result = split_method(method.descriptor)[1]
        native = self._natives.table.get(method.label)
        if native and not base:
            return typed(
                f"{self._name(native, method, 'native')}({', '.join(arguments)})", result, ACTS
            )
        if method.name == "<init>" and method.owner == OBJECT:
            return Value("pass", "V")
        cls = _python(base or method.owner)
        arguments = self._arguments(method, arguments)
        name = "__init__" if method.name == "<init>" else method.python_name
        function = find_variant(cls, method.name, method.descriptor)
        if function is None and (base or method.static or method.owner == STRING):
            function = getattr(cls, name)
        if function is None:
            receiver = f"api_object({arguments[0]})" if name in _BUILT_IN_METHODS else arguments[0]
            return self._result(f"{receiver}.{name}({', '.join(arguments[1:])})", result)
        if not (base or method.static):
            arguments[0] = f"non_null({arguments[0]})"
        symbol = self._name(function, method, base)
        return self._result(f"{symbol}({', '.join(arguments)})", result)

    def _arguments(self, method: ApiMember, arguments: list[str]) -> list[str]:
        """Convert the arguments from Java's values to those that `midp` takes."""
        parameters = split_method(method.descriptor)[0]
        types = ["receiver"] * (len(arguments) - len(parameters)) + list(parameters)
        pairs = zip(types, arguments, strict=True)
        converted = (_TO_PYTHON.get(type_, "{}").format(code) for type_, code in pairs)
        return [_CONSTANT_BOOLEANS.get(code, code) for code in converted]

    def _result(self, code: str, type_: str) -> Value:
        """Convert a result from `midp` to Java's value."""
        if type_ == "Z":
            return boolean(code, ACTS)
        if type_[0] == "[":
            return Value(f"adopt({self._names.literal('A', type_).code}, {code})", "A", ACTS)
        return typed(_TO_JAVA.get(type_, "{}").format(code), type_, ACTS)

    def _name(self, value: object, member: ApiMember, use: str | None = None) -> str:
        """The symbol of a constant that holds `value`, which listings show as `member`.

        `use` tells apart the values that one member can have, such as the base that is called.
        """
        return self._names.constant(value, member.label, (member, use))


def _python(name: str) -> Any:
    """The Python class that implements an API class."""
    listed = WHOLE_API.describe(name)
    assert listed is not None
    return listed.python


def _attribute(field: ApiMember, owner: object) -> str:
    """The attribute of `owner` that holds an API field. It throws if `owner` has no such field.

    A field that shares its name with a method has the prefix `_midp_`.
    """
    cls = _python(field.owner)
    if not isinstance(not_null(owner, "the object"), cls):
        raise ClassCastException(dotted(field.owner))
    clashes = callable(getattr(cls, field.python_name, None))
    return f"_midp_{field.name}" if clashes else field.python_name


def _assign(field: ApiMember, owner: object, value: object) -> None:
    _set(field, owner, value)
    vars(owner)[FIELDS_ASSIGNED] = True


def _set(field: ApiMember, owner: object, value: object) -> None:
    setattr(owner, _attribute(field, owner), value)
