"""The fonts, sizes, colours and frames that all of a phone's widgets share."""

from midp.lcdui._system.drawing import fill, gradient, mix, system_font
from midp.lcdui._system.view import Rect
from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics
from midp.runtime.phone import Phone, current

WHITE = 0xFFFFFF


class Style:
    """The appearance of one phone's screens, worked out from its profile. Sizes are in pixels."""

    def __init__(self, phone: Phone) -> None:
        profile = phone.profile
        self.theme = theme = profile.theme
        self.time = phone.scheduler.time
        """Reads the phone's clock in microseconds, for animations."""
        self.font = system_font(Font.SIZE_MEDIUM)
        self.bold = system_font(Font.SIZE_MEDIUM, bold=True)
        self.small = system_font(bold=True)
        self.line_height = line = profile.fonts.medium
        self.pad = max(2, line // 5)
        """The usual gap between neighbouring things."""
        self.row_pad = 5 if profile.screen.pointer else max(1, line // 9)
        """The gap above and below the text of a row. A stylus needs a taller target."""
        self.scroll_bar_width = 7 if profile.screen.pointer else max(3, line // 4)
        self.margin = self.pad + 1
        self.form_width = profile.screen.width - self.margin - self.scroll_bar_width - 2
        """The width that a form's items can use, between the left margin and the scroll bar."""
        self.title_height = line + 2 * self.pad - 1
        self.accent = theme.highlight[1]
        self.field_background = mix(theme.background, WHITE if _light(theme.background) else 0, 0.9)
        self.separator = mix(theme.background, theme.border, 0.3)

    def draw_highlight(self, g: Graphics, area: Rect) -> None:
        """Draw the bar behind a highlighted row or link."""
        x, y, width, height = area
        gradient(g, area, self.theme.highlight)
        fill(g, (x, y, width, 1), mix(self.theme.highlight[0], WHITE, 0.3))
        fill(g, (x, y + height - 1, width, 1), mix(self.accent, 0, 0.2))

    def draw_field(self, g: Graphics, area: Rect, focused: bool, inside: int | None = None) -> None:
        """Draw the frame of a field, filled with the colour `inside` if that is given."""
        x, y, width, height = area
        colour = self.field_background if inside is None else inside
        fill(g, (x + 1, y + 1, width - 2, height - 2), colour)
        outline(g, area, self.accent if focused else self.theme.border)
        if focused:
            g.setColor(self.theme.highlight[0])
            g.drawRect(x + 1, y + 1, width - 3, height - 3)

    def draw_button(self, g: Graphics, area: Rect, focused: bool) -> int:
        """Draw a blank button, and return the colour for its text."""
        x, y, width, height = area
        theme = self.theme
        gradient(
            g, (x + 1, y + 1, width - 2, height - 2), theme.highlight if focused else theme.title
        )
        outline(g, area, mix(self.accent, 0, 0.25) if focused else theme.border)
        return theme.highlight_text if focused else theme.title_text


def current_style() -> Style:
    return current().service(Style)


def outline(g: Graphics, area: Rect, colour: int) -> None:
    """Draw a border just inside `area`, with its corners left out so that it looks rounded."""
    x, y, width, height = area
    for edge in (y, y + height - 1):
        fill(g, (x + 1, edge, width - 2, 1), colour)
    for edge in (x, x + width - 1):
        fill(g, (edge, y + 1, 1, height - 2), colour)


def arrow(g: Graphics, x: int, y: int, size: int, down: bool, colour: int) -> None:
    """Draw a triangle of `size` rows that points up or down, centred on the point."""
    for row in range(size):
        half = size - 1 - row if down else row
        fill(g, (x - half, y - size // 2 + row, 2 * half + 1, 1), colour)


def _light(colour: int) -> bool:
    return sum(colour.to_bytes(3)) > 3 * 127
