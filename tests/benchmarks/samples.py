"""The samples in continuous play: speed and memory."""

import re
import time
from contextlib import ExitStack
from pathlib import Path

from emulator import Handset
from tests.benchmarks.desktop import MIDP
from tests.benchmarks.players import PLAYERS, play
from tests.benchmarks.report import at_least, at_most, table

_PLAY_SECONDS = 60
_WINDOW_SECONDS = 30
_MOST_MB = 120  # Of which 20 are for half a minute's checkpoints and film.


def record(bench, sample):
    """A replay costs what the game did, without the player's thinking."""
    path = bench.folder / f"{sample}.midprec"
    with Handset() as phone:
        play(phone, sample, _PLAY_SECONDS, path)
    return path


def replay(sample, recording):
    """The multiple of real time, and the frames in a second of phone time."""
    with Handset() as phone:
        phone.replay(sample, recording)
        began = time.perf_counter()
        phone.advance(_PLAY_SECONDS * 1000 - phone.now)
        took = time.perf_counter() - began
        assert phone.divergence is None
        return _PLAY_SECONDS / took, phone.frames / _PLAY_SECONDS


def peak_megabytes(desktop, recordings):
    """Each in a window, with sound. They run together, since memory is not timed."""
    with ExitStack() as stack:
        processes = {
            sample: stack.enter_context(desktop.running(*MIDP, "run", sample, "--replay", path))
            for sample, path in recordings.items()
        }
        time.sleep(_WINDOW_SECONDS)
        # Not getrusage, whose figure for a child starts from its parent's.
        status = {
            name: Path(f"/proc/{each.pid}/status").read_text() for name, each in processes.items()
        }
    return {
        name: int(re.search(r"VmHWM:\s*(\d+)", text)[1]) / 1024 for name, text in status.items()
    }


def measure(bench):
    recordings = {sample: record(bench, sample) for sample in PLAYERS}
    rounds = [
        {sample: replay(sample, path) for sample, path in recordings.items()}
        for _ in range(bench.rounds)
    ]
    peaks, rows = peak_megabytes(bench.desktop, recordings), []
    for sample, (_, _, due) in PLAYERS.items():
        (speed, rate), peak = max(each[sample] for each in rounds), peaks[sample]
        rows.append([sample, rate, speed, at_least(speed, due), peak, at_most(peak, _MOST_MB)])
    heads = ["Sample", "Frames a second", "Times real time", "Target", "Peak MB", "Target"]
    table("Samples in continuous play", heads, rows)
