"""`ScreenView`: a title above a pane of items. It is the container that those items call."""

from collections.abc import Callable, Sequence
from typing import Any

from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.alarm import Alarm
from midp.lcdui._system.drawing import TOP_LEFT, fill, gradient, label
from midp.lcdui._system.view import Rect, Stroke, Touch, View
from midp.lcdui._widgets import icons
from midp.lcdui._widgets.bound_command import BoundCommand, has_confirming
from midp.lcdui._widgets.drop_down import PopupPanel
from midp.lcdui._widgets.item_widget import inset
from midp.lcdui._widgets.screens.layout import TOP_MARGIN
from midp.lcdui._widgets.screens.scroll_pane import AnyLook, ScrollPane
from midp.lcdui._widgets.screens.stylus import Stylus
from midp.lcdui._widgets.style import Style
from midp.lcdui.command import Command
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import Key, KeyName

_JOYSTICK = ("UP", "DOWN", "LEFT", "RIGHT")


class ScreenView(View):
    """Changes only mark the layout stale: it is redone once, on the event thread."""

    paints_whole = True
    padded = True

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self.pane = ScrollPane()
        self.overlay: PopupPanel | None = None
        self._stylus = Stylus(self.pane)
        self._stale = True
        self._arranged_for: object = None
        self._next_frame = Alarm(self.redraw)
        self._pressed: dict[KeyName, AnyLook | None] = {}
        """Which item had each key's press, and so has its repeats and release."""

    def contents(self) -> Sequence[AnyLook]:
        return ()

    @property
    def style(self) -> Style:
        return self.phone.service(Style)

    def room(self) -> Rect:
        """The part of the page below the title."""
        _, _, width, height = self.area()
        top = min(self.style.title_height, height - 1) if self.title else 0
        return 0, top, width, height - top

    def size(self) -> tuple[int, int]:
        _, _, width, height = self.room()
        if not self.padded:
            return width, height
        return self.style.form_width, max(1, height - TOP_MARGIN - self.style.pad)

    def changed(self) -> None:
        super().changed()
        self.redraw()

    # What items ask for

    def item_changed(self, model: ItemModel) -> None:
        self.pane.form_rows.mark_changed(model)
        self.relayout()

    def relayout(self) -> None:
        self._stale = True
        self.changed()

    def redraw(self) -> None:
        if self.host:
            self.host.repaint()

    def follow(self) -> None:
        self.pane.anchored = True
        self.changed()

    def animate(self, millis: int) -> None:
        self._next_frame.no_later_than(self.phone, millis)

    def edited(self, item: Any) -> None: ...

    def open(self, overlay: PopupPanel | None) -> None:
        self.overlay = overlay
        self.changed()

    def window(self) -> tuple[int, int, int]:
        return self.pane.scroll, self.size()[0], self.room()[3]

    # What the phone asks for

    def on_refreshed(self) -> None:
        self.prepare()

    def prepare(self) -> None:
        """Bring the layout, the focus and the pop-up up to date with the MIDlet's changes."""
        pane, key = self.pane, (self.style, self.room())
        if self._stale or key != self._arranged_for:
            self._stale, self._arranged_for = False, key
            self.arrange()
        if pane.anchored:
            pane.reveal()
        if self.overlay and not (self.overlay.opener is pane.focus and self.overlay.valid()):
            self.overlay = None
        if self.overlay:
            (x, y, width, height), (dx, dy) = self.overlay.opener.body, pane.to_contents(0, 0)
            self.overlay.arrange(inset(self.room(), 3, 3), (x - dx, y - dy, width, height))

    def arrange(self) -> None:
        self.pane.form_rows.mark_all_changed()  # Only a form's items report their changes.
        self.pane.arrange(self.contents(), self.room(), self.padded)
        if self.pane.focus is None:
            self.pane.focus_in_view()

    def hidden(self) -> None:
        self._next_frame.stop()
        self.pane.set_visible([])

    def on_replaced(self) -> None:
        self.overlay = None

    def caption(self) -> str | None:
        return None

    def badge(self) -> str:
        return self.pane.focus.badge() if self.pane.focus else ""

    def background(self) -> int:
        return self.style.theme.background

    def paint(self, g: Graphics) -> None:
        self.prepare()
        self._next_frame.stop()
        widget, (_, top, width, height) = self.style, self.room()
        fill(g, (0, top, width, height), self.background())
        if self.title:
            gradient(g, (0, 0, width, top - 1), widget.theme.title)
            fill(g, (0, top - 1, width, 1), widget.theme.border)
            area = inset((0, 0, width, top - 1), widget.margin, 0)
            font = widget.bold if widget.bold.stringWidth(self.title) <= area[2] else widget.small
            label(g, self.title, area, font, widget.theme.title_text)
        self.pane.paint(g)
        if self.overlay:
            for y in range(top, top + height, icons.SHADE_ROWS):
                g.drawImage(icons.shade(width), 0, y, TOP_LEFT)
            self.overlay.paint(g)

    # Commands

    def own_commands(self) -> list[Command]:
        return self.commands

    def offered(self) -> list[Command]:
        if self.overlay:
            return list(self.overlay.offers())
        focus = self.pane.focus
        commands = [*(focus.offers() if focus else ()), *self.own_commands()]
        # The joystick always does this. It gets a soft key only if that displaces no command.
        if focus and not has_confirming(commands) and (operation := focus.operation()):
            commands.insert(0, operation)
        return commands

    def action(self, command: Command) -> Callable[[], object] | None:
        if not isinstance(command, BoundCommand):
            return None if self.overlay else super().action(command)
        # The soft keys may still show what an earlier event has withdrawn.
        self.prepare()
        fresh = (
            each for each in self.offered() if isinstance(each, BoundCommand) and each == command
        )
        return next((each.run for each in fresh), None)

    # Input

    def takes_fire(self) -> bool:
        return bool(self.overlay or (self.pane.focus and self.pane.focus.takes_fire()))

    def editing(self) -> bool:
        return bool(self.pane.focus and self.pane.focus.editing)

    def type(self, text: str) -> None:
        self.prepare()
        if self.pane.focus and self.editing():
            self.pane.focus.type(text)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        self.prepare()
        focus = self.pane.focus
        if stroke == "press":
            self._pressed[name] = None if self.overlay else focus
        if self.overlay:
            self._overlay_key(self.overlay, stroke, name)
        elif name in _JOYSTICK and not (focus and focus.claims(name)):
            if stroke != "release":
                self.pane.step(name)
                self.changed()
        elif focus and name == "FIRE" and (operation := focus.operation()):
            if stroke == "press":
                self.follow()
                operation.run()
        elif focus and self._pressed.get(name) is focus:
            focus.key(stroke, name, key)

    def _overlay_key(self, overlay: PopupPanel, stroke: Stroke, name: KeyName) -> None:
        if (stroke, name) == ("press", "FIRE"):
            overlay.accept()
        elif (stroke, name) == ("press", "BACK"):
            overlay.close()
        elif stroke != "release":
            overlay.key(stroke, name)
            self.redraw()

    def touch(self, touch: Touch, x: int, y: int) -> None:
        self.prepare()
        self.changed()
        if self.overlay:
            self.overlay.touch(touch, x, y)
        elif point := self._stylus.touch(touch, x, y):
            self.tapped(*point)

    def tapped(self, x: int, y: int) -> None:
        widget = self.pane.widget_at(x, y)
        if widget and widget.focusable():
            self.pane.set_focus(widget)
            self.pane.anchored = True
            widget.tap(x, y)
