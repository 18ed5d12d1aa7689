"""What the `real` pace costs the host, and whether heavy JARs keep up with real time under it."""

import contextlib
import io
import time
from collections import defaultdict
from statistics import geometric_mean

from emulator import Handset
from tests.benchmarks import scenes
from tests.benchmarks.players import PLAYERS, play
from tests.benchmarks.report import at_least, at_most, table

_PACES = ("simple", "real")
_CPU_FRAMES = 30
_PLAY_SECONDS = 20
_HEAVY_STEP_MS = 3000
_HEAVY_STEPS = 5


class Stopwatch(io.StringIO):
    """Takes the benchmark MIDlet's output, and notes the host's time for each scene."""

    def __init__(self):
        super().__init__()
        self.seconds, self._began = {}, time.process_time()

    def write(self, text):
        if found := scenes.RESULT.match(text):
            self.seconds[found[1]] = time.process_time() - self._began
        self._began = time.process_time()
        return super().write(text)


def time_scenes(target, pace, names):
    """The host's seconds for each of these scenes."""
    with contextlib.redirect_stdout(Stopwatch()) as watch, Handset(pace=pace) as phone:
        phone.launch(target)
        while names[-1] not in watch.seconds:
            phone.advance(100)
    return {name: watch.seconds[name] for name in names}


def time_sample(sample, recording):
    """The host's seconds for a frame of a replay, which has the pace that it was made at."""
    with Handset() as phone:
        phone.replay(sample, recording)
        phone.advance(2000)
        began, frames = time.process_time(), phone.frames
        phone.advance(_PLAY_SECONDS * 1000 - phone.now)
        assert phone.divergence is None
        return (time.process_time() - began) / (phone.frames - frames)


def slowest_stretch(jar):
    """The multiple of real time in the slowest part of a run on the K800, after FIRE twice."""
    with contextlib.redirect_stdout(io.StringIO()), Handset("k800", pace="real") as phone:
        phone.launch(jar)
        for _ in range(2):
            phone.press("FIRE")
            phone.advance(500)
        longest = 0.0
        for _ in range(_HEAVY_STEPS):
            began = time.process_time()
            phone.advance(_HEAVY_STEP_MS)
            longest = max(longest, time.process_time() - began)
    return _HEAVY_STEP_MS / 1000 / longest


def measure(bench):
    suites = []
    for frames, names in ((scenes.FRAMES, scenes.DRAWING), (_CPU_FRAMES, ["cpu"])):
        (folder := bench.folder / f"pace{frames}").mkdir()
        suites += [(way, path, names) for way, path in scenes.suites(folder, frames).items()]
    recordings = {}
    # The 3D sample would take minutes, and show the rasteriser's time and not the pace's.
    for sample in [each for each in PLAYERS if each != "lighthouse"]:
        for pace in _PACES:
            path = recordings[sample, pace] = bench.folder / f"{sample}-{pace}.midprec"
            with Handset(pace=pace) as phone:
                play(phone, sample, _PLAY_SECONDS, path)
    times = defaultdict(lambda: defaultdict(list))
    for _ in range(bench.rounds):
        for way, path, names in suites:
            for pace in _PACES:
                for name, seconds in time_scenes(path, pace, names).items():
                    times[way, name][pace].append(seconds)
        for (sample, pace), path in recordings.items():
            times["samples", sample][pace].append(time_sample(sample, path))
    rows = []
    for group in ("jar", "port", "samples"):
        ratios = {
            name: min(each["real"]) / min(each["simple"])
            for (way, name), each in times.items()
            if way == group
        }
        mean = geometric_mean(ratios.values())
        parts = ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items())
        rows.append([group, parts, mean, at_most(mean, 1.15)])
    table("The host's time for a frame, real / simple", ["Of", "Each", "Mean", "Target"], rows)
    if bench.jars:
        speeds = {jar.name: slowest_stretch(jar) for jar in bench.jars}
        rows = [[name, speed, at_least(speed, 1.2)] for name, speed in speeds.items()]
        table("At the real pace on the K800", ["JAR", "Times real time", "Target"], rows)
