"""Reduces nodes to the submeshes and sprites that a camera sees, in the order to draw them."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby
from operator import add
from typing import TypeAlias

from midp.m3g._lighting import Lamp
from midp.m3g._limits import MAX_LIGHTS
from midp.m3g._matrices import Matrix, product
from midp.m3g._sprites import Rectangle, rectangle_of
from midp.m3g._submeshes import Lighting, Submesh, VertexSetup
from midp.m3g.appearance import Appearance
from midp.m3g.camera import Camera
from midp.m3g.index_buffer import IndexBuffer
from midp.m3g.light import Light
from midp.m3g.mesh import Mesh
from midp.m3g.node import Node
from midp.m3g.sprite3d import Sprite3D
from midp.raster3d.batch import Blend
from midp.raster3d.charges import charge_mesh
from midp.raster3d.frame_buffer import Viewport
from midp.raster3d.functions import Floats
from midp.raster3d.textures import TextureUnit

Drawable: TypeAlias = Submesh | Rectangle


class RenderCall:
    """A camera, its lights and the viewport, as they are for one call of `render`.

    Every matrix that it is given leads to the world's coordinates, apart from `to_camera`, which
    leads from them.
    """

    def __init__(
        self,
        camera: Camera,
        to_camera: Matrix,
        lights: Iterable[tuple[Light | None, Matrix]],
        viewport: Viewport,
    ) -> None:
        self._projection, self._to_camera = camera._midp_projection(), to_camera
        self._scope = camera._midp_scope if self._projection else 0
        self._viewport = viewport
        self._lights = [
            (light._midp_scope, light._midp_lamp(product(to_camera, place)))
            for light, place in lights
            if light and light._midp_rendered
        ]
        self._lamps_by_scope: dict[int, tuple[Lamp, ...]] = {}

    def sees(self, scope: int) -> bool:
        return bool(self._scope & scope)

    def of_nodes(self, nodes: Iterable[tuple[Node, Matrix, float]]) -> Iterator[Drawable]:
        """What there is to draw of these nodes, each with its matrix and alpha factor."""
        layered: list[tuple[tuple[int, bool], Drawable]] = []
        for node, matrix, alpha in nodes:
            if self.sees(node._midp_scope):
                for appearance, each in self._of_node(node, matrix, alpha):
                    is_blended = each.style.blend is not Blend.REPLACE
                    layered.append(((appearance._midp_layer, is_blended), each))
        layered.sort(key=lambda pair: pair[0])
        for (_, solid), run in groupby(layered, lambda pair: (pair[0], pair[1].style.is_solid)):
            # Solid things hide each other in any order, so those that can share a batch are joined.
            drawables = [each for _, each in run]
            if solid:
                drawables = _gathered(_gathered(drawables, "style"), "setup")
            yield from drawables

    def _of_node(
        self, node: Node, matrix: Matrix, alpha: float
    ) -> Iterator[tuple[Appearance, Drawable]]:
        if isinstance(node, Mesh) and (submeshes := node._midp_enabled_submeshes()):
            table, scope = node._midp_table(), node._midp_scope
            for _, triangles, appearance in submeshes:
                for each in self.of_submesh(table, triangles, appearance, matrix, scope, alpha):
                    yield appearance, each
        elif isinstance(node, Sprite3D) and (own := node._midp_appearance) and self._projection:
            charge_mesh(2)
            place = node._midp_placement(product(self._to_camera, matrix), self._projection)
            unit = TextureUnit(node._midp_image._midp_texels(), repeat_s=False, repeat_t=False)
            if place and self._viewport.width and self._viewport.height:
                style = own._midp_style((unit,))
                if rectangle := rectangle_of(node, style, place, self._viewport, alpha):
                    yield own, rectangle

    def of_submesh(
        self,
        table: Floats,
        triangles: IndexBuffer,
        appearance: Appearance,
        matrix: Matrix,
        scope: int,
        alpha: float = 1,
    ) -> list[Submesh]:
        """What there is to draw of one submesh, which the camera `sees`."""
        assert self._projection is not None
        patches = triangles._midp_patches(table.shape[1])
        charge_mesh(sum(patch.triangles.shape[1] for patch in patches))
        textures = [(unit, each) for unit, each in enumerate(appearance._midp_textures) if each]
        lighting, numbers = None, tuple[float, ...]()
        if material := appearance._midp_material:
            lighting = Lighting(self._lamps(scope), material._midp_tracking)
            numbers = material._midp_numbers()
        setup = VertexSetup(self._projection, appearance._midp_faces(), lighting)
        style = appearance._midp_style(tuple([each._midp_unit() for _, each in textures]))
        movements = tuple([(unit, each._midp_composite()) for unit, each in textures])
        to_camera = product(self._to_camera, matrix)
        return [
            Submesh(setup, style, movements, table, patch, to_camera, alpha, numbers)
            for patch in patches
        ]

    def _lamps(self, scope: int) -> tuple[Lamp, ...]:
        if scope not in self._lamps_by_scope:
            lamps = [lamp for its_scope, lamp in self._lights if its_scope & scope]
            direct = [each for each in lamps if not each.is_ambient][:MAX_LIGHTS]
            if ambient := [each.colour for each in lamps if each.is_ambient]:
                direct.append(Lamp(tuple(reduce(add, each) for each in zip(*ambient, strict=True))))
            self._lamps_by_scope[scope] = tuple(direct)
        return self._lamps_by_scope[scope]


def _gathered(drawables: list[Drawable], field: str) -> list[Drawable]:
    """The drawables, with those that have equal values of a field next to each other."""
    alike: dict[object, list[Drawable]] = {}
    for each in drawables:
        alike.setdefault(getattr(each, field), []).append(each)
    return [each for run in alike.values() for each in run]
