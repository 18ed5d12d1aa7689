"""Makes animation controllers, tracks and keyframe sequences from their data (section 11)."""

from collections.abc import Callable

from midp.base.errors import IOException
from midp.m3g._file.inherited import Object3DFields
from midp.m3g._file.table import ObjectReader
from midp.m3g.animation_controller import AnimationController
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.keyframe_sequence import KeyframeSequence

_RAW = 0
_QUANTIZED = {1: ("B", 0xFF), 2: ("H", 0xFFFF)}
"""By encoding, the `struct` code of a value, and the value that stands for a whole scale."""


def read_controller(data: ObjectReader) -> AnimationController:
    controller = Object3DFields(data).apply(AnimationController())
    controller.setSpeed(data.float32(), 0)
    controller.setWeight(data.float32())
    controller.setActiveInterval(data.int32(), data.int32())
    controller.setPosition(data.float32(), data.int32())
    return controller


def read_track(data: ObjectReader) -> AnimationTrack:
    inherited = Object3DFields(data)
    sequence, controller = data.required(KeyframeSequence), data.optional(AnimationController)
    track = AnimationTrack(sequence, data.int32())
    track.setController(controller)
    return inherited.apply(track)


def read_keyframes(data: ObjectReader) -> KeyframeSequence:
    inherited = Object3DFields(data)
    interpolation, repeat_mode, encoding = data.numbers("B", 3)
    duration, first, last = data.numbers("i", 3)
    components, count = data.count(), data.count()
    data.limits.numbers.take(count * components)
    sequence = KeyframeSequence(count, components, interpolation)
    sequence.setRepeatMode(repeat_mode)
    sequence.setDuration(duration)
    sequence.setValidRange(first, last)
    read_value = _value_reader(data, encoding, components)
    for index in range(count):
        sequence.setKeyframe(index, data.int32(), read_value())
    return inherited.apply(sequence)


def _value_reader(data: ObjectReader, encoding: int, components: int) -> Callable[[], list[float]]:
    """Read what comes before the keyframes, and return the function that reads each one's value."""
    if encoding == _RAW:
        return lambda: data.floats(components)
    if encoding not in _QUANTIZED:
        raise IOException(f"there is no encoding {encoding}")
    code, whole = _QUANTIZED[encoding]
    biases, scales = data.floats(components), data.floats(components)
    return lambda: [
        bias + scale * value / whole
        for bias, scale, value in zip(biases, scales, data.numbers(code, components), strict=True)
    ]
