"""`com.mascotcapsule.micro3d.v3`: Mascot Capsule v3, the 3D API of Sony Ericsson's phones."""

# Each public class has a module. `_files` reads models, actions and textures, and `_drawing` turns
# what a `Graphics3D` is given into triangles for `midp.raster3d`.

from midp.micro3d.action_table import ActionTable
from midp.micro3d.affine_trans import AffineTrans
from midp.micro3d.effect3d import Effect3D
from midp.micro3d.figure import Figure
from midp.micro3d.figure_layout import FigureLayout
from midp.micro3d.graphics3d import Graphics3D
from midp.micro3d.light import Light
from midp.micro3d.texture import Texture
from midp.micro3d.util3d import Util3D
from midp.micro3d.vector3d import Vector3D

__all__ = [
    "ActionTable",
    "AffineTrans",
    "Effect3D",
    "Figure",
    "FigureLayout",
    "Graphics3D",
    "Light",
    "Texture",
    "Util3D",
    "Vector3D",
]
