"""Every member of api.json, called from bytecode."""

import json
import re
from collections import defaultdict
from importlib.resources import files
from random import Random

import pytest

from emulator import Handset
from emulator.jvm import api
from emulator.jvm.classfile.descriptors import kind_of, split_method
from emulator.jvm.emit.translator import translate
from emulator.jvm.ir.values import RANGES
from emulator.jvm.runtime.exceptions import thrown
from midp.base import errors
from midp.base.api_packages import OPTIONAL, packages_named
from midp.runtime.phone import current
from tests.conformance import listings
from tests.emulator.device_folders import device_with
from tests.emulator.jvm.jars import hierarchy_of, main_files, write_jar
from tools.jvm.stubs import listed_classes

CLASSES = listed_classes()
METHODS = [(cls, each) for cls in CLASSES for each in cls.methods.values()]
FIELDS = [each for cls in CLASSES for each in cls.fields.values()]
DEFAULTS = {"I": "iconst_1", "J": "lconst_0", "F": "fconst_0", "D": "dconst_0", "A": "aconst_null"}
# These never return, or end the run. Other tests call them.
BLOCKING = {"wait", "join", "notifyDestroyed", "notifyPaused", "startApp", "pauseApp", "destroyApp"}
# A class that a JAR may extend, and the methods that it must then have.
ABSTRACT = {
    "java/io/OutputStream": ["write(I)V"],
    "java/util/TimerTask": ["run()V"],
    **dict.fromkeys(
        ("javax/microedition/lcdui/Canvas", "javax/microedition/lcdui/game/GameCanvas"), ("paint",)
    ),
    "com/nokia/mid/ui/FullCanvas": ["paint"],
    "javax/microedition/lcdui/CustomItem": ["paint", "getMin", "getPref"],
}
LISTENERS = [cls for cls in CLASSES if cls.name.endswith(("Listener", "Filter", "Comparator"))]
NUMBERS = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 8, -1, 60]
TEXTS = ["", "a", "12", "中\ud83d\ude00", "device://tone", "ToneControl", "VolumeControl", "UTF-8"]
PYTHON_WORDS = re.compile(
    r"None|True|False|\b(str|list(?! type)|tuple|dict|bytearray|midp)\b|__|`"
    r"|\w_(?!game\.)[a-z]"  # Siemens has a package called color_game.
)


def letter(kind):
    return kind.replace("J", "L").lower()


def loads(types):
    code, slot = [], 0
    for kind in map(kind_of, types):
        code.append(f"{letter(kind)}load {slot}")
        slot += 2 if kind in "JD" else 1
    return code


def returns(result):
    return "return" if result == "V" else f"{letter(kind_of(result))}return"


def caller(cls, method):
    """The descriptor and code of a static method that passes its arguments on."""
    types, result = split_method(method.descriptor)
    owner, before, verb = cls.name, [], "static"
    if method.name == "<init>":
        owner = f"My{owner}" if owner in ABSTRACT else owner
        result, before, verb = f"L{cls.name};", [f"new {owner}", "dup"], "special"
    elif not method.static:
        types = (f"L{owner};", *types)
        verb = "interface" if cls.kind == "interface" else "virtual"
    call = f"invoke{verb} {owner} {method.name} {method.descriptor}{' 1' * (verb == 'interface')}"
    return f"({''.join(types)}){result}", [*before, *loads(types), call, returns(result)]


def empty(method):
    result = split_method(method.descriptor)[1]
    value = [] if result == "V" else [DEFAULTS[kind_of(result)]]
    return [f".method public {method.name} {method.descriptor}", *value, returns(result)]


def source():
    lines = ["return", ".class public Calls java/lang/Object"]
    for n, (cls, method) in enumerate(METHODS):
        descriptor, code = caller(cls, method)
        lines += [f".method static m{n} {descriptor}", *code]
    for n, field in enumerate(FIELDS):
        owner = [] if field.static else [f"L{field.owner};"]
        lines += [f".method static f{n} ({''.join(owner)}){field.descriptor}", *loads(owner)]
        verb = "getstatic" if field.static else "getfield"
        lines += [
            f"{verb} {field.owner} {field.name} {field.descriptor}",
            returns(field.descriptor),
        ]
    for name, needed in ABSTRACT.items():
        lines.append(f".class public My{name} {name}")
        ancestry = map(api.WHOLE_API.describe, hierarchy_of({}).ancestry(name))
        for each in (each for cls in ancestry for each in cls.methods.values()):
            if each.name == "<init>" and each.owner == name:
                lines += [f".method public <init> {each.descriptor}"]
                lines += loads(["L;", *split_method(each.descriptor)[0]])
                lines += [f"invokespecial {name} <init> {each.descriptor}", "return"]
            elif (each.name + each.descriptor).startswith(tuple(needed)):
                lines += empty(each)
    interfaces = [*LISTENERS, api.WHOLE_API.describe("java/lang/Runnable")]
    lines.append(f".class public Ear java/lang/Object {' '.join(cls.name for cls in interfaces)}")
    lines += [".method public <init> ()V", "return"]
    lines += [".method public toString ()Ljava/lang/String;", "aconst_null", "areturn"]
    lines += [line for cls in interfaces for each in cls.methods.values() for line in empty(each)]
    return "\n".join(lines)


@pytest.fixture
def phone(tmp_path):
    """A handset with every optional package."""
    with Handset(device_with(tmp_path, list(OPTIONAL))) as handset:
        yield handset


@pytest.fixture
def loader(phone, tmp_path):
    phone.launch(write_jar(tmp_path, main_files(source())))
    return current().program._machine.loader


def test_the_emulator_and_the_conformance_tests_have_the_same_api():
    ours = {}
    for package in packages_named(OPTIONAL):
        ours |= json.loads(files("midp").joinpath(package.listing).read_bytes())
    assert ours == listings.API


def test_every_member_binds(loader):
    file = loader.hierarchy.files["Calls"]
    members = [*(method for _, method in METHODS), *FIELDS]
    for member, method in zip(members, file.methods.values(), strict=True):
        names = translate(loader, file, method).function.__code__.co_names
        assert not {"missing_member", "missing_class"} & set(names), member.label
        # Python looks this one up only when it runs.
        if member.python_name in names:
            assert callable(
                getattr(api.WHOLE_API.describe(member.owner).python, member.python_name)
            )


def has_null(values):
    return any(each is None or (isinstance(each, list) and has_null(each)) for each in values)


def is_a(loader, value, type_):
    if type_ in RANGES:  # The API may fill a boolean[] with Python's own, which count as 0 and 1.
        return (
            type(value) in (int, bool if type_ == "Z" else int)
            and RANGES[type_][0] <= value <= RANGES[type_][1]
        )
    if type_ in "FD":
        return type(value) is float
    if value is None or type_ == "V":
        return True
    if type_[0] == "[" and not all(is_a(loader, each, type_[1:]) for each in value):
        return False
    return loader.hierarchy.type_test(type_[1:-1] if type_[0] == "L" else type_)[type(value)]


def test_calls_with_javas_values_give_javas_values_or_exceptions(phone, loader, soak, capsys):
    """What one call returns becomes the receivers and arguments of the next ones."""
    random, made, faults, returned = Random(1), defaultdict(list), set(), set()
    file, machine = loader.hierarchy.files["Calls"], current().program._machine

    def keep(value):
        for cls in CLASSES:
            # Siemens's game classes extend MIDP's only in Python, so Java cannot mix the two.
            unrelated = "siemens" in type(value).__module__ and "lcdui/game" in cls.name
            if loader.hierarchy.type_test(cls.name)[type(value)] and not unrelated:
                made[f"L{cls.name};"] = [*made[f"L{cls.name};"][-11:], value]

    def sample(type_):
        if kind_of(type_) != "A":
            number = random.choice(NUMBERS)
            return {"Z": number & 1, "C": number & 255}.get(type_, number) * (
                1.0 if type_ in "FD" else 1
            )
        if random.random() < 0.1:
            return None
        if type_[0] == "[":
            items = [sample(type_[1:]) for _ in range(random.choice([0, 2, 2, 64]))]
            return loader.arrays.type_of(type_)(items)
        return random.choice(TEXTS if type_ == "Ljava/lang/String;" else made[type_] or [None])

    def attempt(member, method, types, result):
        arguments = [sample(each) for each in types]
        try:
            value = loader.names.globals[loader.function(file, method)](*arguments)
        except Exception as error:
            java = thrown(error)
            null = type(java) is errors.NullPointerException and has_null(arguments)
            overflow = isinstance(error, RecursionError)  # A collection may hold itself.
            if type(error) is errors.Error or not (null or overflow or java is error):
                faults.add(f"{member.label} raised {error!r}")
            elif PYTHON_WORDS.search(java.getMessage() or ""):
                faults.add(f"{member.label} said {java.getMessage()}")
            return
        returned.add(member)
        if not is_a(loader, value, result):
            faults.add(f"{member.label} returned a {type(value)}")
        if result[0] == "L" and value is not None:
            keep(value)

    def explore():
        members = [*(method for _, method in METHODS), *FIELDS]
        calls = [
            (member, method, *split_method(method.descriptor))
            for member, method in zip(members, file.methods.values(), strict=True)
            if member.name not in BLOCKING
            and not member.label.startswith(("Throwable.print", "MIDlet.<init>"))
            and (member.name != "<init>" or can_be_made(member.owner))
        ]
        for _ in range(600 if soak else 25):
            keep(phone.midlet)
            keep(machine.instantiate(machine.find_class("Ear")))
            random.shuffle(calls)
            for call in calls:
                attempt(*call)

    def can_be_made(name):
        return api.WHOLE_API.describe(name).kind == "class" or name in ABSTRACT

    scheduler = current().scheduler
    task = scheduler.spawn("explorer", explore)
    while task in scheduler.tasks and phone.state != "destroyed":
        phone.advance(1000)
    assert not faults, "\n".join(sorted(faults))
    assert phone.state == "active"
    assert [each for each in phone.notices if re.search("java.lang.Error|bug", each)] == []
    # Connections and certificates need a network, which tests/midp/io/connections gives them.
    assert len(returned) > 0.75 * len(METHODS)
