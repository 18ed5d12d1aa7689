"""Draws the phone at one size, and maps the window's pixels back to keys and the LCD."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from emulator.handset.handset import Handset
from emulator.window.skin.skin import Skin
from midp.runtime.profile import ScreenSpec

Point = tuple[int, int]

# A key is rendered with this margin, to keep shadows and outlines that spill over its area.
_PART_MARGIN = 10
_PRESSED_TINT = (165, 190, 230)
_UNLIT_BRIGHTNESS = 0.3
# Vibration moves the phone through these offsets, in LCD pixels.
_SHAKE = ((1, 0), (-1, 1), (1, -1), (-1, 0))
_SHAKE_MS = 25


class PhoneLook(NamedTuple):
    """A copy of all that can be seen of a phone. While it stays equal, nothing is redrawn."""

    frames: int
    """The handset's count of frames."""
    held: frozenset[str]
    """The names of the keys that are down."""
    backlight: int
    shake: Point
    """How far vibration has moved the phone."""
    rgb: bytes
    """The LCD's pixels."""

    @classmethod
    def of(cls, handset: Handset, earlier: "PhoneLook | None" = None) -> "PhoneLook":
        """Read a handset. The pixels of `earlier` are reused if no frame has come since."""
        shaking = handset.vibrating and handset.error is None
        shake = _SHAKE[int(handset.now // _SHAKE_MS) % len(_SHAKE)] if shaking else (0, 0)
        held = frozenset(handset.held if handset.error is None else ())
        # SDL would widen the LCD's 16-bit colours differently from a screenshot, so it gets RGB.
        rgb = (
            earlier.rgb if earlier and earlier.frames == handset.frames else handset.lcd.rgb_bytes()
        )
        return cls(handset.frames, held, handset.backlight, shake, rgb)


@dataclass(frozen=True)
class _Part:
    """A moving part of the artwork: its place in the window, and its picture up and pressed."""

    place: pygame.Rect
    up: pygame.Surface
    down: pygame.Surface


def natural_size(screen: ScreenSpec, skin: Skin | None) -> Point:
    """The size of the phone at scale 1, or with no skin that of its LCD."""
    return skin.size if skin else (screen.width, screen.height)


def fitting_scale(size: Point, room: Point) -> int:
    return max(1, min(room[0] // size[0], room[1] // size[1]))


class PhoneView:
    """Draws the phone, or with no skin its bare LCD, centred in an area of `size` pixels.

    It takes the largest whole `scale` that fits, so that LCD pixels stay square and sharp. `body`
    and `lcd` are where those lie in the area.
    """

    def __init__(self, screen: ScreenSpec, skin: Skin | None, size: Point) -> None:
        self.size = size
        self.skin = skin
        width, height = natural_size(screen, skin)
        self.scale = fitting_scale((width, height), size)
        self.body = pygame.Rect(0, 0, width * self.scale, height * self.scale)
        self.body.center = size[0] // 2, size[1] // 2
        self.lcd = pygame.Rect(0, 0, screen.width * self.scale, screen.height * self.scale)
        self.lcd.center = self.body.center
        self._zoom = self.scale * (skin.zoom if skin else 1)
        self._background = pygame.Surface(size)
        self._parts: dict[str, _Part] = {}
        self._body_drawn_for: tuple[frozenset[str], Point] | None = None
        if skin:
            self._render_skin(skin)

    def key_at(self, point: Point) -> str | None:
        """The name of the skin's key at a point of the window, or None."""
        x, y = (point[0] - self.body.x) / self._zoom, (point[1] - self.body.y) / self._zoom
        return self.skin.key_at(x, y) if self.skin else None

    def key_area(self, name: str) -> pygame.Rect:
        """Where in the window a key of the skin is clicked."""
        if self.skin:
            for key, button in self.skin.layout.keys.items():
                if key == name:
                    return self._pixels(pygame.Rect(button.area)).move(self.body.topleft)
        raise KeyError(name)

    def lcd_point(self, point: Point) -> Point:
        """The LCD's pixel nearest to a point of the window."""
        x, y = pygame.Rect(point, (1, 1)).clamp(self.lcd).topleft
        return (x - self.lcd.x) // self.scale, (y - self.lcd.y) // self.scale

    def draw(self, target: pygame.Surface, appearance: PhoneLook, *, intact: bool = False) -> None:
        """Draw the phone's body, and then the LCD.

        With `intact`, `target` still holds the last drawing, so the body is skipped unless a key or
        vibration has moved it.
        """
        shake = pygame.Vector2(appearance.shake) * self.scale
        if not intact or self._body_drawn_for != (appearance.held, appearance.shake):
            self._body_drawn_for = appearance.held, appearance.shake
            self._draw_body(target, appearance.held, shake)
        target.blit(self._lcd_picture(appearance), self.lcd.move(shake))

    def _draw_body(
        self, target: pygame.Surface, held: frozenset[str], shake: pygame.Vector2
    ) -> None:
        if shake:
            target.blit(self._background, (0, 0))
        target.blit(self._background, shake)
        for name, part in self._parts.items():
            pushes = self._pushes(name, held)
            shift = sum(pushes, shake)
            target.blit(part.down if pushes else part.up, part.place.move(shift))

    def _pushes(self, part: str, held: frozenset[str]) -> list[pygame.Vector2]:
        """How far each held key moves a part. Keys may share one, as a joystick's do."""
        assert self.skin
        return [
            pygame.Vector2(button.push) * self._zoom
            for name, button in self.skin.layout.keys.items()
            if name in held and self.skin.parts[name] == part
        ]

    def _lcd_picture(self, appearance: PhoneLook) -> pygame.Surface:
        """The LCD's pixels at the window's scale, dimmed by the backlight."""
        size = self.lcd.w // self.scale, self.lcd.h // self.scale
        picture = pygame.Surface(size)
        picture.blit(pygame.image.frombuffer(appearance.rgb, size, "RGB"), (0, 0))
        if appearance.backlight < 100:
            level = round(
                255 * (_UNLIT_BRIGHTNESS + (1 - _UNLIT_BRIGHTNESS) * appearance.backlight / 100)
            )
            picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.scale(picture, self.lcd.size)

    def _render_skin(self, skin: Skin) -> None:
        """Render the backdrop, the body and each moving part, once for this size."""
        ends = pygame.Surface((1, 2), depth=32)
        for y, colour in enumerate(skin.layout.backdrop):
            ends.set_at((0, y), f"#{colour:06x}")
        column = pygame.transform.smoothscale(ends, (1, self.size[1]))
        self._background.blit(pygame.transform.scale(column, self.size), (0, 0))
        skin.artwork.draw_body(self._background, self.body, self._zoom)
        self.lcd.center = self._pixels(pygame.Rect(skin.layout.lcd)).move(self.body.topleft).center

        areas: dict[str, pygame.Rect] = {}
        for name, button in skin.layout.keys.items():
            area = pygame.Rect(button.area).inflate(2 * _PART_MARGIN, 2 * _PART_MARGIN)
            areas.setdefault(skin.parts[name], area).union_ip(area)
        for part in sorted(areas, key=skin.artwork.ids.index):
            pixels = self._pixels(areas[part])
            up = skin.artwork.part(part, pixels, self._zoom)
            down = up.copy()
            down.fill(_PRESSED_TINT, special_flags=pygame.BLEND_RGB_MULT)
            # Multiplying alone would not show on a black key.
            down.fill((8, 20, 40), special_flags=pygame.BLEND_RGB_ADD)
            self._parts[part] = _Part(pixels.move(self.body.topleft), up, down)

    def _pixels(self, units: pygame.Rect) -> pygame.Rect:
        """Convert an area from the artwork's units to pixels."""
        return pygame.Rect([round(value * self._zoom) for value in units])
