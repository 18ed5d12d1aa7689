"""`Comparison`: the result of running two programs on the same input."""

import os
from pathlib import Path

from PIL import Image

from emulator.errors import BadInput
from emulator.host.output_files import create_numbered_file, explain_save_errors
from midp.base.terminal import printable


class Comparison:
    """What `compare` found. Only that function makes one.

    It does so from the report's `lines`, the count of `frames`, and for a difference its `time`
    and `picture`.
    """

    def __init__(
        self,
        lines: list[str],
        frames: int,
        time: int | None = None,
        picture: Image.Image | None = None,
    ) -> None:
        self._lines, self._frames, self._time, self._picture = lines, frames, time, picture

    @property
    def same(self) -> bool:
        """Whether no difference was found."""
        return self._time is None

    @property
    def frames(self) -> int:
        """How many frames matched. One that repeats the picture before it is not counted."""
        return self._frames

    @property
    def time(self) -> int | None:
        """The phone time of the first difference in milliseconds, or None."""
        return self._time

    def report(self) -> str:
        """The result as plain text, which is safe to print to a terminal."""
        return "\n".join(map(printable, self._lines))

    def save_picture(self, folder: str | os.PathLike[str] = ".") -> Path:
        """Save both screens and their difference side by side, and return the PNG's path.

        It is a new file in `folder`, such as `compare-001.png`, so nothing is overwritten.

        Raises:
            BadInput: If the programs were the same, or the file cannot be written.
        """
        if self._picture is None:
            raise BadInput("there is no picture of a difference: the programs were the same")
        path = create_numbered_file(Path(folder), "compare", ".png")
        with explain_save_errors(path):
            self._picture.save(path)
        return path
