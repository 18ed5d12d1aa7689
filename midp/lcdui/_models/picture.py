"""Holds the image of an `ImageItem`, an `Alert` or an element of a `Choice`."""

from midp.base.arguments import of_kind
from midp.lcdui.image import Image


class Picture:
    """An optional image, with a snapshot of its pixels at the moment when it was set.

    Getters return `given`, and widgets draw `snapshot`. MIDP requires the snapshot: drawing on a
    mutable image must not change the screen until the MIDlet sets the image again.
    """

    def __init__(self, image: Image | None = None) -> None:
        self.given = of_kind(image, Image)
        self.snapshot = None if image is None else Image.createImage(image)
        self.width, self.height = (image._midp.width, image._midp.height) if image else (0, 0)
