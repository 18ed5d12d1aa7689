"""Times the seven scenes as a Python MIDlet, as a JAR, in plain pygame and in another emulator."""

import contextlib
import io
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from time import perf_counter

from emulator import Handset
from midp.runtime.phone import current
from tests.benchmarks.floor import Floor
from tests.benchmarks.port import SCENES
from tests.benchmarks.report import at_most, mean_ratio, table

HERE = Path(__file__).parent
FRAMES = 1000
CHECKS = {"sprites": 3125, "cpu": -1108922324}
"""As BenchMidlet.java states them, for 1000 frames."""
DRAWING = SCENES[:6]
RESULT = re.compile(rf"(?m)^({'|'.join(SCENES)}) (\d+) (\d+)$")


def suites(folder, frames):
    """Descriptors that run the port and the JAR for this many frames a scene."""
    found = {}
    for way, name, lines in (
        ("port", "port.py", "MIDlet-1: Bench, , port.BenchMidlet\n"),
        ("jar", "bench.jar", "MIDlet-Jar-URL: bench.jar\n"),
    ):
        (folder / way).mkdir()
        shutil.copy(HERE / name, folder / way)
        found[way] = folder / way / "bench.jad"
        found[way].write_text(f"MIDlet-Name: Bench\n{lines}Bench-Frames: {frames}\n", "utf-8")
    return found


def checks(output):
    return {name: int(value) for name, value in re.findall(r"# check (\w+) (-?\d+)", output)}


class Log(io.StringIO):
    """Takes a MIDlet's output, and notes from when to when of phone time each scene was timed."""

    def __init__(self):
        super().__init__()
        self.spans = {}

    def write(self, text):
        if found := RESULT.match(text):
            # Just before the turn that printed this, which goes on to the next scene.
            end = current().scheduler.time() // 1000 - 2
            self.spans[found[1]] = end - int(found[3]), end, int(found[2])
        return super().write(text)


def rehearse(target):
    """The phone is deterministic, so every later run has the same spans."""
    with contextlib.redirect_stdout(Log()) as log, Handset() as phone:
        phone.launch(target)
        while phone.state != "destroyed":
            phone.advance(1000)
    assert checks(log.getvalue()) == CHECKS
    return log.spans


def run_round(targets, spans):
    """Yields a way, a scene and its milliseconds a frame. The ways take turns at each scene."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.redirect_stdout(io.StringIO()))
        phones = {way: stack.enter_context(Handset()) for way in targets}
        for way, phone in phones.items():
            phone.launch(targets[way])
        floor = Floor()
        for scene in SCENES:
            for way, phone in phones.items():
                start, end, count = spans[way][scene]
                phone.advance(start - phone.now)
                began = perf_counter()
                phone.advance(end - start)
                yield way, scene, (perf_counter() - began) * 1000 / count
            if scene in DRAWING:
                floor.play(scene, range(FRAMES // 10))
                began = perf_counter()
                floor.play(scene, range(FRAMES))
                yield "pygame", scene, (perf_counter() - began) * 1000 / FRAMES


def run_other(command, env):
    """Another emulator's clock is the host's, so the times that the JAR prints serve."""
    output = ""
    with subprocess.Popen(
        [*command, HERE / "bench.jar"], env=env, stdout=subprocess.PIPE, text=True
    ) as process:
        for line in process.stdout:
            output += line
            if line.startswith("# done"):
                break
        process.kill()
    assert "# first-frame 176x220" in output, "the other emulator needs a 176x220 screen"
    assert checks(output) == CHECKS
    return [("other", name, int(ms) / int(count)) for name, count, ms in RESULT.findall(output)]


def measure(bench):
    targets = suites(bench.folder, FRAMES)
    spans = {way: rehearse(target) for way, target in targets.items()}
    best = defaultdict(dict)
    for _ in range(bench.rounds):
        others = run_other(bench.other, bench.desktop.env) if bench.other else []
        for way, scene, ms in [*others, *run_round(targets, spans)]:
            best[way][scene] = min(ms, best[way].get(scene, ms))
    show(best)


def show(best):
    ways = [way for way in ("pygame", "port", "jar", "other") if way in best]
    pairs = [
        pair for pair in (("port", "pygame"), ("jar", "port"), ("jar", "other")) if pair[1] in ways
    ]
    table(
        "Milliseconds a frame",
        ["Scene", *ways, *(" / ".join(pair) for pair in pairs)],
        [
            [
                scene,
                *(best[way].get(scene, "") for way in ways),
                *(best[a][scene] / best[b][scene] if scene in best[b] else "" for a, b in pairs),
            ]
            for scene in SCENES
        ],
    )
    worst = max(SCENES, key=lambda scene: best["jar"][scene] / best["port"][scene])
    goals = [
        ("port", "pygame", DRAWING, 2),
        ("jar", "port", SCENES, 1.25),
        ("jar", "port", [worst], 1.25),
        ("jar", "other", SCENES[:5], 0.65),
        ("jar", "other", ["tiles"], 0.25),
        ("jar", "other", ["sprites"], 1),
        ("jar", "other", ["shapes"], 1),
        ("jar", "other", ["rgb"], 2),
    ]
    rows = []
    for ours, theirs, names, limit in goals:
        if theirs in ways:
            ratio = mean_ratio(best[ours], best[theirs], names)
            rows.append([f"{ours} / {theirs}", ", ".join(names), ratio, at_most(ratio, limit)])
    table("Geometric means", ["Ratio", "Scenes", "Measured", "Target"], rows)
