"""Pixel art from text: one character a pixel, and a palette that gives each its colour."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from PIL import Image, ImageFilter

Picture = Image.Image
Palette = Mapping[str, int]

SAMPLES = Path(__file__).resolve().parents[2] / "sample_midlets"

_DIGITS = """
    .###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###.
    ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.##
    ##.## ..##. ...## ...## ##.## ####. ####. ...## ##.## ##.##
    ##.## ..##. .###. .###. ##### ...## ##.## ..##. .###. .####
    ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##
    ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##
    .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###.
"""


def rgba(colour: int) -> tuple[int, int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255, 255


def blank(width: int, height: int, colour: int | None = None) -> Picture:
    """A picture of one colour, or a transparent one."""
    return Image.new("RGBA", (width, height), (0, 0, 0, 0) if colour is None else rgba(colour))


def frames(text: str, palette: Palette) -> list[Picture]:
    """The pictures drawn side by side in `text`, with spaces between them. A dot is clear."""
    lines = [line.split() for line in text.strip().splitlines()]
    pictures = []
    for rows in zip(*lines, strict=True):
        picture = blank(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            if len(row) != picture.width:
                raise ValueError(f"row {row!r} is not {picture.width} pixels wide")
            for x, mark in enumerate(row):
                if mark != ".":
                    picture.putpixel((x, y), rgba(palette[mark]))
        pictures.append(picture)
    return pictures


def grid(text: str, palette: Palette) -> Picture:
    """The one picture in `text`."""
    (picture,) = frames(text, palette)
    return picture


def strip(pictures: Iterable[Picture]) -> Picture:
    """Pictures of one size in a row, as Sprite and TiledLayer take them."""
    row = list(pictures)
    width, height = row[0].size
    sheet = blank(width * len(row), height)
    for index, picture in enumerate(row):
        sheet.paste(picture, (index * width, 0))
    return sheet


def over(below: Picture, above: Picture, x: int = 0, y: int = 0) -> Picture:
    result = below.copy()
    result.alpha_composite(above, (x, y))
    return result


def outlined(picture: Picture, colour: int) -> Picture:
    """The picture with a one-pixel edge, which makes it two pixels wider and taller."""
    padded = over(blank(picture.width + 2, picture.height + 2), picture, 1, 1)
    edge = blank(*padded.size)
    edge.paste(rgba(colour), mask=padded.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    return over(edge, padded)


def digits(colour: int) -> Picture:
    """A strip of 0 to 9, each 6x7 with its gap."""
    return strip(over(blank(6, 7), digit) for digit in frames(_DIGITS, {"#": colour}))


def save(sample: str, pictures: Mapping[str, Picture]) -> None:
    for name, picture in pictures.items():
        picture.save(SAMPLES / sample / f"{name}.png", optimize=True)
