"""Words the `TypeError` for an argument of the wrong type, which Java's compiler would have caught.

The message names the call, the parameter and, where one is known, the fix. Nothing is checked in
advance, so a correct call pays nothing. A method does its work, and asks for the cause if it fails:

    def fillRect(self, x: float, y: float, width: float, height: float) -> None:
        try:
            ...
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.fillRect, x, y, width, height)

A method that only stores an argument has nothing to fail, so it tests the type and raises
`wrong_type(...)` itself. A class may say how to get one of its instances in `_midp_how_to_get`.
"""

import functools
import inspect
import re
import reprlib
import sys
from collections.abc import Callable, Iterable, MutableSequence
from types import MethodType, NoneType, UnionType
from typing import Any, NoReturn, TypeVar, Union, get_args, get_origin, get_overloads

from midp.base.errors import Throwable

T = TypeVar("T")
C = TypeVar("C", bound=type)

ARGUMENT_ERRORS = (TypeError, ValueError, AttributeError, KeyError)
"""What Python raises when code uses a value as a type that it is not."""

_PLAIN_TYPES = (str, bytes, bytearray, int, float, tuple, list, dict, set)
_TYPE_WORDS = {
    float: "a number",
    int: "an int",
    str: "a str",
    bool: "True or False",
    NoneType: "None",
    bytes: "bytes",
    object: "an instance",
    Callable: "a function",
}


def raise_for_arguments(function: Callable[..., Any], *values: object, **fixes: str) -> NoReturn:
    """In an `except` block, raise a `TypeError` for the first value that has the wrong type.

    `values` are the arguments of `function` in order, without `self`, and are compared with its
    annotations, or with those of its overloads. The exception that was caught is raised again if
    they all fit, or if it is one of Java's, since a program may be waiting to catch that.
    `fixes` gives, by parameter name, advice to show in place of the usual. A bound method is named
    after the class of its object, which suits a method that several classes share.
    """
    is_javas = isinstance(sys.exception(), Throwable)
    if not is_javas and (error := _first_error(function, values, fixes)):
        raise error from None
    raise


def names_wrong_arguments(cls: C) -> C:
    """A class decorator that puts the `try` above around each public method and the constructor.

    It costs one more call, so it suits a large API whose methods are not the busiest in a frame.
    """
    for name, member in list(vars(cls).items()):
        static = isinstance(member, staticmethod)
        function = member.__func__ if static else member
        if inspect.isfunction(function) and (name[0] != "_" or name == "__init__"):
            wrapper = _naming_wrong_arguments(function, 0 if static else 1)
            setattr(cls, name, staticmethod(wrapper) if static else wrapper)
    return cls


def _naming_wrong_arguments(function: Callable[..., Any], first: int) -> Callable[..., Any]:
    """Wrap a function whose arguments, without any `self`, start at position `first`."""

    @functools.wraps(function)
    def call(*values: object, **named: object) -> Any:
        try:
            return function(*values, **named)
        except ARGUMENT_ERRORS:
            if named:
                values = inspect.signature(function).bind(*values, **named).args
            raise_for_arguments(function, *values[first:])

    return call


def of_kind(value: T, kind: type) -> T:
    """Return an argument that is None or an instance of `kind`.

    One that is only stored would otherwise fail in a later paint, far from the caller's line. The
    error is short, since the caller has `raise_for_arguments` reword it.
    """
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def without_omitted(*values: object) -> tuple[object, ...]:
    """The arguments that were really passed to a method whose optional ones default to None."""
    while len(values) > 1 and values[-1] is None:
        values = values[:-1]
    return values


def wrong_type(
    call: str, parameter: str, value: object, expected: Any, fix: str | None = None
) -> TypeError:
    """The error for passing `value` to `call`, such as `"Form.append(item)"`.

    `expected` is the parameter's annotation, such as `Image | None`.
    """
    kinds = _alternatives(expected)
    *others, last = dict.fromkeys(_describe_type(kind) for kind in kinds if kind is not memoryview)
    wanted = f"{', '.join(others)} or {last}" if others else last
    fix = fix or next(filter(None, (_fix(value, kind) for kind in kinds)), None)
    message = f"{call}: {parameter} must be {wanted}, not {describe_value(value)}"
    return TypeError(f"{message}. {fix}" if fix else message)


def _first_error(
    function: Callable[..., Any], values: tuple[object, ...], fixes: dict[str, str]
) -> TypeError | None:
    """The error for the overload that `values` come closest to, or None if they fit one."""
    name = function.__qualname__.removesuffix(".__init__")
    if inspect.ismethod(function):
        name, function = _public_name(function), function.__func__
    forms = [_parameters(form) for form in get_overloads(function) or [function]]
    candidates = [
        (form, [at for at, value in enumerate(values) if _is_wrong(value, form[at].annotation)])
        for form in forms
        if _takes(form, len(values))
    ]
    fewest = min((len(wrong) for _, wrong in candidates), default=None)
    if fewest == 0:
        return None
    closest = [(form, wrong[0]) for form, wrong in candidates if len(wrong) == fewest]
    if len(closest) != 1:  # There is no telling which overload was meant.
        choices = " or ".join(f"({', '.join(each.name for each in form)})" for form in forms)
        given = ", ".join(type(value).__name__ for value in values)
        return TypeError(f"{name} takes {choices}, not ({given})")

    form, at = closest[0]
    call = f"{name}({', '.join(each.name for each in form)})"
    parameter, value, fix = form[at], values[at], fixes.get(form[at].name)
    for kind in _alternatives(parameter.annotation):
        if _is_array_for(value, kind) and (element := _wrong_element(value, kind)):
            index, item = element
            return wrong_type(call, f"{parameter.name}[{index}]", item, get_args(kind)[0], fix)
    return wrong_type(call, parameter.name, value, parameter.annotation, fix)


def _public_name(method: MethodType) -> str:
    """The name of a method that several of the API's classes get from a base of ours."""
    owner = next(cls for cls in type(method.__self__).__mro__ if cls.__module__.startswith("midp."))
    return f"{owner.__name__}.{method.__name__}"


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """A function's parameters, without `self`, and with their annotations evaluated."""
    function = inspect.unwrap(function)
    found = []
    for parameter in inspect.signature(function).parameters.values():
        annotation = Any if parameter.annotation is parameter.empty else parameter.annotation
        if isinstance(annotation, str):
            try:
                annotation = eval(annotation, function.__globals__)
            except NameError:  # The class is imported for the type checker alone.
                annotation = Any
        if parameter.name != "self":
            found.append(parameter.replace(annotation=annotation))
    return found


def _takes(form: list[inspect.Parameter], count: int) -> bool:
    return sum(each.default is each.empty for each in form) <= count <= len(form)


def _alternatives(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _is_wrong(value: object, annotation: Any) -> bool:
    """Like `not _fits`, but None is the right type for any object, as Java's null is."""
    if value is None and not any(kind in (int, float, bool) for kind in _alternatives(annotation)):
        return False
    return not _fits(value, annotation)


def _fits(value: Any, annotation: Any) -> bool:
    kinds = _alternatives(annotation)
    if len(kinds) > 1:
        return any(_fits(value, kind) for kind in kinds)
    if annotation is bool:
        return value is not None
    if annotation in (int, float):
        return hasattr(value, "__int__") or hasattr(value, "__index__")
    if _is_array_type(annotation):
        return _is_array_for(value, annotation) and _wrong_element(value, annotation) is None
    cls = get_origin(annotation) or annotation
    if cls is Any or not isinstance(cls, type):
        return True
    if getattr(cls, "_is_protocol", False):
        return all(hasattr(value, name) for name in vars(cls) if not name.startswith("_"))
    return isinstance(value, cls)


def _is_array_type(annotation: Any) -> bool:
    origin = get_origin(annotation)
    return isinstance(origin, type) and issubclass(origin, Iterable)


def _is_array_for(value: object, annotation: Any) -> bool:
    """Whether `value` is the right kind of container for `annotation`, whatever it holds."""
    if not _is_array_type(annotation) or isinstance(value, dict):
        return False
    if isinstance(value, str) and str not in _alternatives(get_args(annotation)[0]):
        return False
    filled = issubclass(get_origin(annotation), MutableSequence)
    return hasattr(value, "__len__") and hasattr(value, "__setitem__" if filled else "__getitem__")


def _wrong_element(array: Any, annotation: Any) -> tuple[int, object] | None:
    element = get_args(annotation)[0]
    return next(((at, item) for at, item in enumerate(array) if not _fits(item, element)), None)


def _describe_type(annotation: Any) -> str:
    if _is_array_type(annotation):
        names = (getattr(each, "__name__", "") for each in _alternatives(get_args(annotation)[0]))
        return f"a list of {' or '.join(names)}"
    name = getattr(annotation, "__name__", str(annotation))
    return _TYPE_WORDS.get(annotation) or _with_article(name.lstrip("_"))


def describe_value(value: object) -> str:
    """Words for an argument in a message, such as "the int 5"."""
    if value is None or isinstance(value, bool):
        return str(value)
    if isinstance(value, type):
        return f"the class {value.__name__}"
    if type(value) in _PLAIN_TYPES:
        return f"the {type(value).__name__} {reprlib.repr(value)}"
    # Another object's `repr` would show its address, which differs from run to run.
    return _with_article(type(value).__name__)


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOaeio' else 'a'} {noun}"


def _fix(value: object, expected: Any) -> str | None:
    """A sentence on how to turn `value` into what is expected, for the usual mistakes."""
    if inspect.isroutine(value):
        return "Call it, with (), to pass its result"
    if expected in (int, float):
        if isinstance(value, tuple | list):
            return "Pass its items as separate arguments, by writing * before it"
        if isinstance(value, str) and re.fullmatch("#[0-9A-Fa-f]{6}", value):
            return f"Write the colour as 0x{value[1:].upper()}"
        if isinstance(value, str) and re.fullmatch("-?[0-9]+", value):
            return "Convert it with int()"
    if expected is str and value is not None:
        return (
            "Decode it first" if isinstance(value, bytes | bytearray) else "Convert it with str()"
        )
    fix: str | None = getattr(expected, "_midp_how_to_get", None)
    return fix
