"""MIDlets that save, for tests to write to disk."""

from contextlib import closing

from emulator import Handset
from emulator.backends.storage.shelf import Shelf
from tools.jvm.assembler import assemble
from tools.jvm.toolchain import pack

IMPORTS = """
from midp.lang import *
from midp.lcdui import *
from midp.midlet import MIDlet
from midp.rms import RecordStore

def save(data=b"x"):
    return RecordStore.openRecordStore("save", True).addRecord(data)

def saved():
    store = RecordStore.openRecordStore("save", True)
    return [bytes(store.getRecord(n + 1) or b"") for n in range(store.getNumRecords())]
"""

DIARY = """
class {name}(MIDlet):
    def startApp(self):
        print(len(saved()))
        save(b"{note}")
"""

# It saves a record for each key, and shows how many it has.
COUNTER = """
class Screen(Canvas):
    def paint(self, g):
        g.setColor(0xFFFFFF)
        g.fillRect(0, 0, 999, 999)
        g.setColor(0)
        g.drawString(f"{len(saved())} saved", 0, 0, 0)

    def keyPressed(self, code):
        self.app.notifyDestroyed() if code == 48 else save(bytes([code & 255]))
        self.repaint()

class Counter(MIDlet):
    def startApp(self):
        self.screen = Screen()
        self.screen.app = self
        Display.getDisplay(self).setCurrent(self.screen)
"""

# A suite with a store that any other may write, and one that uses it when a key is pressed.
OWNER = """
class Owner(MIDlet):
    def startApp(self):
        self.shared = RecordStore.openRecordStore("shared", True, RecordStore.AUTHMODE_ANY, True)
        self.shared.addRecord(b"o")
        save(b"a secret")
"""
GUEST = """
class Screen(Canvas):
    def paint(self, g): ...

    def keyPressed(self, code):
        store = RecordStore.openRecordStore("shared", "Unknown", "owner")
        if code == 53:
            store.addRecord(b"g")
        self.seen = store.getNumRecords(), store.getSizeAvailable()

class Guest(MIDlet):
    def startApp(self):
        self.screen = Screen()
        Display.getDisplay(self).setCurrent(self.screen)
"""

_RMS = "javax/microedition/rms/RecordStore"
_JAVA_DIARY = """
.class public {name} javax/microedition/midlet/MIDlet
.method public <init> ()V
  aload_0 | invokespecial javax/microedition/midlet/MIDlet <init> ()V | return
.method protected destroyApp (Z)V
  return
.method protected startApp ()V
  ldc S "save" | iconst_1 | invokestatic {rms} openRecordStore (Ljava/lang/String;Z)L{rms};
  astore_1 | getstatic java/lang/System out Ljava/io/PrintStream;
  aload_1 | invokevirtual {rms} getNumRecords ()I | invokevirtual java/io/PrintStream println (I)V
  aload_1 | aconst_null | iconst_0 | iconst_0 | invokevirtual {rms} addRecord ([BII)I | pop
  {strings}
  return
"""


def write(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(IMPORTS + source, encoding="utf-8")
    return path


def diary(path, name="Game", note="x", more=""):
    """A lone file that prints how many records it finds, and adds one."""
    return write(path, DIARY.format(name=name, note=note) + more)


def jar_diary(path, name="Main", words=("x",), encoding="utf-8", **attributes):
    """The same as a JAR. `words` are its strings, and `Name="N"` gives it `MIDlet-Name: N`."""
    strings = " | ".join(f'ldc S "{word}" | pop' for word in words)
    files = assemble(_JAVA_DIARY.format(name=name, rms=_RMS, strings=strings))
    lines = [f"MIDlet-{key}: {value}\n" for key, value in {"1": f"G,,{name}", **attributes}.items()]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pack(files | {"META-INF/MANIFEST.MF": "".join(lines).encode(encoding)}))
    return path


def records_in(data, game):
    """How many records the only store of `game` has in a data folder."""
    with Handset(data_dir=data) as phone:
        phone.launch(game)
        return int(phone.text()[0].split()[0])


def record_counts(data):
    """The number of records of each game in a data folder, without launching any."""
    with closing(Shelf(data)) as shelf:
        stores = (shelf.read(game)["stores"].values() for game in shelf.games.all())
        return [sum(len(store["records"]) for store in each) for each in stores]
