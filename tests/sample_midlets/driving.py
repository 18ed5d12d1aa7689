"""What the samples' tests share: other phones, scripted keys and a second process."""

import os
import re
import shutil
import subprocess
import sys

from PIL import Image

from emulator import Handset
from tests.paths import ROOT

CANVAS_SIZES = [(176, 176), (240, 266), (128, 96), (208, 253)]


def k700_with(folder, **fields):
    """A copy of the K700 in `folder`, with these lines of device.toml changed."""
    device = shutil.copytree(ROOT / "skins" / "k700", folder / "phone")
    text = (device / "device.toml").read_text(encoding="utf-8")
    for name, value in fields.items():
        text, changed = re.subn(rf"(?m)^{name} = .*", f"{name} = {value}", text, count=1)
        assert changed, name
    (device / "device.toml").write_text(text, encoding="utf-8")
    return str(device)


def k700_with_canvas(folder, width, height):
    return k700_with(folder, width=width, height=height + 44)


def hashes(phone, keys):
    """Presses each key in turn, and gives the frames seen while it is down and after."""
    seen = []
    for key in keys:
        for action in (phone.key_down, phone.key_up):
            action(key)
            for _ in range(3):
                phone.advance(70)
                seen.append(str(phone.frame_hash()))
    return seen


def play(sample, keys):
    with Handset("k700") as phone:
        phone.launch(sample)
        return hashes(phone, keys)


def play_in_another_process(sample, keys):
    code = f"from tests.sample_midlets.driving import play; print(*play({sample!r}, {keys!r}))"
    env = {**os.environ, "PYTHONHASHSEED": "12345"}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=ROOT, env=env, text=True).split()


def stale_pictures(sample, pictures):
    """The names of PNGs that are missing, left over or not what the art script draws."""
    saved = {}
    for path in (ROOT / "sample_midlets" / sample).glob("*.png"):
        with Image.open(path) as picture:
            saved[path.stem] = picture.size, picture.tobytes()
    drawn = {name: (picture.size, picture.tobytes()) for name, picture in pictures.items()}
    return sorted(name for name in saved | drawn if saved.get(name) != drawn.get(name))
