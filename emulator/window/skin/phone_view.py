"""Draws the phone at one size, and maps the window's pixels back to keys and the LCD."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from emulator.handset.handset import Handset
from emulator.window.skin.sharp_scale import scale_sharply
from emulator.window.skin.skin import Skin
from emulator.window.skin.turning import Point, turned_area, turned_picture, turned_size
from midp.runtime.profile import ScreenSpec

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
        shake = shake_at(handset.now) if shaking else (0, 0)
        held = frozenset(handset.held if handset.error is None else ())
        # SDL would widen the LCD's 16-bit colours differently from a screenshot, so it gets RGB.
        rgb = (
            earlier.rgb if earlier and earlier.frames == handset.frames else handset.lcd.rgb_bytes()
        )
        return cls(handset.frames, held, handset.backlight, shake, rgb)

    @classmethod
    def showing(cls, rgb: bytes) -> "PhoneLook":
        """A phone at rest, whose LCD has pixels that are not the handset's own."""
        return cls(-1, frozenset(), 100, (0, 0), rgb)


def shake_at(millis: int) -> Point:
    """How far a vibrating phone has moved at some time."""
    return _SHAKE[millis // _SHAKE_MS % len(_SHAKE)]


@dataclass(frozen=True)
class _Part:
    """A moving part of the artwork: its place in the window, and its picture up and pressed."""

    place: pygame.Rect
    up: pygame.Surface
    down: pygame.Surface


def natural_size(screen: ScreenSpec, skin: Skin | None) -> Point:
    """The size of the phone at scale 1, or with no skin that of its LCD."""
    return skin.size if skin else (screen.width, screen.height)


def fitting_scale(size: Point, room: Point) -> float:
    """The largest scale at which `size` fits in `room`, but at least 1."""
    return max(1, min(room[0] / size[0], room[1] / size[1]))


class PhoneView:
    """Draws the phone, or with no skin its bare LCD, centred in an area of `size` pixels.

    `scale` is the area's pixels for each of the LCD's, and need not be whole. The phone is turned
    clockwise by `turns` quarter turns. `body` and `lcd` are where those lie in the area.
    """

    def __init__(
        self, screen: ScreenSpec, skin: Skin | None, size: Point, scale: float, turns: int = 0
    ) -> None:
        self.size = size
        self.skin = skin
        self.scale = scale
        self.turns = turns
        self._lcd_size = screen.width, screen.height
        self._zoom = scale * (skin.zoom if skin else 1)
        # All is laid out and rendered upright, and then turned.
        self._upright_size = width, height = turned_size(size, turns)
        self._upright_body = self._scaled(natural_size(screen, skin))
        self._upright_body.center = width // 2, height // 2
        self._upright_lcd = self._scaled(self._lcd_size)
        self._upright_lcd.center = self._upright_body.center
        self._background = pygame.Surface(self._upright_size)
        self._parts: dict[str, _Part] = {}
        self._body_drawn_for: tuple[frozenset[str], Point] | None = None
        if skin:
            self._render_skin(skin)
        self._background = turned_picture(self._background, turns)
        self.body = self._turned(self._upright_body)
        self.lcd = self._turned(self._upright_lcd)

    def key_at(self, point: Point) -> str | None:
        """The name of the skin's key at a point of the window, or None."""
        x, y = (pygame.Vector2(self._upright(point)) - self._upright_body.topleft) / self._zoom
        return self.skin.key_at(x, y) if self.skin else None

    def key_area(self, name: str) -> pygame.Rect:
        """Where in the window a key of the skin is clicked."""
        if self.skin:
            for key, button in self.skin.layout.keys.items():
                if key == name:
                    return self._place(self._pixels(pygame.Rect(button.area)))
        raise KeyError(name)

    def lcd_point(self, point: Point) -> Point:
        """The LCD's pixel nearest to a point of the window."""
        lcd, (width, height) = self._upright_lcd, self._lcd_size
        x, y = pygame.Rect(self._upright(point), (1, 1)).clamp(lcd).topleft
        return int((x - lcd.x + 0.5) * width / lcd.w), int((y - lcd.y + 0.5) * height / lcd.h)

    def draw(self, target: pygame.Surface, appearance: PhoneLook, *, intact: bool = False) -> None:
        """Draw the phone's body, and then the LCD.

        With `intact`, `target` still holds the last drawing, so the body is skipped unless a key or
        vibration has moved it.
        """
        shake = pygame.Vector2(appearance.shake) * round(self.scale)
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
            pygame.Vector2(button.push).rotate(90 * self.turns) * self._zoom
            for name, button in self.skin.layout.keys.items()
            if name in held and self.skin.parts[name] == part
        ]

    def _lcd_picture(self, appearance: PhoneLook) -> pygame.Surface:
        """The LCD's pixels at the window's scale, dimmed by the backlight."""
        size = self._lcd_size
        picture = pygame.Surface(size)
        picture.blit(pygame.image.frombuffer(appearance.rgb, size, "RGB"), (0, 0))
        if appearance.backlight < 100:
            level = round(
                255 * (_UNLIT_BRIGHTNESS + (1 - _UNLIT_BRIGHTNESS) * appearance.backlight / 100)
            )
            picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        return scale_sharply(turned_picture(picture, self.turns), self.lcd.size)

    def _render_skin(self, skin: Skin) -> None:
        """Render the backdrop, the body and each moving part, once for this size."""
        ends = pygame.Surface((1, 2), depth=32)
        for y, colour in enumerate(skin.layout.backdrop):
            ends.set_at((0, y), f"#{colour:06x}")
        column = pygame.transform.smoothscale(ends, (1, self._upright_size[1]))
        self._background.blit(pygame.transform.scale(column, self._upright_size), (0, 0))
        skin.artwork.draw_body(self._background, self._upright_body, self._zoom)
        opening = self._pixels(pygame.Rect(skin.layout.lcd)).move(self._upright_body.topleft)
        self._upright_lcd.center = opening.center

        areas: dict[str, pygame.Rect] = {}
        for name, button in skin.layout.keys.items():
            area = pygame.Rect(button.area).inflate(2 * _PART_MARGIN, 2 * _PART_MARGIN)
            areas.setdefault(skin.parts[name], area).union_ip(area)
        for part in sorted(areas, key=skin.artwork.ids.index):
            pixels = self._pixels(areas[part])
            up = turned_picture(skin.artwork.part(part, pixels, self._zoom), self.turns)
            down = up.copy()
            down.fill(_PRESSED_TINT, special_flags=pygame.BLEND_RGB_MULT)
            # Multiplying alone would not show on a black key.
            down.fill((8, 20, 40), special_flags=pygame.BLEND_RGB_ADD)
            self._parts[part] = _Part(self._place(pixels), up, down)

    def _scaled(self, size: Point) -> pygame.Rect:
        return pygame.Rect(0, 0, round(size[0] * self.scale), round(size[1] * self.scale))

    def _turned(self, upright: pygame.Rect) -> pygame.Rect:
        return turned_area(upright, self._upright_size, self.turns)

    def _upright(self, point: Point) -> Point:
        """Where a point of the window would be if the phone were not turned."""
        return turned_area(pygame.Rect(point, (1, 1)), self.size, -self.turns).topleft

    def _place(self, pixels: pygame.Rect) -> pygame.Rect:
        """Where in the window an area of the upright body lies."""
        return self._turned(pixels.move(self._upright_body.topleft))

    def _pixels(self, units: pygame.Rect) -> pygame.Rect:
        """Convert an area from the artwork's units to pixels."""
        return pygame.Rect([round(value * self._zoom) for value in units])
