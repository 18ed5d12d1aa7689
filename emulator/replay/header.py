"""The first line of a recording: everything that decides a run's frames, besides its inputs."""

from dataclasses import dataclass
from typing import Any

from emulator.errors import BadInput
from emulator.host.file_formats import tagged_table
from emulator.host.toml_schema import from_table, to_table
from emulator.replay import version_1
from midp.base.api_packages import OPTIONAL
from midp.raster.text import families, font_file
from midp.runtime.fonts import Size
from midp.runtime.profile import Profile
from midp.runtime.rules import Rule
from midp.runtime.timing import Pace, Timing
from midp.runtime.zone import Zone

FORMAT = "pymidp recording"
VERSION = 2

STRING_HASH = hash("pymidp")
"""Differs between two processes if Python orders a set of strings differently in them."""


@dataclass(frozen=True)
class Header:
    """A recording's first line. docs/replay.md describes each field.

    `profile` is None only for a user's own device in a file of format 1, which kept just its hash.
    """

    device: str
    program: str
    midlet: int
    encoding: str
    network: bool
    start_millis: int
    zone: Zone
    timing: Timing
    fonts: tuple[Size, ...]
    apis: tuple[str, ...]
    stores: dict[str, Any]
    rules: tuple[str, ...] = ()
    profile: Profile | None = None
    device_fingerprint: str = ""
    string_hash: int | None = None
    pace: Pace = "simple"
    strict: bool = False

    def __post_init__(self) -> None:
        if not self.fonts:
            raise ValueError("fonts: the list is empty")

    def table(self) -> dict[str, Any]:
        """The header as a JSON value."""
        return {"format": FORMAT, "version": VERSION, **to_table(self)}


def parse_header(line: bytes, source: str) -> tuple[Header, int]:
    """Read a first line of any format. Returns it in today's, and the version that it had."""
    table = tagged_table(line, FORMAT, f"{source} is not a recording, or its first line is damaged")
    version = table.pop("version", None)
    if type(version) is not int or version < 1:
        raise BadInput(f"{source}, line 1 is damaged: version is {version!r:.20}")
    if version > VERSION:
        raise _too_new(source, f"version {version}, where this one reads up to {VERSION}")
    try:
        header = from_table(Header, version_1.upgrade_header(table) if version == 1 else table)
    except ValueError as error:
        raise BadInput(f"{source}, line 1 is damaged: {error}") from None
    fonts = {name for size in header.fonts for name in families.files_of(size)}
    unknown = {*header.apis} - {*OPTIONAL} | {*header.rules} - {*Rule}
    if lacking := sorted(fonts - font_file.names() | unknown):
        raise _too_new(source, f"it needs {lacking[0]!r:.40}")
    return header, version


def _too_new(source: str, why: str) -> BadInput:
    return BadInput(f"{source} is from a newer pymidp ({why}): upgrade to replay it")
