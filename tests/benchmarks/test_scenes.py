"""The benchmark compares like with like. Nothing here is timed."""

import contextlib
import io
import zlib

import pytest

from emulator import Handset
from tests.benchmarks import scenes
from tests.benchmarks.floor import Floor


@pytest.fixture(scope="module")
def frames(request):
    return scenes.FRAMES if request.config.getoption("--soak") else 20


@pytest.fixture(scope="module")
def runs(tmp_path_factory, frames):
    targets = scenes.suites(tmp_path_factory.mktemp("suites"), frames)
    return {way: watch(target) for way, target in targets.items()}


def watch(target):
    """The hash of each frame, and the check values."""
    hashes = {}

    def look():
        hashes[phone.frames] = phone.frame_hash()
        phone.schedule(phone.now + 8, look)

    with contextlib.redirect_stdout(io.StringIO()) as output, Handset() as phone:
        phone.schedule(8, look)
        phone.launch(target)
        while phone.state != "destroyed":
            phone.advance(100)
    return list(hashes.values()), scenes.checks(output.getvalue())


def test_the_port_and_the_jar_give_the_same_frames_and_check_values(runs, frames):
    count = 6 * (frames + frames // 10)
    (port, port_checks), (jar, jar_checks) = runs["port"], runs["jar"]
    assert len(jar) >= count
    assert port[-count:] == jar[-count:]
    assert port_checks == jar_checks
    assert set(jar_checks) == set(scenes.CHECKS)
    assert frames != scenes.FRAMES or jar_checks == scenes.CHECKS


def test_plain_pygame_draws_the_same_frames_and_counts_the_same_hits(runs, frames):
    floor, drawn = Floor(), []
    for scene in scenes.DRAWING:
        for count in (frames // 10, frames):
            floor.check = 0
            for f in range(count):
                floor.play(scene, [f])
                drawn.append((scene, f, f"{zlib.crc32(floor.lcd.copy().get_buffer().raw):08x}"))
        if scene == "sprites":
            assert floor.check == runs["jar"][1]["sprites"] > 0
    shown = runs["jar"][0][-len(drawn) :]
    assert [each[:2] for each, seen in zip(drawn, shown, strict=True) if each[2] != seen] == []
