"""Decides what both programs are given: the device, the input and the length of the run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import cast, get_args

from emulator.compare.random_play import random_inputs
from emulator.devices import DEFAULT_DEVICE, Device, load_device
from emulator.errors import BadInput
from emulator.handset.handset import File
from emulator.inputs import Input, Kind, key_name, parse_keys
from emulator.replay.device import device_of
from emulator.replay.recording import CARD, END, MAX_HOURS, SHARED, Entry, Recording
from midp.runtime.fonts import SIZES
from midp.runtime.rules import Rule
from midp.runtime.timing import Timing

_RANDOM_MS = 60_000
_NO_INPUT_MS = 10_000
_AFTER_LAST_KEY_MS = 1_000
_MAX_MS = MAX_HOURS * 3_600_000
_INPUT_KINDS = set(get_args(Kind)) - {"lift"}  # The `instant` pace has no limit to lift.


@dataclass(frozen=True)
class Plan:
    """Everything that decides a run, apart from the program. Times are in milliseconds."""

    device: Device
    length: int
    inputs: Callable[[], Iterator[tuple[int, Input]]]
    """A function that gives the inputs from the start, in order of time."""
    recording: Recording | None = None
    """For a replay, a recording that has the same inputs, and gives them to the phone itself."""
    restarts: bool = False
    """Whether a program that has ended is started again."""


def make_plan(
    keys: str | None,
    replay: File | None,
    seed: int | None,
    seconds: float | None,
    device: File | None,
) -> Plan:
    """Check the arguments of `compare`, and fill in their defaults."""
    if [keys, replay, seed].count(None) < 2:
        raise BadInput("give only one of --keys, --replay and --random")
    if seconds is not None and not 1 <= seconds * 1000 <= _MAX_MS:
        raise BadInput(f"--seconds must be from 0.001 to {_MAX_MS // 1000}, not {seconds:g}")
    length = None if seconds is None else round(seconds * 1000)
    if replay is not None:
        return _replay_plan(Recording.read(replay), length, device)
    model = load_device(DEFAULT_DEVICE if device is None else device)
    if seed is not None:
        inputs = partial(random_inputs, seed, model.profile)
        return Plan(model, length or _RANDOM_MS, inputs, restarts=True)
    script = sorted(parse_keys(keys or "", model.profile), key=lambda timed: timed[0])
    length = length or (script[-1][0] + _AFTER_LAST_KEY_MS if script else _NO_INPUT_MS)
    if length > _MAX_MS:
        raise BadInput(f"--keys goes on for more than {MAX_HOURS} hours")
    return Plan(model, length, partial(iter, script))


def _replay_plan(recorded: Recording, length: int | None, device: File | None) -> Plan:
    """Keep a recording's inputs, date and stored data. Drop what ties it to one program or pace."""
    header = recorded.header
    model = device_of(recorded) if device is None else load_device(device)
    if device is None and header.profile is not None:
        model = replace(model, profile=header.profile)
    header = replace(
        header,
        device=model.id,
        profile=model.profile,
        device_fingerprint=model.fingerprint,
        apis=header.apis if device is None else model.profile.apis,
        timing=Timing(),
        fonts=SIZES,
        rules=tuple(Rule),
        pace="instant",
        strict=False,
    )
    length = length or recorded.duration
    if not length:
        raise BadInput(f"{recorded.source} ends as it starts: give --seconds")
    kept = {*_INPUT_KINDS, SHARED, CARD}
    entries = [each for each in recorded.entries if each.kind in kept and each.time < length]
    for _, kind, values in entries:
        if kind == "key":
            key_name(values[0], model.profile)
        elif kind == "pointer" and not model.profile.screen.pointer:
            raise BadInput(f"{recorded.source} uses a stylus, which the {model.profile.name} lacks")

    def inputs() -> Iterator[tuple[int, Input]]:
        given = (each for each in entries if each.kind in _INPUT_KINDS)
        return ((time, Input(cast(Kind, kind), values)) for time, kind, values in given)

    end = Entry(length, END, ("", "", {}))  # Empty hashes match any frames.
    return Plan(model, length, inputs, Recording.of(header, [*entries, end], recorded.source))
