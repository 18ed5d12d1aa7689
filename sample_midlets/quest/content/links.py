"""What the files say of each other and of the pictures and sounds."""

from collections.abc import Container, Mapping

from midp.io import IOException
from midp.lang import getResourceAsStream
from midp.lcdui import Image

from .model import Picture
from .table import NOTHING, Cell


class Links:
    """A name may be used before it is defined, so uses are collected and then checked."""

    def __init__(self) -> None:
        self.uses: dict[tuple[str, str], Cell] = {}
        self.pictures: dict[str, Picture] = {}

    def use(self, kind: str, cell: Cell, prefix: str = "") -> str:
        if kind == "picture":
            self.picture(cell)
        elif kind == "sound":
            if getResourceAsStream(f"/music/{cell.text}.mid") is None:
                raise cell.error(f"there is no file music/{cell.text}.mid")
        else:
            self.uses.setdefault((kind, prefix + cell.text), cell)
        return cell.text

    def maybe(self, kind: str, cell: Cell) -> str | None:
        return None if cell.text == NOTHING else self.use(kind, cell)

    def picture(self, cell: Cell, columns: int = 1, size: int = 1) -> Picture:
        """`columns` frames must fit across the picture, in whole squares of `size`."""
        file = f"art/{cell.text}.png"
        if cell.text not in self.pictures:
            try:
                image = Image.createImage(f"/{file}")
            except IOException:
                raise cell.error(f"{file} is missing or is not a picture") from None
            self.pictures[cell.text] = Picture(file, image.getWidth(), image.getHeight())
        picture = self.pictures[cell.text]
        if picture.width % (columns * size) or picture.height % size:
            raise cell.error(f"the size of {file} must be a multiple of {columns * size}x{size}")
        return picture

    def check(self, defined: Mapping[str, Container[str]]) -> None:
        for (kind, name), cell in self.uses.items():
            if name not in defined[kind]:
                raise cell.error(f"there is no {kind} called '{name}'")
