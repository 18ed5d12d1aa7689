"""Draws and operates a `Gauge`."""

from midp.lcdui._models.gauge import (
    CONTINUOUS_RUNNING,
    INCREMENTAL_UPDATING,
    INDEFINITE,
    GaugeModel,
)
from midp.lcdui._system.drawing import clipped, draw_label, fill, gradient, mix
from midp.lcdui._system.view import Rect, Stroke, Touch
from midp.lcdui._widgets.item_widget import ItemWidget, inset, inside
from midp.lcdui._widgets.style import WHITE, current_style
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import Key, KeyName

_FRAME_MS = 80
_STEPS = {"LEFT": -1, "RIGHT": 1}
_REPEATS_END_TO_END = 25
"""About how many repeats of a held key cross a long range."""


class GaugeWidget(ItemWidget[GaugeModel]):
    """A slider, a progress bar, or a bar of moving stripes if the range is indefinite."""

    is_control = True

    def body_height(self, width: int) -> int:
        return current_style().line_height + 2 * current_style().row_pad

    def focusable(self) -> bool:
        return self.model.interactive or super().focusable()

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        if name in _STEPS and stroke != "release":
            stride = max(1, self.model.maximum // _REPEATS_END_TO_END) if stroke == "repeat" else 1
            self._slide(self.model.value + _STEPS[name] * stride)

    def handles_direction(self, name: KeyName) -> bool:
        return self.model.interactive and name in _STEPS

    def captures_pointer(self, x: int, y: int) -> bool:
        return self.model.interactive and inside(self.body, x, y)

    def touch(self, touch: Touch, x: int, y: int) -> None:
        left, _, width, _ = self._track()
        knob = self._knob_width()
        self._slide(round((x - left - knob / 2) * self.model.maximum / max(1, width - knob)))

    def _slide(self, value: int) -> None:
        """Set the value for the user, and tell the MIDlet if it has changed."""
        before = self.model.value
        if self.model.interactive:
            self.model.set_value(value)
        if self.model.value != before:
            self.model.edited()

    def _knob_width(self) -> int:
        return current_style().line_height // 2 + 1

    def _track(self) -> Rect:
        """The area of the bar. A slider's is thinner, and leaves room for the number beside it."""
        style, (x, y, width, height) = current_style(), self.body
        thick = style.line_height * 2 // 3
        if self.model.interactive:
            thick = style.line_height // 3 + 1
            width -= min(
                style.small.stringWidth(str(self.model.maximum)) + 2 * style.pad, width // 2
            )
        return x, y + (height - thick) // 2, width, thick

    def paint_body(self, g: Graphics, focused: bool) -> None:
        style, model, track = current_style(), self.model, self._track()
        style.draw_field(g, track, focused and not model.interactive)
        x, y, width, height = bar = inset(track, 1, 1)
        if model.maximum == INDEFINITE:
            self._paint_activity(g, bar)
            return
        gradient(g, (x, y, width * model.value // model.maximum, height), style.theme.highlight)
        if model.interactive:
            knob, tall = self._knob_width(), style.line_height - 2
            left = track[0] + (track[2] - knob) * model.value // model.maximum
            style.draw_button(g, (left, y + (height - tall) // 2, knob, tall), focused)
            number = (x + width + 2, self.body[1], self.body[2] - width - 3, self.body[3])
            colour = style.accent if focused else style.theme.text
            draw_label(g, str(model.value), number, style.small, colour, 1)

    def _paint_activity(self, g: Graphics, bar: Rect) -> None:
        """Draw the stripes of an indefinite gauge, unless it is idle."""
        style, model, (x, y, width, height) = current_style(), self.model, bar
        if model.value == CONTINUOUS_RUNNING and model.container:
            shift = style.time() // 1000 // _FRAME_MS * 2
            model.container.redraw_after(_FRAME_MS)
        elif model.value == INCREMENTAL_UPDATING:
            shift = model.updates * 3
        else:
            return
        gradient(g, bar, style.theme.highlight)
        stripe, colour = max(4, height), mix(style.theme.highlight[0], WHITE, 0.55)
        with clipped(g, bar):
            for left in range(x + shift % (2 * stripe) - 4 * stripe, x + width, 2 * stripe):
                for row in range(height):
                    fill(g, (left + height - row, y + row, stripe, 1), colour)
