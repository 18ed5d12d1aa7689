"""Every recorded case, on a phone of its own."""

import pytest

from emulator import Handset
from tests.conformance import runner

CASES = [case for path in sorted(runner.VECTORS.glob("*.jsonl")) for case in runner.load(path.stem)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_result_is_the_recorded_one(case):
    with Handset("k700"):
        runner.run(case)
