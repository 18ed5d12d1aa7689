"""From the command to the first frame."""

import subprocess
from statistics import median
from time import perf_counter

from tests.benchmarks import big_jar
from tests.benchmarks.desktop import MIDP
from tests.benchmarks.report import at_most, table


def in_window(desktop, *command):
    """Until the frame is in the X server's memory."""
    began = perf_counter()
    with desktop.running(*command):
        place = desktop.find(big_jar.COLOUR)
        took = perf_counter() - began
    desktop.await_colour(place, big_jar.COLOUR, shown=False)
    return took


def whole_command(desktop, jar, *options):
    """Until it has run for 100 ms of phone time, and ended."""
    began = perf_counter()
    command = [*MIDP, "run", jar, "--seconds", "0.1", *options]
    subprocess.run(command, env=desktop.env, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - began


def measure(bench):
    desktop = bench.desktop
    small = big_jar.write_jar(bench.folder / "small.jar", 0, 0)
    big = big_jar.write_jar(bench.folder / "big.jar", 240, 24)
    ways = {}
    for jar in (small, big):
        ways[jar, "headless"] = lambda jar=jar: whole_command(desktop, jar, "--headless")
        ways[jar, "window"] = lambda jar=jar: in_window(desktop, *MIDP, "run", jar)
        if bench.other:
            ways[jar, "other"] = lambda jar=jar: in_window(desktop, *bench.other, jar)
    for jar in bench.jars:
        ways[jar, "headless"] = lambda jar=jar: whole_command(desktop, jar, "--headless")
        # Its first frame is unknown, so this too is the whole command.
        ways[jar, "window"] = lambda jar=jar: whole_command(desktop, jar)
    rounds = [{key: run() for key, run in ways.items()} for _ in range(1 + bench.rounds)]
    took = {key: median(each[key] for each in rounds[1:]) for key in ways}
    rows = []
    for jar in (small, big, *bench.jars):
        window, other = took[jar, "window"], took.get((jar, "other"))
        against = [other, window / other, at_most(window / other, 0.6)] if other else [""] * 3
        name = f"{jar.name}, {jar.stat().st_size / 1024:.0f} KB"
        rows.append([name, took[jar, "headless"], window, at_most(window, 1), *against])
    heads = ["JAR", "headless", "window", "Target", "other", "window / other", "Target"]
    table("Seconds to the first frame", heads, rows)
