"""Follows one call of `Loader.load` through its file, and the files that that refers to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from midp.base.errors import (
    IOException,
    OutOfMemoryError,
    RuntimeException,
    SecurityException,
    quoted,
)
from midp.m3g._file import animation, appearances, geometry, nodes, pictures, sections, sources
from midp.m3g._file.limits import MAX_FILE_NESTING, LoadLimits, check_limit
from midp.m3g._file.table import ObjectReader, ObjectTable
from midp.m3g.node import Node
from midp.m3g.object3d import Object3D
from midp.raster.decode import png
from midp.runtime import phone

_TYPES: dict[int, tuple[str, Callable[[ObjectReader], Object3D]]] = {
    1: ("AnimationController", animation.read_controller),
    2: ("AnimationTrack", animation.read_track),
    3: ("Appearance", appearances.read_appearance),
    4: ("Background", appearances.read_background),
    5: ("Camera", nodes.read_camera),
    6: ("CompositingMode", appearances.read_compositing_mode),
    7: ("Fog", appearances.read_fog),
    8: ("PolygonMode", appearances.read_polygon_mode),
    9: ("Group", nodes.read_group),
    10: ("Image2D", appearances.read_image),
    11: ("TriangleStripArray", geometry.read_strips),
    12: ("Light", nodes.read_light),
    13: ("Material", appearances.read_material),
    14: ("Mesh", nodes.read_mesh),
    15: ("MorphingMesh", nodes.read_morphing_mesh),
    16: ("SkinnedMesh", nodes.read_skinned_mesh),
    17: ("Texture2D", appearances.read_texture),
    18: ("Sprite3D", nodes.read_sprite),
    19: ("KeyframeSequence", animation.read_keyframes),
    20: ("VertexArray", geometry.read_vertex_array),
    21: ("VertexBuffer", geometry.read_vertex_buffer),
    22: ("World", nodes.read_world),
}
"""The class and the reader of each object type (section 12)."""


class Loading:
    """One call of `Loader.load`."""

    def __init__(self) -> None:
        self._limits = LoadLimits()
        self._heights: dict[int, tuple[Node, int]] = {}
        self._open_names: list[str] = []
        """The files that are being read, each of which refers to the next."""

    def load_named(self, name: str) -> list[Object3D]:
        """The root objects of a resource or a URL."""
        return self._charged(self._named(name, referred_to=False))

    def load_data(self, data: bytes) -> list[Object3D]:
        """The root objects of the file at the start of `data`."""
        with _failing_as("cannot load the data"):
            return self._charged(self._file(data, None, referred_to=False))

    def _charged(self, roots: list[Object3D]) -> list[Object3D]:
        if costs := phone.current().costs:
            costs.spend_on_copy(self._limits.bytes.used)
        return roots

    def _named(self, name: str, referred_to: bool) -> list[Object3D]:
        if name in self._open_names:
            raise IOException(f"the references loop back to {quoted(name)}")
        check_limit(len(self._open_names) + 1, MAX_FILE_NESTING, "nested files")
        self._limits.files.take(1)
        data = sources.fetch(name)
        self._open_names.append(name)
        with _failing_as(f"cannot load {quoted(name)}"):
            roots = self._file(data, name, referred_to)
        self._open_names.pop()
        return roots

    def _file(self, data: bytes, name: str | None, referred_to: bool) -> list[Object3D]:
        if data.startswith(sections.IDENTIFIER):
            return self._m3g(data, name)
        if data.startswith(png.SIGNATURE):
            return [pictures.read_png(data, self._limits)]
        if referred_to:  # Even a JPEG must be refused here (section 10.2).
            raise IOException("an external reference must be to an M3G or PNG file")
        if data.startswith(pictures.JPEG_SIGNATURE):
            return [pictures.read_jpeg(data, self._limits)]
        if data.startswith(sections.IDENTIFIER[:8]) and not sections.IDENTIFIER.startswith(data):
            raise IOException("its first bytes are damaged, as when line ends are changed for text")
        start = f"starts with the bytes {data[:12].hex(' ')}" if data else "is empty"
        raise IOException(f"it is not an M3G, PNG or JPEG file: it {start}")

    def _m3g(self, data: bytes, name: str | None) -> list[Object3D]:
        table = ObjectTable(self._limits, self._heights)
        for kind, body in sections.read_chunks(data, self._limits):
            fields = ObjectReader(body, table)
            if kind == sections.EXTERNAL_REFERENCE:
                reference = fields.string()
                fields.finish()
                table.add(self._named(sources.resolve(reference, name), referred_to=True)[0])
            elif kind in _TYPES:
                class_name, read = _TYPES[kind]
                with _failing_as(f"object {table.next_index} ({class_name})"):
                    table.add(read(fields))
                    fields.finish()
            else:
                raise IOException(f"object {table.next_index} cannot be of type {kind}")
        return table.roots()


@contextmanager
def _failing_as(where: str) -> Iterator[None]:
    """Turn the API's refusals into `IOException` (section 9), and say where each came from."""
    try:
        yield
    except SecurityException:
        raise
    except (IOException, RuntimeException, OutOfMemoryError) as error:
        raise IOException(f"{where}: {error.getMessage()}") from None
