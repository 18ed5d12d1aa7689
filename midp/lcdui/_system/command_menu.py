"""The pop-up menu of commands that have no key of their own."""

from midp.lcdui._system.drawing import draw_label, fill, font_within, gradient
from midp.lcdui._system.view import Rect
from midp.lcdui.command import Command
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import Profile

_PADDING = 6


class CommandMenu:
    """An open menu: its commands, the `index` of the highlighted one, and how it is drawn."""

    def __init__(self, commands: list[Command], profile: Profile) -> None:
        self.commands = commands
        self.index = 0
        self._profile = profile
        screen = profile.screen
        self._font = font_within(profile.fonts.medium + 2)
        self._row_height = self._font.getHeight() + (8 if screen.pointer else 3)
        room = screen.height - screen.status_bar - screen.soft_bar - 6
        self._visible_rows = max(1, min(len(commands), room // self._row_height))
        self._first_visible = 0

    def move(self, step: int) -> None:
        """Move the highlight by `step` rows, wrapping round, and scroll to keep it in view."""
        self.index = (self.index + step) % len(self.commands)
        self._first_visible = min(
            max(self._first_visible, self.index - self._visible_rows + 1), self.index
        )

    def row_at(self, x: int, y: int) -> int | None:
        """The index of the command at a point of the LCD, or None outside the menu."""
        left, top, width, height = self._box()
        if left <= x < left + width and top <= y < top + height:
            return self._first_visible + (y - top) // self._row_height
        return None

    def draw(self, g: Graphics) -> None:
        theme = self._profile.theme
        x, y, width, height = self._box()
        fill(g, (x - 2, y - 2, width + 4, height + 4), theme.highlight[1])
        fill(g, (x - 1, y - 1, width + 2, height + 2), theme.background)
        for row, command in enumerate(
            self.commands[self._first_visible : self._first_visible + self._visible_rows]
        ):
            top, chosen = y + row * self._row_height, self._first_visible + row == self.index
            if chosen:
                gradient(g, (x, top, width, self._row_height), theme.highlight)
            area = (x + _PADDING, top, width - 2 * _PADDING, self._row_height)
            colour = theme.highlight_text if chosen else theme.text
            draw_label(g, self._text(command), area, self._font, colour)
        if self._visible_rows < len(self.commands):
            total = len(self.commands)
            thumb = max(4, height * self._visible_rows // total)
            offset = (height - thumb) * self._first_visible // (total - self._visible_rows)
            fill(g, (x + width - 3, y + offset, 3, thumb), theme.border)

    def _text(self, command: Command) -> str:
        """The command's long label if it has one that fits, or else its short one."""
        long = command.getLongLabel()
        room = self._profile.screen.width - 8 - 2 * _PADDING
        return long if long and self._font.stringWidth(long) <= room else command.getLabel()

    def _box(self) -> Rect:
        """Where the menu is on the LCD: just above the soft key that opens it."""
        screen = self._profile.screen
        widest = max(self._font.stringWidth(self._text(each)) for each in self.commands)
        width = min(max(widest + 2 * _PADDING, screen.width * 3 // 5), screen.width - 8)
        height = self._visible_rows * self._row_height
        x = screen.width - 4 - width if self._profile.commands.menu_side == "right" else 4
        return x, screen.height - screen.soft_bar - 3 - height, width, height
