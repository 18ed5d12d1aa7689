"""Measures, draws and operates the rows of a `List` or a `ChoiceGroup`."""

from bisect import bisect_right

from midp.lcdui._models.choice import IMPLICIT, MULTIPLE, WRAP_OFF, ChoiceModel, Element
from midp.lcdui._system.drawing import TOP_LEFT, clipped, draw_label, fill, paragraphs, wrap
from midp.lcdui._system.view import Rect
from midp.lcdui._widgets import icons
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.item_widget import Direction, ItemWidget, inside
from midp.lcdui._widgets.style import current_style
from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import KeyName

_STEPS = {"UP": -1, "DOWN": 1}
_MARQUEE_WAIT_MS, _MARQUEE_FRAME_MS, _MARQUEE_STEP = 900, 60, 3


def picture_size(element: Element) -> tuple[int, int]:
    """The size to which an element's image is cropped, so that it leaves room for the text."""
    limit = current_style().form_width // 2
    return min(element.picture.width, limit), min(element.picture.height, limit)


def widest(model: ChoiceModel) -> int:
    """The width of the widest element's text and image together."""
    widths = (
        (each.font or current_style().font).stringWidth(each.text) + picture_size(each)[0]
        for each in model.elements
    )
    return max(widths, default=0)


def paint_picture(g: Graphics, element: Element, area: Rect) -> Rect:
    """Draw the element's image, if any, at the left of `area`, and return the rest."""
    if element.picture.snapshot is None:
        return area
    (x, y, width, height), (image_width, image_height) = area, picture_size(element)
    top = y + (height - image_height) // 2
    with clipped(g, (x, top, image_width, image_height)):
        g.drawImage(element.picture.snapshot, x, top, TOP_LEFT)
    used = image_width + current_style().margin
    return x + used, y, width - used, height


class ChoiceWidget(ItemWidget[ChoiceModel]):
    """A column of elements, each with its text, its image and any radio button or check box.

    Rows are measured once, and a paint finds the visible ones by bisection, so a long list stays
    fast.
    """

    is_control = True

    def __init__(self, model: ChoiceModel) -> None:
        super().__init__(model)
        self._tops = [0]
        self._measured_for: object = None
        self._marquee: tuple[object, int] = (None, 0)
        """The highlighted row's index and text, and when it was highlighted, in milliseconds."""

    def _offsets(self, width: int) -> list[int]:
        """The y of each row within the body, followed by the y at which the last one ends."""
        model, style, tops = self.model, current_style(), self._tops
        if self._measured_for != (style, width):
            self._measured_for, model.measured = (style, width), 0
        del tops[model.measured + 1 :]
        for element in model.elements[model.measured :]:
            text = len(self._lines(element, width)) * (element.font or style.font).getHeight()
            height = max(text, picture_size(element)[1], self._mark_size())
            tops.append(tops[-1] + height + 2 * style.row_pad)
        model.measured = len(model.elements)
        return tops

    def _mark_size(self) -> int:
        """The side of a radio button or a check box. An IMPLICIT list has neither."""
        return 0 if self.model.kind == IMPLICIT else current_style().line_height * 3 // 4

    def _indent(self) -> int:
        return current_style().margin * (2 if self._mark_size() else 1) + self._mark_size()

    def _lines(self, element: Element, width: int) -> list[str]:
        style = current_style()
        if self.model.fit_policy == WRAP_OFF:
            return [" ".join(paragraphs(element.text))]
        # A list's rows run under the scroll bar.
        room = (
            width
            - self._indent()
            - style.pad
            - (style.scroll_bar_width if self.model.is_list else 0)
        )
        if element.picture.snapshot is not None:
            room -= picture_size(element)[0] + style.margin
        return wrap(element.text.rstrip("\n"), element.font or style.font, room)

    def body_width(self) -> int:
        style = current_style()
        if self.needs_own_row():
            return style.form_width
        return widest(self.model) + self._indent() + style.pad + style.margin

    def body_height(self, width: int) -> int:
        return self._offsets(width)[-1]

    def focusable(self) -> bool:
        return bool(self.model.elements) or super().focusable()

    def focus_span(self) -> tuple[int, int]:
        if not self.model.elements:
            return super().focus_span()
        tops, cursor, y = self._offsets(self.body[2]), self.model.cursor, self.body[1]
        return y + tops[cursor] if cursor else self.top, y + tops[cursor + 1]

    def on_focus(self, direction: Direction) -> None:
        if direction in _STEPS and self.model.elements and not self.model.is_list:
            self.model.move_cursor(0 if direction == "DOWN" else len(self.model.elements) - 1)

    def traverse(self, direction: KeyName) -> bool:
        model = self.model
        if direction not in _STEPS or not model.elements:
            return False
        index = model.cursor + _STEPS[direction]
        if not (model.is_list or 0 <= index < len(model.elements)):
            return False
        model.move_cursor(index % len(model.elements))
        return True

    def point_at(self, x: int, y: int) -> bool:
        """Highlight the row at a point. Returns whether there is one."""
        index = bisect_right(self._offsets(self.body[2]), y - self.body[1]) - 1
        found = inside(self.body, x, y) and index < len(self.model.elements)
        if found:
            self.model.move_cursor(index)
        return found

    def tap(self, x: int, y: int) -> None:
        if self.point_at(x, y):
            super().tap(x, y)

    def primary_action(self) -> BoundCommand | None:
        model = self.model
        if model.kind == IMPLICIT or not model.elements:
            return None
        if model.kind != MULTIPLE:
            return BoundCommand("Select", self._pick)
        return BoundCommand("Unmark" if model.is_selected(model.cursor) else "Mark", self._pick)

    def _pick(self) -> None:
        """Select the highlighted element, or toggle its check box."""
        model = self.model
        was = model.is_selected(model.cursor)
        if model.kind == MULTIPLE or not was:
            model.select(model.cursor, not was)
            model.edited()

    def paint_body(self, g: Graphics, focused: bool) -> None:
        x, y, width, _ = self.body
        tops, top = self._offsets(width), g.getClipY() - y
        first = max(0, bisect_right(tops, top) - 1)
        last = min(len(self.model.elements), bisect_right(tops, top + g.getClipHeight()))
        for index in range(first, last):
            area = (x, y + tops[index], width, tops[index + 1] - tops[index])
            self._paint_row(g, index, area, focused and index == self.model.cursor)

    def _paint_row(self, g: Graphics, index: int, area: Rect, highlighted: bool) -> None:
        style, model, (x, y, width, height) = current_style(), self.model, area
        element = model.elements[index]
        font, colour = element.font or style.font, style.theme.text
        if highlighted:
            style.draw_highlight(g, area)
            colour = style.theme.highlight_text
        elif model.is_list:
            fill(
                g, (x + style.margin, y + height - 1, width - 2 * style.margin, 1), style.separator
            )
        if size := self._mark_size():
            square, on = model.kind == MULTIPLE, model.is_selected(index)
            mark = icons.mark(size, square, on, style.theme.muted, style.accent)
            g.drawImage(mark, x + style.margin, y + (height - size) // 2, TOP_LEFT)
        room = width - self._indent() - style.pad - (style.scroll_bar_width if model.is_list else 0)
        x, _, room, _ = paint_picture(g, element, (x + self._indent(), y, room, height))
        lines, step = self._lines(element, width), font.getHeight()
        y += (height - len(lines) * step) // 2
        if highlighted and (shift := self._marquee_shift(lines[0], font, room)):
            with clipped(g, (x, y, room, step)):
                draw_label(
                    g, lines[0], (x - shift, y, font.stringWidth(lines[0]), step), font, colour
                )
            return
        for row, line in enumerate(lines):
            draw_label(g, line, (x, y + row * step, room, step), font, colour)

    def _marquee_shift(self, text: str, font: Font, room: int) -> int:
        """How many pixels to the left the highlighted row's text is drawn now.

        Text that is too wide waits, slides by once so that all of it can be read, and then returns.
        """
        now, key = current_style().time() // 1000, (self.model.cursor, text)
        if self._marquee[0] != key:
            self._marquee = key, now
        excess = font.stringWidth(text.rstrip(" ")) - room
        if excess <= 0 or self.model.container is None:
            return 0
        elapsed = now - self._marquee[1] - _MARQUEE_WAIT_MS
        if elapsed > excess * _MARQUEE_FRAME_MS // _MARQUEE_STEP + _MARQUEE_WAIT_MS:
            return 0
        self.model.container.redraw_after(max(-elapsed, _MARQUEE_FRAME_MS))
        return max(0, min(excess, elapsed // _MARQUEE_FRAME_MS * _MARQUEE_STEP))
