"""The API that a JAR may reach: what api.json and `extras` list, and nothing else."""

import functools
import importlib
import json
import keyword
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from emulator.jvm import extras
from emulator.jvm.classfile.descriptors import OBJECT
from emulator.jvm.classfile.reader import Signature
from midp.base.objects import JAVA_PACKAGES, java_name

_EXPORTED_BY = {"midp.io.connections": "midp.io"}

# CLDC has no such class, but programs built against desktop Java catch it.
_CAUGHT = {
    "java.lang.StackOverflowError": {
        "kind": "class",
        "extends": "java.lang.VirtualMachineError",
        "implements": [],
        "constants": {},
        "fields": [],
        "methods": ["<init>()V", "<init>(Ljava/lang/String;)V"],
    }
}
_EXTRA_CLASSES = {java_name(cls).replace(".", "/"): cls for cls in extras.CLASSES}


@dataclass(frozen=True)
class ApiMember:
    owner: str
    name: str
    descriptor: str
    static: bool
    protected: bool

    @property
    def python_name(self) -> str:
        return f"{self.name}_" if keyword.iskeyword(self.name) else self.name

    @property
    def label(self) -> str:
        return f"{self.owner.rpartition('/')[2]}.{self.name}{self.descriptor}"


@dataclass(frozen=True)
class ApiClass:
    name: str
    kind: str
    parent: str | None
    interfaces: list[str]
    constants: dict[str, Any]
    fields: dict[Signature, ApiMember]
    methods: dict[Signature, ApiMember]

    @property
    def python(self) -> Any:
        return _EXTRA_CLASSES.get(self.name) or python_class(self.name.replace("/", "."))


def python_class(name: str) -> type | None:
    """The class of ours that Java knows by this full name."""
    package, _, simple = name.rpartition(".")
    for module, java_package in JAVA_PACKAGES.items():
        if java_package == package:
            public = importlib.import_module(_EXPORTED_BY.get(module, module))
            found = getattr(public, simple, None)
            if isinstance(found, type) and java_name(found) == name:
                return found
    return None


@functools.cache
def listing() -> dict[str, Any]:
    """api.json, under the names that class files use."""
    listed = json.loads(files("emulator.jvm").joinpath("api.json").read_bytes()) | _CAUGHT
    return {name.replace(".", "/"): entry for name, entry in listed.items()}


def api_class(name: str) -> ApiClass | None:
    if name in _EXTRA_CLASSES:
        return _describe_extra(name)
    return _describe(name) if name in listing() else None


def extra_method(owner: str, signature: Signature) -> ApiMember | None:
    """A method that `javac` expects of an array, or of a class that lacks it in CLDC."""
    owner = "[" if owner.startswith("[") else owner
    return _members(owner, extras.METHODS.get(owner, []), "(").get(signature)


@functools.cache
def _describe_extra(name: str) -> ApiClass:
    cls = _EXTRA_CLASSES[name]
    methods = extras.CLASSES[cls]
    if cls is extras.StringBuilder:
        same = listing()["java/lang/StringBuffer"]["methods"]
        methods = methods + [each.replace("StringBuffer", "StringBuilder") for each in same]
    return ApiClass(name, "class", OBJECT, [], {}, {}, _members(name, methods, "("))


@functools.cache
def _describe(name: str) -> ApiClass:
    entry = listing()[name]
    return ApiClass(
        name,
        entry["kind"],
        entry["extends"] and entry["extends"].replace(".", "/"),
        [each.replace(".", "/") for each in entry["implements"]],
        entry["constants"],
        _members(name, entry["fields"], ":"),
        _members(name, entry["methods"], "("),
    )


def _members(owner: str, listed: list[str], divider: str) -> dict[Signature, ApiMember]:
    found = {}
    for text in listed:
        *words, member = text.split()
        name = member.partition(divider)[0]
        descriptor = member[len(name) :].removeprefix(":")
        found[name, descriptor] = ApiMember(
            owner, name, descriptor, "static" in words, "protected" in words
        )
    return found
