"""Saved games, states and recordings made by pymidp 0.1.0 still open, whole. Never remake them."""

import json
import os
import shutil
from pathlib import Path

import pytest

from emulator import Handset

HERE = Path(__file__).parent
STORED = Path(os.environ.get("STORED", HERE / "stored"))
PROGRAMS = Path(os.environ.get("PROGRAMS", HERE))
RUNS = json.loads((STORED / "index.json").read_text(encoding="utf-8"))
each_run = pytest.mark.parametrize("run", RUNS, ids=lambda run: run["name"])


def target(run):
    """A file or folder, or else a sample's name."""
    path = PROGRAMS / run["target"].replace("../bench/", "../benchmarks/")
    return path if path.exists() else run["target"]


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(STORED / "data", tmp_path / "data", copy_function=shutil.copyfile, dirs_exist_ok=True)


@pytest.fixture(autouse=True)
def writable(data):
    for folder in (data, data / "states"):
        folder.chmod(0o755)


@each_run
def test_a_recording_replays(run):
    with Handset(run["device"]) as phone:
        phone.replay(target(run), STORED / f"{run['name']}.midprec")
        phone.advance(run["now"] - phone.now)
        assert (phone.frame_hash(), phone.divergence) == (run["frame"], None)


@each_run
def test_a_state_loads(run, data):
    with Handset(run["device"], data_dir=data) as phone:
        phone.launch(target(run))
        phone.load_state(1)
        assert (phone.now, phone.text()) == (run["now"], run["text"])


def test_saved_records_are_found(data):
    with Handset(data_dir=data) as phone:
        if (PROGRAMS / "tour").exists():
            app = phone.launch(PROGRAMS / "tour")
            phone.select("Count")
            assert app.log["visits"] == 2
        else:
            phone.launch("notes")
            assert "milk" in phone.text()
