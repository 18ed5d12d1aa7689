"""Shows how two screens differ."""

import pygame
from PIL import Image, ImageChops

from midp.base.terminal import printable
from midp.raster.bitmap import Bitmap
from midp.raster.colour import new_565
from midp.raster.text.typeface import Typeface

_ZOOM = 2
_MARGIN = 8
_LABEL_HEIGHT = 14
_BACKGROUND = 0x303438


def image_of(screen: Bitmap) -> Image.Image:
    return Image.frombytes("RGB", (screen.width, screen.height), screen.rgb_bytes())


def changed_pixels(before: Image.Image, after: Image.Image) -> Image.Image:
    """A mask of the pixels that differ, or that only one of the two pictures has."""
    whole = max(before.width, after.width), max(before.height, after.height)
    shared = (0, 0, min(before.width, after.width), min(before.height, after.height))
    red, green, blue = ImageChops.difference(before.crop(shared), after.crop(shared)).split()
    changed = Image.new("L", whole, 255)
    changed.paste(ImageChops.lighter(ImageChops.lighter(red, green), blue))
    return changed.point(lambda level: 255 if level else 0)


def highlighted(picture: Image.Image, changed: Image.Image) -> Image.Image:
    """A faded copy of `picture`, with the pixels of the mask `changed` in red."""
    grey = picture.crop((0, 0, *changed.size)).convert("L")
    faded = grey.point(lambda level: 160 + level // 3).convert("RGB")
    faded.paste((255, 0, 0), mask=changed)
    return faded


def extent(changed: Image.Image) -> str:
    """A mask that is not empty in words: `6 pixels, from (10, 20) to (12, 21)`."""
    left, top, right, bottom = changed.getbbox() or (0, 0, 0, 0)
    count = changed.histogram()[255]
    return f"{count} pixel{'s' * (count > 1)}, from ({left}, {top}) to ({right - 1}, {bottom - 1})"


def side_by_side(a: Bitmap, b: Bitmap, labels: tuple[str, str, str]) -> Image.Image:
    """Two screens of one size and their difference, magnified, each under its label."""
    left, middle = image_of(a), image_of(b)
    panels = left, middle, highlighted(middle, changed_pixels(left, middle))
    pitch, top = a.width + _MARGIN, _LABEL_HEIGHT + _MARGIN
    # The labels are in the phone's font, which has more alphabets than Pillow's.
    ground = new_565(_MARGIN + 3 * pitch, top + a.height + _MARGIN)
    ground.fill(pygame.Color(_BACKGROUND << 8))
    face = Typeface(_LABEL_HEIGHT)
    for column, label in enumerate(labels):
        text = _shortened(printable(label), face, a.width)
        face.draw(ground, text, _MARGIN + column * pitch, _MARGIN // 2, 0xFFFFFF)
    sheet = image_of(Bitmap(ground))
    for column, panel in enumerate(panels):
        sheet.paste(panel, (_MARGIN + column * pitch, top))
    return sheet.resize((sheet.width * _ZOOM, sheet.height * _ZOOM), Image.Resampling.NEAREST)


def _shortened(label: str, face: Typeface, width: int) -> str:
    """A label such as `A: path` that fits, with the start of the path left out if need be."""
    head, tail = label[:3], label[3:]
    while tail and face.width(label) > width:
        tail = tail[1:]
        label = f"{head}...{tail}"
    return label
