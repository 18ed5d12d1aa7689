"""Where the built-in handsets and the samples are.

They are found by path and not imported, since a user's own `skins.py` would take the name.
"""

from pathlib import Path

_ROOT = Path(__file__).absolute().parents[2]
SKINS = _ROOT / "skins"
SAMPLES = _ROOT / "sample_midlets"
