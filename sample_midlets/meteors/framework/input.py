"""Keys and touches, passed from the event thread to the game's."""

from enum import Enum, auto
from typing import NamedTuple

from midp.lang import synchronized


class Key(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FIRE = auto()
    SELECT = auto()
    BACK = auto()


class Stroke(Enum):
    DOWN = auto()
    DRAG = auto()
    UP = auto()


class Touch(NamedTuple):
    """Where it is, in the world."""

    stroke: Stroke
    x: float
    y: float


Event = Key | Touch


class Input:
    """Only a press that began since `reset` counts, so none outlives the screen it was made on."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._held: dict[int, Key] = {}  # by key code, as the joystick and a digit share a Key
        self._touching = False

    @synchronized
    def reset(self) -> None:
        self._events, self._held, self._touching = [], {}, False

    @synchronized
    def press(self, code: int, key: Key) -> None:
        self._held[code] = key
        self._events.append(key)

    @synchronized
    def release(self, code: int) -> None:
        self._held.pop(code, None)

    @synchronized
    def touch(self, touch: Touch) -> None:
        if self._touching or touch.stroke is Stroke.DOWN:
            self._touching = touch.stroke is not Stroke.UP
            self._events.append(touch)

    @synchronized
    def take(self) -> tuple[list[Event], list[Key]]:
        """What happened since the last call, and the keys that are or were down in that time."""
        events, self._events = self._events, []
        return events, [*self._held.values(), *(each for each in events if isinstance(each, Key))]
