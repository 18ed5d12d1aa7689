"""`Sprite`, an animated layer. Its data and its collision tests are in `sprite_state`."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any, Final, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, without_omitted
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
    """A layer that shows one frame of an image at a time, and can be flipped, turned and collided.

    - `Sprite(image)` has the whole image as its only frame. If `image` is another `Sprite`, the
      result is a copy of it, with the same position, frame and settings.
    - `Sprite(image, frameWidth, frameHeight)` cuts the image into frames of that many pixels. These
      raw frames are numbered from 0, along each row in turn.

    The frame sequence is the order in which raw frames are shown. At first it is all of them, in
    order. The sprite never animates by itself: call `nextFrame`. The image is not copied, so
    drawing on a mutable one changes the sprite.

    Raises:
        IllegalArgumentException: If a frame's width or height is less than 1, or does not divide
            the image's.
        NullPointerException: If `image` is None.

    Examples:
        >>> from midp.lcdui import Image
        >>> from midp.lcdui.game import Sprite
        >>> hero = Sprite(Image.createImage(48, 16), 16, 16)
        >>> hero.nextFrame()
        >>> hero.getFrame(), hero.getRawFrameCount()
        (1, 3)
        >>> coin = Sprite(Image.createImage(8, 8))
        >>> coin.setPosition(20, 4)
        >>> hero.collidesWith(coin, False)
        False
        >>> hero.move(5, 0)
        >>> hero.collidesWith(coin, False)
        True
    """

    TRANS_NONE: Final = 0
    TRANS_MIRROR_ROT180: Final = 1
    TRANS_MIRROR: Final = 2
    TRANS_ROT180: Final = 3
    TRANS_MIRROR_ROT270: Final = 4
    TRANS_ROT90: Final = 5
    TRANS_ROT270: Final = 6
    TRANS_MIRROR_ROT90: Final = 7
    """Transforms, for `setTransform`, `Graphics.drawRegion` and `Image.createImage`.

    `ROT` turns clockwise by that many degrees. `MIRROR` swaps left and right, before any turn, so
    `TRANS_MIRROR_ROT180` swaps top and bottom.
    """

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
        try:
            if frameWidth is None and frameHeight is None:
                self._midp = (
                    copy(image._midp)
                    if isinstance(image, Sprite)
                    else SpriteState(Sheet.whole(image))
                )
            elif frameWidth is None or frameHeight is None or isinstance(image, Sprite):
                raise TypeError(
                    "Sprite takes (image), (image, frameWidth, frameHeight) or (sprite)"
                )
            else:
                self._midp = SpriteState(Sheet.cut(image, frameWidth, frameHeight, "frame"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.__init__, *without_omitted(image, frameWidth, frameHeight))

    def setImage(self, img: Image, frameWidth: float, frameHeight: float) -> None:
        """Replace the raw frames with those of `img`, each `frameWidth` by `frameHeight` pixels.

        If there are fewer frames than before, the sprite goes back to the default sequence and its
        first frame. Otherwise it keeps its place, and any sequence that was set. If the frames'
        size changes, the collision rectangle becomes the whole frame, and the reference pixel stays
        where it is on the screen.

        Raises:
            IllegalArgumentException: If a frame's width or height is less than 1, or does not
                divide the image's.
            NullPointerException: If `img` is None.
        """
        try:
            state = self._midp
            old, new = state.sheet, Sheet.cut(img, frameWidth, frameHeight, "frame")
            state.sheet = new
            # The default sequence is a range, and one that the MIDlet set is a tuple.
            if new.count < old.count or isinstance(state.sequence, range):
                state.sequence = range(new.count)
            state.select(0 if new.count < old.count else state.index)
            if (new.width, new.height) != (old.width, old.height):
                state.rectangle = (0, 0, new.width, new.height)
                state.update_geometry_about_reference()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.setImage, img, frameWidth, frameHeight)

    def getRawFrameCount(self) -> int:
        """The number of frames in the image, whatever the frame sequence is."""
        return self._midp.sheet.count

    def setFrameSequence(self, sequence: Sequence[int] | None) -> None:
        """Set the order in which raw frames are shown, and go to the start of it.

        `sequence` is a list of raw frame numbers, which may repeat. It is copied. None restores the
        default, which is every frame in order.

        Raises:
            ArrayIndexOutOfBoundsException: If a number is not that of a raw frame.
            IllegalArgumentException: If `sequence` is empty.
        """
        try:
            state = self._midp
            count = state.sheet.count
            frames = range(count) if sequence is None else tuple(map(int, sequence))
            if not frames:
                raise IllegalArgumentException("a frame sequence must have at least one element")
            for frame in frames:
                if not 0 <= frame < count:
                    raise ArrayIndexOutOfBoundsException(
                        f"frame {frame} must be from 0 to {count - 1}"
                    )
            state.sequence = frames
            state.select(0)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.setFrameSequence, sequence)

    def getFrameSequenceLength(self) -> int:
        """The number of entries in the frame sequence."""
        return len(self._midp.sequence)

    def setFrame(self, sequenceIndex: float) -> None:
        """Show the entry at `sequenceIndex` in the frame sequence.

        Raises:
            IndexOutOfBoundsException: If the sequence has no such entry.
        """
        try:
            state, index = self._midp, int(sequenceIndex)
            if not 0 <= index < len(state.sequence):
                raise IndexOutOfBoundsException(
                    f"sequence index {index} must be from 0 to {len(state.sequence) - 1}"
                )
            state.select(index)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.setFrame, sequenceIndex)

    def getFrame(self) -> int:
        """Which entry of the frame sequence is showing. That need not be the raw frame's number."""
        return self._midp.index

    def nextFrame(self) -> None:
        """Show the next entry in the frame sequence, or the first after the last."""
        state = self._midp
        # This is `state.select`, inlined because games call it for every sprite in every frame.
        state.index = index = (state.index + 1) % len(state.sequence)
        state.frame, state.surface = state.sequence[index], None

    def prevFrame(self) -> None:
        """Show the previous entry in the frame sequence, or the last before the first."""
        state = self._midp
        state.select((state.index - 1) % len(state.sequence))

    def defineReferencePixel(self, x: float, y: float) -> None:
        """Choose the pixel about which the sprite flips and turns. The sprite does not move.

        (`x`, `y`) is measured from the top left of the untransformed frame, and may lie outside it.
        At first it is (0, 0).
        """
        try:
            self._midp.reference = (i32(x), i32(y))
            self._midp.update_geometry()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.defineReferencePixel, x, y)

    def setRefPixelPosition(self, x: float, y: float) -> None:
        """Move the sprite so that its reference pixel is at (`x`, `y`)."""
        try:
            state = self._midp
            state.x, state.y = i32(int(x) - state.ref_x), i32(int(y) - state.ref_y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.setRefPixelPosition, x, y)

    def getRefPixelX(self) -> int:
        """The x of the reference pixel, in the same coordinates as `getX`."""
        return i32(self._midp.x + self._midp.ref_x)

    def getRefPixelY(self) -> int:
        """The y of the reference pixel, in the same coordinates as `getY`."""
        return i32(self._midp.y + self._midp.ref_y)

    def setTransform(self, transform: int) -> None:
        """Flip or turn the sprite by `transform`, which is one of the `TRANS_` constants.

        It applies to the original frame, so it replaces the last transform and does not add to it.
        The reference pixel stays where it is, which may change the sprite's position.

        Raises:
            IllegalArgumentException: If `transform` is not one of the constants.
        """
        try:
            state, transform = self._midp, int(transform)
            if not 0 <= transform <= 7:
                raise IllegalArgumentException(f"transform {transform} must be a TRANS_ constant")
            if transform != state.transform:
                state.transform, state.surface = transform, None
                state.update_geometry_about_reference()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.setTransform, transform)

    def defineCollisionRectangle(self, x: float, y: float, width: float, height: float) -> None:
        """Limit `collidesWith` to a rectangle of `width` by `height` pixels at (`x`, `y`).

        It is measured in the untransformed frame, and flips and turns with the sprite. At first it
        is the whole frame. It may reach outside the frame.

        Raises:
            IllegalArgumentException: If `width` or `height` is negative.
        """
        try:
            x, y, width, height = i32(x), i32(y), int(width), int(height)
            if width < 0 or height < 0:
                raise IllegalArgumentException(
                    f"the collision rectangle's size {width}x{height} must not be negative"
                )
            self._midp.rectangle = (x, y, x + width, y + height)
            self._midp.update_geometry()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.defineCollisionRectangle, x, y, width, height)

    @overload
    def collidesWith(self, other: Sprite | TiledLayer, pixelLevel: bool) -> bool: ...
    @overload
    def collidesWith(self, other: Image, x: float, y: float, /, pixelLevel: bool) -> bool: ...
    def collidesWith(  # type: ignore[misc]
        self, other: Any, x: Any = None, y: Any = None, pixelLevel: Any = None
    ) -> bool:
        """Whether this sprite overlaps another sprite, a tiled layer or an image.

        - `collidesWith(other, pixelLevel)` tests against another sprite's collision rectangle, or
          against the cells of a `TiledLayer` that are not empty.
        - `collidesWith(other, x, y, pixelLevel)` tests against an `Image` whose top left corner is
          at (`x`, `y`).

        Only this sprite's collision rectangle counts. If `pixelLevel` is true, overlapping is not
        enough: both must have a fully opaque pixel at the same place. The result is false if either
        layer is hidden.

        Raises:
            NullPointerException: If `other` is None.
        """
        try:
            a = self._midp
            if y is None:  # The form with two arguments, in which `x` receives `pixelLevel`.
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
                    return (
                        a.visible and other._midp.visible and a.hits_tiles(other._midp, pixelLevel)
                    )
            elif pixelLevel is not None and isinstance(other, Image):
                return a.visible and a.hits_image(Sheet.whole(other), i32(x), i32(y), pixelLevel)
            not_null(other, "the sprite, tiled layer or image")
            raise TypeError("no form of collidesWith takes these arguments")
        except ARGUMENT_ERRORS:
            has_place = y is not None or isinstance(other, Image)
            given = (other, x, y, pixelLevel) if has_place else (other, pixelLevel)
            raise_for_arguments(Sprite.collidesWith, *without_omitted(*given))

    def paint(self, g: Graphics) -> None:
        """Draw the current frame on `g` at the sprite's position, if the sprite is visible.

        Raises:
            NullPointerException: If `g` is None.
        """
        try:
            state = self._midp
            if g is None:
                raise NullPointerException(f"the Graphics is {null_word()}")
            if not state.visible:
                return
            p = g._midp
            if p.charges:
                p.charges.area(p, state.x + p.tx, state.y + p.ty, state.width, state.height)
            surface = state.surface
            if surface is None:
                key = state.frame * 8 + state.transform
                surface = state.surface = state.sheet.surfaces.get(key)
            if surface is None or not p.bitmap.opaque:
                state.sheet.draw(g, state.frame, state.transform, state.x, state.y)
                return
            # This is `Painter.blit`, inlined because a game may paint hundreds of sprites a frame.
            x, y = state.x + p.tx, state.y + p.ty
            if x > -0x8000 and x < p.right and y > -0x8000 and y < p.bottom:
                if p.bitmap.active_token is not p.token:
                    p.begin()
                p.surface.fblits(((surface, (x, y)),), BLEND)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Sprite.paint, g)
