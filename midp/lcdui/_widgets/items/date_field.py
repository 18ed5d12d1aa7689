"""Draws and operates a `DateField`: the closed field, and the pop-up that edits it."""

from midp.lcdui._models.date import DATE, DATE_TIME, TIME, DateModel, Moment
from midp.lcdui._system.drawing import draw_label, fill, system_font
from midp.lcdui._system.view import Rect, Stroke, Touch
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.drop_down import DropDown, PopupPanel
from midp.lcdui._widgets.item_widget import inside
from midp.lcdui._widgets.style import arrow, current_style
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import KeyName
from midp.util.date import Date
from midp.util.days import day_number

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_DATE_PARTS, _TIME_PARTS = ("day", "month", "year"), ("hour", "minute")
_ROWS: dict[int, list[tuple[str, ...]]] = {
    DATE: [_DATE_PARTS],
    TIME: [_TIME_PARTS],
    DATE_TIME: [_DATE_PARTS, _TIME_PARTS],
}
_COLON_ROOM = 4
_RANGES = {"day": (1, 31), "month": (1, 12), "year": (1, 9999), "hour": (0, 23), "minute": (0, 59)}


def _days_in_month(moment: Moment) -> int:
    return day_number(moment.year, moment.month, 1) - day_number(moment.year, moment.month - 1, 1)


class DateWidget(DropDown[DateModel]):
    """The closed field, which shows the value as text."""

    def focusable(self) -> bool:
        return True

    def body_width(self) -> int:
        style = current_style()
        if self.needs_own_row():
            return style.form_width
        # A sample date sets the width, so that it does not change with the value.
        return (
            style.font.stringWidth(self._text(Moment(2000, 5, 20)))
            + style.line_height
            + 2 * style.margin
        )

    def primary_action(self) -> BoundCommand | None:
        return BoundCommand("Edit", self._edit)

    def _edit(self) -> None:
        self.open(DateEditor(self))

    def _text(self, at: Moment) -> str:
        date, time = f"{at.day} {_MONTHS[at.month - 1]} {at.year}", f"{at.hour:02}:{at.minute:02}"
        return {DATE: date, TIME: time, DATE_TIME: f"{date} {time}"}[self.model.mode]

    def paint_body(self, g: Graphics, focused: bool) -> None:
        style, room, moment = current_style(), self.paint_frame(g, focused), self.model.moment
        text = self._text(moment) if moment else "Not set"
        font = style.font if style.font.stringWidth(text) <= room[2] else system_font()
        draw_label(g, text, room, font, style.theme.text if moment else style.theme.muted)


class DateEditor(PopupPanel):
    """The pop-up, with a wheel for each part of the value, such as the day or the hour.

    Left and right choose a wheel, up and down turn it, and digits set it.
    """

    def __init__(self, opener: DateWidget) -> None:
        super().__init__(opener)
        model = self._model = opener.model
        self._mode = model.mode
        self._moment = model.moment or model.local(Date())
        self._parts = [part for row in _ROWS[model.mode] for part in row]
        self._part = self._parts[0]  # The highlighted one.
        self._digits = ""  # Typed for that part, and not yet applied.
        self._wheels: dict[str, Rect] = {}

    def valid(self) -> bool:
        return self._model.mode == self._mode

    def _arrow_height(self) -> int:
        return current_style().line_height // 3 + 2 * current_style().row_pad

    def arrange(self, room: Rect, field: Rect) -> None:
        style, rows = current_style(), _ROWS[self._mode]
        wheel_height = style.line_height + 2 * style.row_pad
        pitch = wheel_height + 2 * self._arrow_height()
        wheel_width = min(
            style.font.stringWidth("0000") + 2 * style.pad, room[2] // 3 - 2 * style.pad
        )
        width, height = (
            len(rows[0]) * (wheel_width + style.pad) + 3 * style.pad,
            len(rows) * pitch + 4,
        )
        width += _COLON_ROOM * (self._mode == TIME)
        x, y = room[0] + (room[2] - width) // 2, room[1] + (room[3] - height) // 2
        self.box = x, y, width, height
        for number, row in enumerate(rows):
            gap = style.pad + _COLON_ROOM * (row == _TIME_PARTS)
            left = x + (width - len(row) * (wheel_width + gap) + gap) // 2
            top = y + 2 + number * pitch + self._arrow_height()
            for column, part in enumerate(row):
                self._wheels[part] = (
                    left + column * (wheel_width + gap),
                    top,
                    wheel_width,
                    wheel_height,
                )

    def paint(self, g: Graphics) -> None:
        super().paint(g)
        style, gap = current_style(), self._arrow_height()
        for part, wheel in self._wheels.items():
            (x, y, width, height), highlighted = wheel, part == self._part
            value = getattr(self._moment, part)
            text = _MONTHS[value - 1] if part == "month" else f"{value:02}"
            if highlighted and self._digits:
                text = f"{self._digits}_"
            draw_label(g, text, wheel, style.font, style.draw_button(g, wheel, highlighted), 0.5)
            if part == "minute":  # Draw a colon before it.
                for dot in (height // 3, height * 2 // 3):
                    fill(
                        g,
                        (x - (style.pad + _COLON_ROOM) // 2 - 1, y + dot - 1, 2, 2),
                        style.theme.text,
                    )
            for down, middle in ((False, y - gap // 2 - 1), (True, y + height + gap // 2)):
                colour = style.accent if highlighted else style.theme.border
                arrow(g, x + width // 2, middle, max(3, style.line_height // 4), down, colour)

    def key(self, stroke: Stroke, name: KeyName) -> None:
        if name in ("UP", "DOWN"):
            self._turn(1 if name == "UP" else -1)
        elif name in ("LEFT", "RIGHT"):
            self._move_to_part(1 if name == "RIGHT" else -1)
        elif name == "CLEAR":
            self._digits = self._digits[:-1]
        elif name.isdigit() and stroke == "press":
            self._digits += name
            highest = _RANGES[self._part][1]
            # Move on as soon as no further digit could fit.
            if len(self._digits) == len(str(highest)) or int(self._digits) * 10 > highest:
                self._move_to_part(1)

    def touch(self, touch: Touch, x: int, y: int) -> None:
        if touch != "down":
            return
        if not inside(self.box, x, y):
            self.close()
        gap = self._arrow_height()
        for part, (left, top, width, height) in self._wheels.items():
            if inside((left, top - gap, width, height + 2 * gap), x, y):
                self._apply_digits()
                self._part = part
                self._turn((y < top) - (y >= top + height))

    def _move_to_part(self, step: int) -> None:
        self._apply_digits()
        self._part = self._parts[(self._parts.index(self._part) + step) % len(self._parts)]

    def _turn(self, step: int) -> None:
        """Add `step` to the highlighted part, wrapping round within its range."""
        self._apply_digits()
        low, high = _RANGES[self._part]
        if self._part == "day":
            high = _days_in_month(self._moment)
        value = min(getattr(self._moment, self._part), high + max(0, -step))
        self._set(low + (value + step - low) % (high - low + 1))

    def _apply_digits(self) -> None:
        if self._digits:
            low, high = _RANGES[self._part]
            self._set(max(low, min(int(self._digits), high)))
            self._digits = ""

    def _set(self, value: int) -> None:
        self._moment = self._moment._replace(**{self._part: value})

    def commit(self) -> None:
        self._apply_digits()
        before, moment = self._model.moment, self._moment
        # The day is cut to the month's length only now, since it is typed before its month.
        self._model.set_moment(moment._replace(day=min(moment.day, _days_in_month(moment))))
        if self._model.moment != before:
            self._model.edited()
