"""Says which bitmap font files serve each line height. `midp.raster.text` draws them."""

from typing import Annotated, NamedTuple


class Size(NamedTuple):
    """A line height in pixels, its baseline, and the names of the font files for it.

    Recordings hold these names, so a released file never changes: new glyphs get a new name.
    """

    height: Annotated[int, range(8, 65)]
    baseline: Annotated[int, range(4, 65)]
    sans: str
    mono: str
    cjk: tuple[str, ...]


SIZES = (
    Size(9, 7, "tiny-8", "mono-5x8", ("han-9", "symbols-9")),
    Size(12, 10, "sans-10-even", "mono-6x10", ("han-12",)),
    Size(15, 12, "sans-12-even", "mono-7x13", ("han-12",)),
    Size(16, 13, "sans-13-even", "mono-7x14", ("han-12",)),
    Size(18, 14, "sans-15-even", "mono-9x15", ("han-16",)),
    Size(22, 17, "sans-18-even", "mono-10x20", ("han-20", "han-16")),
    Size(26, 20, "sans-21-even", "mono-10x20", ("han-20", "han-16")),
)


def size_for(height: int, sizes: tuple[Size, ...] = SIZES) -> Size:
    """The largest size that fits a line, or failing that the smallest."""
    return max((size for size in sizes if size.height <= height), default=sizes[0])
