"""`ActionTable`, the animations of a figure."""

from typing import overload

from midp.base.arguments import names_wrong_arguments
from midp.base.arrays import Bytes
from midp.base.construction import require_init
from midp.base.errors import IllegalStateException
from midp.base.objects import Object
from midp.micro3d._checks import item_at
from midp.micro3d._drawing.animation import FRAME, BoneAction
from midp.micro3d._files.mtra import read_actions
from midp.micro3d._files.reader import open_file


@names_wrong_arguments
class ActionTable(Object):
    """The actions of an MTRA file, for `Figure.setPosture`. Each moves a figure's bones over time.

    - `ActionTable(name)` loads a resource, such as `"/walk.mtra"`.
    - `ActionTable(b)` takes the file's bytes.

    Raises:
        NullPointerException: If `name` or `b` is None.
        IOException: If there is no such resource.
        RuntimeException: If the file is damaged, too large, or of another kind.
    """

    _midp: list[BoneAction] | None = require_init()

    @overload
    def __init__(self, name: str, /) -> None: ...
    @overload
    def __init__(self, b: Bytes, /) -> None: ...
    def __init__(self, source: str | Bytes, /) -> None:
        self._midp = read_actions(open_file(source, "MTRA action table"))

    def dispose(self) -> None:
        """Free the actions. Using the table afterwards raises `IllegalStateException`."""
        self._midp = None

    def getNumActions(self) -> int:
        """The number of actions."""
        return len(actions_of(self))

    def getNumFrames(self, idx: int) -> int:
        """The length of the action at index `idx`, in 65536ths of a frame.

        Raises:
            IllegalArgumentException: If there is no such action.
        """
        return item_at(actions_of(self), idx, "action").frames * FRAME

    def getNumAction(self) -> int:
        """The older name of `getNumActions()`."""
        return self.getNumActions()

    def getNumFrame(self, idx: int) -> int:
        """The older name of `getNumFrames(idx)`."""
        return self.getNumFrames(idx)


def actions_of(table: ActionTable) -> list[BoneAction]:
    if table._midp is None:
        raise IllegalStateException("the ActionTable has been disposed of")
    return table._midp
