"""Type arguments at run time. tests/project/typed_midlet.py has what a type checker sees."""

import subprocess
import sys
from abc import ABC
from itertools import permutations
from types import new_class
from typing import Generic, TypeVar

import pytest

from midp.lang import Class, Object, Runnable
from midp.lang.ref import WeakReference
from midp.util import Enumeration, Hashtable, Stack, Vector

T = TypeVar("T")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (Vector[int], "class java.util.Vector"),
        (Stack[str], "class java.util.Stack"),
        (Hashtable[str, Vector[int]], "class java.util.Hashtable"),
        (Enumeration[int], "interface java.util.Enumeration"),
        (WeakReference[Object], "class java.lang.ref.WeakReference"),
    ],
)
def test_type_arguments_are_erased(typed, name):
    assert str(Class.of(typed)) == name


@pytest.mark.parametrize("container", [Vector, Vector[T], Stack[T], Hashtable[str, T]])
def test_a_container_mixes_with_other_bases_in_any_order(container):
    for bases in permutations([container, Enumeration[T], Runnable, Generic[T], ABC]):
        made = new_class("Bag", bases)[int]()
        assert (made.size(), made.getClass().getName()) == (0, "Bag")
        assert Class.of(Enumeration).isInstance(made)


def test_typing_extensions_is_not_needed_at_run_time():
    code = "import sys; sys.modules['typing_extensions'] = None; import midp.util, midp.lang.ref"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
