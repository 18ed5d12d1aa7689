"""Presses and releases the phone's keys on the handset, as the user holds and lets go of them."""

from collections.abc import Hashable

from emulator.handset.handset import Handset

# A touchpad's tap is over at once, and a game that looks at its key flags once a frame would
# miss it. No finger is that quick on a real key.
MIN_HOLD_MS = 40


class HeldKeys:
    """Holds each key of the phone down for as long as any source holds it.

    A source is a key of the computer, a gamepad's button or the mouse. Several may be bound to one
    key of the phone, as Enter and Space are to FIRE.
    """

    def __init__(self, handset: Handset) -> None:
        self._handset = handset
        self._sources: dict[Hashable, str] = {}
        """The key of the phone that each source is holding."""
        self._earliest_release: dict[str, float] = {}
        """For each key that is down on the phone, the phone time at which it may come up."""

    def holds(self, source: Hashable) -> bool:
        return source in self._sources

    def press(self, source: Hashable, name: str) -> None:
        """Let `source` hold the phone's key `name`. A key that the phone lacks is ignored."""
        if source in self._sources or name not in self._handset.device.profile.keypad.keys:
            return
        if name not in self._sources.values():
            if name in self._earliest_release:  # It is still down from a quick tap.
                self._handset.key_up(name)
            self._handset.key_down(name)
            self._earliest_release[name] = self._handset.now + MIN_HOLD_MS
        self._sources[source] = name

    def release(self, source: Hashable) -> None:
        """Let go of whatever `source` holds. After a quick tap, the key comes up later."""
        self._sources.pop(source, None)
        self.release_due()

    def release_all(self) -> None:
        self._sources.clear()
        self.release_due()

    def release_due(self) -> None:
        """Release the keys that no source holds, and that have been down for MIN_HOLD_MS."""
        for name, earliest in list(self._earliest_release.items()):
            if name not in self._sources.values() and self._handset.now >= earliest:
                del self._earliest_release[name]
                self._handset.key_up(name)
