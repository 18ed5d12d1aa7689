"""Measures and draws a `StringItem` as plain text, a link or a button."""

from midp.lcdui._models.item import (
    BUTTON,
    HYPERLINK,
    UNLOCKED,
    StringModel,
)
from midp.lcdui._system.drawing import draw_label, fill, paragraphs, wrap
from midp.lcdui._system.view import Rect
from midp.lcdui._widgets.item_widget import ItemWidget, inset
from midp.lcdui._widgets.style import current_style
from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics
from midp.runtime.phone import current
from midp.runtime.rules import Rule


class StringWidget(ItemWidget[StringModel]):
    """Text that flows from row to row like a paragraph, or else a rectangle of text.

    It is a rectangle if it is a button, or if the MIDlet has set its preferred size.
    """

    _wrapped: tuple[object, list[list[str]]] = (None, [])

    @property
    def font(self) -> Font:
        return self.model.font or current_style().font

    @property
    def flows(self) -> bool:
        return self.model.appearance != BUTTON and self.model.locked == UNLOCKED

    def split_edge_newlines(self) -> tuple[bool, str, bool]:
        """Whether a newline starts the text, the text between, and whether a newline ends it.

        At either end of a rectangle, a newline breaks the form's row and is not part of the item.
        Flowing text keeps its newlines.
        """
        text = self.model.text or ""
        if self.flows or not current().follows(Rule.FORMS):
            return False, text, False
        rest = text.removeprefix("\n")
        inner = rest.removesuffix("\n")
        return rest != text, inner.removesuffix("\r"), inner != rest

    def wrapped_paragraphs(self, width: int, first: int) -> list[list[str]]:
        """The lines of each paragraph, when the first line has only `first` pixels."""
        key = (self.split_edge_newlines()[1], self.font._midp, width, first)
        if key != self._wrapped[0]:
            self._wrapped = (
                key,
                [
                    wrap(text, self.font, width, width if number else first)
                    for number, text in enumerate(paragraphs(key[0]))
                ],
            )
        return self._wrapped[1]

    def _padding(self) -> tuple[int, int]:
        style = current_style()
        return (2 * style.pad + 2, style.row_pad + 3) if self.model.appearance == BUTTON else (0, 0)

    def _lines(self, width: int) -> list[str]:
        text, room = self.split_edge_newlines()[1], width - 2 * self._padding()[0]
        if self.model.appearance == BUTTON and self.model.locked == UNLOCKED:
            return paragraphs(text)[:1]
        return (
            [line for lines in self.wrapped_paragraphs(room, room) for line in lines]
            if text
            else []
        )

    def body_width(self) -> int:
        widths = map(self.font.stringWidth, self._lines(current_style().form_width))
        return max(widths, default=0) + 2 * self._padding()[0]

    def min_body_width(self) -> int:
        return min(self.body_width(), self.font.getHeight() + 2 * self._padding()[0])

    def body_height(self, width: int) -> int:
        return len(self._lines(width)) * self.font.getHeight() + 2 * self._padding()[1]

    def min_body_height(self, width: int) -> int:
        return min(self.body_height(width), self.font.getHeight() + 2 * self._padding()[1])

    def names(self) -> list[str | None]:
        return [self.model.label, self.model.text if self.focusable() else None]

    def paint_line(self, g: Graphics, text: str, area: Rect, focused: bool) -> None:
        """Draw one line of the text, which the layout may have put on a row with other items."""
        style, (x, y, _, height) = current_style(), area
        linked = self.model.appearance == HYPERLINK or self.focusable()
        colour = style.accent if linked else style.theme.text
        width = min(area[2], self.font.stringWidth(text))
        if focused and text:
            style.draw_highlight(g, (x - 1, y, width + 2, height))
            colour = style.theme.highlight_text
        elif self.model.appearance == HYPERLINK:
            fill(g, (x, y + self.font.getBaselinePosition() + 1, width, 1), colour)
        draw_label(g, text, area, self.font, colour)

    def paint_body(self, g: Graphics, focused: bool) -> None:
        x, y, width, height = inset(self.body, *self._padding())
        step, lines = self.font.getHeight(), self._lines(self.body[2])
        shown = lines[: height // step]
        if shown and len(shown) < len(lines):
            shown[-1] += "…"
        if self.model.appearance != BUTTON:
            for row, line in enumerate(shown):
                self.paint_line(g, line, (x, y + row * step, width, step), focused)
            return
        colour = current_style().draw_button(g, inset(self.body, 1, 2), focused)
        y += (height - len(shown) * step) // 2
        for row, line in enumerate(shown):
            draw_label(g, line, (x, y + row * step, width, step), self.font, colour, 0.5)
