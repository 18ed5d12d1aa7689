"""Replays the cases in m3g/, with the tolerances that its README.md gives."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from tests.conformance.runner import Replay

FOLDER = Path(__file__).parent / "m3g"

STEPS_APART = np.array([1, 2, 1])
"""How far two RGB565 pixels may differ in each channel, and still agree."""
SHIFTS = {"a": 24, "r": 16, "g": 8, "b": 0}


def load():
    lines = (
        line for path in sorted(FOLDER.glob("*.jsonl")) for line in path.read_bytes().splitlines()
    )
    return [json.loads(line) for line in lines]


def are_close(actual, expected, within):
    limit = within * max(1, *map(abs, expected))
    return all(abs(a - b) <= limit for a, b in zip(actual, expected, strict=True))


def frame_faults(actual, recorded):
    """What is wrong with a frame. Both have the shape (rows, columns, RGB565 channels)."""
    padded = np.pad(recorded, ((1, 1), (1, 1), (0, 0)), mode="edge")
    around = np.lib.stride_tricks.sliding_window_view(padded, recorded.shape).reshape(
        9, *recorded.shape
    )
    edges = (abs(around - recorded) > 2 * STEPS_APART).any((0, 3)).sum()
    misses = (abs(actual - recorded) > STEPS_APART).any(2).sum()
    outside = (actual < around.min(0) - STEPS_APART) | (actual > around.max(0) + STEPS_APART)
    if misses > 2 + edges // 12:
        yield f"{misses} pixels disagree, and {2 + edges // 12} may"
    if (strays := outside.any(2).sum()) > 2:
        yield f"{strays} pixels stray, and 2 may"


def recorded_frame(name):
    with Image.open(FOLDER / name) as picture:
        return np.array(picture.convert("RGB"), int) >> [3, 2, 3]


class M3gReplay(Replay):
    def step(self, step):
        self.tolerance = step
        if "frame" in step:
            recorded = recorded_frame(step["png"])
            raw = np.frombuffer(self.names[step["frame"]]._midp.raw(), "<u2").astype(int)
            actual = raw.reshape(*recorded.shape[:2], 1) >> [11, 5, 0] & [31, 63, 31]
            faults = list(frame_faults(actual, recorded))
            assert not faults, f"{step['png']}: {'; '.join(faults)}"
        elif "array" in step and "within" in step:
            actual = self.names[step["array"]]
            assert are_close(actual, step["equals"], step["within"]), f"got {actual}"
        else:
            super().step(step)

    def decode(self, kind, content):
        return super().decode("items" if kind in ("floats", "shorts", "objects") else kind, content)

    def matches(self, expected, actual):
        if within := self.tolerance.get("within"):
            return type(actual) is float and are_close([actual], [self.value(expected)], within)
        if channels := self.tolerance.get("channels"):
            return -(2**31) <= actual < 2**31 and all(
                abs((actual >> SHIFTS[each] & 255) - (expected >> SHIFTS[each] & 255)) <= 1
                for each in channels
            )
        return super().matches(expected, actual)
