"""`Transformable`, the base of what can be moved, turned and scaled."""

from collections.abc import MutableSequence
from typing import ClassVar

from midp.base.arguments import names_wrong_arguments
from midp.m3g._checks import fill, singles
from midp.m3g._costs import PRODUCT, charge_floats
from midp.m3g._matrices import IDENTITY, Matrix, from_parts, product
from midp.m3g._quaternions import NO_ROTATION, Quaternion, about_axis, angle_and_axis, compose, unit
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.object3d import Object3D
from midp.m3g.transform import Transform, give_matrix, matrix_of


@names_wrong_arguments
class Transformable(Object3D):
    """The base of `Node` and `Texture2D`, whose transformation has four separate parts.

    A point is multiplied by a matrix, then scaled, then turned, and then translated. At first none
    of those changes it. A method that fills a list raises `IllegalArgumentException` if that is too
    short, and one that turns does so if the axis is zero and the angle is not.
    """

    _midp_animatable: ClassVar[tuple[int, ...]] = (
        AnimationTrack.ORIENTATION,
        AnimationTrack.SCALE,
        AnimationTrack.TRANSLATION,
    )
    _midp_translation: tuple[float, ...] = (0.0, 0.0, 0.0)
    _midp_orientation = NO_ROTATION
    _midp_scale: tuple[float, ...] = (1.0, 1.0, 1.0)
    _midp_matrix = IDENTITY
    _midp_combined: Matrix | None = IDENTITY
    """The product of the four parts, or None if one has changed since it was worked out."""

    def setTranslation(self, tx: float, ty: float, tz: float) -> None:
        """Set the translation to `tx`, `ty` and `tz`."""
        self._midp_translation, self._midp_combined = (float(tx), float(ty), float(tz)), None

    def translate(self, tx: float, ty: float, tz: float) -> None:
        """Add `tx`, `ty` and `tz` to the translation."""
        x, y, z = self._midp_translation
        Transformable.setTranslation(self, x + tx, y + ty, z + tz)

    def getTranslation(self, xyz: MutableSequence[float]) -> None:
        """Put the translation in `xyz`."""
        fill(xyz, singles(self._midp_translation), "xyz")

    def setScale(self, sx: float, sy: float, sz: float) -> None:
        """Set the scale to `sx`, `sy` and `sz`."""
        self._midp_scale, self._midp_combined = (float(sx), float(sy), float(sz)), None

    def scale(self, sx: float, sy: float, sz: float) -> None:
        """Multiply the scale by `sx`, `sy` and `sz`."""
        x, y, z = self._midp_scale
        Transformable.setScale(self, x * sx, y * sy, z * sz)

    def getScale(self, xyz: MutableSequence[float]) -> None:
        """Put the scale in `xyz`."""
        fill(xyz, singles(self._midp_scale), "xyz")

    def setOrientation(self, angle: float, ax: float, ay: float, az: float) -> None:
        """Set the turn to `angle`, clockwise as seen along the axis (`ax`, `ay`, `az`)."""
        self._midp_orient(about_axis(angle, ax, ay, az))

    def preRotate(self, angle: float, ax: float, ay: float, az: float) -> None:
        """Turn further by `angle`, about the axis (`ax`, `ay`, `az`) of the parent."""
        self._midp_orient(compose(about_axis(angle, ax, ay, az), self._midp_orientation))

    def postRotate(self, angle: float, ax: float, ay: float, az: float) -> None:
        """Turn further by `angle`, about this object's own axis (`ax`, `ay`, `az`)."""
        self._midp_orient(compose(self._midp_orientation, about_axis(angle, ax, ay, az)))

    def getOrientation(self, angleAxis: MutableSequence[float]) -> None:
        """Put the turn in `angleAxis`: an angle from 0 to 360, and an axis of length 1 or 0."""
        fill(angleAxis, singles(angle_and_axis(self._midp_orientation)), "angleAxis")

    def setTransform(self, transform: Transform | None) -> None:
        """Copy `transform` to the matrix part. None is the identity.

        Raises:
            IllegalArgumentException: If this is a node and the bottom row is not (0, 0, 0, 1).
        """
        self._midp_matrix, self._midp_combined = matrix_of(transform), None

    def getTransform(self, transform: Transform) -> None:
        """Copy the matrix part alone to `transform`."""
        give_matrix(transform, self._midp_matrix)

    def getCompositeTransform(self, transform: Transform) -> None:
        """Put the product of all four parts in `transform`."""
        give_matrix(transform, self._midp_composite())

    def _midp_composite(self) -> Matrix:
        if self._midp_combined is None:
            parts = from_parts(self._midp_translation, self._midp_orientation, self._midp_scale)
            self._midp_combined = product(parts, self._midp_matrix)
        return self._midp_combined

    def _midp_orient(self, turn: Quaternion) -> None:
        charge_floats(PRODUCT)
        self._midp_orientation, self._midp_combined = unit(turn), None

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.ORIENTATION:
            self._midp_orient(tuple(value))
        elif property == AnimationTrack.SCALE:
            Transformable.setScale(self, *(value * 3)[:3])
        else:
            Transformable.setTranslation(self, *value)
