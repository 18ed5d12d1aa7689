"""Reads Nokia's over-the-air ringing tones (Smart Messaging).

A song is a list of patterns, each a list of instructions: notes, and changes of scale, style, tempo
or volume. The fields are packed as bits, with no regard for byte boundaries.
"""

from collections.abc import Iterator

from midp.media.errors import MediaException
from midp.media.formats.tone_sequence import MAX_TONES
from midp.runtime.sound import Clip, Tone

RINGING_TONE = "application/vnd.nokia.ringing-tone"

_PROGRAMMING, _UNICODE, _SOUND = 0x25, 0x22, 0x1D
_BASIC_SONG, _TEMPORARY_SONG = 1, 2
_NOTE, _SCALE, _STYLE, _TEMPO, _VOLUME = 1, 2, 3, 4, 5
_OPERAND_BITS = {_NOTE: 9, _SCALE: 2, _STYLE: 2, _TEMPO: 5, _VOLUME: 4}
_BEATS_A_MINUTE = (
    25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140,
    160, 180, 200, 225, 250, 285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900,
)  # fmt: skip
_LENGTH_FACTORS = (1, 3 / 2, 7 / 4, 2 / 3)
"""For a plain, dotted, double-dotted and triplet note."""
_SOUNDING_SHARES = (7 / 8, 1, 1 / 2, 7 / 8)
"""How much of its length a note sounds for: natural, continuous, staccato and a reserved style.

The format leaves these to the phone, so they are our choice.
"""
_ENDLESS = 15
"""The repeat count that means for ever. Such a pattern is written out for `_ENDLESS_US`."""
_ENDLESS_US = 600_000_000

_Instruction = tuple[int, int]
"""An instruction's kind and its operand."""


def read_ringing_tone(data: bytes, lenient: bool = True) -> Clip:
    """Parse a song. With `lenient`, one that is damaged or overstates a count gives what it has."""
    bits = _Bits(data)
    _skip_header(bits)
    tune = _Tune()
    for pattern, repeats in _patterns(bits, lenient):
        if repeats == _ENDLESS and any(kind == _NOTE for kind, _ in pattern):
            while tune.time < _ENDLESS_US and tune.steps + len(pattern) <= MAX_TONES:
                tune.play(pattern)
            break
        for _ in range(repeats + 1):
            tune.play(pattern)
        if tune.steps > MAX_TONES:
            raise MediaException(f"a ringing tone may hold {MAX_TONES} instructions at most")
    return Clip(RINGING_TONE, round(tune.time), tune.tones)


class _Bits:
    """Reads numbers of any width from bytes, most significant bit first."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.at = 0

    def take(self, count: int) -> int:
        start, self.at = self.at, self.at + count
        if self.at > 8 * len(self._data):
            raise MediaException("this ringing tone is cut short")
        covering = int.from_bytes(self._data[start // 8 : (self.at + 7) // 8])
        return covering >> -self.at % 8 & (1 << count) - 1


def _skip_header(bits: _Bits) -> None:
    bits.take(8)  # The number of commands.
    if bits.take(8) >> 1 != _PROGRAMMING:
        raise MediaException("this is not a Nokia ringing tone")
    command, letter_bits = bits.take(7), 8
    if command == _UNICODE:
        bits.take(1)
        command, letter_bits = bits.take(7), 16
    song = bits.take(3)
    if command != _SOUND or song not in (_BASIC_SONG, _TEMPORARY_SONG):
        raise MediaException("this ringing tone is neither a basic song nor a temporary one")
    if song == _BASIC_SONG:
        bits.take(bits.take(4) * letter_bits)


def _patterns(bits: _Bits, lenient: bool) -> Iterator[tuple[list[_Instruction], int]]:
    """Yield each pattern's instructions, and how many extra times it is played."""
    defined: dict[int, list[_Instruction]] = {}
    try:
        for _ in range(bits.take(8)):
            if bits.take(3):
                raise MediaException("a pattern of this ringing tone has no header")
            name, repeats, count = bits.take(2), bits.take(4), bits.take(8)
            if count:
                defined[name] = _instructions(bits, count, lenient)
            elif name not in defined:
                raise MediaException(f"the ringing tone plays pattern {name} before defining it")
            yield defined[name], repeats
    except MediaException:
        if not (lenient and defined):
            raise


def _instructions(bits: _Bits, count: int, lenient: bool) -> list[_Instruction]:
    found: list[_Instruction] = []
    for _ in range(count):
        start = bits.at
        try:
            found.append(_instruction(bits))
        except MediaException:
            if not (lenient and found):
                raise
            bits.at = start  # The next pattern may begin here.
            break
    return found


def _instruction(bits: _Bits) -> _Instruction:
    kind = bits.take(3)
    if kind not in _OPERAND_BITS:
        raise MediaException(f"this ringing tone has an instruction of the unknown kind {kind}")
    return kind, bits.take(_OPERAND_BITS[kind])


class _Tune:
    """Turns instructions into timed tones. `steps` counts the instructions, for the size limit."""

    def __init__(self) -> None:
        self.tones: list[Tone] = []
        self.time = 0.0
        self.steps = 0
        self._settings = {_SCALE: 1, _STYLE: 0, _TEMPO: 8, _VOLUME: 7}

    def play(self, pattern: list[_Instruction]) -> None:
        self.steps += len(pattern)
        for kind, operand in pattern:
            if kind == _NOTE:
                self._note(operand >> 5, operand >> 2 & 7, _LENGTH_FACTORS[operand & 3])
            else:
                self._settings[kind] = operand

    def _note(self, value: int, halvings: int, factor: float) -> None:
        settings = self._settings
        length = 240e6 / _BEATS_A_MINUTE[settings[_TEMPO]] / 2**halvings * factor
        if 1 <= value <= 12:
            sounding = round(length * _SOUNDING_SHARES[settings[_STYLE]])
            note = 59 + 12 * settings[_SCALE] + value
            self.tones.append(Tone(round(self.time), sounding, note, settings[_VOLUME] / 15))
        self.time += length
