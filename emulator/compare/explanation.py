"""Puts a difference between two programs into words."""

import base64
import itertools
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from emulator.compare.drawing import who_drew
from emulator.compare.events import Aspect, Happening
from emulator.compare.picture import changed_pixels, extent, image_of
from emulator.compare.plan import Plan
from emulator.compare.run import PATIENCE_SECONDS, ProgramRun
from midp.raster.bitmap import Bitmap

_SHOWN_CHARACTERS = 120
_SHOWN_BYTES = 16
_SHOWN_PRESSES = 8
_HEADLINES: dict[Aspect, str] = {
    "exception": "the uncaught exceptions differ",
    "end": "the programs do not end alike",
    "screen": "the screens differ",
    "output": "the output differs",
    "stores": "the record stores differ",
}
_AT_ANOTHER_TIME: dict[Aspect, str] = {
    "exception": "the same exception",
    "end": "the same end",
    "screen": "the same picture",
    "output": "the same output",
    "stores": "the same save",
}


@dataclass
class Mismatch:
    """The first events of one aspect that do not match. A program may have had no such event."""

    aspect: Aspect
    time: int
    events: list[Happening | None]
    before: Happening
    """The last event of this aspect in which the programs agreed."""

    @property
    def current(self) -> list[Happening]:
        """Each program's latest event at `time`."""
        return [each if each and each.time == self.time else self.before for each in self.events]


def seconds(millis: int) -> str:
    return f"{millis / 1000:.3f}".rstrip("0").rstrip(".") + " s"


def explain(mismatch: Mismatch) -> Iterator[str]:
    """A headline for a mismatch, and then indented lines about each program."""
    aspect, (a, b) = mismatch.aspect, mismatch.events
    if a and b and a.key == b.key:
        yield (
            f"At {seconds(mismatch.time)}, {_AT_ANOTHER_TIME[aspect]} comes at a different time:"
            f" at {seconds(a.time)} in A, and at {seconds(b.time)} in B."
        )
    else:
        yield f"At {seconds(mismatch.time)}, {_HEADLINES[aspect]}."
    current = mismatch.current
    for side, event, other in zip("AB", current, reversed(current), strict=True):
        happened = event is not mismatch.before
        if aspect == "screen":
            words = "" if happened else "still shows the picture from before"
        elif aspect == "stores":
            words = _store_against(event.key, other.key)
        elif aspect == "output":
            words = f"prints {_quoted(event.text, other.text)}" if happened else "prints nothing"
        elif aspect == "exception":
            words = f"throws {event.text[: 2 * _SHOWN_CHARACTERS]}" if happened else "throws none"
        else:
            words = event.text if happened else "exits" if other.key == "stuck" else "goes on"
        if words:
            yield f"  {side} {words}"
        if happened and event.place:
            yield f"    in {event.place}"
        if happened and event.key == "hangs":
            yield f"    It took over {PATIENCE_SECONDS:g} real seconds for a second of phone time."


def explain_screens(runs: list[ProgramRun], time: int, shown: list[Happening]) -> Iterator[str]:
    """Lines on the text of the two screens, and on the pixels that differ and who drew them."""
    screens: list[Bitmap] = [each.screen for each in shown if each.screen]
    texts = [" | ".join(screen.visible_text()) or "(none)" for screen in screens]
    if texts[0] == texts[1]:
        yield f"Text on both screens: {texts[0]}"
    else:
        yield "Text on the screens:"
        yield from (f"  {side} {text}" for side, text in zip("AB", texts, strict=True))
    changed = changed_pixels(*map(image_of, screens))
    if (first := changed.tobytes().find(255)) < 0:
        return
    y, x = divmod(first, changed.width)
    yield f"The screens differ in {extent(changed)}. The first is ({x}, {y}), last drawn by:"
    for side, run, event, screen in zip("AB", runs, shown, screens, strict=True):
        author = "not sought" if run.hung else who_drew(run, time, (x, y), event.origin)
        yield f"  {side} #{screen.pixel(x, y):06X}  {author}"


def last_presses(plan: Plan, time: int) -> str:
    """The last keys and touches that went down by `time`, much as `--keys` writes them."""
    presses: deque[str] = deque(maxlen=_SHOWN_PRESSES)
    for at, event in itertools.takewhile(lambda timed: timed[0] <= time, plan.inputs()):
        match event.kind, event.values:
            case "key", (name, True):
                presses.append(f"{at}:{name}")
            case "pointer", ("down", x, y):
                presses.append(f"{at}:({x},{y})")
    return " ".join(presses)


def _shared_length(a: Sequence[object], b: Sequence[object]) -> int:
    """How many items at the start of two sequences are the same."""
    pairs = enumerate(zip(a, b, strict=False))
    return next((at for at, (x, y) in pairs if x != y), min(len(a), len(b)))


def _quoted(line: str, other: str) -> str:
    """A printed line in quotes. Of a long one, the part where it leaves `other`."""
    same = _shared_length(line, other)
    start = 0 if len(line) <= _SHOWN_CHARACTERS else max(0, same - _SHOWN_CHARACTERS // 2)
    part = line[start : start + _SHOWN_CHARACTERS]
    if part.endswith("\n"):
        return f"{'...' * bool(start)}{part[:-1]!r}"
    return f"{'...' * bool(start)}{part!r}..."


def _store_against(stores: Any, others: Any) -> str:
    """What one program's stores have at the first place where they differ from the other's."""
    name = min(each for each in {*stores, *others} if stores.get(each) != others.get(each))
    if name not in stores:
        return f"has no store {name!r}"
    store, other = stores[name], others.get(name)
    records = store["records"]
    if other is None:
        return f"has the store {name!r}, with {len(records)} record{'s' * (len(records) != 1)}"
    ids = {*records, *other["records"]}
    if differing := [each for each in ids if records.get(each) != other["records"].get(each)]:
        number = min(differing, key=int)
        if number not in records:
            return f"has no record {number} in {name!r}"
        data, theirs = (
            base64.b64decode(each["records"].get(number, "")) for each in (store, other)
        )
        start = _shared_length(data, theirs) // _SHOWN_BYTES * _SHOWN_BYTES
        shown = data[start : start + _SHOWN_BYTES].hex(" ") or "nothing"
        return f"has record {number} in {name!r}, of length {len(data)}. From byte {start}: {shown}"
    field = next(each for each in store if store[each] != other[each])
    return f"has the store {name!r}, with {field} = {store[field]}"
