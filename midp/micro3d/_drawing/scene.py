"""Keeps what has been rendered since the last flush, and then draws it from far to near."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from midp.base.errors import IllegalArgumentException, RuntimeException
from midp.base.limits import allocate
from midp.micro3d._drawing.looks import PolygonLook, Surfaces, batch_of
from midp.micro3d._drawing.model import PosedModel
from midp.micro3d._drawing.primitives import PrimitiveData, PrimitiveFormat, PrimitiveKind
from midp.micro3d._drawing.projection import Projector
from midp.micro3d._drawing.shapes import triangles_of
from midp.micro3d._drawing.state import RenderState
from midp.micro3d.texture import Texture
from midp.raster.painter import Painter
from midp.raster3d.batch import Batch
from midp.raster3d.charges import charge_mesh
from midp.raster3d.drawing import draw_far_to_near
from midp.raster3d.frame_buffer import Viewport
from midp.raster3d.functions import Floats, Ints
from midp.raster3d.target import GraphicsTarget

MAX_WAITING_TRIANGLES = 1 << 16

_TRIANGLE_BYTES = 300
"""About what a triangle takes of the host's memory while it waits."""


class _Call(NamedTuple):
    """Primitives that wait to be placed, with their call's serial and `Projector` numbers."""

    serial: int
    numbers: tuple[float, ...]
    data: PrimitiveData


class _Placed(NamedTuple):
    """Triangles, and what they are sorted by."""

    surfaces: Surfaces
    distances: Floats
    serials: Ints
    on_top: bool = False


class PendingScene:
    """What waits to be drawn on a painter, under the clip and translation that it has now."""

    def __init__(self, painter: Painter) -> None:
        self._target = GraphicsTarget(painter, has_depth=False)
        self._size = painter.bitmap.size_in_use()
        self._translation = painter.tx, painter.ty
        self._viewport = Viewport(-painter.left, -painter.top, *self._size)
        self._placed: dict[PolygonLook, list[_Placed]] = defaultdict(list)
        self._calls: dict[tuple[PolygonLook, PrimitiveFormat], list[_Call]] = defaultdict(list)
        self._triangle_count = 0

    def add_figure(
        self, model: PosedModel, state: RenderState, textures: Sequence[Texture]
    ) -> None:
        """Place a figure now, since its pose may change. A polygon with no texture is left out."""
        serial = self._count(model.triangle_count)
        numbers = np.array(state.numbers(self._size, self._translation), float)[:, None]
        at_vertices = model.projected(Projector(numbers, self._size), state.has_light)
        pictures = dict(enumerate(texture._midp for texture in textures))
        for part in model.parts:
            picture = None if part.texture is None else pictures.get(part.texture)
            if picture or part.texture is None:
                look = state.look(part.attributes, picture, model.normals is not None)
                surfaces, distances = part.showing(at_vertices, model.patterns)
                serials = np.full(len(distances), serial)
                self._placed[look].append(_Placed(surfaces, distances, serials))

    def add_primitives(
        self, data: PrimitiveData, state: RenderState, texture: Texture | None
    ) -> None:
        """Note some primitives. Calls are many and small, so `flush` places them together."""
        picture = texture._midp if texture and data.format.texels else None
        if data.format.texels and not picture:
            raise IllegalArgumentException(
                "the primitives need a texture, but there is none or it has been disposed of"
            )
        serial = self._count(
            data.length * (1 if data.format.kind is PrimitiveKind.TRIANGLES else 2)
        )
        look = state.look(data.attributes, picture, data.format.normals > 0)
        numbers = state.numbers(self._size, self._translation)
        self._calls[look, data.format].append(_Call(serial, numbers, data))

    def _count(self, triangles: int) -> int:
        """Account for a call's triangles. The result is larger than that of any earlier call."""
        if self._triangle_count + triangles > MAX_WAITING_TRIANGLES:
            raise RuntimeException(
                f"no more than {MAX_WAITING_TRIANGLES} triangles can wait for one flush"
            )
        allocate(triangles * _TRIANGLE_BYTES)
        self._triangle_count += triangles
        serial = self._triangle_count
        charge_mesh(triangles)
        return serial

    def flush(self) -> None:
        placed, calls = self._placed, self._calls
        self._placed, self._calls, self._triangle_count = defaultdict(list), defaultdict(list), 0
        for (look, form), alike in calls.items():
            placed[look].append(self._place(alike, form.kind, look.needs_normals))
        pieces = [piece for alike in placed.values() for piece in alike]
        if not (pieces and self._target.frame.changed.size):
            return
        order = np.lexsort(
            [
                np.concatenate([each.serials for each in pieces]),
                -np.concatenate([each.distances for each in pieces]),
                np.concatenate([np.full(len(each.serials), each.on_top) for each in pieces]),
            ]
        )
        # The rasteriser sorts by one number, so each triangle's place in that order stands for it.
        distances = np.empty(len(order))
        distances[order] = np.arange(len(order), 0, -1)
        batches = [self._batch(look, alike) for look, alike in placed.items()]
        self._target.begin()
        draw_far_to_near(self._target.frame, self._viewport, batches, distances)
        self._target.store()

    def _place(self, calls: list[_Call], kind: PrimitiveKind, with_normals: bool) -> _Placed:
        lengths = [call.data.length for call in calls]

        def rows(arrays: "list[array[int]]") -> Ints:
            return np.frombuffer(b"".join(arrays), np.intc).reshape(sum(lengths), -1)

        numbers = np.array([call.numbers for call in calls], float).T.repeat(lengths, 1)
        surfaces, distances = triangles_of(
            kind,
            Projector(numbers, self._size),
            rows([call.data.vertices for call in calls]),
            rows([call.data.normals for call in calls]) if with_normals else None,
            rows([call.data.paint for call in calls]),
        )
        serials = np.repeat([call.serial for call in calls], lengths)
        serials = serials.repeat(len(distances) // len(serials))
        return _Placed(surfaces, distances, serials, on_top=not kind.is_polygon)

    def _batch(self, look: PolygonLook, pieces: list[_Placed]) -> Batch:
        fields = list(zip(*(piece.surfaces for piece in pieces), strict=True))
        joined = [np.concatenate(each, 2) for each in fields[: 4 if look.needs_normals else 2]]
        batch = batch_of(look, Surfaces(*joined))
        if look.clip:
            (left, top, right, bottom), (x, y) = look.clip, self._target.origin
            batch.clip = left + x, top + y, right + x, bottom + y
        return batch
