"""An hour of random keys in each sample, under --soak. `-s` prints the figures."""

import ast
import random

import pytest

from emulator.suite.finder import samples
from tests.paths import ROOT
from tests.robustness.gauges import MB, holdings, needs_proc

# Keys that may quit are rare, since a relaunch would hide what one run piles up.
RARE = {"SOFT_LEFT": 0.1, "SOFT_RIGHT": 0.0005, "BACK": 0.0005}
# Their keys are the API's listings and classes.
FINITE = {"emulator/jvm/api.py"}


def play(phone, sample, chance, until):
    """Returns the frames seen, and the number of launches."""
    keys = sorted(phone.device.profile.keypad.keys)
    weights = [RARE.get(key, 1) for key in keys]
    seen, launches = set(), 0
    while phone.now < until:
        if phone.midlet is None or phone.state == "destroyed":
            phone.launch(sample)
            phone.press("FIRE")
            launches += 1
        (key,) = chance.choices(keys, weights)
        phone.key_down(key)
        phone.advance(chance.randrange(20, 400))
        if chance.random() < 0.8:
            phone.let_go()
        if len(seen) < 100:
            seen.add(phone.frame_hash())
    return len(seen), launches


def checkpoint_bytes(phone):
    return sum(len(each.data) for each in phone._session.checkpoints.timeline.checkpoints)


@needs_proc
@pytest.mark.parametrize("sample", samples())
def test_random_keys_crash_nothing_and_memory_stays_flat(
    phone, sample, soak, usual_gap, monkeypatch
):
    if soak:
        monkeypatch.setattr("emulator.handset.checkpoints.GAP_SECONDS", usual_gap)
    chance, half = random.Random(8), 1_800_000 if soak else 2_000
    _, launches = play(phone, sample, chance, half)
    before, kept_before = holdings(), checkpoint_bytes(phone)
    frames, relaunches = play(phone, sample, chance, 2 * half)
    after = holdings()
    print(sample, "launches", launches + relaunches, before, after)
    assert frames > 1
    assert phone.notices == []
    assert after.resident - before.resident < 6 * MB + checkpoint_bytes(phone) - kept_before
    assert checkpoint_bytes(phone) <= 64 * MB
    assert after.blocks - before.blocks < 20_000


def test_every_function_cache_has_a_size():
    sized, unsized = 0, set()
    for package in ("midp", "emulator", "sample_midlets"):
        for path in (ROOT / package).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            for node in ast.walk(ast.parse(source)) if "cache" in source else ():
                for decorator in map(ast.unparse, getattr(node, "decorator_list", ())):
                    name = decorator.removeprefix("functools.")
                    if name == "cache" or (name.startswith("lru_cache") and "None" in name):
                        unsized.add(path.relative_to(ROOT).as_posix())
                    sized += name.startswith("lru_cache")
    assert sized > 10
    assert unsized <= FINITE
