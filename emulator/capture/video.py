"""Films the LCD on the phone's clock."""

from pathlib import Path

from emulator.handset.handset import Handset
from emulator.host.output_files import explain_save_errors

# A GIF counts in hundredths of a second, and browsers stretch a delay of one to ten.
_TICK_MS = 10
_SHORTEST_MS = 20


class Video:
    """Its `advance` stands in for the handset's. The LCD now is dated `lead` ms back."""

    def __init__(self, handset: Handset, path: Path, lead: int = 0) -> None:
        from emulator.capture.gif import GifWriter  # Pillow is slow to import.

        self.path = path
        self._handset = handset
        # Its own count, because loading a state sets the phone's clock back.
        self._elapsed = lead
        self._since = 0
        self._frames = handset.frames
        self._picture = handset.lcd.rgb_bytes()
        with explain_save_errors(path):
            self._file = path.open("wb")
            self._gif = GifWriter(self._file, (handset.lcd.width, handset.lcd.height))

    def advance(self, millis: int) -> None:
        while millis > 0:
            step = min(millis, _TICK_MS - self._elapsed % _TICK_MS)
            millis -= step
            self._elapsed += step
            self._handset.advance(step)
            if self._elapsed % _TICK_MS == 0 and self._elapsed - self._since >= _SHORTEST_MS:
                self._look()

    def close(self) -> None:
        with explain_save_errors(self.path), self._file:
            self._look()
            self._gif.add(self._picture, self._shown_for())
            self._gif.finish()

    def _look(self) -> None:
        if self._frames != self._handset.frames:
            self._frames, picture = self._handset.frames, self._handset.lcd.rgb_bytes()
            if picture != self._picture:
                with explain_save_errors(self.path):
                    self._gif.add(self._picture, self._shown_for())
                self._picture, self._since = picture, self._elapsed

    def _shown_for(self) -> int:
        return max(_SHORTEST_MS, (self._elapsed - self._since) // _TICK_MS * _TICK_MS)
