"""TOML that was pasted from a web page, or saved on macOS."""

import pytest

from emulator.cli.settings import load_settings
from emulator.devices import load_device
from emulator.errors import BadInput
from emulator.host.bundled import SKINS

PASTED, CLEAN = "Cafe\u0301\xa0one", "Caf\xe9 one"


def device_with(folder, old, new):
    text = (SKINS / "k700" / "device.toml").read_text("utf-8")
    (folder / "device.toml").write_text(text.replace(old, new, 1), "utf-8")
    return load_device(folder)


def test_text_reads_as_it_looks(tmp_path):
    assert device_with(tmp_path, '"Sony Ericsson K700"', f'"{PASTED}"').profile.name == CLEAN


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("", "```toml\n", "remove the ``` lines"), ('"right"', '"\uff52\uff49ght"', "mean right")],
)
def test_a_fence_or_wide_letters_are_named(tmp_path, old, new, cause):
    with pytest.raises(BadInput, match=cause):
        device_with(tmp_path, old, new)


def test_a_path_reads_as_it_looks_unless_the_disk_has_that_very_name(tmp_path, monkeypatch):
    monkeypatch.setenv("MIDP_HOME", str(tmp_path))
    (tmp_path / "settings.toml").write_text(f'format = 1\n[defaults]\ndata = "{PASTED}/a"', "utf-8")
    assert load_settings().defaults.data == str(tmp_path / CLEAN / "a")
    (tmp_path / PASTED).mkdir()
    assert load_settings().defaults.data == str(tmp_path / PASTED / "a")
