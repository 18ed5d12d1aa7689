"""Draws and operates a POPUP `ChoiceGroup`: the closed field, and the list that it opens."""

from midp.lcdui._models.choice import ChoiceModel
from midp.lcdui._system.drawing import draw_label
from midp.lcdui._system.view import Rect, Stroke, Touch
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.drop_down import DropDown, PopupPanel
from midp.lcdui._widgets.item_widget import inside
from midp.lcdui._widgets.items.choice_group import ChoiceWidget, paint_picture, picture_size, widest
from midp.lcdui._widgets.screens.scroll_pane import ScrollPane
from midp.lcdui._widgets.screens.stylus import Stylus
from midp.lcdui._widgets.style import current_style
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import KeyName


class PopupWidget(DropDown[ChoiceModel]):
    """The closed field, which shows the selected element."""

    def body_width(self) -> int:
        style = current_style()
        if self.needs_own_row():
            return style.form_width
        return widest(self.model) + style.line_height + 3 * style.margin

    def body_height(self, width: int) -> int:
        extra = 0
        if self.model.elements:
            chosen = self.model.elements[self.model.selected]
            tall = max(picture_size(chosen)[1], (chosen.font or current_style().font).getHeight())
            extra = max(0, tall - current_style().line_height)
        return super().body_height(width) + extra

    def focusable(self) -> bool:
        return bool(self.model.elements) or super().focusable()

    def primary_action(self) -> BoundCommand | None:
        return (
            BoundCommand("Open", lambda: self.open(ChoicePopup(self)))
            if self.model.elements
            else None
        )

    def paint_body(self, g: Graphics, focused: bool) -> None:
        style, room = current_style(), self.paint_frame(g, focused)
        if self.model.elements:
            chosen = self.model.elements[self.model.selected]
            room = paint_picture(g, chosen, room)
            draw_label(g, chosen.text, room, chosen.font or style.font, style.theme.text)


class ChoicePopup(PopupPanel):
    """The open list of elements.

    It has a model of its own, so that the group's selection changes only when the user accepts.
    """

    accept_label = "Select"

    def __init__(self, opener: PopupWidget) -> None:
        super().__init__(opener)
        source = self._source = opener.model
        self._revision = source.revision
        model = self.model = ChoiceModel()
        model.elements, model.fit_policy, model.is_list = (
            list(source.elements),
            source.fit_policy,
            True,
        )
        model.move_cursor(source.selected)
        model.container = source.container
        self._list = ChoiceWidget(model)
        self._pane = ScrollPane()
        self._stylus = Stylus(self._pane)

    def valid(self) -> bool:
        return self._source.revision == self._revision

    def arrange(self, room: Rect, field: Rect) -> None:
        width = min(max(field[2] - 2, room[2] * 2 // 3), room[2])
        height = min(self._list.body_height(width), room[3])
        x = max(room[0], min(field[0] + 1, room[0] + room[2] - width))
        y = max(room[1], min(field[1] + field[3], room[1] + room[3] - height))
        if self.box != (x, y, width, height):
            self.box = x, y, width, height
            self._pane.arrange([self._list], self.box, padded=False)
            self._pane.set_focus(self._list)
            self._pane.reveal_focus()

    def paint(self, g: Graphics) -> None:
        super().paint(g)
        self._pane.paint(g)

    def key(self, stroke: Stroke, name: KeyName) -> None:
        if name in ("UP", "DOWN"):
            self._pane.step(name)

    def touch(self, touch: Touch, x: int, y: int) -> None:
        if touch == "down" and not inside(self.box, x, y):
            self.close()
        elif (point := self._stylus.touch(touch, x, y)) and self._list.point_at(*point):
            self.accept()

    def commit(self) -> None:
        if self.model.cursor != self._source.selected:
            self._source.select(self.model.cursor, True)
            self._source.edited()
