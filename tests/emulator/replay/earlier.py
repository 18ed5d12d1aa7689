"""Runs a MIDlet on the phone that 0.1.0 had, as a recording of format 1 does."""

from pathlib import Path

HEADER = (Path(__file__).parent / "version-1.midprec").read_text().splitlines()[0]


def launch_as_in_0_1_0(phone, target, folder):
    """Replay an empty recording of format 1, after which the test drives the phone."""
    file = folder / "empty.midprec"
    file.write_text(f'{HEADER}\n[1,"end",""]\n')
    return phone.replay(target, file)
