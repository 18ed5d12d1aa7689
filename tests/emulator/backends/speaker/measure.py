"""The figures of docs/sound.md: `python -m tests.emulator.backends.speaker.measure [FONT.sf2]`."""

import gc
import os
import random
import sys
import time
from functools import partial
from pathlib import Path

from emulator import Handset
from emulator.backends.speaker import MixerSpeaker
from emulator.backends.speaker.pcm import RATE
from midp.runtime.sound import Speaker
from tests.emulator.backends.speaker.listening import render
from tests.midp.media import files
from tests.midp.midlets import start


def tune(voices, seconds=60):
    """Each voice plays four notes a second, with no rests."""
    choose = random.Random(voices).randrange
    tracks = [
        [m for _ in range(4 * seconds) for m in files.note(choose(40, 90), 250, channel=n % 16)]
        for n in range(voices)
    ]
    return files.midi(*tracks)


def stalls(data, speaker):
    """The seconds of createPlayer, of start, and of the worst gap in a busy loop after them.

    Only CPU time counts, so that other programs on the machine do not: for a gap, the time
    that this process's other threads ran during it.
    """
    with Handset(speaker=speaker) as phone:
        start(phone)
        gc.collect()  # Otherwise createPlayer would pay for collecting the tune's garbage.
        began = time.thread_time()
        player = files.player_of(data)
        created = time.thread_time()
        player.setLoopCount(-1)
        player.start()
        started, worst = time.thread_time(), 0
        last, others = time.perf_counter(), time.process_time() - started
        while (own := time.thread_time()) < started + 2:
            now, before, others = time.perf_counter(), others, time.process_time() - own
            worst, last = max(worst, min(now - last, others - before)), now
    return created - began, started - created, worst


def main(font=None):
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    cases = [
        ("silent speaker", files.pcm(), Speaker),
        ("MIDI, 8 voices", tune(8), MixerSpeaker),
        ("MIDI, 40 voices", tune(40), MixerSpeaker),
        ("WAV, a minute", files.pcm(60), MixerSpeaker),
        ("MP3, 4 minutes", files.mp3("cbr") * 60, MixerSpeaker),
    ]
    if font:
        cases.append(("sound font", tune(9), partial(MixerSpeaker, soundfont=Path(font))))
    print("ms of createPlayer, start and the worst stall; share of a core to render")
    for name, data, speaker in cases:
        millis = " ".join(f"{seconds * 1000:6.1f}" for seconds in stalls(data, speaker))
        share = ""
        if name.startswith("MIDI"):
            began = time.process_time()
            seconds = len(render(files.clip_of(data))) / RATE
            share = f"{(time.process_time() - began) / seconds:.1%}"
        print(f"{name:16}{len(data) // 1024:5} KB {millis} {share}")


if __name__ == "__main__":
    main(*sys.argv[1:])
