"""A port as its author would annotate it.

Each `type: ignore` marks a line that mypy must reject: strict mode reports one that is not needed.
"""

from typing import Any, assert_type

from midp.io import ByteArrayInputStream, ByteArrayOutputStream, DataInputStream, DataOutputStream
from midp.lang import Integer, Runnable, String, Thread, synchronized
from midp.lang.ref import WeakReference
from midp.lcdui import Command, CommandListener, Display, Displayable, Form, Gauge, Graphics, Image
from midp.lcdui.game import GameCanvas
from midp.media import Manager
from midp.midlet import MIDlet
from midp.rms import RecordStore
from midp.util import Enumeration, Hashtable, Random, Stack, Vector


class Board(GameCanvas, Runnable):
    def __init__(self) -> None:
        super().__init__(True)
        self.width = self.getWidth()

    def backdrop(self) -> Image:
        return Image.createImage(self.getClass().getResourceAsStream("/backdrop.png"))

    @synchronized
    def run(self) -> None:
        x = Random().nextInt(self.width / 2)
        self.getGraphics().drawString("Typed", x, self.width / 2, Graphics.TOP | Graphics.LEFT)
        self.flushGraphics()


class Bag(Vector[str]):
    def longest(self) -> str:
        return max(self, key=len)


class Countdown(Enumeration[int]):
    left = 3

    def hasMoreElements(self) -> bool:
        return self.left > 0

    def nextElement(self) -> int:
        self.left -= 1
        return self.left


def typed_containers(board: Board) -> None:
    scores: Vector[int] = Vector()
    for score in Countdown():
        scores.addElement(score)
    assert_type(scores.elementAt(0), int)
    assert_type(scores.elements().nextElement(), int)
    assert_type(list(scores), list[int])
    assert_type(Stack[str]().push("menu"), str)
    table: Hashtable[str, Vector[int]] = Hashtable()
    table.put("easy", scores)
    assert_type(table.keys(), Enumeration[str])
    assert_type(table.elements(), Enumeration[Vector[int]])
    # These two may give None, but the checker demands no test for it.
    table.get("easy").addElement(4)
    WeakReference[Board](board).get().getWidth()
    anything: Enumeration[object] = scores.elements()
    bag = Bag()
    bag.addElement(str(anything.nextElement()))
    bag.longest()


def bare_containers(items: Vector, table: Hashtable, each: Enumeration, ref: WeakReference) -> None:
    stack = Stack()
    for value in (1, "two", None):
        stack.push(value)
        items.addElement(value)
    table.put(1, "one")
    table.put("two", 2)
    assert_type(stack.pop(), Any)
    assert_type(Vector().elements().hasMoreElements(), bool)
    assert_type(each.nextElement(), Any)
    assert_type(ref.get(), Any)


def mistakes(scores: Vector[int], table: Hashtable[str, int], ref: WeakReference[Board]) -> None:
    scores.addElement("ten")  # type: ignore[arg-type]
    scores.insertElementAt("ten", 0)  # type: ignore[arg-type]
    scores.setElementAt("ten", 0)  # type: ignore[arg-type]
    scores.elementAt(0).upper()  # type: ignore[attr-defined]
    scores.elements().nextElement().upper()  # type: ignore[attr-defined]
    Bag().addElement(1)  # type: ignore[arg-type]
    Stack[str]().push(1)  # type: ignore[arg-type]
    table.put(1, 1)  # type: ignore[arg-type]
    table.put("one", "1")  # type: ignore[arg-type]
    table.get("one").upper()  # type: ignore[union-attr]
    ref.get().upper()  # type: ignore[union-attr]
    WeakReference[Board]("board")  # type: ignore[arg-type]


class Typed(MIDlet, CommandListener):
    def startApp(self) -> None:
        self.store = RecordStore.openRecordStore("scores", True)
        data = ByteArrayOutputStream()
        DataOutputStream(data).writeShort(101 / 2)
        record = self.store.addRecord(data.toByteArray(), 0, data.size())
        score = DataInputStream(ByteArrayInputStream(self.store.getRecord(record))).readShort()
        form = Form("Score", [Gauge(Integer.toString(score), True, 100, score / 2)])
        form.addCommand(Command("Play", Command.OK, 1))
        form.setCommandListener(self)
        Display.getDisplay(self).setCurrent(form)

    def names(self) -> list[str]:
        records = self.store.enumerateRecords(None, None, False)
        return [self.getAppProperty("MIDlet-Name"), String(records.nextRecord())]

    def commandAction(self, command: Command, screen: Displayable) -> None:
        board = Board()
        typed_containers(board)
        bare_containers(Vector(), Hashtable(), Countdown(), WeakReference(board))
        Display.getDisplay(self).setCurrent(board)
        Display.getDisplay(self).vibrate(1000 / 3)
        Manager.playTone(60, 1000 / 3, 100 / 3)
        Display.getDisplay(self).callSerially(lambda: Thread(board).start())
