"""`Appearance`, which gathers all that decides how a surface looks."""

from collections.abc import Iterable

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IndexOutOfBoundsException
from midp.base.objects import MaybeNone
from midp.m3g._checks import index_within
from midp.m3g._limits import TEXTURE_UNITS
from midp.m3g.compositing_mode import CompositingMode
from midp.m3g.fog import Fog
from midp.m3g.material import Material
from midp.m3g.object3d import Object3D
from midp.m3g.polygon_mode import Faces, PolygonMode
from midp.m3g.texture2d import Texture2D
from midp.raster3d.batch import DrawStyle
from midp.raster3d.textures import TextureUnit

_LAST_LAYER = 63


@names_wrong_arguments
class Appearance(Object3D):
    """The material, textures, fog and modes of a surface. Each may be None, as all are at first.

    With none, a surface has the colours of its vertices.
    """

    _midp_layer = 0
    _midp_material: Material | None = None
    _midp_textures: tuple[Texture2D | None, ...] = (None,) * TEXTURE_UNITS
    _midp_fog: Fog | None = None
    _midp_polygon_mode: PolygonMode | None = None
    _midp_compositing_mode: CompositingMode | None = None

    def setLayer(self, layer: int) -> None:
        """Set the `layer`. Lower layers are drawn first, and in each, blended things last.

        Raises:
            IndexOutOfBoundsException: If it is outside -63 to 63.
        """
        if abs(layer := int(layer)) > _LAST_LAYER:
            raise IndexOutOfBoundsException(f"layer must be from -63 to 63, not {layer}")
        self._midp_layer = layer

    def getLayer(self) -> int:
        """The layer, which is 0 at first."""
        return self._midp_layer

    def setMaterial(self, material: Material | None) -> None:
        """Be lit as `material` says, or with None, not at all."""
        self._midp_material = of_kind(material, Material)

    def getMaterial(self) -> Material | MaybeNone:
        """The material, or None."""
        return self._midp_material

    def setTexture(self, index: int, texture: Texture2D | None) -> None:
        """Give `texture` to the texture unit `index`. Unit 1 works on the result of unit 0.

        Raises:
            IndexOutOfBoundsException: If `index` is not 0 or 1.
        """
        textures = list(self._midp_textures)
        textures[index_within(index, TEXTURE_UNITS, "texture unit")] = of_kind(texture, Texture2D)
        self._midp_textures = tuple(textures)

    def getTexture(self, index: int) -> Texture2D | MaybeNone:
        """The texture of the unit `index`, or None."""
        return self._midp_textures[index_within(index, TEXTURE_UNITS, "texture unit")]

    def setFog(self, fog: Fog | None) -> None:
        """Fade into `fog`, or with None, not at all."""
        self._midp_fog = of_kind(fog, Fog)

    def getFog(self) -> Fog | MaybeNone:
        """The fog, or None."""
        return self._midp_fog

    def setPolygonMode(self, polygonMode: PolygonMode | None) -> None:
        """Be culled and shaded by `polygonMode`."""
        self._midp_polygon_mode = of_kind(polygonMode, PolygonMode)

    def getPolygonMode(self) -> PolygonMode | MaybeNone:
        """The polygon mode, or None."""
        return self._midp_polygon_mode

    def setCompositingMode(self, compositingMode: CompositingMode | None) -> None:
        """Be tested and blended by `compositingMode`."""
        self._midp_compositing_mode = of_kind(compositingMode, CompositingMode)

    def getCompositingMode(self) -> CompositingMode | MaybeNone:
        """The compositing mode, or None."""
        return self._midp_compositing_mode

    def _midp_faces(self) -> Faces:
        return (self._midp_polygon_mode or PolygonMode)._midp_faces

    def _midp_style(self, units: tuple[TextureUnit, ...] = ()) -> DrawStyle:
        style = (self._midp_compositing_mode or CompositingMode)._midp_style
        return DrawStyle(units, self._midp_fog._midp_haze() if self._midp_fog else None, *style[2:])

    def _midp_references(self) -> Iterable[Object3D | None]:
        modes = self._midp_compositing_mode, self._midp_polygon_mode
        return *modes, self._midp_fog, self._midp_material, *self._midp_textures
