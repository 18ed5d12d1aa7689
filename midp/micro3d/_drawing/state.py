"""The settings that one drawing call works with."""

from collections.abc import Sequence

from midp.micro3d._checks import required
from midp.micro3d._drawing.looks import BLENDS, Attribute, PolygonLook
from midp.micro3d._files.bmp import TexturePixels
from midp.micro3d._fixed_point import ONE
from midp.micro3d.affine_trans import AffineTrans, elements
from midp.micro3d.effect3d import Effect3D
from midp.micro3d.figure_layout import FigureLayout
from midp.micro3d.vector3d import components
from midp.raster.geometry import Box


class RenderState:
    """A copy of what a layout and an effect say, since a program changes them before it flushes."""

    def __init__(self, x: int, y: int, layout: FigureLayout, effect: Effect3D) -> None:
        layout = required(layout, FigureLayout, "layout")
        effect = required(effect, Effect3D, "effect")
        self.offset = x, y
        self.matrix = elements(layout._midp_trans, "the layout's matrix")
        self.matrix_choices: Sequence[AffineTrans] = layout._midp_choices
        self.centre, self.projection = layout._midp_centre, layout._midp_projection
        self.clip: Box | None = None
        """A command list's own clip, in the coordinates of the `Graphics`."""

        light = effect._midp_light
        self.has_light = light is not None
        self.direction = components(light._midp_direction, "dir") if light else (0, 0, ONE)
        self.parallel = light._midp_parallel if light else ONE
        self.ambient = light._midp_ambient if light else 0
        self.toon, self.uses_toon = effect._midp_toon, effect._midp_shading == effect.TOON_SHADING
        self.sphere = effect._midp_sphere._midp if effect._midp_sphere else None
        self.uses_sphere, self.blends = True, effect._midp_blends

    def numbers(self, size: tuple[int, int], translation: tuple[int, int]) -> tuple[float, ...]:
        """What a `Projector` needs, for a target of this size whose origin is at `translation`."""
        return (
            *self.matrix,
            *self.projection.scale(*size),
            self.centre[0] + self.offset[0] + translation[0],
            self.centre[1] + self.offset[1] + translation[1],
            self.projection.near,
            self.projection.far,
            *self.direction,
            self.parallel,
            self.ambient,
        )

    def look(self, attributes: int, texture: TexturePixels | None, normals: bool) -> PolygonLook:
        """The look of polygons that ask for these `attributes`, and that may have `normals`."""
        takes_light = normals and self.has_light
        is_lit = takes_light and bool(attributes & Attribute.LIGHTING)
        is_shiny = takes_light and self.uses_sphere and attributes & Attribute.SPHERE_MAP
        is_keyed = attributes & Attribute.COLOUR_KEY
        return PolygonLook(
            texels=None if texture is None else texture.keyed if is_keyed else texture.opaque,
            blend=BLENDS[attributes & Attribute.BLEND_BITS if self.blends else 0],
            is_lit=is_lit,
            toon=self.toon if is_lit and self.uses_toon else None,
            sphere=self.sphere.opaque if is_shiny and self.sphere else None,
            clip=self.clip,
        )
