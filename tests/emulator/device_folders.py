"""Device folders as a user makes them: a copy of a built-in one, edited."""

import shutil

from emulator.devices import load_device


def copy_device(tmp_path, old="", new="", file="device.toml", device="k700"):
    folder = shutil.copytree(load_device(device).folder, tmp_path / "my phone")
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder
