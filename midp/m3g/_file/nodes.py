"""Makes the nodes of a scene graph from their data (section 11)."""

from typing import TypeVar

from midp.base.errors import IOException
from midp.m3g._file.inherited import NodeFields, read_matrix
from midp.m3g._file.limits import MAX_BONES, check_limit
from midp.m3g._file.table import ObjectReader
from midp.m3g.appearance import Appearance
from midp.m3g.background import Background
from midp.m3g.camera import Camera
from midp.m3g.group import Group
from midp.m3g.image2d import Image2D
from midp.m3g.index_buffer import IndexBuffer
from midp.m3g.light import Light
from midp.m3g.mesh import Mesh
from midp.m3g.morphing_mesh import MorphingMesh
from midp.m3g.node import Node
from midp.m3g.skinned_mesh import SkinnedMesh
from midp.m3g.sprite3d import Sprite3D
from midp.m3g.vertex_buffer import VertexBuffer
from midp.m3g.world import World

AnyGroup = TypeVar("AnyGroup", bound=Group)


def read_group(data: ObjectReader) -> Group:
    return _fill_group(data, Group())


def read_world(data: ObjectReader) -> World:
    world = _fill_group(data, World())
    if (camera := data.optional(Camera)) is not None:
        world.setActiveCamera(camera)
    world.setBackground(data.optional(Background))
    return world


def _fill_group(data: ObjectReader, group: AnyGroup) -> AnyGroup:
    NodeFields(data).apply(group)
    children = [data.required(Node) for _ in range(data.count())]
    data.table.check_height(group, children)
    for child in children:
        group.addChild(child)
    return group


def read_camera(data: ObjectReader) -> Camera:
    camera = NodeFields(data).apply(Camera())
    match data.byte():
        case Camera.GENERIC:
            camera.setGeneric(read_matrix(data))
        case Camera.PARALLEL:
            camera.setParallel(*data.floats(4))
        case Camera.PERSPECTIVE:
            camera.setPerspective(*data.floats(4))
        case unknown:
            raise IOException(f"there is no projection type {unknown}")
    return camera


def read_light(data: ObjectReader) -> Light:
    data.limits.lights.take(1)
    light = NodeFields(data).apply(Light())
    light.setAttenuation(*data.floats(3))
    light.setColor(data.rgb())
    light.setMode(data.byte())
    light.setIntensity(data.float32())
    light.setSpotAngle(data.float32())
    light.setSpotExponent(data.float32())
    return light


def read_sprite(data: ObjectReader) -> Sprite3D:
    inherited = NodeFields(data)
    image, appearance = data.required(Image2D), data.optional(Appearance)
    sprite = Sprite3D(data.boolean(), image, appearance)
    sprite.setCrop(*data.numbers("i", 4))
    return inherited.apply(sprite)


def read_mesh(data: ObjectReader) -> Mesh:
    return NodeFields(data).apply(Mesh(*_mesh_parts(data)))


def read_morphing_mesh(data: ObjectReader) -> MorphingMesh:
    inherited = NodeFields(data)
    base, submeshes, appearances = _mesh_parts(data)
    pairs = [(data.required(VertexBuffer), data.float32()) for _ in range(data.count())]
    targets = [target for target, _ in pairs]
    data.limits.numbers.take(sum(target.getVertexCount() for target in targets))
    data.limits.vertices.take(base.getVertexCount())
    mesh = MorphingMesh(base, targets, submeshes, appearances)
    mesh.setWeights([weight for _, weight in pairs])
    return inherited.apply(mesh)


def read_skinned_mesh(data: ObjectReader) -> SkinnedMesh:
    inherited = NodeFields(data)
    vertices, submeshes, appearances = _mesh_parts(data)
    skeleton = data.required(Group)
    data.limits.vertices.take(vertices.getVertexCount())
    mesh = SkinnedMesh(vertices, submeshes, appearances, skeleton)
    data.table.check_height(mesh, [skeleton])
    bones = set()
    for _ in range(data.count()):
        bones.add(id(bone := data.required(Node)))
        check_limit(len(bones), MAX_BONES, "bones in one mesh")
        first, count, weight = data.numbers("i", 3)
        data.limits.numbers.take(max(count, 0))
        mesh.addTransform(bone, weight, first, count)
    return inherited.apply(mesh)


def _mesh_parts(
    data: ObjectReader,
) -> tuple[VertexBuffer, list[IndexBuffer], list[Appearance | None]]:
    """The arguments of `Mesh`."""
    vertices = data.required(VertexBuffer)
    pairs = [(data.required(IndexBuffer), data.optional(Appearance)) for _ in range(data.count())]
    submeshes = [submesh for submesh, _ in pairs]
    # A few bytes could otherwise ask for one large buffer to be drawn thousands of times.
    data.limits.numbers.take(sum(submesh.getIndexCount() for submesh in submeshes))
    return vertices, submeshes, [appearance for _, appearance in pairs]
