"""Interfaces may be inherited in any order."""

from abc import ABC, abstractmethod
from itertools import permutations
from typing import Generic, Protocol, TypeVar

import pytest

from midp.lang import Class, Runnable, Thread
from midp.lcdui import Canvas, Choice, CommandListener, List
from midp.media import Control
from midp.media.control import VolumeControl
from midp.util import TimerTask


@pytest.mark.parametrize(
    "bases",
    [
        (Thread, Runnable, CommandListener),
        (TimerTask, Runnable),
        (List, Choice),
        (VolumeControl, Control),
    ],
)
def test_an_interface_that_another_base_has_may_stand_anywhere(bases):
    for order in permutations(bases):
        mixed = type("Mixed", order, {})
        assert all(issubclass(mixed, base) for base in bases)
        assert not Class.of(mixed).isInterface()


def test_a_subclass_may_repeat_its_parent_s_interfaces_in_another_order():
    class Parent(Canvas, Runnable, CommandListener):
        def run(self):
            return "parent"

    class Child(Parent, CommandListener, Runnable): ...

    assert Child().run() == "parent"


def test_an_interface_does_not_hide_the_method_of_a_later_base():
    class Worker:
        def run(self):
            return "worked"

    class Job(Runnable, Worker): ...

    assert Job().run() == "worked"


def test_interfaces_mix_with_abstract_classes_protocols_and_generics():
    T = TypeVar("T")

    class Drawable(Protocol):
        def draw(self): ...

    class Scene(Runnable, Canvas, Drawable, ABC, Generic[T]):
        @abstractmethod
        def step(self): ...

    class Title(Scene[int]):
        def step(self): ...

    assert isinstance(Title(), Runnable)
    assert not isinstance(Canvas(), Runnable)
    with pytest.raises(TypeError, match="abstract"):
        Scene()
