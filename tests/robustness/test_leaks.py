"""Handsets opened and closed in one process: 500 under --soak. `-s` prints the figures."""

import itertools
import socket
import threading

from emulator import Handset
from emulator.backends.speaker import MixerSpeaker
from emulator.suite.finder import samples
from tests.emulator.jvm.jars import describe
from tests.robustness.gauges import MB, holdings, needs_proc

# It leaves open all that it can: a store, a socket with a blocked reader, a timer and a tone.
UNTIDY = """\
from midp.io import Connector
from midp.lang import Thread
from midp.media import Manager
from midp.midlet import MIDlet
from midp.rms import RecordStore
from midp.util import Timer

class App(MIDlet):
    connected = False

    def startApp(self):
        RecordStore.openRecordStore("runs", True).addRecord(b"1", 0, 1)
        Timer().schedule(lambda: None, 10, 10)
        Manager.playTone(69, 60_000, 100)
        Thread(self.listen).start()

    def listen(self):
        stream = Connector.open("socket://127.0.0.1:PORT").openInputStream()
        self.connected = True
        stream.read()
"""


def use(target, data, server):
    with Handset(data_dir=data, allow_network=True, speaker=MixerSpeaker) as phone:
        midlet = phone.launch(target, record=data.parent / "run.midprec")
        phone.press("FIRE")
        while not getattr(midlet, "connected", True):
            assert phone.now < 60_000
            phone.advance(5)
        if hasattr(midlet, "connected"):
            names = " ".join(each.name for each in threading.enumerate())
            assert "midp speaker" in names
            with server.accept()[0]:
                phone.advance(10)
                phone.close()
        else:
            phone.save_state()
            phone.load_state()
            assert phone.frames


@needs_proc
def test_closed_handsets_leave_no_threads_files_modules_or_memory(tmp_path, soak):
    with socket.create_server(("127.0.0.1", 0)) as server:
        untidy = tmp_path / "untidy.py"
        untidy.write_text(UNTIDY.replace("PORT", str(server.getsockname()[1])))
        targets = [untidy, describe(tmp_path, "Game"), *(samples() if soak else ["quest"])]

        def run(count):
            for target in itertools.islice(itertools.cycle(targets), count):
                use(target, tmp_path / "data", server)
            return holdings()

        before = run(len(targets) * (5 if soak else 1))
        after = run(500 if soak else 6)
    print(before, after)
    assert after.threads <= before.threads
    assert after.files <= before.files
    assert after.modules == before.modules
    assert after.blocks - before.blocks < 2_000
    assert after.resident - before.resident < 8 * MB
