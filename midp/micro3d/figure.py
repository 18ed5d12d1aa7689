"""`Figure`, a model with bones."""

from collections.abc import Sequence
from typing import overload

from midp.base.arguments import names_wrong_arguments
from midp.base.arrays import Bytes
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, IllegalStateException
from midp.base.objects import Object
from midp.micro3d._checks import item_at, required
from midp.micro3d._drawing.animation import FRAME
from midp.micro3d._drawing.model import PosedModel
from midp.micro3d._files.mbac import read_model
from midp.micro3d._files.reader import open_file
from midp.micro3d.action_table import ActionTable, actions_of
from midp.micro3d.texture import Texture, model_textures


@names_wrong_arguments
class Figure(Object):
    """A model from an MBAC file, with its textures, its pose, and the patterns that are showing.

    - `Figure(name)` loads a resource, such as `"/robot.mbac"`.
    - `Figure(b)` takes the file's bytes.

    Raises:
        NullPointerException: If `name` or `b` is None.
        IOException: If there is no such resource.
        RuntimeException: If the file is damaged, too large, or of another kind.
    """

    _midp: PosedModel | None = require_init()
    _midp_textures: tuple[Texture, ...] = ()
    _midp_selected: Texture | None = None

    @overload
    def __init__(self, name: str, /) -> None: ...
    @overload
    def __init__(self, b: Bytes, /) -> None: ...
    def __init__(self, source: str | Bytes, /) -> None:
        self._midp = read_model(open_file(source, "MBAC figure"))

    def dispose(self) -> None:
        """Free the model. Drawing or posing it afterwards raises `IllegalStateException`."""
        self._midp, self._midp_textures, self._midp_selected = None, (), None

    def setPosture(self, act: ActionTable, action: int, frame: int) -> None:
        """Take the pose that the table `act` gives for the index `action`, at the time `frame`.

        `frame` is in 65536ths of a frame, and the pose holds still beyond either end. An action
        that switches patterns does that too.

        Raises:
            NullPointerException: If `act` is None.
            IllegalArgumentException: If there is no such action.
        """
        chosen = item_at(actions_of(required(act, ActionTable, "act")), action, "action")
        model_of(self).pose(chosen, int(frame) / FRAME)

    def getTexture(self) -> Texture | None:
        """The texture that was set alone or selected, or None if there is none."""
        return self._midp_selected

    def setTexture(self, t: Texture | Sequence[Texture]) -> None:
        """Give the figure `t`, which is a texture or a list of them.

        A model that was made with several textures takes them from the list in order. Any other
        uses the one that `selectTexture` chooses, or until then the first. A figure with no
        texture at all uses those that its `Graphics3D` was last given.

        Raises:
            NullPointerException: If `t` or an item of it is None.
            IllegalArgumentException: If the list is empty, or a texture is a sphere map.
        """
        if not (textures := model_textures(t)):
            raise IllegalArgumentException("the array of textures is empty")
        self._midp_textures = textures
        self._midp_selected = t if isinstance(t, Texture) else None

    def getNumTextures(self) -> int:
        """The number of textures that `setTexture` was given."""
        return len(self._midp_textures)

    def selectTexture(self, idx: int) -> None:
        """Draw with the texture at index `idx` of those that `setTexture` was given.

        Raises:
            IllegalArgumentException: If there is no such texture.
        """
        self._midp_selected = item_at(self._midp_textures, idx, "texture")

    def getNumPattern(self) -> int:
        """The number of patterns, which are groups of polygons. The first always shows."""
        return model_of(self).pattern_count

    def setPattern(self, idx: int) -> None:
        """Choose the patterns that show besides the first. `idx` has `1 << n - 1` for pattern n."""
        model_of(self).patterns = int(idx) & 0xFFFF_FFFF


def model_of(figure: Figure) -> PosedModel:
    if figure._midp is None:
        raise IllegalStateException("the Figure has been disposed of")
    return figure._midp


def textures_of(figure: Figure) -> tuple[Texture, ...]:
    """The figure's textures, by the numbers that its polygons use."""
    if figure._midp_selected and model_of(figure).texture_count <= 1:
        return (figure._midp_selected,)
    return figure._midp_textures
