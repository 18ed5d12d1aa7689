"""Measures the library with 5,000 JARs, against reading those files and against 20 JARs."""

import gc
import hashlib
import os
import random
import time
from contextlib import closing
from functools import partial
from statistics import median

from emulator import Handset
from emulator.launcher.launcher import Launcher
from emulator.launcher.listing import Launch
from emulator.library.collection import GameLibrary
from emulator.suite.finder import samples
from tests.benchmarks.report import table
from tests.emulator.library.games import write_game

MANY, FEW = 5_000, 20
_FRAME_MS = 16


def _timed(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _write_games(folder, count):
    """JARs of about 40 KB with 30 files and an icon. Every fifth has a JAD."""
    chance, icon = random.Random(1), (samples()["snake"].parent / "icon.png").read_bytes()
    for number in range(count):
        name = "".join(chance.choices("abcdefghijklmnopqrstuvwxyz ", k=12)).title()
        files = {f"res/{n}.bin": chance.randbytes(1300) for n in range(30)} | {"i.png": icon}
        jar = write_game(folder / f"{number}.jar", name, files)
        if number % 5 == 0:
            jar.with_suffix(".jad").write_text(f"MIDlet-Jar-URL: {jar.name}\n")
    if hasattr(os, "sync"):  # Otherwise the library's first write would wait for all these.
        os.sync()


def _use(folder, data, first):
    """Times of showing the list, of each turn of the loop until the scan ends, and of keys."""
    gc.freeze()  # As the `midp` command does after its imports.
    with Handset("auto", data) as phone, closing(GameLibrary(data)) as library:
        launcher = Launcher(phone, library=library)

        def turn():
            launcher.scan_a_little(time.perf_counter)
            phone.advance(_FRAME_MS)

        show = _timed(
            lambda: launcher.open_or_add(Launch(folder)) if first else launcher.go_to_menu()
        )
        turns = []
        while launcher.setup.scan.busy:
            turns.append(_timed(turn))
        down = median(_timed(lambda: phone.press("DOWN")) for _ in range(30))
        letter = median(_timed(partial(phone.type_text, text)) for text in "e\b" * 10)
    return show, turns, down, letter


def measure(bench):
    results = {}
    for count in (FEW, MANY):
        folder, data = bench.folder / f"{count} games", bench.folder / f"{count} data"
        _write_games(folder, count)
        results[count] = _use(folder, data, True), _use(folder, data, False)
    files = list(folder.iterdir())
    hashing = _timed(lambda: [hashlib.sha256(each.read_bytes()).digest() for each in files])
    (_, scan, _, _), (show, rescan, down, letter) = results[MANY]
    few_show, _, few_down, few_letter = results[FEW][1]
    rows = [
        ("The first scan", sum(scan), "Reading and hashing the files", hashing),
        ("Its longest turn of the window's loop", max(scan), "A frame", _FRAME_MS),
        ("The scan at a later start", sum(rescan), "The first scan", sum(scan)),
        ("Showing the list", show, f"With {FEW} JARs", few_show),
        ("Moving down a row", down, f"With {FEW} JARs", few_down),
        ("Typing a letter", letter, f"With {FEW} JARs", few_letter),
    ]
    table(
        f"A library of {MANY:,} JARs",
        ["Work", "Milliseconds", "Against", "Ratio"],
        [[work, ms, other, ms / base] for work, ms, other, base in rows],
    )
