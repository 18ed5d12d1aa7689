"""The synthesiser's wave tables: one cycle of each wave, in versions that will not alias."""

from collections.abc import Callable

import numpy as np

from emulator.backends.speaker.pcm import RATE

TABLE_BITS = 12
_SIZE = 1 << TABLE_BITS
_VERSIONS = 7
"""Version n has the first 2**n harmonics."""

_HARMONICS: dict[str, Callable[[int], float]] = {
    "sine": lambda n: n == 1,
    "soft": lambda n: n**-2.5,
    "triangle": lambda n: n % 2 / n**2,
    "saw": lambda n: 1 / n,
    "square": lambda n: n % 2 / n,
    "pluck": lambda n: np.sin(n * np.pi / 5) / n**1.4,
    "hammer": lambda n: np.sin(n * np.pi / 8) / n**1.8,
    "organ": lambda n: {1: 1, 2: 0.8, 3: 0.6, 4: 0.5, 6: 0.3, 8: 0.3}.get(n, 0),
    "brass": lambda n: n * 0.55**n,
    "reed": lambda n: (1 if n % 2 else 0.15) * 0.8**n,
    "voice": lambda n: {1: 1, 2: 0.5, 3: 0.7, 4: 0.15, 7: 0.08, 8: 0.1}.get(n, 0),
}
NOISES = ("noise", "hiss")
_PLACES = {name: place for place, name in enumerate([*_HARMONICS, *NOISES])}


def _build() -> np.ndarray:
    tables = np.zeros((len(_PLACES), _VERSIONS, _SIZE), np.float32)
    for name, strength in _HARMONICS.items():
        spectrum = np.array([0, *map(strength, range(1, 2 ** (_VERSIONS - 1) + 1))], float) * -1j
        for version in range(_VERSIONS):
            tables[_PLACES[name], version] = np.fft.irfft(spectrum[: 2**version + 1], _SIZE)
    # Every frequency at one strength, in a jumble of phases that is the same in every run.
    bins = np.arange(_SIZE // 2 + 1)
    jumble = np.exp(2j * np.pi * (np.sin(bins * 12.9898) * 43758.5453 % 1))
    tables[_PLACES["noise"]] = np.fft.irfft(jumble * np.minimum(bins, 1) / (1 + bins / 500))
    tables[_PLACES["hiss"]] = np.fft.irfft(jumble * np.minimum(bins / 700, 1) ** 3)
    tables /= tables[:, -1:].std(axis=2, keepdims=True) * 2**0.5
    return tables.ravel()


TABLES = _build()


def table_for(wave: str, hertz: float) -> int:
    """Where in `TABLES` the fullest version begins that can be played at this pitch."""
    version = min(max(int(0.45 * RATE / hertz).bit_length() - 1, 0), _VERSIONS - 1)
    return (_PLACES[wave] * _VERSIONS + version) * _SIZE
