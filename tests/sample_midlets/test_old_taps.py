"""`tapped/` has states that 0.1.0 made on the P910, when these samples ignored the stylus."""

from pathlib import Path

import pytest

from emulator import Handset
from emulator.replay.recording import Recording


@pytest.mark.parametrize("sample", ["bricks", "quest", "snake"])
def test_a_state_with_taps_that_did_nothing_still_loads(sample):
    state = Recording.read(Path(__file__).with_name("tapped") / f"{sample}.midprec")
    assert any(entry.kind == "pointer" for entry in state.entries)
    with Handset("p910") as phone:
        phone.launch(sample)
        phone._sessions.launched.states.save(1, state.data)
        phone.load_state()
        assert phone.frame_hash() == state.last.values[0]
