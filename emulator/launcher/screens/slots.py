"""The screens of save states, each with its picture, its date and the time played."""

from collections.abc import Callable, Sequence
from functools import partial

from emulator.launcher.listing import Start
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.screens import pictures
from emulator.launcher.screens.row_list import FixedList
from emulator.launcher.screens.row_view import ListRow
from emulator.launcher.screens.wording import time_played, when
from emulator.saves.notes import StatePreview
from emulator.saves.places import Places
from emulator.saves.states import SLOTS, States

SavedStates = dict[Start, StatePreview]

_PLACES: dict[Start, str] = {"place": "Last place", "earlier": "Earlier run"}


def saved_states(states: States, places: Places | None = None) -> SavedStates:
    """The slots that hold a state, and then the places that Continue does not offer."""
    found: dict[Start, StatePreview | None] = {slot: states.preview(slot) for slot in SLOTS}
    if places is not None:
        found["place"] = None if places.can_continue() else places.preview("place")
        found["earlier"] = places.preview("earlier")
    return {start: preview for start, preview in found.items() if preview is not None}


class LoadList(FixedList):
    """Offers the states that there are. The highlight starts on the newest."""

    tall = True

    def __init__(
        self, menu: MenuMidlet, saved: SavedStates, load: Callable[[Start], object]
    ) -> None:
        newest = max(saved, key=lambda start: saved[start].note.date)
        super().__init__(menu, "Load state", _rows(list(saved), saved, load), highlighted=newest)


class SaveList(FixedList):
    """Offers every slot. The highlight starts on the first empty one, or else on `slot`."""

    tall = True

    def __init__(
        self, menu: MenuMidlet, saved: SavedStates, save: Callable[[Start], object], slot: int
    ) -> None:
        empty = next((each for each in SLOTS if each not in saved), slot)
        super().__init__(menu, "Save state", _rows(SLOTS, saved, save), highlighted=empty)


def _rows(
    starts: Sequence[Start], saved: SavedStates, choose: Callable[[Start], object]
) -> list[ListRow]:
    return [_row(start, saved.get(start), partial(choose, start)) for start in starts]


def _row(start: Start, preview: StatePreview | None, run: Callable[[], object]) -> ListRow:
    name = _PLACES.get(start, f"Slot {start}")
    picture = pictures.thumbnail(
        lambda: preview.note.png if preview else None, str(start) * isinstance(start, int)
    )
    if preview is None:
        return ListRow(name, run, "Empty", picture, dim=True, key=start)
    date = when(preview.note.date) if preview.note.date else "no date"
    return ListRow(name, run, date[0].upper() + date[1:], picture, time_played(preview), key=start)
