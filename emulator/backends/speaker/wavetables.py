"""The synthesiser's wave tables, each of which holds one cycle of a wave.

Each wave comes in several versions. Higher notes use one with fewer harmonics, since a harmonic
above half the sample rate would alias to a wrong pitch.
"""

from collections.abc import Callable

import numpy as np

from emulator.backends.speaker.pcm import RATE

TABLE_BITS = 12
_SIZE = 1 << TABLE_BITS
_VERSIONS = 7
"""How many versions each wave has. Version n holds the first 2**n harmonics."""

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
"""The amplitude of each wave's nth harmonic."""
NOISES = ("noise", "hiss")
_WAVE_NUMBERS = {name: number for number, name in enumerate([*_HARMONICS, *NOISES])}


def _build() -> np.ndarray:
    """Every version of every wave, end to end in one array, scaled to the same loudness."""
    tables = np.zeros((len(_WAVE_NUMBERS), _VERSIONS, _SIZE), np.float32)
    for name, amplitude in _HARMONICS.items():
        spectrum = np.array([0, *map(amplitude, range(1, 2 ** (_VERSIONS - 1) + 1))], float) * -1j
        for version in range(_VERSIONS):
            tables[_WAVE_NUMBERS[name], version] = np.fft.irfft(spectrum[: 2**version + 1], _SIZE)
    # Noise holds every frequency, with pseudo-random phases that are the same in every run.
    bins = np.arange(_SIZE // 2 + 1)
    phases = np.exp(2j * np.pi * (np.sin(bins * 12.9898) * 43758.5453 % 1))
    tables[_WAVE_NUMBERS["noise"]] = np.fft.irfft(phases * np.minimum(bins, 1) / (1 + bins / 500))
    tables[_WAVE_NUMBERS["hiss"]] = np.fft.irfft(phases * np.minimum(bins / 700, 1) ** 3)
    tables /= tables[:, -1:].std(axis=2, keepdims=True) * 2**0.5
    return tables.ravel()


TABLES = _build()


def table_for(wave: str, hertz: float) -> int:
    """The index in `TABLES` of the wave's richest version that does not alias at this pitch."""
    version = min(max(int(0.45 * RATE / hertz).bit_length() - 1, 0), _VERSIONS - 1)
    return (_WAVE_NUMBERS[wave] * _VERSIONS + version) * _SIZE
