"""The folders of the built-in handsets and of the sample MIDlets.

They are found by path and not by import, since a user's own `skins.py` could be imported instead.
"""

from pathlib import Path

ROOT = Path(__file__).absolute().parents[2]
SKINS = ROOT / "skins"
SAMPLES = ROOT / "sample_midlets"
OWN_PACK = ROOT / "pymidp-program.midp"
"""The game of a program that `midp pack --exe` built. There is no such file anywhere else."""
