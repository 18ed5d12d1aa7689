"""`Graphics3D`, which draws figures and primitives on a `Graphics`."""

from collections.abc import Sequence

from midp.base.arguments import names_wrong_arguments
from midp.base.errors import IllegalArgumentException, IllegalStateException, not_null
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui.graphics import Graphics
from midp.micro3d._checks import in_range, required
from midp.micro3d._drawing.command_list import CommandRunner
from midp.micro3d._drawing.primitives import ARRAY_NAMES, read_primitives
from midp.micro3d._drawing.scene import PendingScene
from midp.micro3d._drawing.state import RenderState
from midp.micro3d.effect3d import Effect3D
from midp.micro3d.figure import Figure, model_of, textures_of
from midp.micro3d.figure_layout import FigureLayout
from midp.micro3d.texture import Texture, model_textures


@names_wrong_arguments
class Graphics3D(Object):
    """Draws in 3D: `bind` a `Graphics`, render figures and primitives, `flush`, and `release`.

    Nothing shows until the flush, which draws whole polygons from the furthest to the nearest.
    Points, lines and sprites then go on top. The constants keep Java's misspellings.

    Examples:
        >>> from midp.lcdui import Image
        >>> from midp.micro3d import Effect3D, FigureLayout, Graphics3D
        >>> image = Image.createImage(40, 40)
        >>> g, g3d = image.getGraphics(), Graphics3D()
        >>> layout = FigureLayout(None, 4096, 4096, 20, 20)
        >>> command = Graphics3D.PRIMITVE_TRIANGLES | Graphics3D.PDATA_COLOR_PER_COMMAND
        >>> corners = [0, -15, 0, 15, 15, 0, -15, 15, 0]
        >>> g3d.bind(g)
        >>> g3d.renderPrimitives(None, 0, 0, layout, Effect3D(), command, 1, corners, [], [], [255])
        >>> g3d.flush()
        >>> g3d.release(g)
        >>> pixel = [0]
        >>> image.getRGB(pixel, 0, 1, 20, 20, 1, 1)
        >>> hex(pixel[0] & 0xFFFFFF)
        '0xff'
    """

    COMMAND_LIST_VERSION_1_0 = i32(0xFE000001)
    COMMAND_END = i32(0x80000000)
    """The first and last items of a command list."""

    COMMAND_NOP = i32(0x81000000)
    COMMAND_ATTRIBUTE = i32(0x83000000)
    COMMAND_TEXTURE_INDEX = i32(0x86000000)
    COMMAND_AFFINE_INDEX = i32(0x87000000)
    """Commands that take a number by `|`. They skip that many items, switch on just those
    `ENV_ATTR_` effects, choose that texture, or choose that matrix of the layout's list."""

    COMMAND_FLUSH = i32(0x82000000)
    """The command that does what `flush` does."""

    COMMAND_CLIP = i32(0x84000000)
    """The command that narrows the clip. Left, top, right and bottom follow it, and the last two
    are just outside."""

    COMMAND_CENTER = i32(0x85000000)
    COMMAND_PARALLEL_SCALE = i32(0x90000000)
    COMMAND_PARALLEL_SIZE = i32(0x91000000)
    COMMAND_PERSPECTIVE_FOV = i32(0x92000000)
    COMMAND_PERSPECTIVE_WH = i32(0x93000000)
    """Commands that are followed by the arguments of a layout's `setCenter`, `setScale`,
    `setParallelSize`, and `setPerspective` with an angle or with a size."""

    COMMAND_AMBIENT_LIGHT = i32(0xA0000000)
    COMMAND_DIRECTION_LIGHT = i32(0xA1000000)
    COMMAND_THRESHOLD = i32(0xAF000000)
    """Commands that are followed by the ambient intensity; by the parallel light's x, y, z and
    intensity; and by the arguments of `Effect3D.setToonParams`."""

    ENV_ATTR_LIGHTING = 1
    ENV_ATTR_SPHERE_MAP = 2
    ENV_ATTR_TOON_SHADING = 4
    ENV_ATTR_SEMI_TRANSPARENT = 8
    """The effects that `COMMAND_ATTRIBUTE` switches on."""

    PRIMITVE_POINTS = 0x01000000
    PRIMITVE_LINES = 0x02000000
    PRIMITVE_TRIANGLES = 0x03000000
    PRIMITVE_QUADS = 0x04000000
    PRIMITVE_POINT_SPRITES = 0x05000000
    """The kinds of primitive, which have 1, 2, 3, 4 and 1 vertices. A quad's go round its edge."""

    PATTR_LIGHTING = 0x01
    PATTR_SPHERE_MAP = 0x02
    PATTR_COLORKEY = 0x10
    """Have a primitive lit, reflect the sphere map, or leave out its palette's first colour."""

    PATTR_BLEND_NORMAL = 0x00
    PATTR_BLEND_HALF = 0x20
    PATTR_BLEND_ADD = 0x40
    PATTR_BLEND_SUB = 0x60
    """Have a primitive replace what is behind it, mix with it, add to it or take from it."""

    PDATA_NORMAL_NONE = 0x0000
    PDATA_NORMAL_PER_FACE = 0x0200
    PDATA_NORMAL_PER_VERTEX = 0x0300
    """Which normals triangles and quads have. Without any, they are not lit."""

    PDATA_COLOR_NONE = 0x0000
    PDATA_COLOR_PER_COMMAND = 0x0400
    PDATA_COLOR_PER_FACE = 0x0800
    """Whether there is no colour, one for all the primitives, or one for each."""

    PDATA_TEXURE_COORD_NONE = 0x0000
    PDATA_TEXURE_COORD = 0x3000
    """Whether each vertex of a triangle or quad has a place in the texture."""

    PDATA_POINT_SPRITE_PARAMS_PER_CMD = 0x1000
    PDATA_POINT_SPRITE_PARAMS_PER_FACE = 0x2000
    PDATA_POINT_SPRITE_PARAMS_PER_VERTEX = 0x3000
    """Whether sprites share their eight numbers or, with either of the last two, have their own."""

    POINT_SPRITE_LOCAL_SIZE = 0
    POINT_SPRITE_PIXEL_SIZE = 1
    POINT_SPRITE_PERSPECTIVE = 0
    POINT_SPRITE_NO_PERS = 2
    """A sprite's flags: whether its size is in units or pixels, and whether it shrinks with its
    distance beyond the near plane."""

    __graphics: Graphics | None = None
    __scene: PendingScene | None = None
    __textures: tuple[Texture, ...] = ()
    """Those last given. The makers' samples count on them for a figure that has none of its own."""
    __disposed = False

    def bind(self, graphics: Graphics) -> None:
        """Draw on `graphics` until `release`, under the clip and translation that it has now.

        Raises:
            NullPointerException: If `graphics` is None.
            IllegalStateException: If a target is already bound.
        """
        required(graphics, Graphics, "graphics")
        if self.__graphics is not None:
            raise IllegalStateException("a Graphics is already bound: release it first")
        if not self.__disposed:
            self.__graphics, self.__scene = graphics, PendingScene(graphics._midp)

    def release(self, graphics: Graphics) -> None:
        """Stop drawing on `graphics`. Whatever has not been flushed is lost.

        Raises:
            NullPointerException: If `graphics` is None.
            IllegalArgumentException: If it is not the one that is bound.
        """
        if required(graphics, Graphics, "graphics") is not self.__graphics and not self.__disposed:
            raise IllegalArgumentException("this Graphics is not the one that is bound")
        self.__graphics = self.__scene = None

    def renderFigure(
        self, figure: Figure, x: int, y: int, layout: FigureLayout, effect: Effect3D
    ) -> None:
        """Add `figure` to the next flush, as it and its `layout` and `effect` are now.

        It is moved by (`x`, `y`) pixels from the layout's centre. A polygon shows if its corners go
        clockwise on the screen, or if it has two sides.

        Raises:
            NullPointerException: If an argument is None.
            IllegalStateException: If no target is bound.
            RuntimeException: If more than 65,536 triangles would be waiting.
        """
        required(figure, Figure, "figure")
        state = _state(x, y, layout, effect)
        if scene := self.__bound_scene():
            model = model_of(figure)
            self.__textures = textures_of(figure) or self.__textures
            scene.add_figure(model, state, self.__textures)

    def drawFigure(
        self, figure: Figure, x: int, y: int, layout: FigureLayout, effect: Effect3D
    ) -> None:
        """Do `renderFigure(figure, x, y, layout, effect)`, and then `flush()`."""
        self.renderFigure(figure, x, y, layout, effect)
        self.flush()

    def renderPrimitives(
        self,
        texture: Texture | None,
        x: int,
        y: int,
        layout: FigureLayout,
        effect: Effect3D,
        command: int,
        numPrimitives: int,
        vertexCoords: Sequence[int],
        normals: Sequence[int],
        textureCoords: Sequence[int],
        colors: Sequence[int],
    ) -> None:
        """Add primitives of one kind to the next flush. Both sides of a polygon show.

        A list that the command does not call for may be empty, but not None.

        Args:
            texture: The picture for sprites and textured polygons. None means the last one given.
            x: Pixels to move right from the layout's centre.
            y: Pixels to move down.
            layout: The matrix and the projection.
            effect: The effects that are switched on.
            command: A `PRIMITVE_` constant, joined by `|` to `PATTR_` and `PDATA_` ones.
            numPrimitives: How many there are, from 1 to 255.
            vertexCoords: The x, y and z of each vertex.
            normals: The x, y and z of each normal.
            textureCoords: The x and y in the texture, in pixels, of each vertex. A sprite has eight
                numbers instead: its width, height and clockwise angle, its left, top, right and
                bottom in the texture, and its `POINT_SPRITE_` flags.
            colors: Colours, as 0xRRGGBB.

        Raises:
            NullPointerException: If any argument but `texture` is None.
            IllegalArgumentException: If the command or the number is invalid, a list is too short,
                or there is no texture for primitives that need one.
            IllegalStateException: If no target is bound.
            RuntimeException: If more than 65,536 triangles would be waiting.
        """
        state, arrays = _state(x, y, layout, effect), (vertexCoords, normals, textureCoords, colors)
        for array, name in zip(arrays, ARRAY_NAMES, strict=True):
            not_null(array, name)
        if scene := self.__bound_scene():
            count = in_range(numPrimitives, 1, 255, "numPrimitives")
            data = read_primitives(i32(int(command)), count, arrays)
            textures = self.__use(texture)
            scene.add_primitives(data, state, textures[0] if textures else None)

    def drawCommandList(
        self,
        textures: Texture | Sequence[Texture] | None,
        x: int,
        y: int,
        layout: FigureLayout,
        effect: Effect3D,
        commandList: Sequence[int],
    ) -> None:
        """Carry out `commandList`, which adds primitives to the next flush and changes settings.

        The list starts with `COMMAND_LIST_VERSION_1_0`. A primitive's command has their number as
        `number << 16`, and is followed by the four lists of `renderPrimitives`, end to end.

        The settings start as those of `layout` and `effect`, which the commands leave unchanged.
        `textures` is one texture, a list for `COMMAND_TEXTURE_INDEX`, or None for the last given.
        Everything is moved by (`x`, `y`) pixels.

        Raises:
            NullPointerException: If `layout`, `effect`, `commandList` or a listed texture is None.
            IllegalArgumentException: If the version or a command is invalid, or the list ends
                within a command.
            IllegalStateException: If no target is bound.
            RuntimeException: If more than 65,536 triangles would be waiting.
        """
        state = _state(x, y, layout, effect)
        not_null(commandList, "commandList")
        if scene := self.__bound_scene():
            CommandRunner(scene, state, self.__use(textures)).run(commandList)

    def flush(self) -> None:
        """Draw all that has been rendered since the last flush. It covers whatever that drew.

        Raises:
            IllegalStateException: If no target is bound.
        """
        if scene := self.__bound_scene():
            scene.flush()

    def dispose(self) -> None:
        """Free the target and whatever waits to be drawn. Later drawing calls do nothing."""
        self.__graphics = self.__scene = None
        self.__textures, self.__disposed = (), True

    def __bound_scene(self) -> PendingScene | None:
        """Where to render, or None after `dispose`."""
        if self.__scene is None and not self.__disposed:
            raise IllegalStateException("no Graphics is bound: call bind first")
        return self.__scene

    def __use(self, given: Texture | Sequence[Texture] | None) -> tuple[Texture, ...]:
        if given is not None:
            self.__textures = model_textures(given)
        return self.__textures


def _state(x: int, y: int, layout: FigureLayout, effect: Effect3D) -> RenderState:
    return RenderState(i32(int(x)), i32(int(y)), layout, effect)
