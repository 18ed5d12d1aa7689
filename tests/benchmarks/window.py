"""Measures in a real window how soon a key press shows, and whether a game keeps real time."""

import random
import time
from statistics import median

from tests.benchmarks import probe
from tests.benchmarks.desktop import MIDP
from tests.benchmarks.report import at_most, table

_STROKES = 60


def delays(desktop, key, colour):
    """Milliseconds from each press and release to its stripe's change on the desktop."""
    place, chance = desktop.find(colour), random.Random(1)
    for stroke in range(_STROKES):
        time.sleep(chance.uniform(0.06, 0.1))
        down, began = stroke % 2 == 0, time.perf_counter()
        desktop.key(key, down)
        yield (desktop.await_colour(place, colour, shown=not down) - began) * 1000


def measure(bench):
    desktop = bench.desktop
    with desktop.running(*MIDP, "run", probe.__file__, "--pace", "simple"):
        place = desktop.find(probe.LAP)
        edges = [desktop.await_colour(place, probe.LAP, shown) for shown in (False, True, False)]
        heard = list(delays(desktop, "Right", probe.HEARD))
        polled = list(delays(desktop, "Left", probe.POLLED))
    table(
        f"Milliseconds from a key to the desktop, with frames of {probe.FRAME_MS} ms",
        ["The game reads keys by", "Median", "Worst", "Target for the worst"],
        [
            [name, median(each), max(each), at_most(max(each), probe.FRAME_MS)]
            for name, each in (("keyPressed", heard), ("getKeyStates", polled))
        ],
    )
    due, took = 2 * probe.LAP_FRAMES * probe.FRAME_MS, (edges[2] - edges[0]) * 1000
    error = abs(took / due - 1) * 100
    heads = ["Frames", "Milliseconds due", "Taken", "Error, %", "Target"]
    table("Pace", heads, [[2 * probe.LAP_FRAMES, due, took, error, at_most(error, 1)]])
