"""Save states and rewind: how long each takes, and how long a checkpoint holds up play."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from unittest import mock

from emulator import Handset
from emulator.compare.random_play import random_inputs
from emulator.handset.checkpoints import RunCheckpoints
from tests.benchmarks.players import PLAYERS
from tests.benchmarks.report import at_most, table

_MINUTE, _HOUR = 60_000, 3_600_000
_FOR_AN_HOUR = ("snake", "quest")
_REWINDS = (1000, 5000, 5000, 5000, 20_000)
_LOAD = """
import sys, time
from emulator import Handset
with Handset("auto", sys.argv[2], pace="real") as phone:
    phone.launch(sys.argv[1])
    began = time.perf_counter()
    phone.load_state()
    print(time.perf_counter() - began, phone.frame_hash())
"""


def random_player(phone, _, end):
    """For a JAR. It leaves the soft keys alone, as they often end a game."""
    start = phone.now
    for at, event in random_inputs(1, phone.device.profile):
        phone.advance(max(0, min(start + at, end) - phone.now))
        if phone.now >= end:
            return
        if event.values[0] not in ("SOFT_LEFT", "SOFT_RIGHT", "BACK"):
            phone.send(event)


def load_seconds(target, data, frame, rounds):
    command = [sys.executable, "-c", _LOAD, target, data]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in rounds]
    results = [each.stdout.split()[-2:] for each in runs]
    assert {hashed for _, hashed in results} == {frame}
    return statistics.median(float(seconds) for seconds, _ in results)


def timed(function, times):
    def call(*arguments, **named):
        began = time.perf_counter()
        result = function(*arguments, **named)
        times.append(time.perf_counter() - began)
        return result

    return call


def play_and_measure(bench, target, millis):
    """The seconds to load, of the slowest rewind, and of each pause, and a checkpoint's bytes."""
    data, pauses, rewinds = bench.folder / f"{os.path.basename(target)}-{millis}", [], []
    player, watched, _ = PLAYERS.get(target, (random_player, "__class__", 0))
    with Handset("auto", data, pace="real") as phone, contextlib.redirect_stdout(None):
        midlet = phone.launch(target)
        with mock.patch.object(RunCheckpoints, "_take", timed(RunCheckpoints._take, pauses)):
            player(phone, getattr(midlet, watched), millis)
        if phone.state == "destroyed":
            return None
        phone.save_state()
        frame, kept = phone.frame_hash(), phone._session.checkpoints.timeline.checkpoints
        size = len(kept[-1].data) if kept else 0
        for back in _REWINDS:
            timed(phone.rewind, rewinds)(back)
    return load_seconds(target, data, frame, range(bench.rounds)), max(rewinds), pauses, size


def measure(bench):
    rows, hours = [], []
    with mock.patch.dict(os.environ, MIDP_CACHE=str(bench.folder / "cache")):
        for target in (*PLAYERS, *map(str, bench.jars)):
            if not (found := play_and_measure(bench, target, _MINUTE)):
                continue
            (load, rewind, pauses, size), name = found, os.path.basename(target)
            held = [1000 * each(pauses or [0.0]) for each in (statistics.median, max)]
            rows.append([name, load, at_most(load, 0.5), rewind, at_most(rewind, 0.3), *held])
            rows[-1].append(size >> 10)
            if target in _FOR_AN_HOUR:
                later, rewind, *_ = play_and_measure(bench, target, _HOUR)
                hours.append([name, later, later / load, at_most(later / load, 2), rewind])
    heads = ["Program", "Load, s", "Target", "Slowest rewind, s", "Target"]
    table("States after a minute", [*heads, "Median pause, ms", "Longest pause, ms", "KB"], rows)
    heads = ["Program", "Load, s", "Hour / minute", "Target", "Slowest rewind, s"]
    table("States after an hour", heads, hours)
