"""docs/limits.md against the code. What lies inside a JAR is in tests/emulator/jvm."""

import json
import shutil
import subprocess
import sys

import pytest

from emulator import BadInput
from emulator.backends.network import network
from emulator.host import toml_schema
from emulator.jvm import hierarchy
from emulator.jvm.classfile import reader
from emulator.jvm.runtime import memory_limit, recursion_limit
from emulator.port import layout
from emulator.port.java import source
from emulator.replay import recorder, recording
from emulator.suite import archive, descriptor, loose_files
from midp.base import limits
from midp.lcdui.game import tiled_layer
from midp.m3g._file import limits as m3g
from midp.media.formats import midi, sniff, tone_sequence
from midp.raster import limits as images
from midp.runtime import scheduler
from tests.emulator.window.programs import write_app
from tests.paths import ROOT

REFUSALS = {
    "jar": (2, "limit of 32 MB"),
    "jad": (2, "at most 1 MB"),
    "toml": (2, "limit of 1 MB"),
    "recording": (2, "at most 64 MB"),
    "lines": (2, "1,000,000 lines"),
    "hours": (2, "past 100 hours"),
    "py": (1, "huge.py is over the limit of 64 MB"),
    "resource": (1, "huge.png is over the limit of 64 MB"),
    "image": (1, "limit is 4,194,304 pixels"),
    "threads": (1, "at most 1000 threads"),
    "grid": (1, "more than 16777216 cells"),
    "string": (1, "limit of 8388608"),
    "record": (1, "RecordStoreFullException"),
    "sound": (1, "16 MB at most"),
}


def mb(size):
    return f"{size >> 20} MB"


ROWS = {
    "A JAR": (mb(archive.MAX_JAR_BYTES), archive.MAX_ENTRIES),
    "A JAR, unpacked": map(
        mb, (archive.MAX_UNPACKED_BYTES, archive.MAX_ENTRY_BYTES, archive.MAX_CLASS_BYTES)
    ),
    "Source for `midp port`": (
        *map(mb, (layout.MAX_SOURCE_BYTES, source.MAX_FILE_BYTES)),
        *(layout.MAX_FILES, source.MAX_DEPTH),
    ),
    "A class": (reader.NEWEST_VERSION, hierarchy.MAX_ANCESTORS),
    "A descriptor or manifest": (mb(descriptor.MAX_BYTES),),
    "A TOML file": (mb(toml_schema.MAX_CHARACTERS),),
    "A recording or state": (mb(recording.MAX_BYTES), recording.MAX_LINES, recording.MAX_HOURS),
    "A Python MIDlet's module or resource": (mb(loose_files.MAX_FILE_BYTES),),
    "An image": (images.MAX_PIXELS, images.MAX_SIDE, mb(images.MAX_FILE_BYTES)),
    "One `Loader.load` of [M3G](m3g.md#files), over all its files": (
        *(mb(m3g.MAX_BYTES), m3g.MAX_OBJECTS, m3g.MAX_ENTRIES, m3g.MAX_NUMBERS),
        *(m3g.MAX_DRAWN_VERTICES, m3g.MAX_LIGHTS, m3g.MAX_FILES, m3g.MAX_FILE_NESTING),
    ),
    "What an M3G file holds": (
        m3g.MAX_TREE_DEPTH,
        m3g.MAX_TRACKS,
        m3g.MAX_PARAMETERS,
        m3g.MAX_BONES,
    ),
    "A `TiledLayer`": (tiled_layer.MAX_CELLS,),
    "An array, string or collection": (limits.MAX_LENGTH,),
    "Threads": (scheduler.MAX_THREADS,),
    "All that a JAR holds": (mb(memory_limit.MAX_BYTES),),
    "Calls in a JAR": (recursion_limit.CALLS,),
    "Any sound": (mb(sniff.MAX_BYTES),),
    "MIDI": (f"{midi.MAX_MIDI_BYTES >> 10} KB", midi.MAX_MIDI_HOURS),
    "A tone sequence": (tone_sequence.MAX_TONES,),
    "Connections": (network.MAX_SOCKETS,),
}


def test_the_table_has_the_codes_figures():
    lines = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()
    table = dict(line[2:].split(" | ")[:2] for line in lines if line.startswith("| "))
    for name, figures in ROWS.items():
        for figure in figures:
            text = figure if isinstance(figure, str) else f"{figure:,}"
            assert f" {text} " in f" {table[name]} ".replace(", ", " "), name


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_each_refusal_names_its_limit_within_a_gigabyte(tmp_path):
    command = [sys.executable, "-m", "tests.robustness.past_limits", tmp_path]
    try:
        results = json.loads(subprocess.check_output(command, cwd=ROOT, timeout=120))
    finally:
        shutil.rmtree(tmp_path)
    assert results.keys() == REFUSALS.keys()
    for name, (status, words) in REFUSALS.items():
        assert (results[name][0], words in results[name][2]) == (status, True), results[name]


def test_a_run_that_outgrows_its_recording_goes_on_and_leaves_a_file_that_opens(
    phone, tmp_path, monkeypatch
):
    for module in (recorder, recording):
        monkeypatch.setattr(module, "MAX_LINES", 5)
    phone.launch(write_app(tmp_path / "app.py"), record=tmp_path / "run")
    phone.advance(9000)
    assert phone.state == "active"
    assert phone.notices[0].startswith("the recording has stopped")
    assert len(recording.Recording.read(tmp_path / "run").entries) == 3
    with pytest.raises(BadInput, match="5 lines"):
        phone.save_state()
