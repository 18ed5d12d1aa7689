"""Writes a Java program that calls the public methods of `java.*` with awkward arguments.

The methods come from api.json, and Samples.java makes the receivers and arguments. What
`_ELSEWHERE` leaves out depends on time, threads or identity, or differs between CLDC and the JDK,
and has a program or a test of its own.
"""

from collections.abc import Iterator

from emulator.jvm.api import ApiMember
from emulator.jvm.classfile.descriptors import split_method
from tools.jvm.stubs import listed_classes

_PRIMITIVES = {"Z": "boolean", "B": "byte", "C": "char", "S": "short", "I": "int", "J": "long"}
_PRIMITIVES |= {"F": "float", "D": "double"}
_ELSEWHERE = """
    Class Object Runnable Runtime System Thread Timer TimerTask Calendar TimeZone
    Date.<init>()V Random.<init>()V Date.toString()Ljava/lang/String;
    Throwable.printStackTrace()V Reader.mark(I)V Reader.markSupported()Z
    InputStreamReader.mark(I)V InputStreamReader.markSupported()Z
"""
_CALLS = 8


def source() -> str:
    methods, left_out = [], _ELSEWHERE.split()
    for cls in listed_classes():
        if cls.name.startswith("java/") and _simple(cls.name) not in left_out:
            methods += [
                each
                for each in cls.methods.values()
                if not (each.protected or each.label in left_out)
                and (each.name != "<init>" or cls.kind == "class")
            ]
    lines = ["public class Library extends Check {", "void run() {"]
    for number, method in enumerate(methods):
        lines.append(
            f'for (Samples.begin("{method.label}", {_CALLS}); Samples.more();) m{number}();'
        )
    lines.append("}")
    for number, method in enumerate(methods):
        lines += [f"static void m{number}() {{", *_call(method), "}"]
    return "\n".join([*lines, "}"])


def _simple(name: str) -> str:
    return name.rpartition("/")[2]


def _java_type(type_: str) -> str:
    if type_[0] == "[":
        return f"{_java_type(type_[1:])}[]"
    return _PRIMITIVES.get(type_) or type_[1:-1].replace("/", ".")


def _call(method: ApiMember) -> Iterator[str]:
    """Yield Java statements that call a method once, and record its result and what it changed."""
    parameters, result = split_method(method.descriptor)
    owner = method.owner.replace("/", ".")
    has_receiver = not method.static and method.name != "<init>"
    if has_receiver:
        yield f'{owner} r = ({owner}) Samples.make("{_simple(method.owner)}");'
    for n, type_ in enumerate(parameters):
        java = _java_type(type_)
        if type_ in _PRIMITIVES:
            yield f"{java} a{n} = Samples.{java}Sample();"
        else:
            yield f'{java} a{n} = ({java}) Samples.makeOrNull("{java.rpartition(".")[2]}");'
    callee = f"{'r' if has_receiver else owner}.{method.name}"
    call = f"new {owner}" if method.name == "<init>" else callee
    call += f"({', '.join(f'a{n}' for n in range(len(parameters)))})"
    shown = f"Samples.result({call})" if result != "V" or method.name == "<init>" else call
    yield f"try {{ {shown}; }} catch (Throwable e) {{ Samples.failure(e); }}"
    changed = [f"a{n}" for n, type_ in enumerate(parameters) if type_[0] == "["]
    yield from (f"Samples.after({each});" for each in ["r"] * has_receiver + changed)
