"""Every case recorded from Nokia's M3G engine, on a phone of its own."""

import numpy as np
import pytest

from emulator import Handset
from tests.conformance import m3g_runner, runner

CASES = m3g_runner.load()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_result_is_the_recorded_one(case):
    with Handset("k700"):
        runner.run(case, m3g_runner.M3gReplay)


def test_the_comparison_refuses_a_frame_that_is_moved_or_spotted():
    frame = m3g_runner.recorded_frame("frames/render-scene-world-001.png")
    spotted = frame.copy()
    spotted[0, :3] = 31 - spotted[0, :3]
    assert not list(m3g_runner.frame_faults(frame, frame))
    assert "disagree" in next(m3g_runner.frame_faults(np.roll(frame, 1, 1), frame))
    assert list(m3g_runner.frame_faults(spotted, frame)) == ["3 pixels stray, and 2 may"]
