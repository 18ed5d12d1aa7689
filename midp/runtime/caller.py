"""Finds which phone an API call belongs to, when a test has several handsets open.

A test may call a MIDlet's method directly, on none of the phone's threads. The Python stack then
shows whose code made the API call.
"""

from __future__ import annotations

import sys
from collections import deque
from types import FrameType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from midp.runtime.phone import Phone

OWNER = "__midp_phone__"
"""The name under which a loaded MIDlet's built-ins hold the phone that it was loaded on."""

_MAX_SEARCHED = 2000


def owners_of_caller(phones: list[Phone], search: bool = False) -> list[Phone]:
    """The phone of the innermost MIDlet code on the stack, or several if the code is shared.

    With `search`, which is slow, a method counts as a MIDlet's code if that MIDlet holds its
    `self`.
    """
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        if phone := frame.f_builtins.get(OWNER):
            return [phone]
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package == "emulator":  # The emulator has already made the right phone current.
            break
        if package != "midp":
            # A class that was launched directly has the same code on every phone.
            if found := _by_receiver(frame, phones if search else []) or _by_class(frame, phones):
                return found
            search = False  # The frames further out are mostly the test runner's.
        frame = frame.f_back
    return []


def _by_receiver(frame: FrameType, holders: list[Phone]) -> list[Phone]:
    """The phones whose MIDlet is, or holds, the `self` of a frame."""
    if "self" not in (*frame.f_code.co_varnames[:1], *frame.f_code.co_freevars):
        return []
    receiver = frame.f_locals.get("self")
    if phone := _fields(receiver).get("_midp_phone"):
        return [phone]
    return [phone for phone in holders if _holds(phone.midlet, receiver)]


def _by_class(frame: FrameType, phones: list[Phone]) -> list[Phone]:
    """The phones whose MIDlet class defines a frame's function. This serves one with no `self`."""
    name = f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}"
    classes = ((phone, type(phone.midlet)) for phone in phones)
    return [p for p, cls in classes if name.startswith(f"{cls.__module__}.{cls.__qualname__}.")]


def _holds(midlet: object, target: object) -> bool:
    """Whether a short search of a MIDlet's fields and collections finds `target`."""
    waiting = deque([midlet])
    for _ in range(_MAX_SEARCHED):
        if not waiting:
            break
        value = waiting.popleft()
        if value is target:
            return True
        if isinstance(value, list | tuple | set):
            waiting += value
        elif isinstance(value, dict):
            waiting += value.values()
        else:
            waiting += (each for name, each in _fields(value).items() if name != "_midp_phone")
    return False


def _fields(value: object) -> dict[str, Any]:
    """An object's attributes, read without running any of its code."""
    plain = type(value).__dictoffset__ and not isinstance(value, type | type(sys))
    return object.__getattribute__(value, "__dict__") if plain else {}
