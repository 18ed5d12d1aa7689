"""Run these with `pytest`. The fixtures come with pymidp."""

from collections.abc import Callable
from pathlib import Path

from emulator import Handset

APP = Path(__file__).parents[1]
DEVICE = "k700"


def test_it_starts() -> None:
    with Handset(DEVICE) as phone:
        phone.launch(APP)
        phone.advance(3000)
        assert phone.state in ("active", "destroyed")


def test_it_plays_as_the_original_does(assert_same: Callable[..., object]) -> None:
    """Add scripts of your own, as in `keys="500:FIRE 900:LEFT+300"`, before you refactor."""
    original = APP / "tests" / "original"
    assert_same(original, APP, random=1, seconds=30, device=DEVICE)
