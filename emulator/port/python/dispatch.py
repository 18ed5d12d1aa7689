"""Writes the one Python method that stands for several overloads of a method of the API.

The API calls `stream.read(data)` as it calls `stream.read()`. If a class overrides only some of
those, its method must choose between its own and the inherited one.
"""

from emulator.port.analysis.names import api_name
from emulator.port.java.model import BITS, OBJECT, STRING, ArrayOf, Method, Type, is_named
from emulator.port.python.context import Context
from emulator.port.python.lines import Line


def dispatcher(context: Context, overrides: list[Method], overloads: list[Method]) -> Line:
    """The method that calls one of a class's `overrides`, among the API's `overloads` of a name."""
    name, cases = api_name(overrides[0]), []
    for method in sorted(overrides, key=_looseness):
        rivals = [e for e in overloads if len(e.signature) == len(method.signature)]
        patterns = [
            _pattern(context, type_) if any(e.signature[at] != type_ for e in rivals) else "_"
            for at, type_ in enumerate(method.signature)
        ]
        heading = f"case [{', '.join(patterns)}]"
        if "char" in method.signature and len(rivals) > 1:
            heading += f" if len(args[{method.signature.index('char')}]) == 1"
        call = f"return self.{context.facts.names.of(method)}(*args)"
        cases.append(Line(f"{heading}:", [Line(call)]))
    body = [Line("match args:", cases), Line(f"return super().{name}(*args)")]
    return Line(f"def {name}(self, *args: object) -> object:", body)


def _looseness(method: Method) -> int:
    """Puts last the overloads that would also take another's arguments."""
    return sum(2 if is_named(each, OBJECT) else each != "boolean" for each in method.signature)


def _pattern(context: Context, type_: Type) -> str:
    if isinstance(type_, ArrayOf):
        return "list() | bytearray() | memoryview() | None"
    if isinstance(type_, str):
        kinds = {"boolean": "bool", "char": "str"}
        return f"{kinds.get(type_, 'int' if type_ in BITS else 'float')}()"
    if type_.full_name in (OBJECT, STRING):
        return "_" if type_.full_name == OBJECT else "str() | None"
    return f"{context.class_name(type_)}() | None"
