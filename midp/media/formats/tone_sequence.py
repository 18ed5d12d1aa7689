"""Reads tone sequences, whose format `ToneControl` describes."""

from midp.base.arrays import signed_bytes
from midp.media.control.tone import ToneControl
from midp.media.errors import MediaException
from midp.runtime.sound import Clip, Tone

TONE_SEQUENCE = "audio/x-tone-seq"
MAX_TONES = 50_000
"""The limit once every block and repeat is expanded, since a few bytes can stand for billions."""

_Step = tuple[int, int]
"""A note and its length, or `SET_VOLUME` and a level."""


def read_tone_sequence(data: bytes) -> Clip:
    reader = _Reader(data)
    if not reader.accept(ToneControl.VERSION):
        raise MediaException("a tone sequence must begin with VERSION, 1")
    reader.value("the version", 1, 1)
    tempo = reader.value("the tempo", 5) * 4 if reader.accept(ToneControl.TEMPO) else 120
    resolution = reader.value("the resolution", 1) if reader.accept(ToneControl.RESOLUTION) else 64
    while reader.accept(ToneControl.BLOCK_START):
        reader.define_block()

    def micros(units: int) -> int:
        return units * 240_000_000 // (resolution * tempo)

    tones, units, level = [], 0, 1.0
    for note, amount in reader.steps(in_block=False):
        if note == ToneControl.SET_VOLUME:
            level = amount / 100
            continue
        if note != ToneControl.SILENCE:
            tones.append(Tone(micros(units), micros(amount), note, level))
        units += amount
    return Clip(TONE_SEQUENCE, micros(units), tones)


class _Reader:
    """A recursive-descent parser, which expands blocks and repeats into a flat list of steps."""

    def __init__(self, data: bytes) -> None:
        if len(data) > 4 * MAX_TONES:
            raise _too_long()
        self._values = signed_bytes(data)
        self._at = 0
        self._blocks: dict[int, list[_Step]] = {}

    def accept(self, tag: int) -> bool:
        """Skip the next byte if it is `tag`, and return whether it was."""
        found = self._values[self._at : self._at + 1] == [tag]
        self._at += found
        return found

    def value(self, what: str, low: int, high: int = 127) -> int:
        """Read a byte that must be from `low` to `high`. `what` names it in the error."""
        if self._at == len(self._values):
            raise MediaException(f"the tone sequence ends where {what} should be")
        value = self._values[self._at]
        if not low <= value <= high:
            raise MediaException(
                f"byte {self._at} of the tone sequence is {value},"
                f" but {what} is from {low} to {high}"
            )
        self._at += 1
        return value

    def define_block(self) -> None:
        number = self.value("a block's number", 0)
        self._blocks[number] = self.steps(in_block=True)
        self.value("the number of the block that ends", number, number)

    def steps(self, in_block: bool) -> list[_Step]:
        """Read events up to the end of the block, or of the sequence."""
        steps = self._event()
        while not (
            self.accept(ToneControl.BLOCK_END) if in_block else self._at == len(self._values)
        ):
            steps += self._event()
            if len(steps) > MAX_TONES:
                raise _too_long()
        return steps

    def _event(self) -> list[_Step]:
        if self.accept(ToneControl.PLAY_BLOCK):
            number = self.value("a block's number", 0)
            if number not in self._blocks:
                raise MediaException(f"the tone sequence plays block {number} before defining it")
            return list(self._blocks[number])
        if self.accept(ToneControl.SET_VOLUME):
            return [(ToneControl.SET_VOLUME, self.value("a volume", 0, 100))]
        times = self.value("a repeat count", 2) if self.accept(ToneControl.REPEAT) else 1
        return [(self.value("a note", ToneControl.SILENCE), self.value("a duration", 1))] * times


def _too_long() -> MediaException:
    return MediaException(f"a tone sequence may hold {MAX_TONES} tones at most")
