"""Saves the screenshots and GIFs that the user asks for by hotkey."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from emulator.capture.video import Video
from emulator.errors import BadInput
from emulator.handset.handset import Handset
from emulator.host.output_files import create_numbered_file, explain_save_errors
from emulator.window.skin.phone_picture import save_phone_picture


class Captures:
    """Saves captures in `folder`, each under the first free number, and tells `report`."""

    def __init__(self, handset: Handset, folder: Path, report: Callable[[str], None]) -> None:
        self.video: Video | None = None
        self.on_file: Callable[[Path], None] = lambda path: None
        """Called with each file before it is written, so that `--watch` can ignore it."""
        self._handset = handset
        self._folder = folder
        self._report = report

    def flush_video(self) -> None:
        """Write a GIF's latest frames. If the disk is full, the GIF stops and the game goes on."""
        if self.video is None:
            return
        try:
            self.video.flush()
        except BadInput as error:
            with suppress(BadInput):
                self.stop_video()
            self._report(str(error))

    def screenshot(self) -> None:
        """Save the LCD at its true size."""
        self._save(self._handset.screenshot)

    def phone_screenshot(self, scale: int) -> None:
        """Save the LCD with the phone's body around it."""
        self._save(lambda path: save_phone_picture(self._handset, path, scale))

    def toggle_video(self) -> None:
        if self.video is None:
            self.video = Video(self._handset, self._new_file(".gif"))
        else:
            self.stop_video()

    def stop_video(self) -> None:
        video, self.video = self.video, None
        if video is not None:
            video.close()
            self._report(f"Saved {video.path}")

    def _new_file(self, suffix: str) -> Path:
        path = create_numbered_file(self._folder, self._handset.title, suffix)
        self.on_file(path)
        return path

    def _save(self, write: Callable[[Path], None]) -> None:
        path = self._new_file(".png")
        with explain_save_errors(path):
            write(path)
        self._report(f"Saved {path}")
