"""A thread's C stack ends where its greenlet began, which numpy must not look past."""

import subprocess
import sys

PROGRAM = """\
from operator import call
from emulator import Handset
from midp.lang import Thread
from midp.lcdui import Image
from midp.midlet import MIDlet

class Loader(MIDlet):
    loaded = 0
    def startApp(self):
        Thread(self).start()
    def run(self):
        while True:
            Thread.sleep(10)
            Image.createRGBImage([0x80FF0000] * 76800, 240, 320, True)
            self.loaded += 1

def nested(depth, action):
    return call(nested, depth - 1, action) if depth else action()

with Handset() as phone:
    for start in range(8):
        midlet = nested(start, lambda: phone.launch(Loader))
        for depth in range(8):
            nested(depth, lambda: phone.advance(10))
    print(midlet.loaded)
"""


def test_a_thread_makes_large_images_whatever_the_depth_of_the_host():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) >= 7
