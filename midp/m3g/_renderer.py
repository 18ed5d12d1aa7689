"""Draws on a bound target. It saves up what it is given, to draw many things in each step."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from midp.base.errors import IllegalArgumentException
from midp.lcdui.graphics import Graphics
from midp.m3g._limits import MAX_VIEWPORT
from midp.m3g._scene import Drawable
from midp.m3g._sprites import batch_of_sprites
from midp.m3g._submeshes import Submesh, batches_of_submeshes
from midp.m3g.background import Background
from midp.m3g.image2d import Image2D
from midp.m3g.index_buffer import PATCH_TRIANGLES
from midp.raster3d.batch import Batch
from midp.raster3d.drawing import draw
from midp.raster3d.frame_buffer import FrameBuffer, Viewport
from midp.raster3d.target import GraphicsTarget


class _ImageTarget:
    """Does for an `Image2D` what `GraphicsTarget` does for a `Graphics`."""

    origin = 0, 0

    def __init__(self, image: Image2D, has_depth: bool) -> None:
        self._image = image
        _, height, width = image._midp_pixels.shape
        self.frame = FrameBuffer(width, height, has_depth)
        self.frame.colours[:] = image._midp_pixels.reshape(4, -1)

    def store(self) -> None:
        kept = 4 if self._image._midp_format == Image2D.RGBA else 3
        self._image._midp_writable().reshape(4, -1)[:kept] = self.frame.colours[:kept]


class Renderer:
    """The drawing on one `target`, from `bindTarget` to `releaseTarget`."""

    def __init__(self, target: object, has_depth: bool, dither: bool) -> None:
        self.target = target
        self._output: GraphicsTarget | _ImageTarget
        if isinstance(target, Graphics):
            _check_size(target._midp.bitmap.width, target._midp.bitmap.height)
            self._output, self.format = GraphicsTarget(target._midp, has_depth, dither), Image2D.RGB
        elif isinstance(target, Image2D) and target._midp_mutable:
            if target._midp_format not in (Image2D.RGB, Image2D.RGBA):
                raise IllegalArgumentException("an Image2D must be RGB or RGBA to be drawn on")
            _check_size(*target._midp_pixels.shape[:0:-1])
            self._output, self.format = _ImageTarget(target, has_depth), target._midp_format
        else:
            raise IllegalArgumentException(
                "the target must be a Graphics, such as an Image's getGraphics(), or a mutable"
                " Image2D"
            )
        (x, y), frame = self._output.origin, self._output.frame
        width, height = frame.width, frame.height
        if isinstance(target, Graphics):
            # A GameCanvas's buffer reaches under the bars, where a program does not expect a view.
            right, bottom = target._midp.bitmap.size_in_use()
            left, top, right, bottom = target._midp.intersect(0, 0, right, bottom)
            if left < right and top < bottom:
                width, height = right - left, bottom - top
        self.whole_area = -x, -y, width, height
        """The viewport that covers the target's clip, in the target's coordinates."""
        self._viewport = Viewport(0, 0, frame.width, frame.height)
        self._queue: list[Drawable] = []
        self._queued_triangles = 0

    def set_viewport(self, viewport: Viewport) -> None:
        """Draw what follows in this viewport, which is in the target's coordinates."""
        x, y = self._output.origin
        viewport = viewport._replace(x=viewport.x + x, y=viewport.y + y)
        if viewport != self._viewport:
            self._flush()
            self._viewport = viewport

    def clear(self, background: Background) -> None:
        self._flush()
        self._begin()
        background._midp_clear(self._output.frame, self._viewport)

    def add(self, drawables: Iterable[Drawable]) -> None:
        self._begin()
        for each in drawables:
            self._queue.append(each)
            self._queued_triangles += each.patch.triangles.shape[1] if type(each) is Submesh else 2
            if self._queued_triangles >= PATCH_TRIANGLES:
                self._flush()

    def finish(self) -> None:
        """Make all the drawing so far show on the target."""
        self._flush()
        self._output.store()

    def _begin(self) -> None:
        if isinstance(self._output, GraphicsTarget):
            self._output.begin(self.finish)

    def _flush(self) -> None:
        queue, self._queue, self._queued_triangles = self._queue, [], 0
        batches: list[Batch] = []
        for _, run in groupby(queue, lambda each: each.setup):
            alike: list[Any] = list(run)
            is_mesh = type(alike[0]) is Submesh
            batches += batches_of_submeshes(alike) if is_mesh else [batch_of_sprites(alike)]
        draw(self._output.frame, self._viewport, batches)


def _check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_VIEWPORT:
        raise IllegalArgumentException(
            f"a target may be up to {MAX_VIEWPORT} pixels on a side, not {width}x{height}"
        )
