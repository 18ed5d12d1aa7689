"""A MIDlet that sleeps inside each kind of statement, while it holds each kind of object.

`LOG` must come out the same however often the run is moved through a checkpoint.
"""

import abc
import array
import collections
import contextlib
import dataclasses
import enum
import fractions
import functools
import itertools
import logging
import queue
import random
import re
import struct
import threading
import types
import typing
import weakref

import numpy

from midp.io import ByteArrayInputStream, DataInputStream
from midp.lang import Class, InterruptedException, Object, StringBuffer, Thread, synchronized
from midp.lcdui import Font, Image
from midp.lcdui.game import LayerManager, Sprite
from midp.midlet import MIDlet
from midp.util import Hashtable, Timer, TimerTask, Vector

LOG = []
COUNT = 0
T = typing.TypeVar("T")


def nap(value=None):
    Thread.sleep(1)
    return value


def say(*values):
    LOG.append(repr(values))


def statements():
    global COUNT
    for row in range(3):
        if row == 1:
            nap()
            continue
        for column, letter in enumerate("ab"):
            COUNT += 1
            if nap(column) and row:
                break
            say(row, letter)
        else:
            nap()
            say("no break")
    left = 2
    while nap(left) > 0:
        left -= nap(1)
    else:
        say("while", left, COUNT)
    try:
        nap()
        raise KeyError("k")
    except KeyError as error:
        nap()
        say("caught", error.args)
    finally:
        say("finally")
    try:
        say("tried")
    except KeyError:
        say("never")
    else:
        nap()
    match nap((1, "x")):
        case (number, letter):
            nap()
            say(number, letter)
    say(left, nap("argument"), [1, nap(2)] if 0 else None)
    say(left or (nap("or") and nap("and")), left)
    say(nap("then") if left else (lambda: nap("else"))())
    for value in nap([5, 6]):
        say(value)


@contextlib.contextmanager
def bracket(name):
    say("in", name)
    try:
        yield name
    except ZeroDivisionError:
        say("swallowed by", name)
    say("out", name)


def managers():
    with bracket("a") as first, bracket("b"):
        nap()
        say(first, 1 // 0)
    lock = Object()

    def hold():
        with synchronized(lock):
            Thread.sleep(3)
            lock.notify()
            say("held")

    Thread(hold).start()
    nap()
    with synchronized(lock):
        say("entered")
        lock.wait(1)


def closures():
    total = 0

    def add():
        nonlocal total
        for _ in range(2):
            nap()
            total += 10

    thread = Thread(add)
    thread.start()
    peek = lambda: total  # noqa: E731
    for _ in range(3):
        total += 1
        nap()
        say(total, peek())
    thread.join()


def count_from(start):
    while start < 3:
        start += (yield start) or 1
    return "done"


def relay(*, start):
    say((yield from count_from(start)))
    yield "last"


def generators():
    running, unstarted, finished = relay(start=0), relay(start=2), count_from(9)
    say(next(running), list(finished))
    nap()
    say(running.send(2))
    nap()
    say(list(running), list(unstarted), list(finished))


class Colour(enum.Enum):
    RED = 1
    BLUE = 2


class Way(enum.IntFlag):
    UP = 1
    LEFT = 2


class Point(typing.NamedTuple):
    x: int
    y: int = 0


@dataclasses.dataclass(frozen=True, slots=True)
class Cell:
    at: Point
    colours: frozenset[Colour] = frozenset(Colour)


class Shape(abc.ABC, typing.Generic[T]):
    kinds: typing.ClassVar[list] = []

    def __init_subclass__(cls):
        cls.kinds.append(cls.__name__)

    def __init__(self):
        self.__secret = nap("made")

    @abc.abstractmethod
    def area(self):
        nap()
        return self.__secret

    @property
    def secret(self):
        return self.__secret


class Square(Shape[int]):
    def __init__(self):
        super().__init__()
        self.side = 2

    def area(self):
        nap()
        return super().area(), self.side

    def __call__(self):
        return nap("called")


def objects():
    square, cell = Square(), Cell(Point(1))
    table = {cell: "cell", Colour.RED: "red", (Way.UP, None): "up"}
    nap()
    say(square.area(), square.secret, isinstance(square, Shape), Shape.kinds)
    say(square())
    say(table[Cell(Point(1))], table[Colour(1)], table[Way(1), None], Way.UP | Way.LEFT)
    say(Colour.BLUE in cell.colours, dataclasses.replace(cell, at=cell.at._replace(y=4)).at)
    try:
        Shape()
    except TypeError:
        say("abstract")


@functools.lru_cache(maxsize=2)
def costly(number, scale=1):
    say("worked out", number)
    return [number * scale]


def data():
    shared, numbers = [1, 2, 3], {8 * n for n in range(40)}
    numbers -= set(range(0, 250, 16))
    numbers.pop()
    both, grid = (shared, shared), numpy.arange(12).reshape(3, 4)
    column, buffer = grid.T[1], bytearray(b"abc")
    view, recent = memoryview(buffer), collections.deque([1, 2], maxlen=2)
    groups, ordered = collections.defaultdict(list, a=[1]), collections.OrderedDict(a=1, b=2)
    counter, dice, table = itertools.count(5, 2), random.Random(3), {"x": 1, "y": 2, "z": 3}
    others = array.array("h", [7]), re.compile("a+"), struct.Struct(">h").size, range(2, 9)
    space, third = types.SimpleNamespace(a=shared), fractions.Fraction(1, 3)
    chain = functools.reduce(lambda tail, n: [n, tail], range(5000), None)
    square = Square()
    weak, kept = weakref.ref(square), costly(1)
    costly(2, scale=3)
    for key, value in table.items():
        table["z"] += 1
        nap()
        say(key, value, next(counter), dice.random(), random.random())
    both[0].append(4)
    column[0], view[0] = 99, 65
    recent.append(3)
    groups["b"].append(2)
    ordered.move_to_end("a")
    numbers.update(range(0, 99, 16))
    say(both, space, grid.tolist(), buffer, recent, groups, ordered, others, third, chain[0])
    say(list(numbers), numbers.pop(), weak() is square, costly(1) is kept, costly(2, scale=3))


def library():
    with open(__file__, encoding="utf-8") as file:
        found = re.search(r"A (\w+)", file.readline())
    log, lock, waiting = logging.getLogger("game"), threading.RLock(), queue.Queue()
    pairs, backwards = zip("abc", map(abs, [-1, -2, -3]), strict=True), reversed([1, 2, 3])
    waiting.put(next(pairs))
    next(backwards)
    nap()
    with lock:
        say(file.closed, found[1], log is logging.getLogger("game"), waiting.get())
    say(list(pairs), list(backwards))


class Tick(TimerTask):
    def run(self):
        say("tick")
        nap()


def api():
    vector, table, text, key = Vector(), Hashtable(), StringBuffer("a"), Object()
    for each in (key, "b", Font.getDefaultFont(), Class.of(Vector), Class.of(Tick)):
        vector.addElement(each)
        table.put(each, vector.size())
    elements, stream = vector.elements(), DataInputStream(ByteArrayInputStream(b"\0\1\0\2"))
    image, layers, timer = Image.createImage(8, 8), LayerManager(), Timer()
    graphics, sprite = image.getGraphics(), Sprite(image)
    graphics.setClip(0, 0, 2, 1)
    layers.append(sprite)
    timer.schedule(Tick(), 1, 2)
    say(elements.nextElement() is key, stream.readShort())
    Thread.sleep(3)
    timer.cancel()
    graphics.fillRect(0, 0, 8, 8)
    layers.append(sprite)
    image.getRGB(pixels := [0] * 3, 0, 3, 0, 0, 3, 1)
    say(pixels, layers.getSize(), elements.nextElement(), stream.readShort(), str(text.append(1)))
    say([table.get(each) for each in (key, "b", Font.getDefaultFont(), Class.of(Vector))])
    say(table.get(Tick().getClass()), key.hashCode(), Object().hashCode())
    Thread(Thread.currentThread().interrupt).start()
    try:
        Thread.sleep(100)
    except InterruptedException:
        say("interrupted")


class Constructs(MIDlet):
    def startApp(self):
        self.log = LOG
        globals()[self.getAppProperty("Part")]()
        say("the end")
