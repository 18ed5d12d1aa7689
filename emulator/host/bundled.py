"""The folders of the built-in handsets and of the sample MIDlets.

They are found by path and not by import, since a user's own `skins.py` could be imported instead.
"""

from pathlib import Path

_ROOT = Path(__file__).absolute().parents[2]
SKINS = _ROOT / "skins"
SAMPLES = _ROOT / "sample_midlets"
