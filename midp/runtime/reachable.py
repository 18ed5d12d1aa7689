"""Finds the objects that a program holds on one phone, by following references.

The walk starts at the program's static data, its threads' local variables, and the phone itself,
which keeps screens, timers and queued events for it. It stops at whatever belongs to the host or
is shared between handsets, so the result does not depend on what else is in the process, nor on
when Python's collector last ran. It runs none of the program's code.
"""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType, FunctionType, ModuleType, NoneType
from typing import Any

from greenlet import greenlet

from midp.base.objects import Object
from midp.raster.bitmap import Bitmap
from midp.raster.registry import BitmapRegistry
from midp.raster.text.typeface import Typeface
from midp.runtime.caller import OWNER
from midp.runtime.network import Network
from midp.runtime.phone import Phone
from midp.runtime.program import Program
from midp.runtime.sound import Speaker
from midp.runtime.storage import Storage

_NOT_THE_PROGRAMS = (
    *(NoneType, bool, type, ModuleType, CodeType, greenlet),  # Python's own.
    *(Program, Network, Speaker, Storage, BitmapRegistry),  # The host's side of the phone.
    Typeface,  # Its caches serve every handset.
)
_HOST_PACKAGE = "emulator."
NUMBERS = frozenset((int, float, bool))
_SAMPLE_LENGTH = 256

Referents = Callable[[Any], Iterable[object]]


def held_objects(phone: Phone, statics: Iterable[object]) -> Iterator[object]:
    """Yield each object that the program on `phone` holds, once.

    `statics` are the objects that hold its static fields. Classes and modules are not entered, so
    the caller must supply what they hold. A `Bitmap` is yielded without its parts, and an array
    of numbers (see `numbers_in`) without its elements.

    Python does not show the operands of an expression that a thread is part-way through. An object
    that nothing else holds is missed for that long.
    """
    pending = [phone, *statics]
    for frame in thread_frames(phone):
        pending += local_variables(frame).values()
    seen: set[int] = set()
    referents_by_type: dict[type, Referents | None] = {}
    while pending:
        each = pending.pop()
        if (cls := type(each)) not in referents_by_type:
            referents_by_type[cls] = how_to_follow(cls)
        if (referents := referents_by_type[cls]) and (key := id(each)) not in seen:
            seen.add(key)
            yield each
            pending += referents(each)


def numbers_in(items: list[Any]) -> list[float]:
    """An evenly spaced sample of an array of numbers, or [] if the list is something else.

    A JAR's arrays never mix numbers with objects, so for them the sample cannot mislead.
    """
    # An odd stride, so as not to meet the same column in every row of a picture.
    sample = items[:: len(items) // _SAMPLE_LENGTH | 1]
    return sample if NUMBERS.issuperset(map(type, sample)) else []


def how_to_follow(cls: type) -> Referents | None:
    """The function that gives what an instance of `cls` refers to, or None to leave it out."""
    if issubclass(cls, list):
        return _elements
    if issubclass(cls, str | Bitmap):
        return lambda value: ()
    if cls is FunctionType:
        return _captured
    if is_numpy_array(cls):  # A view keeps the array whose elements it shares.
        return lambda array: (array.base,)
    # The emulator makes a JAR's classes, so they have its module's name. All extend `Object`.
    of_host = cls.__module__.startswith(_HOST_PACKAGE) and not issubclass(cls, Object)
    return None if of_host or issubclass(cls, _NOT_THE_PROGRAMS) else gc.get_referents


def is_numpy_array(cls: type) -> bool:
    return cls.__name__ == "ndarray"  # By name, since numpy is slow to import.


def _elements(items: list[Any]) -> Iterable[object]:
    """What a list refers to. The longest lists are of a few kinds, which have shortcuts."""
    if numbers_in(items) or (types := set(map(type, items))) <= {NoneType}:
        return ()
    if types == {str} and len(items[0]) == 1:  # Probably the characters of a StringBuffer.
        distinct = set(items)
        if all(len(each) == 1 and each < "\u0100" for each in distinct):
            return distinct  # Python makes each of these only once.
    return items


def _captured(function: FunctionType) -> Iterable[object]:
    """What a function keeps alive, apart from its module's globals."""
    if str(function.__module__).startswith(_HOST_PACKAGE):
        return ()
    return function.__closure__, function.__defaults__, function.__kwdefaults__


def thread_frames(phone: Phone) -> Iterator[FrameType]:
    """The frames of every thread, leaving out this one and its caller's."""
    scheduler = phone.scheduler
    for task in scheduler.tasks:
        if task.fiber is not None and task is not scheduler.current:
            yield from _callers(task.fiber.gr_frame)
    for frame in _callers(sys._getframe(2)):
        # When a test calls into the program directly, the rest of the stack is the test's.
        if scheduler.in_thread or frame.f_builtins.get(OWNER) is phone:
            yield frame


def _callers(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back


def local_variables(frame: FrameType) -> dict[str, object]:
    variables = frame.f_locals
    copy = dict(variables)
    # Before Python 3.13, reading a function's locals leaves a copy of them on the frame, which
    # would keep alive what the function goes on to drop. A debugger works on that copy.
    # So may the program, if it has called `locals`: then there are more than our three references.
    is_copy = frame.f_code.co_flags & CO_OPTIMIZED and type(variables) is dict
    if is_copy and not frame.f_trace and sys.getrefcount(variables) <= 3:
        variables.clear()
    return copy
