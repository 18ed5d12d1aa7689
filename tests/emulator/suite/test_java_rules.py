"""What `Pymidp-Rules: Java` changes, for a port that someone goes on writing by hand."""

import pytest

from emulator import Handset
from emulator.errors import BadInput
from tests.emulator.jvm.jars import output_of
from tests.emulator.port.ports import project

pytest_plugins = ["pytester"]

CIRCLE = {
    "Base.py": "from .Heir import Heir\nclass Base:\n    def heir(self) -> Heir: return Heir()",
    "Heir.py": "from .Base import Base\nclass Heir(Base): ...",
}


@pytest.mark.parametrize(
    ("code", "thrown"),
    [
        ("[1, 2][at]", "ArrayIndexOutOfBoundsException"),
        ("rows[0][at] = 1", "ArrayIndexOutOfBoundsException"),
        ("rows[at][0] += 1", "ArrayIndexOutOfBoundsException"),
        ("[row[n] for row in rows for n in [at]]", "ArrayIndexOutOfBoundsException"),
        ("rows[5]", "ArrayIndexOutOfBoundsException"),
        ("'ab'[at]", "StringIndexOutOfBoundsException"),
        ("[0] * at", "NegativeArraySizeException"),
        ("[0] * 2**40", "OutOfMemoryError"),
        ("len(nothing)", "NullPointerException"),
        ("nothing.x = 1", "NullPointerException"),
        ("1 // (at + 1)", "ArithmeticException"),
    ],
)
def test_a_mistake_is_caught_as_javas_exception(tmp_path, code, thrown):
    body = f"""
        at, rows, nothing = -1, [[0]], None
        try:
            {code}
        except {thrown} as e:
            print(e.getClass().getName())
    """
    assert output_of(project(tmp_path, body)) == f"java.lang.{thrown}\n"


@pytest.mark.parametrize("pace", ["simple", "real"])
def test_pythons_own_idioms_still_work(tmp_path, capsys, pace):
    body = """
        key, items = -5, [1, 2, 3]
        names = {key: "fire", "a": 1}
        names[key - 1] = "soft"
        print(items[-1], items[key:], names[key], sorted(map(str, names)), f"{1.5:.2f} {True!r}")
        print(Table.last, [names[each] for each in ("a", key)])
    """
    top = "class Table:\n    cells: dict[int, int] = {-1: 2}\n    last = cells[0 - 1]"
    with Handset(pace=pace, strict=True) as phone:
        phone.launch(project(tmp_path, body, top))
    assert (
        capsys.readouterr().out == "3 [1, 2, 3] fire ['-5', '-6', 'a'] 1.50 True\n2 [1, 'fire']\n"
    )


@pytest.mark.parametrize(
    ("rules", "text"), [("Java", "null true 1.0E7"), ("python", "None True 10000000.0")]
)
def test_an_f_string_writes_values_as_java_does(tmp_path, rules, text):
    assert output_of(project(tmp_path, 'print(f"{None} {True} {1e7}")', rules=rules)) == f"{text}\n"


def test_a_target_is_worked_out_before_its_value_and_arguments_before_a_null_fails(tmp_path):
    body = """
        def note(value):
            print(value, end=" ")
            return value
        note([0])[note(0)] = note(1)
        with ignoring(NullPointerException):
            note(None).call(note(2))
    """
    assert output_of(project(tmp_path, body)) == "[0] 0 1 None 2 "


@pytest.mark.parametrize("first", ["Base", "Heir"])
def test_modules_import_each_others_classes(tmp_path, first):
    top = f"from {first} import {first}\nMADE = {first}().heir()"
    assert output_of(project(tmp_path, "print(type(MADE).__name__)", top, **CIRCLE)) == "Heir\n"


def test_a_projects_tests_import_it_by_the_same_rules(pytester):
    test = "from Base import Base\ndef test_it(): assert type(Base().heir()).__name__ == 'Heir'"
    project(pytester.path, "pass", **CIRCLE, **{"tests/test_it.py": test})
    pytester.runpytest_inprocess().assert_outcomes(passed=1)


def test_a_midlet_outlives_javas_exceptions_but_not_pythons_own(phone, tmp_path):
    top = "def fail(): [][0]\ndef slip():\n    Thread.sleep(500)\n    misspelt"
    phone.launch(project(tmp_path, "Thread(fail).start(); Thread(slip).start(); return", top))
    phone.advance(100)
    assert phone.state == "active"
    assert phone.notices == [
        'uncaught in thread "Thread-0": java.lang.ArrayIndexOutOfBoundsException'
    ]
    with pytest.raises(NameError):
        phone.advance(1000)


def test_an_unknown_value_is_refused(phone, tmp_path):
    with pytest.raises(BadInput, match="Pymidp-Rules must be Java or Python, not 'Kotlin'"):
        phone.launch(project(tmp_path, "pass", rules="Kotlin"))
