"""The events that are a handset's only inputs, and the `--keys` notation for them."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from emulator.errors import BadInput
from midp.runtime.profile import KeyName, Profile

DEFAULT_HOLD_MS = 50

Kind = Literal["key", "pointer", "text", "pause", "resume", "reply"]


@dataclass(frozen=True)
class Input:
    """docs/replay.md lists the values of each kind."""

    kind: Kind
    values: tuple[Any, ...] = ()


def key_name(given: str | int, profile: Profile) -> KeyName:
    name = str(given).upper()
    name = {"*": "STAR", "#": "POUND"}.get(name, name)
    if name not in profile.keypad.keys:
        raise BadInput(
            f"the {profile.name} has no key {given!r}; it has {' '.join(profile.keypad.keys)}"
        )
    return name


def parse_keys(script: str, profile: Profile) -> list[tuple[int, Input]]:
    """Read a script such as "500:FIRE 900:RIGHT+300" into inputs and their times."""
    timed = []
    for word in script.replace(",", " ").split():
        match = re.fullmatch(r"([0-9]{1,12}):([^+:]+)(?:\+([0-9]{1,12}))?", word)
        if not match:
            raise BadInput(f"{word!r} in --keys must be MS:KEY or MS:KEY+HOLD, as in 500:FIRE")
        at, name = int(match[1]), key_name(match[2], profile)
        timed.append((at, Input("key", (name, True))))
        timed.append((at + int(match[3] or DEFAULT_HOLD_MS), Input("key", (name, False))))
    return timed
