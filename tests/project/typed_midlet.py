"""A port as its author would annotate it."""

from midp.io import ByteArrayInputStream, ByteArrayOutputStream, DataInputStream, DataOutputStream
from midp.lang import Integer, Runnable, String, Thread, synchronized
from midp.lcdui import Command, CommandListener, Display, Displayable, Form, Gauge, Graphics, Image
from midp.lcdui.game import GameCanvas
from midp.media import Manager
from midp.midlet import MIDlet
from midp.rms import RecordStore
from midp.util import Random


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
        Display.getDisplay(self).setCurrent(board)
        Display.getDisplay(self).vibrate(1000 / 3)
        Manager.playTone(60, 1000 / 3, 100 / 3)
        Display.getDisplay(self).callSerially(lambda: Thread(board).start())
