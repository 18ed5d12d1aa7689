"""`MorphingMesh`, a mesh that changes from one shape to others."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, overload

import numpy as np

from midp.base.arguments import names_wrong_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null
from midp.m3g._checks import fill, floats, index_within, required
from midp.m3g._costs import charge_floats
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.appearance import Appearance
from midp.m3g.index_buffer import IndexBuffer
from midp.m3g.mesh import Mesh
from midp.m3g.object3d import Object3D
from midp.m3g.vertex_buffer import VertexBuffer
from midp.raster3d.functions import Floats


@names_wrong_arguments
class MorphingMesh(Mesh):
    """A mesh whose vertices are its `base`, plus each target's difference from that times a weight.

    - `MorphingMesh(base, targets, submesh, appearance)` has one submesh.
    - `MorphingMesh(base, targets, submeshes, appearances)` takes lists, as `Mesh` does.

    The targets must all have arrays of the same kinds and sizes, which the base must have too. The
    base supplies the other arrays, and every scale and bias. The weights start as 0.

    Raises:
        IllegalArgumentException: If there are no targets.
    """

    _midp_animatable = *Mesh._midp_animatable, AnimationTrack.MORPH_WEIGHTS
    _midp_targets: tuple[VertexBuffer, ...] = require_init()
    _midp_weights: tuple[float, ...] = require_init()

    @overload
    def __init__(
        self,
        base: VertexBuffer,
        targets: Sequence[VertexBuffer],
        submesh: IndexBuffer,
        appearance: Appearance | None,
        /,
    ) -> None: ...
    @overload
    def __init__(
        self,
        base: VertexBuffer,
        targets: Sequence[VertexBuffer],
        submeshes: Sequence[IndexBuffer],
        appearances: Sequence[Appearance | None] | None,
        /,
    ) -> None: ...
    def __init__(
        self,
        base: VertexBuffer,
        targets: Sequence[VertexBuffer],
        submeshes: Any,
        appearances: Any,
        /,
    ) -> None:
        not_null(targets, "targets")
        self._midp_targets = tuple(required(each, VertexBuffer, "a target") for each in targets)
        self._midp_set_parts(base, submeshes, appearances)
        if not self._midp_targets:
            raise IllegalArgumentException("a MorphingMesh needs a target")
        self._midp_weights = (0.0,) * len(self._midp_targets)

    def getMorphTargetCount(self) -> int:
        """The number of targets."""
        return len(self._midp_targets)

    def getMorphTarget(self, index: int) -> VertexBuffer:
        """The target at `index`.

        Raises:
            IndexOutOfBoundsException: If there is none.
        """
        return self._midp_targets[index_within(index, len(self._midp_targets), "target")]

    def setWeights(self, weights: Sequence[float]) -> None:
        """Set the `weights`, one for each target.

        Raises:
            IllegalArgumentException: If there are too few.
        """
        self._midp_weights = floats(weights, len(self._midp_targets), "weights")

    def getWeights(self, weights: MutableSequence[float]) -> None:
        """Put the weights in `weights`, which must have room for them."""
        fill(weights, self._midp_weights, "weights")

    @np.errstate(all="ignore")
    def _midp_table(self) -> Floats:
        base: list[Any] = self._midp_vertices._midp_numbers()
        targets: list[Any] = [each._midp_numbers() for each in self._midp_targets]
        first = _layout(targets[0])
        if any(_layout(each) != first for each in targets) or first.items() - _layout(base).items():
            raise IllegalStateException(
                "a MorphingMesh's targets must have arrays of the same kinds and sizes, which its"
                " base must have too"
            )
        morphed = list(base)
        for weight, target in zip(self._midp_weights, targets, strict=True):
            for role in first if weight else ():
                difference = np.subtract(target[role], base[role], dtype=float)
                morphed[role] = morphed[role] + weight * difference
                charge_floats(difference.size)
        return self._midp_vertices._midp_table_of(morphed)

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *super()._midp_references(), *self._midp_targets

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.MORPH_WEIGHTS:
            count = len(self._midp_targets)
            self._midp_weights = tuple(value + [0.0] * count)[:count]
        else:
            super()._midp_animate(property, value)


def _layout(numbers: list[Any]) -> dict[int, object]:
    """The size and type of each array that a buffer has, by its place among them."""
    return {role: (each.shape, each.dtype) for role, each in enumerate(numbers) if each is not None}
