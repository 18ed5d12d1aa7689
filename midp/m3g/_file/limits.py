"""The limits on one call of `Loader.load`, over all the files that it reads.

They protect the host from a small file that asks for a great deal. A real phone's heap holds far
less.
"""

from midp.base.errors import IOException

MAX_BYTES = 16 << 20
"""The bytes of files, of compressed sections once inflated, and of images at four a pixel."""
MAX_OBJECTS = 10_000
MAX_ENTRIES = 100_000
"""Sections, keyframes, children, submeshes, bones and the items of other such lists."""
MAX_NUMBERS = 1_000_000
"""Vertex components, indices, strips and keyframe values. Each mesh counts its indices again,
and each object the components of its tracks."""
MAX_DRAWN_VERTICES = 500_000
"""Drawing keeps a copy of the vertices of each vertex buffer, and of each mesh that deforms."""
MAX_LIGHTS = 256
"""Each mesh is compared with every light."""
MAX_FILES = 256
MAX_FILE_NESTING = 16
"""The length of a chain of files in which each refers to the next."""
MAX_TREE_DEPTH = 64
"""The levels of nodes in a scene graph."""
MAX_TRACKS = 128
MAX_PARAMETERS = 128
MAX_BONES = 256
"""The animation tracks, user parameters and bones of one object, where each may be compared with
all the others."""


def check_limit(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise IOException(f"it is over the limit of {limit:,} {unit}")


class Allowance:
    """How much of one limit has been used."""

    def __init__(self, limit: int, unit: str) -> None:
        self._limit, self._unit = limit, unit
        self.used = 0

    def take(self, count: int) -> None:
        """Use up `count`, before the work that it stands for is done."""
        self.used += count
        check_limit(self.used, self._limit, self._unit)


class LoadLimits:
    """The allowances of one call."""

    def __init__(self) -> None:
        self.bytes = Allowance(MAX_BYTES, "bytes")
        self.objects = Allowance(MAX_OBJECTS, "objects")
        self.entries = Allowance(MAX_ENTRIES, "list entries")
        self.numbers = Allowance(MAX_NUMBERS, "numbers")
        self.vertices = Allowance(MAX_DRAWN_VERTICES, "vertices")
        self.lights = Allowance(MAX_LIGHTS, "lights")
        self.files = Allowance(MAX_FILES, "files")
