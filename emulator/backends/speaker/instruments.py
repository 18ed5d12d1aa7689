"""The synthesiser's recipe for each General MIDI instrument and drum. Times are seconds."""

from typing import NamedTuple


class InstrumentLayer(NamedTuple):
    """One oscillator of an instrument, and its envelope.

    It plays the wave table named `wave`. It rises to `level` over `attack`, and then decays with
    `half_life` towards the fraction `sustain` of that level.
    """

    wave: str
    level: float
    half_life: float = 1.0
    sustain: float = 0.0
    attack: float = 0.0
    release: float = 0.025
    """The half-life once the key is released."""
    ratio: float = 1.0
    """Its frequency as a multiple of the note's. For a drum, it is the frequency in hertz."""
    drop: float = 0.0
    """How far above its pitch it starts, as a fraction of that pitch. It soon slides down."""


Instrument = tuple[InstrumentLayer, ...]

# General MIDI's 128 programs come in 16 families of eight, in this order.
_FAMILIES: dict[str, Instrument] = {
    "piano": (InstrumentLayer("soft", 0.7, 0.7), InstrumentLayer("hammer", 0.6, 0.18)),
    "bells": (
        InstrumentLayer("sine", 1, 0.3, release=0.12),
        InstrumentLayer("sine", 0.45, 0.07, ratio=4),
    ),
    "organ": (InstrumentLayer("organ", 0.7, sustain=1, release=0.01),),
    "guitar": (InstrumentLayer("pluck", 0.9, 0.3), InstrumentLayer("saw", 0.25, 0.04)),
    "bass": (InstrumentLayer("triangle", 1.1, 0.6, 0.3), InstrumentLayer("saw", 0.4, 0.09)),
    "strings": (InstrumentLayer("saw", 0.65, sustain=1, attack=0.05, release=0.04),),
    "ensemble": (
        InstrumentLayer("saw", 0.45, sustain=1, attack=0.1, release=0.08, ratio=0.998),
        InstrumentLayer("saw", 0.35, sustain=1, attack=0.1, release=0.08, ratio=1.003),
    ),
    "brass": (InstrumentLayer("brass", 0.9, 0.15, 0.75, attack=0.03),),
    "reed": (InstrumentLayer("reed", 0.75, 0.2, 0.85, attack=0.02),),
    "pipe": (
        InstrumentLayer("soft", 0.85, sustain=1, attack=0.04),
        InstrumentLayer("noise", 0.08, 0.05, 0.15),
    ),
    "lead": (InstrumentLayer("square", 0.65, sustain=1, release=0.01),),
    "pad": (
        InstrumentLayer("voice", 0.45, sustain=1, attack=0.25, release=0.15),
        InstrumentLayer("triangle", 0.3, sustain=1, attack=0.3, release=0.15, ratio=1.004),
    ),
    "shimmer": (
        InstrumentLayer("triangle", 0.7, 0.6, 0.3, attack=0.02, release=0.15),
        InstrumentLayer("sine", 0.4, 0.4, release=0.15, ratio=3.01),
    ),
    "ethnic": (InstrumentLayer("brass", 0.7, 0.12), InstrumentLayer("pluck", 0.5, 0.25)),
    "percussive": (
        InstrumentLayer("sine", 1.1, 0.09, release=0.09),
        InstrumentLayer("sine", 0.5, 0.04, ratio=2.76),
    ),
    "effects": (InstrumentLayer("noise", 0.5, 0.3, 0.2, attack=0.02, release=0.08),),
}

# The programs, counted from 0, that sound nothing like the rest of their family.
_EXCEPTIONS: dict[tuple[int, ...], Instrument] = {
    (4, 5): (InstrumentLayer("sine", 0.9, 0.7), InstrumentLayer("organ", 0.3, 0.1)),
    (6, 7): (InstrumentLayer("saw", 0.8, 0.25),),
    (21, 22, 23, 109, 111): _FAMILIES["reed"],
    (29, 30): (
        InstrumentLayer("square", 0.45, 1, 0.5),
        InstrumentLayer("saw", 0.4, 1, 0.5, ratio=1.003),
    ),
    (45,): (InstrumentLayer("pluck", 1, 0.07),),
    (46,): (InstrumentLayer("soft", 1, 0.35, release=0.15),),
    (47,): (
        InstrumentLayer("soft", 1.2, 0.25, release=0.2, drop=0.1),
        InstrumentLayer("noise", 0.3, 0.03),
    ),
    (52, 53, 54): (InstrumentLayer("voice", 0.7, sustain=1, attack=0.08, release=0.07),),
    (81, 84, 87): (InstrumentLayer("saw", 0.65, sustain=1, release=0.01),),
    (110,): _FAMILIES["strings"],
    (119,): (InstrumentLayer("hiss", 0.4, sustain=1, attack=1.0),),
    (127,): (InstrumentLayer("noise", 1.2, 0.08, release=0.08),),
}

PROGRAMS = [family for family in _FAMILIES.values() for _ in range(8)]
for _programs, _instrument in _EXCEPTIONS.items():
    for _program in _programs:
        PROGRAMS[_program] = _instrument


def _drumhead(hertz: float, half_life: float) -> Instrument:
    return (
        InstrumentLayer("sine", 1.3, half_life, ratio=hertz, drop=0.5),
        InstrumentLayer("noise", 0.25, 0.01),
    )


def _metal(hertz: float, half_life: float) -> Instrument:
    return (
        InstrumentLayer("square", 0.3, half_life, ratio=hertz),
        InstrumentLayer("sine", 0.3, half_life, ratio=hertz * 1.48),
    )


def _wood(hertz: float) -> Instrument:
    return (
        InstrumentLayer("triangle", 0.9, 0.012, ratio=hertz),
        InstrumentLayer("noise", 0.3, 0.005),
    )


# By General MIDI's key numbers: bass drum, snare, clap, hi-hats, cymbals, shakers and whistles.
_KIT: dict[tuple[int, ...], Instrument] = {
    (35, 36): (
        InstrumentLayer("sine", 2, 0.05, ratio=52, drop=1.8),
        InstrumentLayer("noise", 0.25, 0.005),
    ),
    (38, 40): (
        InstrumentLayer("noise", 1, 0.04),
        InstrumentLayer("sine", 0.8, 0.03, ratio=185, drop=0.3),
    ),
    (39,): (InstrumentLayer("noise", 1, 0.03, attack=0.012),),
    (42, 44): (InstrumentLayer("hiss", 0.45, 0.015),),
    (46,): (InstrumentLayer("hiss", 0.4, 0.09),),
    (49, 52, 55, 57): (InstrumentLayer("hiss", 0.5, 0.22), InstrumentLayer("noise", 0.3, 0.12)),
    (51, 53, 59): (
        InstrumentLayer("hiss", 0.22, 0.18),
        InstrumentLayer("square", 0.06, 0.12, ratio=3100),
    ),
    (54, 58, 69, 70, 73, 74, 82, 83): (InstrumentLayer("hiss", 0.35, 0.03, attack=0.012),),
    (71, 72): (InstrumentLayer("sine", 0.4, 0.08, ratio=2400),),
}
DRUM_KIT = {key: drum for keys, drum in _KIT.items() for key in keys}
DRUM_KIT |= {key: _drumhead(80 * 2 ** ((key - 41) / 8), 0.08) for key in (41, 43, 45, 47, 48, 50)}
DRUM_KIT |= {
    key: _drumhead(hertz, 0.04)
    for key, hertz in zip(
        (*range(60, 67), 78, 79), (400, 300, 330, 290, 210, 370, 270, 600, 350), strict=True
    )
}
DRUM_KIT |= {56: _metal(560, 0.04), 67: _metal(900, 0.05), 68: _metal(670, 0.05)}
DRUM_KIT |= {80: _metal(4200, 0.03), 81: _metal(4200, 0.2)}
DRUM_KIT |= {37: _wood(480), 75: _wood(2300), 76: _wood(950), 77: _wood(720)}
OTHER_DRUM = _wood(600)
