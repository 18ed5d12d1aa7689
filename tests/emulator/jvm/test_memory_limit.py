"""When the heap goes to the expense of measuring what is alive."""

import gc

import pytest

from emulator.jvm.runtime import memory_limit
from midp.base import limits, objects
from midp.base.errors import OutOfMemoryError


@pytest.fixture
def metered(monkeypatch):
    made = memory_limit.MemoryLimit()
    monkeypatch.setitem(limits.meters, objects.current_phone(), made.spend)
    gc.collect()  # Or other tests' garbage would be in the baseline, and then make room.
    gc.freeze()
    yield made
    gc.unfreeze()


def test_long_strings_that_are_dropped_bring_no_census(metered, monkeypatch):
    censuses, measure = [], metered._live_bytes
    monkeypatch.setattr(metered, "_live_bytes", lambda: censuses.append(1) or measure())
    text = "x" * 100_000
    for _ in range(2000):
        text = metered.count_text(text + "y")
    assert len(censuses) <= 3


def test_strings_that_are_kept_among_dropped_ones_reach_the_limit(metered, monkeypatch):
    monkeypatch.setattr(memory_limit, "MAX_BYTES", 64 << 20)
    text, kept = "x" * (1 << 17), []

    def hoard():
        for _ in range(1000):
            metered.count_text(text + "dropped")
            kept.append(metered.count_text(text + "kept"))

    with pytest.raises(OutOfMemoryError):
        hoard()
    assert 48 < len(kept) >> 3 < 80
