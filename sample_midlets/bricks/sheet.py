"""Sprites before MIDP 2: clip to one frame's place, then draw the whole strip through it."""

from midp.lcdui import Graphics, Image

TOP_LEFT = Graphics.TOP | Graphics.LEFT


class Sheet:
    """A PNG of frames side by side. Drawing from it replaces the clip."""

    def __init__(self, name: str, frames: int = 1) -> None:
        self.image = Image.createImage(name)
        self.width = self.image.getWidth() // frames
        self.height = self.image.getHeight()

    def draw(self, g: Graphics, x: int, y: int, frame: int = 0) -> None:
        g.setClip(x, y, self.width, self.height)
        g.drawImage(self.image, x - frame * self.width, y, TOP_LEFT)

    def draw_centred(self, g: Graphics, x: int, y: int, frame: int = 0) -> None:
        self.draw(g, x - self.width // 2, y - self.height // 2, frame)

    def draw_cut(self, g: Graphics, x: int, y: int, width: int, height: int, frame: int) -> None:
        """Draws a frame smaller than it is, by joining its four corners."""
        left, top = width // 2, height // 2
        for clip_x, clip_width, shift_x in ((0, left, 0), (left, width - left, self.width - width)):
            for clip_y, clip_height, shift_y in (
                (0, top, 0),
                (top, height - top, self.height - height),
            ):
                g.setClip(x + clip_x, y + clip_y, clip_width, clip_height)
                g.drawImage(self.image, x - frame * self.width - shift_x, y - shift_y, TOP_LEFT)
