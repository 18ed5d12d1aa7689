"""The 3D sample, driven by its keys."""

import os
import subprocess
import sys
import zlib

import numpy
import pytest

from sample_midlets.lighthouse import model, scene
from sample_midlets.lighthouse.canvas import FRAME_MS
from tests.paths import ROOT
from tests.sample_midlets import driving
from tools import m3g_file
from tools.art import lighthouse as art

REPLAY = """
import sys
import numpy
from emulator import Handset
assert not numpy.show_config("dicts")["SIMD Extensions"].get("found")
with Handset() as phone:
    phone.on_frame = lambda: print(phone.frame_hash())
    phone.replay("lighthouse", sys.argv[1])
    phone.advance(int(sys.argv[2]) - phone.now)
    assert phone.divergence is None, phone.divergence
"""


@pytest.mark.devices("k700", "k800")
def test_it_opens_at_sunset_and_exits(phone, assert_screen):
    phone.launch("lighthouse")
    assert {"Sunset", "Exit"} <= set(phone.text())
    assert_screen("sunset")
    phone.press("SOFT_RIGHT")
    assert (phone.state, phone.notices) == ("destroyed", [])


@pytest.mark.devices("nokia6230", "p910")
def test_a_phone_without_3d_is_told_so(phone):
    phone.launch("lighthouse")
    assert "no 3D graphics" in " ".join(phone.text())
    phone.select("Exit")
    assert (phone.state, phone.notices) == ("destroyed", [])


def test_fire_goes_through_the_day(phone, assert_screen):
    canvas = phone.launch("lighthouse").screen
    for name in "Night", "Dawn", "Noon":
        phone.press("FIRE")
        assert name in phone.text()
        assert 0 < canvas.time_of_day % model.PHASE < model.PHASE / 4
        canvas.time_of_day = canvas.phase * model.PHASE - 1  # Skip most of the change.
        canvas.time += 1500
        phone.advance(100)
        assert canvas.time_of_day == canvas.phase * model.PHASE
        assert_screen(name.lower())


@pytest.mark.parametrize(
    ("keys", "start", "limit", "turn"),
    [(("LEFT", "UP"), 10.4, scene.NEAREST, -1), (("RIGHT", "DOWN"), 21.6, scene.FARTHEST, 1)],
    ids=["near", "far"],
)
def test_the_joystick_orbits_and_zooms(phone, assert_screen, keys, start, limit, turn):
    island = phone.launch("lighthouse").screen.scene
    island.distance, island.heading = start, 90
    for key in keys:
        phone.key_down(key)
    phone.advance(2 * FRAME_MS)
    assert (island.distance, island.heading) == (limit, 90 + 6 * turn)
    assert_screen("view")


def test_it_stands_still_during_a_call(phone):
    canvas = phone.launch("lighthouse").screen
    phone.pause()
    before = canvas.time
    phone.advance(1000)
    assert canvas.time == before
    phone.resume()
    start, frames = phone.now, phone.frames
    phone.advance(200)
    assert phone.frames - frames == pytest.approx((phone.now - start) / FRAME_MS, abs=1)


def test_a_recording_replays_in_another_process_without_vector_instructions(phone, tmp_path):
    seen, recording = [], tmp_path / "run.midprec"
    phone.on_frame = lambda: seen.append(phone.frame_hash())
    phone.launch("lighthouse", record=recording)
    for key in "FIRE", "LEFT", "FIRE", "UP":
        phone.press(key, hold=100)
    end = phone.now
    phone.exit()
    features = " ".join(numpy.show_config("dicts")["SIMD Extensions"].get("found", ()))
    env = {**os.environ, "PYTHONHASHSEED": "12345", "NPY_DISABLE_CPU_FEATURES": features}
    command = [sys.executable, "-c", REPLAY, str(recording), str(end)]
    assert subprocess.check_output(command, cwd=ROOT, env=env, text=True).split() == seen
    assert len(set(seen)) > 8


def test_the_files_are_what_the_art_script_makes():
    assert driving.stale_pictures("lighthouse", art.pictures()) == []
    # The objects are compared, since another build of zlib may compress them to other bytes.
    data = (ROOT / "sample_midlets" / "lighthouse" / "island.m3g").read_bytes()
    start = len(m3g_file.with_header(b"", author=art.AUTHOR)) + 9
    assert zlib.decompress(data[start:-4]) == m3g_file.join(m3g_file.chunks(art.world()))
