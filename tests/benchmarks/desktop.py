"""An X server of the benchmark's own, whose pixels it can read and whose keys it can press."""

import ctypes
import mmap
import os
import subprocess
import sys
import time
from contextlib import contextmanager

MIDP = [sys.executable, "-m", "emulator"]
_PATIENCE = 60


class Desktop:
    def __init__(self, folder):
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "800x900x24", "-fbdir", folder, "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        name = b":" + self._server.stdout.readline().strip()
        self.env = os.environ | {
            "DISPLAY": name.decode(),
            "MIDP_HOME": str(folder / "home"),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            # Python is to find its modules compiled, as they are once installed.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "compiled"),
        }
        with open(folder / "Xvfb_screen0", "rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(name))

    def close(self):
        self._x.XCloseDisplay(self._display)
        self._pixels.close()
        self._server.terminate()
        self._server.communicate()

    @contextmanager
    def running(self, *command):
        with subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.kill()

    def find(self, colour):
        """Waits for a run of pixels in this colour, and returns where it is."""
        run = colour.to_bytes(3, "little")
        runs = (run + b"\0") * 64, (run + b"\xff") * 64
        return _wait(lambda: max(self._pixels.find(each, 0) for each in runs) + 1, 0.004) - 1

    def await_colour(self, place, colour, shown=True):
        """Returns the time at which a place had the colour, or with `shown` false had lost it."""
        wanted = colour.to_bytes(3, "little")
        _wait(lambda: (self._pixels[place : place + 3] == wanted) == shown, 0.0005)
        return time.perf_counter()

    def key(self, symbol, down):
        """With no window manager, it goes to the window in the middle, where the pointer is."""
        code = self._x.XKeysymToKeycode(self._display, self._x.XStringToKeysym(symbol.encode()))
        self._test.XTestFakeKeyEvent(self._display, code & 255, down, 0)
        self._x.XFlush(self._display)


def _wait(ask, interval):
    deadline = time.monotonic() + _PATIENCE
    while not (answer := ask()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the screen did not show what was awaited in {_PATIENCE} s")
        time.sleep(interval)
    return answer
