"""`Sprite`."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any, Final, overload

from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    not_null,
    null_word,
)
from midp.base.ints import i32
from midp.lcdui.game.layer import Layer
from midp.lcdui.game.sheet import Sheet
from midp.lcdui.game.sprite_state import SpriteState
from midp.lcdui.game.tiled_layer import TiledLayer
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.raster.bitmap import BLEND


class Sprite(Layer):
    """A layer that shows one frame of an image, flipped or turned, and detects collisions."""

    TRANS_NONE: Final = 0
    TRANS_MIRROR_ROT180: Final = 1
    TRANS_MIRROR: Final = 2
    TRANS_ROT180: Final = 3
    TRANS_MIRROR_ROT270: Final = 4
    TRANS_ROT90: Final = 5
    TRANS_ROT270: Final = 6
    TRANS_MIRROR_ROT90: Final = 7

    _midp: SpriteState

    @overload
    def __init__(self, image: Image | Sprite) -> None: ...
    @overload
    def __init__(self, image: Image, frameWidth: float, frameHeight: float) -> None: ...
    def __init__(
        self,
        image: Image | Sprite,
        frameWidth: float | None = None,
        frameHeight: float | None = None,
    ) -> None:
        if frameWidth is None and frameHeight is None:
            self._midp = (
                copy(image._midp) if isinstance(image, Sprite) else SpriteState(Sheet.whole(image))
            )
        elif frameWidth is None or frameHeight is None or isinstance(image, Sprite):
            raise TypeError("Sprite takes (image), (image, frameWidth, frameHeight) or (sprite)")
        else:
            self._midp = SpriteState(Sheet.cut(image, frameWidth, frameHeight, "frame"))

    def setImage(self, img: Image, frameWidth: float, frameHeight: float) -> None:
        """Replace the frames. With fewer than before, the sequence and the frame are reset."""
        state = self._midp
        old, new = state.sheet, Sheet.cut(img, frameWidth, frameHeight, "frame")
        state.sheet = new
        if new.count < old.count or isinstance(state.sequence, range):
            state.sequence = range(new.count)
        state.select(0 if new.count < old.count else state.index)
        if (new.width, new.height) != (old.width, old.height):
            state.rectangle = (0, 0, new.width, new.height)
            state.lay_out_about_reference()

    def getRawFrameCount(self) -> int:
        return self._midp.sheet.count

    def setFrameSequence(self, sequence: Sequence[int] | None) -> None:
        state = self._midp
        count = state.sheet.count
        frames = range(count) if sequence is None else tuple(map(int, sequence))
        if not frames:
            raise IllegalArgumentException("a frame sequence must have at least one element")
        for frame in frames:
            if not 0 <= frame < count:
                raise ArrayIndexOutOfBoundsException(f"frame {frame} must be from 0 to {count - 1}")
        state.sequence = frames
        state.select(0)

    def getFrameSequenceLength(self) -> int:
        return len(self._midp.sequence)

    def setFrame(self, sequenceIndex: float) -> None:
        state, index = self._midp, int(sequenceIndex)
        if not 0 <= index < len(state.sequence):
            raise IndexOutOfBoundsException(
                f"sequence index {index} must be from 0 to {len(state.sequence) - 1}"
            )
        state.select(index)

    def getFrame(self) -> int:
        """The index in the frame sequence, which is not always the number of the raw frame."""
        return self._midp.index

    def nextFrame(self) -> None:
        state = self._midp
        # SpriteState.select, written out: games call this for every sprite in every frame.
        state.index = index = (state.index + 1) % len(state.sequence)
        state.frame = state.sequence[index]

    def prevFrame(self) -> None:
        state = self._midp
        state.select((state.index - 1) % len(state.sequence))

    def defineReferencePixel(self, x: float, y: float) -> None:
        """Choose the pivot, in the untransformed frame. The sprite does not move."""
        self._midp.reference = (i32(x), i32(y))
        self._midp.lay_out()

    def setRefPixelPosition(self, x: float, y: float) -> None:
        state = self._midp
        state.x, state.y = i32(int(x) - state.ref_x), i32(int(y) - state.ref_y)

    def getRefPixelX(self) -> int:
        return i32(self._midp.x + self._midp.ref_x)

    def getRefPixelY(self) -> int:
        return i32(self._midp.y + self._midp.ref_y)

    def setTransform(self, transform: int) -> None:
        """Flip or turn the original frame about the reference pixel. Transforms do not add up."""
        state, transform = self._midp, int(transform)
        if not 0 <= transform <= 7:
            raise IllegalArgumentException(f"transform {transform} must be a TRANS_ constant")
        if transform != state.transform:
            state.transform = transform
            state.lay_out_about_reference()

    def defineCollisionRectangle(self, x: float, y: float, width: float, height: float) -> None:
        x, y, width, height = i32(x), i32(y), int(width), int(height)
        if width < 0 or height < 0:
            raise IllegalArgumentException(
                f"the collision rectangle's size {width}x{height} must not be negative"
            )
        self._midp.rectangle = (x, y, x + width, y + height)
        self._midp.lay_out()

    @overload
    def collidesWith(self, other: Sprite | TiledLayer, pixelLevel: bool) -> bool: ...
    @overload
    def collidesWith(self, other: Image, x: float, y: float, /, pixelLevel: bool) -> bool: ...
    def collidesWith(  # type: ignore[misc]
        self, other: Any, x: Any = None, y: Any = None, pixelLevel: Any = None
    ) -> bool:
        """Test collision rectangles, or with `pixelLevel` the fully opaque pixels inside them."""
        a = self._midp
        if y is None:
            if pixelLevel is None:
                pixelLevel = x
            if pixelLevel is not None and isinstance(other, Sprite):
                b = other._midp
                # Most pairs are far apart, so rule them out before making any call.
                dx = b.x - a.x
                if dx + b.hit_left >= a.hit_right or dx + b.hit_right <= a.hit_left:
                    return False
                dy = b.y - a.y
                if dy + b.hit_top >= a.hit_bottom or dy + b.hit_bottom <= a.hit_top:
                    return False
                return a.visible and b.visible and a.hits_sprite(b, pixelLevel)
            if pixelLevel is not None and isinstance(other, TiledLayer):
                return a.visible and other._midp.visible and a.hits_tiles(other._midp, pixelLevel)
        elif pixelLevel is not None and isinstance(other, Image):
            return a.visible and a.hits_image(Sheet.whole(other), i32(x), i32(y), pixelLevel)
        not_null(other, "the sprite, tiled layer or image")
        raise TypeError(
            "collidesWith takes (sprite, pixelLevel), (tiledLayer, pixelLevel) "
            "or (image, x, y, pixelLevel)"
        )

    def paint(self, g: Graphics) -> None:
        state = self._midp
        if g is None:
            raise NullPointerException(f"the Graphics is {null_word()}")
        if not state.visible:
            return
        surface = state.sheet.surfaces.get(state.frame * 8 + state.transform)
        if surface is None:
            state.sheet.draw(g, state.frame, state.transform, state.x, state.y)
            return
        # Painter.blit, written out: a game may paint hundreds of sprites in a frame.
        p = g._midp
        x, y = state.x + p.tx, state.y + p.ty
        if x > -0x8000 and x < p.right and y > -0x8000 and y < p.bottom:
            if p.bitmap.active_token is not p.token:
                p.begin()
            p.surface.fblits(((surface, (x, y)),), BLEND)
