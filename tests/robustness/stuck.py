"""MIDlets that save a record, say "stuck", and then will not stop."""

import textwrap

from tests.emulator.jvm.jars import main_files, write_jar

SAVED = b"level 7"

_APP = """\
import contextlib, itertools, threading, time
from midp.lang import Object, Thread, synchronized
from midp.lcdui import Canvas, Display
from midp.midlet import MIDlet
from midp.rms import RecordStore

def save():
    RecordStore.openRecordStore("save", True).addRecord({saved!r}, 0, {length})

def stick():
    save()
    print("stuck", flush=True)
{body}

class Screen(Canvas):
    def paint(self, g):
        pass

class App(MIDlet):
    def startApp(self):
        Display.getDisplay(self).setCurrent(Screen())
{place}
"""

WAYS = {
    "loop": "while True: pass",
    "tickless loop": "any(False for _ in itertools.count())",
    "bare except": "while True:\n  try: time.sleep(99)\n  except: pass",
    "suppress": "while True:\n  with contextlib.suppress(BaseException): time.sleep(99)",
    "except KeyboardInterrupt": (
        "while True:\n  try: time.sleep(99)\n  except KeyboardInterrupt: time.sleep(99)"
    ),
    "bare except without ticks": 'exec("while True:\\n try: time.sleep(99)\\n except: pass")',
    "finally": "try: Thread.sleep(10**9)\nfinally: time.sleep(999)",
    "time.sleep": "time.sleep(999)",
    "input": "input()",
    "host thread": "threading.Thread(target=time.sleep, args=(999,)).start()",
    "host lock": "lock = threading.Lock()\nlock.acquire()\nlock.acquire()",
    "wait": "lock = Object()\nwith synchronized(lock): lock.wait()",
    "deadlock": (
        "with synchronized(lock := Object()):\n"
        "  (other := Thread(lambda: synchronized(lock).__enter__())).start()\n"
        "  other.join()"
    ),
    "saving": "store = RecordStore.openRecordStore('save', False)\n"
    f"while True: store.setRecord(1, {SAVED!r}, 0, {len(SAVED)})",
}

PLACES = {
    "thread": "        Thread(lambda: Thread.sleep(300) or stick()).start()",
    "top level": "stick()",
    "startApp": "        stick()",
    "destroyApp": "        Thread.sleep(300)\n        save()\n        print('stuck', flush=True)\n"
    "    def destroyApp(self, unconditional):\n        stick()",
}


def write_app(folder, way, place):
    body = textwrap.indent(WAYS[way], "    ")
    source = _APP.format(saved=SAVED, length=len(SAVED), body=body, place=PLACES[place])
    (folder / "app.py").write_text(source)
    return folder / "app.py"


def write_stubborn_jar(folder):
    """Its loop catches everything."""
    rms = "javax/microedition/rms/RecordStore"
    code = f"""
      sipush 300 | i2l | invokestatic java/lang/Thread sleep (J)V
      ldc S "save" | iconst_1 | invokestatic {rms} openRecordStore (Ljava/lang/String;Z)L{rms};
      ldc S "{SAVED.decode()}" | invokevirtual java/lang/String getBytes ()[B
      iconst_0 | bipush {len(SAVED)} | invokevirtual {rms} addRecord ([BII)I | pop
      getstatic java/lang/System out Ljava/io/PrintStream; | dup | ldc S "stuck"
      invokevirtual java/io/PrintStream println (Ljava/lang/String;)V
      invokevirtual java/io/PrintStream flush ()V
      spin: goto spin
      caught: pop | goto spin
    .catch spin caught caught java/lang/Throwable
    """
    return write_jar(folder, main_files(code))
