"""`assert_same`."""

from pathlib import Path

import pytest

from tests.emulator.compare.programs import python


def test_it_passes_or_fails_with_the_report_and_a_picture(assert_same, tmp_path, tmp_path_factory):
    a, b = python(tmp_path / "a.py"), python(tmp_path / "b.py", key="self.presses = 7")
    assert assert_same(a, b, seconds=0.2).frames == 1
    with pytest.raises(AssertionError, match=r"At 0\.1 s, the screens differ") as failure:
        assert_same(a, b, keys="100:FIRE", device="k800")
    picture = Path(str(failure.value).rpartition("Picture: ")[2])
    assert picture.is_relative_to(tmp_path_factory.getbasetemp())
    assert picture.read_bytes().startswith(b"\x89PNG")
