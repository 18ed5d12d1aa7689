"""`javax.microedition.m3g`: the Mobile 3D Graphics API, JSR 184.

`Graphics3D` draws, and `Loader` reads `.m3g` files. Angles are in degrees. An array is a list, and
a method that has several results fills the list that it is given. A colour is 0xAARRGGBB, and comes
back signed, as in Java. Passing None for a required object raises `NullPointerException`.
"""

# Each public class has a module. To draw, `_scene` reduces nodes to submeshes and sprites, which
# `_renderer` queues. `_submeshes` and `_lighting` then make them into the rasteriser's batches.

from midp.m3g import object3d
from midp.m3g.animation_controller import AnimationController
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.appearance import Appearance
from midp.m3g.background import Background
from midp.m3g.camera import Camera
from midp.m3g.compositing_mode import CompositingMode
from midp.m3g.fog import Fog
from midp.m3g.graphics3d import Graphics3D
from midp.m3g.group import Group
from midp.m3g.image2d import Image2D
from midp.m3g.index_buffer import IndexBuffer, TriangleStripArray
from midp.m3g.keyframe_sequence import KeyframeSequence
from midp.m3g.light import Light
from midp.m3g.loader import Loader
from midp.m3g.material import Material
from midp.m3g.mesh import Mesh
from midp.m3g.morphing_mesh import MorphingMesh
from midp.m3g.node import Node
from midp.m3g.object3d import Object3D
from midp.m3g.polygon_mode import PolygonMode
from midp.m3g.ray_intersection import RayIntersection
from midp.m3g.skinned_mesh import SkinnedMesh
from midp.m3g.sprite3d import Sprite3D
from midp.m3g.texture2d import Texture2D
from midp.m3g.transform import Transform
from midp.m3g.transformable import Transformable
from midp.m3g.vertex_array import VertexArray
from midp.m3g.vertex_buffer import VertexBuffer
from midp.m3g.world import World

vars(object3d)["AnimationTrack"] = AnimationTrack  # It cannot import its own subclass.

__all__ = [
    "AnimationController",
    "AnimationTrack",
    "Appearance",
    "Background",
    "Camera",
    "CompositingMode",
    "Fog",
    "Graphics3D",
    "Group",
    "Image2D",
    "IndexBuffer",
    "KeyframeSequence",
    "Light",
    "Loader",
    "Material",
    "Mesh",
    "MorphingMesh",
    "Node",
    "Object3D",
    "PolygonMode",
    "RayIntersection",
    "SkinnedMesh",
    "Sprite3D",
    "Texture2D",
    "Transform",
    "Transformable",
    "TriangleStripArray",
    "VertexArray",
    "VertexBuffer",
    "World",
]
