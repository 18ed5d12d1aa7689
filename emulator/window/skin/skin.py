"""Reads a device's skin: its artwork, and where the LCD and the keys lie on that."""

from dataclasses import dataclass, field
from typing import Annotated

import pygame

from emulator.devices import Device
from emulator.errors import BadInput
from emulator.host.toml_schema import read_toml, suggest
from emulator.window.skin.artwork import Artwork
from midp.runtime.profile import Colour, KeyName

SKIN_FILE = "skin.toml"
ARTWORK_FILE = "skin.svg"
MAX_SIDE = 2048

Coordinate = Annotated[int, range(4097)]
Length = Annotated[int, range(1, 4097)]
Area = tuple[Coordinate, Coordinate, Length, Length]
Travel = Annotated[int, range(-16, 17)]


@dataclass(frozen=True)
class Button:
    """A key in skin.toml: the `area` to click, the artwork's `part` that moves, and how far."""

    area: Area
    part: str | None = None
    push: tuple[Travel, Travel] = (0, 1)


@dataclass(frozen=True)
class SkinLayout:
    """The contents of skin.toml, in the artwork's units."""

    size: tuple[Length, Length]
    lcd: Area
    backdrop: tuple[Colour, Colour] = (Colour(0x39424F), Colour(0x161A21))
    keys: dict[KeyName, Button] = field(default_factory=dict)

    def __post_init__(self) -> None:
        areas = {"lcd": self.lcd} | {f"keys.{name}.area": b.area for name, b in self.keys.items()}
        for name, area in areas.items():
            if not pygame.Rect((0, 0), self.size).contains(area):
                raise ValueError(f"{name}: {list(area)} reaches outside size {list(self.size)}")


@dataclass(frozen=True)
class Skin:
    """A checked skin.toml with its artwork, scaled to the device's screen."""

    layout: SkinLayout
    artwork: Artwork
    parts: dict[str, str]
    """For each key, the id of the element of the artwork that moves when it is pressed."""
    zoom: float
    """LCD pixels for each unit of the artwork, chosen so that the screen fits its opening."""

    @property
    def size(self) -> tuple[int, int]:
        """The size of the whole phone, in LCD pixels."""
        width, height = self.layout.size
        return round(width * self.zoom), round(height * self.zoom)

    def key_at(self, x: float, y: float) -> str | None:
        """The first key whose area holds a point of the artwork."""
        keys = self.layout.keys
        return next(
            (name for name in keys if pygame.FRect(keys[name].area).collidepoint(x, y)), None
        )


def load_skin(device: Device) -> Skin | None:
    """The device's skin, or None if its folder has no artwork."""
    if device.folder is None:
        return None
    layout_file, artwork_file = device.folder / SKIN_FILE, device.folder / ARTWORK_FILE
    if not artwork_file.is_file():
        return None
    layout = read_toml(layout_file, SkinLayout, version=1)
    parts: dict[str, str] = {name: b.part or f"key-{name}" for name, b in layout.keys.items()}
    artwork = Artwork(artwork_file, moving=set(parts.values()))
    for name, part in parts.items():
        if part not in artwork.ids:
            raise BadInput(
                f"{layout_file}: keys.{name}.part: {ARTWORK_FILE} has no top-level element with "
                f"the id {part}; {suggest(part, artwork.ids or ['none yet'])}"
            )
    screen = device.profile.screen
    zoom = max(screen.width / layout.lcd[2], screen.height / layout.lcd[3])
    skin = Skin(layout, artwork, parts, zoom)
    if max(skin.size) > MAX_SIDE:
        raise BadInput(
            f"{layout_file}: lcd: a {screen.width}x{screen.height} screen in this opening makes "
            f"the phone {max(skin.size)} pixels long, and the limit is {MAX_SIDE}"
        )
    return skin
