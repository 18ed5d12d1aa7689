"""The synthesiser's controls: MIDI messages in, and for each short block, what must sound."""

import math
import struct
from dataclasses import dataclass, field

from emulator.backends.speaker import midi_events as midi
from emulator.backends.speaker.instruments import DRUM_KIT, OTHER_DRUM, PROGRAMS, InstrumentLayer
from emulator.backends.speaker.pcm import RATE
from emulator.backends.speaker.wavetables import NOISES, TABLE_BITS, table_for

BLOCK_FRAMES = 256
MAX_NOTES = 40
"""As on the K700."""

_BLOCK_SECONDS = BLOCK_FRAMES / RATE
_CYCLE = 2**32
_INAUDIBLE = 0.002
_CHOKES = {42: 46, 44: 46}
"""Closing the hi-hat ends its open sound."""

ROW = struct.Struct("=3I4f")
"""Table, phase and step; the strength at the block's start and its end; left and right shares."""


@dataclass
class _Channel:
    program: int = 0
    bend: float = 0.0
    bend_range: int = 2
    controls: dict[int, int] = field(default_factory=dict)
    loudness: float = (100 / 127) ** 2
    sides: tuple[float, float] = (0.5**0.5, 0.5**0.5)

    def control(self, number: int, value: int) -> None:
        controls = self.controls
        controls[number] = value
        parameter = controls.get(midi.RPN_HIGH), controls.get(midi.RPN_LOW)
        if number == midi.RESET_CONTROLS:
            self.bend = 0.0
            controls |= {midi.EXPRESSION: 127, midi.PEDAL: 0, midi.RPN_LOW: 127}
        elif number in (midi.NRPN_LOW, midi.NRPN_HIGH):
            controls[midi.RPN_LOW] = 127
        elif number == midi.PAN:
            self.sides = math.cos(value / 256 * math.pi), math.sin(value / 256 * math.pi)
        elif number == midi.DATA_ENTRY and parameter == (0, 0):
            self.bend_range = min(value, 24)
        volume, expression = controls.get(midi.VOLUME, 100), controls.get(midi.EXPRESSION, 127)
        self.loudness = (volume * expression / 127**2) ** 2

    @property
    def pedal(self) -> bool:
        return self.controls.get(midi.PEDAL, 0) >= 64


class _Oscillator:
    def __init__(self, layer: InstrumentLayer, hertz: float) -> None:
        self.noisy = layer.wave in NOISES
        hertz = RATE / 2**TABLE_BITS if self.noisy else hertz * layer.ratio
        self.table = table_for(layer.wave, hertz)
        self.step = hertz / RATE * _CYCLE
        self.level = layer.level if hertz < RATE / 2 else 0.0
        self.rise = _BLOCK_SECONDS / max(layer.attack, _BLOCK_SECONDS)
        self.decay = 0.5 ** (_BLOCK_SECONDS / layer.half_life)
        self.release = 0.5 ** (_BLOCK_SECONDS / layer.release)
        self.sustain, self.drop = layer.sustain, layer.drop
        self.phase = 0
        self.envelope = self.strength = 0.0


class _Note:
    def __init__(self, channel: _Channel, number: int, key: int, velocity: int) -> None:
        self.channel, self.number, self.key = channel, number, key
        self.drum = number == midi.DRUMS
        layers = DRUM_KIT.get(key, OTHER_DRUM) if self.drum else PROGRAMS[channel.program]
        hertz = 1.0 if self.drum else 440 * 2 ** ((key - 69) / 12)
        self.oscillators = [_Oscillator(layer, hertz) for layer in layers]
        self.force = (velocity / 127) ** 1.5
        self.key_down = True
        self.released = self.cut = False
        self._follow_channel()

    def _follow_channel(self) -> None:
        channel = self.channel
        self.loudness, self.sides = self.force * channel.loudness, channel.sides
        self.bend = 1.0 if self.drum else 2 ** (channel.bend * channel.bend_range / 12)

    def advance(self, rows: bytearray) -> bool:
        """Add this block's rows. False once the note has died away."""
        if not self.released:  # A tail keeps its settings when the loop's next pass resets them.
            self._follow_channel()
        alive = False
        for each in self.oscillators:
            if self.cut:
                each.envelope = 0.0
            elif each.rise and not (self.released and each.envelope):
                each.envelope = min(each.envelope + each.rise, 1.0)
                if each.envelope == 1.0:
                    each.rise = 0.0
            elif self.released:
                each.envelope *= each.release
            else:
                each.envelope = each.sustain + (each.envelope - each.sustain) * each.decay
            if each.envelope < _INAUDIBLE and not each.strength:
                continue
            alive = True
            strength = each.envelope * each.level * self.loudness * (each.envelope >= _INAUDIBLE)
            step = int(each.step * self.bend * (1 + each.drop)) % _CYCLE
            rows += ROW.pack(each.table, each.phase, step, each.strength, strength, *self.sides)
            # Noise jumps about its table, which would otherwise be heard to repeat.
            onward = (
                each.phase * 1664525 + 1013904223
                if each.noisy
                else each.phase + step * BLOCK_FRAMES
            )
            each.phase, each.strength, each.drop = onward % _CYCLE, strength, each.drop * 0.75
        return alive


class Voices:
    def __init__(self) -> None:
        self.notes: list[_Note] = []
        self._channels = [_Channel() for _ in range(16)]

    def hear(self, status: int, first: int, second: int) -> None:
        kind, number = status & 0xF0, status & 15
        channel = self._channels[number]
        if kind == midi.NOTE_ON and second:
            self._strike(number, first, second)
        elif kind in (midi.NOTE_ON, midi.NOTE_OFF):
            self._lift(number, first)
        elif kind == midi.PROGRAM:
            channel.program = first
        elif kind == midi.BEND:
            channel.bend = (second << 7 | first) / 8192 - 1
        elif kind == midi.CONTROL:
            channel.control(first, second)
            if first in (midi.ALL_NOTES_OFF, midi.ALL_SOUND_OFF):
                self._lift(number, None)
            elif first in (midi.PEDAL, midi.RESET_CONTROLS):
                self._lift(number, -1)

    def advance(self, rows: bytearray) -> None:
        self.notes = [note for note in self.notes if note.advance(rows)]

    def _strike(self, number: int, key: int, velocity: int) -> None:
        for note in self.notes:
            if note.number == number:
                if note.key == key:
                    note.released = True
                if note.drum and note.key == _CHOKES.get(key):
                    note.cut = True
        sounding = [note for note in self.notes if not note.cut]
        if len(sounding) >= MAX_NOTES:
            victim = next((note for note in sounding if note.released), sounding[0])
            victim.cut = True
            if not any(each.strength for each in victim.oscillators):
                self.notes.remove(victim)
        self.notes.append(_Note(self._channels[number], number, key, velocity))

    def _lift(self, number: int, key: int | None) -> None:
        """Let go of a key, or of all for None; then release what the pedal does not hold."""
        pedal = self._channels[number].pedal
        for note in self.notes:
            if note.number == number and not note.drum:
                if key in (None, note.key):
                    note.key_down = False
                if not (note.key_down or pedal):
                    note.released = True
