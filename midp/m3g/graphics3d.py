"""`Graphics3D`, which does all of M3G's drawing."""

from __future__ import annotations

from functools import cached_property
from typing import Any, overload

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null
from midp.base.ints import i32
from midp.base.objects import MaybeNone, Object
from midp.lang import Boolean, Integer
from midp.lcdui.graphics import Graphics
from midp.m3g import _limits
from midp.m3g._checks import index_within, required, within
from midp.m3g._matrices import IDENTITY, Matrix, inverse
from midp.m3g._renderer import Renderer
from midp.m3g._scene import RenderCall
from midp.m3g.appearance import Appearance
from midp.m3g.background import Background
from midp.m3g.camera import Camera
from midp.m3g.group import Group
from midp.m3g.image2d import Image2D
from midp.m3g.index_buffer import IndexBuffer
from midp.m3g.light import Light
from midp.m3g.mesh import Mesh
from midp.m3g.node import Node, enabled_nodes
from midp.m3g.sprite3d import Sprite3D
from midp.m3g.transform import Transform, give_matrix, matrix_of
from midp.m3g.vertex_buffer import VertexBuffer
from midp.m3g.world import World
from midp.raster3d.frame_buffer import Viewport
from midp.runtime.phone import Phone, current
from midp.util import Hashtable

_SUPPORTED = {
    "supportAntialiasing": False,
    "supportTrueColor": True,
    "supportDithering": True,
    "supportMipmapping": True,
    "supportPerspectiveCorrection": True,
    "supportLocalCameraLighting": True,
}
_LIMITS = {
    "maxLights": _limits.MAX_LIGHTS,
    "maxViewportWidth": _limits.MAX_VIEWPORT,
    "maxViewportHeight": _limits.MAX_VIEWPORT,
    "maxViewportDimension": _limits.MAX_VIEWPORT,
    "maxTextureDimension": _limits.MAX_TEXTURE,
    "maxSpriteCropDimension": _limits.MAX_SPRITE_CROP,
    "maxTransformsPerVertex": _limits.MAX_BONES_PER_VERTEX,
    "numTextureUnits": _limits.TEXTURE_UNITS,
}


@names_wrong_arguments
class Graphics3D(Object):
    """Draws in 3D on a `Graphics` or an `Image2D`. `getInstance` gives the phone's only one.

    For each frame, call `bindTarget`, then `render`, and then `releaseTarget`. A `World` brings its
    own background, camera and lights. To draw anything less, first call `clear`, `setCamera` and
    `addLight`.

    Examples:
        >>> from midp.lcdui import Image
        >>> from midp.m3g import Background, Graphics3D
        >>> image, sky, pixel = Image.createImage(20, 20), Background(), [0]
        >>> sky.setColor(0x0000FF)
        >>> g3d = Graphics3D.getInstance()
        >>> g3d.bindTarget(image.getGraphics())
        >>> g3d.clear(sky)
        >>> g3d.releaseTarget()
        >>> image.getRGB(pixel, 0, 1, 10, 10, 1, 1)
        >>> f"{pixel[0] & 0xFFFFFF:06X}"
        '0000FF'
    """

    ANTIALIAS = 2
    DITHER = 4
    TRUE_COLOR = 8
    OVERWRITE = 16
    """Hints for `bindTarget`, combined with `|`. Only `DITHER` changes the picture: colours always
    keep 8 bits a channel until the target is released, and edges are never smoothed."""

    _midp_renderer: Renderer | None = None
    _midp_hints = 0
    _midp_has_depth = True
    _midp_viewport = Viewport(0, 0, 0, 0, 0.0, 1.0)
    _midp_camera: Camera | None = None
    _midp_camera_to_world = _midp_world_to_camera = IDENTITY

    def __init__(self) -> None:
        raise TypeError("Graphics3D has no constructor: use Graphics3D.getInstance()")

    @cached_property
    def _midp_lights(self) -> list[tuple[Light | None, Matrix]]:
        return []

    @staticmethod
    def getInstance() -> Graphics3D:
        """The phone's one `Graphics3D`."""
        return current().service(_new_instance)

    @staticmethod
    def getProperties() -> Hashtable[str, Any]:
        """What this M3G supports, as `Boolean`s, and its limits, as `Integer`s, by their names."""
        table: Hashtable[str, Any] = Hashtable()
        for name, supported in _SUPPORTED.items():
            table.put(name, Boolean(supported))
        for name, limit in _LIMITS.items():
            table.put(name, Integer(limit))
        return table

    def bindTarget(
        self, target: Graphics | Image2D, depthBuffer: bool = True, hints: int = 0
    ) -> None:
        """Start to draw on `target`, within its present clip, which becomes the viewport.

        Without a `depthBuffer`, each triangle covers all that was drawn before it. `hints`
        combines the constants.

        Raises:
            IllegalStateException: If a target is bound already.
            IllegalArgumentException: If the target has a side over 1,024, or is an `Image2D` that
                is not mutable or is neither `RGB` nor `RGBA`, or `hints` has other bits.
        """
        not_null(target, "target")
        if self._midp_renderer:
            raise IllegalStateException("a target is already bound: call releaseTarget first")
        if (hints := int(hints)) & ~(
            self.ANTIALIAS | self.DITHER | self.TRUE_COLOR | self.OVERWRITE
        ):
            raise IllegalArgumentException(f"{hints} does not combine Graphics3D's hints")
        self._midp_renderer = Renderer(target, bool(depthBuffer), bool(hints & self.DITHER))
        self._midp_hints, self._midp_has_depth = hints, bool(depthBuffer)
        self._midp_viewport = Viewport(*self._midp_renderer.whole_area, *self._midp_viewport[4:])

    def releaseTarget(self) -> None:
        """Finish the drawing, so that it shows on the target. With none bound, do nothing."""
        renderer, self._midp_renderer = self._midp_renderer, None
        if renderer:
            renderer.finish()

    def getTarget(self) -> Any:
        """The target that is bound, or None."""
        return self._midp_renderer and self._midp_renderer.target

    def getHints(self) -> int:
        """The hints that `bindTarget` was given."""
        return self._midp_hints

    def isDepthBufferEnabled(self) -> bool:
        """Whether the target was bound with a depth buffer."""
        return self._midp_has_depth

    def setViewport(self, x: int, y: int, width: int, height: int) -> None:
        """Stretch the camera's view over `width` by `height` pixels at (`x`, `y`).

        That counts from the origin that the target had when it was bound. The clip still applies.

        Raises:
            IllegalArgumentException: If a side is outside 1 to 1,024.
        """
        width = int(within(int(width), 1, _limits.MAX_VIEWPORT, "width"))
        height = int(within(int(height), 1, _limits.MAX_VIEWPORT, "height"))
        self._midp_viewport = Viewport(i32(x), i32(y), width, height, *self._midp_viewport[4:])

    def getViewportX(self) -> int:
        """The left of the viewport."""
        return self._midp_viewport.x

    def getViewportY(self) -> int:
        """The top of the viewport."""
        return self._midp_viewport.y

    def getViewportWidth(self) -> int:
        """The width of the viewport."""
        return self._midp_viewport.width

    def getViewportHeight(self) -> int:
        """The height of the viewport."""
        return self._midp_viewport.height

    def setDepthRange(self, near: float, far: float) -> None:
        """Give the camera's near and far planes the depths `near` and `far`, at first 0 and 1.

        Raises:
            IllegalArgumentException: If either is outside 0 to 1.
        """
        near, far = within(near, 0, 1, "near"), within(far, 0, 1, "far")
        self._midp_viewport = self._midp_viewport._replace(near=near, far=far)

    def getDepthRangeNear(self) -> float:
        """The depth of the near plane."""
        return self._midp_viewport.near

    def getDepthRangeFar(self) -> float:
        """The depth of the far plane."""
        return self._midp_viewport.far

    def setCamera(self, camera: Camera | None, transform: Transform | None) -> None:
        """Look through `camera`, which `transform` places in the world in place of its own.

        Raises:
            ArithmeticException: If `transform` has no inverse.
        """
        self.__place_camera(of_kind(camera, Camera), matrix_of(transform))

    def getCamera(self, transform: Transform | None) -> Camera | MaybeNone:
        """The camera, or None. Its place is put in `transform`, unless that is None."""
        if transform is not None:
            give_matrix(transform, self._midp_camera_to_world)
        return self._midp_camera

    def addLight(self, light: Light, transform: Transform | None) -> int:
        """Add `light`, which `transform` places in the world, and return its index."""
        self._midp_lights.append((required(light, Light, "light"), matrix_of(transform)))
        return len(self._midp_lights) - 1

    def setLight(self, index: int, light: Light | None, transform: Transform | None) -> None:
        """Put `light`, or None, at `index`, placed by `transform`.

        Raises:
            IndexOutOfBoundsException: If no light was added there.
        """
        index = index_within(index, len(self._midp_lights), "light")
        self._midp_lights[index] = of_kind(light, Light), matrix_of(transform)

    def getLight(self, index: int, transform: Transform | None) -> Light | MaybeNone:
        """The light at `index`, or None. Its place is put in `transform`, unless that is None."""
        light, matrix = self._midp_lights[index_within(index, len(self._midp_lights), "light")]
        if transform is not None:
            give_matrix(transform, matrix)
        return light

    def getLightCount(self) -> int:
        """The number of lights that have been added, counting any since set to None."""
        return len(self._midp_lights)

    def resetLights(self) -> None:
        """Remove all the lights."""
        self._midp_lights = []

    def clear(self, background: Background | None) -> None:
        """Clear the viewport as `background` says, or with None, to black.

        Raises:
            IllegalStateException: If no target is bound.
            IllegalArgumentException: If the background's image has another format than the target.
        """
        self.__clear(of_kind(background, Background), IllegalArgumentException)

    @overload
    def render(self, world: World, /) -> None: ...
    @overload
    def render(self, node: Node, transform: Transform | None, /) -> None: ...
    @overload
    def render(
        self,
        vertices: VertexBuffer,
        triangles: IndexBuffer,
        appearance: Appearance,
        transform: Transform | None,
        scope: int = -1,
        /,
    ) -> None: ...
    def render(self, /, *args: Any) -> None:
        """Draw on the target.

        - `render(world)` clears the viewport and draws a whole `World`. Its camera and lights
          become the current ones.
        - `render(node, transform)` draws a `Group`, `Mesh` or `Sprite3D` with the current camera
          and lights. `transform` places it in the world, in place of its own.
        - `render(vertices, triangles, appearance, transform, scope)` draws one submesh in the same
          way. `scope` may be left out.

        Raises:
            IllegalStateException: If there is no target or no camera, the world's camera is not in
                it, its background has another format than the target, or a mesh lacks vertices
                that it uses.
            IllegalArgumentException: If `node` is a camera or a light.
            ArithmeticException: If the transformation of the world's camera has no inverse.
        """
        if len(args) == 1:
            self.__render_world(required(args[0], World, "world"))
        elif len(args) == 2:
            node, matrix = required(args[0], Node, "node"), matrix_of(args[1])
            if not isinstance(node, Group | Mesh | Sprite3D):
                raise IllegalArgumentException("only a Group, Mesh or Sprite3D can be drawn")
            self.__renderer().add(self.__call().of_nodes(enabled_nodes(node, matrix)))
        else:
            self.__render_submesh(*args)

    def __render_world(self, world: World) -> None:
        renderer, camera = self.__renderer(), world._midp_camera
        if camera is None:
            raise IllegalStateException("the World has no camera: call setActiveCamera")
        if (matrix := camera._midp_matrix_to(world)) is None:
            raise IllegalStateException("the active camera is not in the World: call addChild")
        self.__place_camera(camera, matrix)
        nodes = list(enabled_nodes(world, IDENTITY))
        self._midp_lights = [(node, place) for node, place, _ in nodes if isinstance(node, Light)]
        self.__clear(world._midp_background, IllegalStateException)
        renderer.add(self.__call().of_nodes(nodes))

    def __render_submesh(
        self,
        vertices: VertexBuffer,
        triangles: IndexBuffer,
        appearance: Appearance,
        transform: Transform | None,
        scope: int = -1,
    ) -> None:
        required(vertices, VertexBuffer, "vertices")
        required(triangles, IndexBuffer, "triangles")
        required(appearance, Appearance, "appearance")
        matrix, scope = matrix_of(transform), i32(scope)
        renderer, call = self.__renderer(), self.__call()
        if call.sees(scope):
            renderer.add(
                call.of_submesh(vertices._midp_table(), triangles, appearance, matrix, scope)
            )

    def __clear(self, background: Background | None, error: type[Exception]) -> None:
        renderer, background = self.__renderer(), background or Background()
        if background._midp_image and background._midp_image._midp_format != renderer.format:
            wanted = "RGB" if renderer.format == Image2D.RGB else "RGBA"
            raise error(f"the background's image must be {wanted}, as the target is")
        renderer.clear(background)

    def __place_camera(self, camera: Camera | None, to_world: Matrix) -> None:
        self._midp_world_to_camera = inverse(to_world)
        self._midp_camera, self._midp_camera_to_world = camera, to_world

    def __renderer(self) -> Renderer:
        if self._midp_renderer is None:
            raise IllegalStateException("no target is bound: call bindTarget first")
        self._midp_renderer.set_viewport(self._midp_viewport)
        return self._midp_renderer

    def __call(self) -> RenderCall:
        if (camera := self._midp_camera) is None:
            raise IllegalStateException("there is no camera: call setCamera first")
        return RenderCall(
            camera, self._midp_world_to_camera, self._midp_lights, self._midp_viewport
        )


def _new_instance(_phone: Phone) -> Graphics3D:
    return object.__new__(Graphics3D)
