"""Declares and checks the options of `midp run`, some of which bare `midp` shares."""

import math
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from emulator.backends.speaker import check_soundfont
from emulator.cli.settings import PATH_FIELDS, Defaults
from emulator.errors import BadInput
from emulator.host.output_files import GIF, PNG, RECORDING, check_output
from emulator.window.desktop import MAX_SCALE
from emulator.window.speed import check_speed
from midp.runtime.timing import Pace

F = TypeVar("F", bound=Callable[..., Any])

_FILE = click.Path(path_type=Path, dir_okay=False)
_FOLDER = click.Path(path_type=Path)
_SCALE = click.IntRange(1, MAX_SCALE)


@dataclass(frozen=True)
class Options:
    """The options of one run, checked against each other.

    None means that an option was not given. A window then looks it up in the settings.
    """

    target: str | None = None
    device: str | None = None
    scale: int | None = None
    fullscreen: bool | None = None
    data: Path | None = None
    speed: float | None = None
    pace: Pace | None = None
    strict: bool | None = None
    soundfont: Path | None = None
    captures: Path | None = None
    monitor: bool | None = None
    mute: bool | None = None
    allow_network: bool = False
    encoding: str | None = None
    headless: bool = False
    seconds: float | None = None
    keys: str = ""
    screenshot: Path | None = None
    phone_screenshot: Path | None = None
    video: Path | None = None
    record: Path | None = None
    replay: Path | None = None
    midlet: int | None = None
    watch: bool = False

    def __post_init__(self) -> None:
        if self.seconds is not None and math.isnan(self.seconds):
            raise BadInput("--seconds must be a number")
        if self.speed is not None:
            check_speed(self.speed)
        if self.soundfont is not None:
            check_soundfont(self.soundfont)
        if self.replay and (self.record or self.keys):
            raise BadInput("--replay takes its input from the recording: drop --record and --keys")
        for name in ("watch", "monitor", "fullscreen"):
            if self.headless and getattr(self, name):
                raise BadInput(f"--{name} needs a window: drop --headless")
        self._check_outputs()

    def _check_outputs(self) -> None:
        """Refuse an output file that would overwrite something else, before the run begins."""
        taken = {os.path.realpath(self.replay): "--replay"} if self.replay else {}
        for flag, path, kind in (
            ("--screenshot", self.screenshot, PNG),
            ("--phone-screenshot", self.phone_screenshot, PNG),
            ("--video", self.video, GIF),
            ("--record", self.record, RECORDING),
        ):
            if path is not None:
                if (other := taken.setdefault(os.path.realpath(path), flag)) != flag:
                    raise BadInput(f"{other} and {flag} both name {path}")
                check_output(path, kind)

    def with_defaults(self, defaults: Defaults) -> "Options":
        """A copy in which the settings file fills in the options that were not given."""
        found: dict[str, Any] = {
            name: Path(value) if name in PATH_FIELDS else value
            for name, value in asdict(defaults).items()
            if value is not None and getattr(self, name) is None
        }
        return replace(self, **found)


def _combine(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Make one decorator of several `click.option` decorators."""

    def apply(command: F) -> F:
        for option in reversed(options):
            option(command)
        return command

    return apply


shared_options = _combine(
    click.option(
        "--device",
        metavar="DEVICE",
        help="The phone; see `midp devices`. A window's default is auto, which suits each JAR.",
    ),
    click.option("--scale", type=_SCALE, metavar="N", help="Window pixels for each LCD pixel."),
    click.option("--fullscreen/--no-fullscreen", default=None, help="Fill the screen."),
    click.option("--data", type=_FOLDER, metavar="DIR", help="The folder for saved games."),
    click.option("--speed", type=float, metavar="X", help="Run X times as fast, without sound."),
    click.option(
        "--pace",
        type=click.Choice(get_args(Pace), case_sensitive=False),
        help="What code costs: the real phone's time, 1 µs a loop turn, or nothing.",
    ),
    click.option("--strict/--no-strict", default=None, help="Enforce the real phone's memory."),
    click.option("--mute/--no-mute", default=None, help="Start with the sound off."),
    click.option("--soundfont", type=_FILE, help="Play MIDI with this SoundFont."),
    click.option("--monitor/--no-monitor", default=None, help="Show frames, threads and memory."),
    click.option("--captures", type=_FOLDER, metavar="DIR", help="Where hotkeys save pictures."),
    click.option("--allow-network", is_flag=True, help="Let the MIDlet open connections."),
    click.option("--encoding", help="The phone's default text encoding, such as GBK."),
)

run_options = _combine(
    click.option("--midlet", type=click.IntRange(1), metavar="N", help="Start MIDlet-N."),
    click.option("--watch", is_flag=True, help="Restart whenever the MIDlet's files are saved."),
    click.option("--headless", is_flag=True, help="No window, and as fast as the computer allows."),
    click.option(
        "--seconds", type=click.FloatRange(0, 1e9), metavar="S", help="Stop at this phone time."
    ),
    click.option("--keys", default="", help='Keys by phone time, as in "500:FIRE 900:RIGHT+300".'),
    click.option("--screenshot", type=_FILE, help="Save the last frame as a PNG."),
    click.option("--phone-screenshot", type=_FILE, help="The same, with the phone around it."),
    click.option("--video", type=_FILE, help="Save the run as an animated GIF."),
    click.option("--record", type=_FILE, help="Record the run to this file."),
    click.option("--replay", type=_FILE, help="Play this recording, leaving saved games alone."),
)
