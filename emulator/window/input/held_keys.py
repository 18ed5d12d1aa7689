"""Which of the phone's keys the user is holding down."""

from collections.abc import Hashable

from emulator.handset.handset import Handset

# A touchpad's tap is over at once, and a game that looks at its key flags once a frame would
# miss it. No finger is that quick on a real key.
MIN_HOLD_MS = 40


class HeldKeys:
    """Holds a phone's key down for as long as any source (a PC key, the mouse) holds it."""

    def __init__(self, handset: Handset) -> None:
        self._handset = handset
        self._sources: dict[Hashable, str] = {}
        self._earliest_release: dict[str, float] = {}

    def holds(self, source: Hashable) -> bool:
        return source in self._sources

    def press(self, source: Hashable, name: str) -> None:
        if source in self._sources or name not in self._handset.device.profile.keypad.keys:
            return
        if name not in self._sources.values():
            if name in self._earliest_release:
                self._handset.key_up(name)
            self._handset.key_down(name)
            self._earliest_release[name] = self._handset.now + MIN_HOLD_MS
        self._sources[source] = name

    def release(self, source: Hashable) -> None:
        self._sources.pop(source, None)
        self.release_due()

    def release_all(self) -> None:
        self._sources.clear()
        self.release_due()

    def release_due(self) -> None:
        """Let go of the keys that no source holds and that have been down long enough."""
        for name, earliest in list(self._earliest_release.items()):
            if name not in self._sources.values() and self._handset.now >= earliest:
                del self._earliest_release[name]
                self._handset.key_up(name)
