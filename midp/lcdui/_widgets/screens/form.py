"""The view of a `Form`: its items, and which of them gets the focus."""

from typing import Any

from midp.base.callbacks import callback
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.screens.screen import ScreenView


class FormView(ScreenView):
    """Shows a form's widgets, and reports the user's edits to its item state listener."""

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self.items: list[AnyWidget] = []
        self.state_listener: object = None
        self._wanted: AnyWidget | None = None  # From `go_to`, until the next layout.
        self._resumed: AnyWidget | None = None  # It had the focus when the form was replaced.

    def edited(self, item: Any) -> None:
        if self.state_listener is not None:
            callback(self.state_listener, "itemStateChanged")(item)

    def go_to(self, widget: AnyWidget) -> None:
        """Have the next layout scroll to a widget and focus it, for `Display.setCurrentItem`."""
        self._wanted = widget
        self.relayout()

    def on_replaced(self) -> None:
        """Take the focus from its item, which gets it back when the form is shown again."""
        super().on_replaced()
        self._resumed = self.pane.focus
        self.pane.set_focus(None)
        self.relayout()

    def arrange(self) -> None:
        pane = self.pane
        wanted, resumed, self._wanted, self._resumed = self._wanted, self._resumed, None, None
        pane.arrange(self.items, self.room(), padded=True)
        if wanted and wanted in pane.widgets:
            pane.scroll_into_view(wanted.top, wanted.bottom)
            pane.follows_focus = wanted.focusable()
            pane.set_focus(wanted if wanted.focusable() else None)
        elif resumed and resumed in pane.widgets and resumed.focusable():
            pane.set_focus(resumed)
        if pane.focus is None:
            pane.focus_in_view()
            pane.follows_focus &= wanted is None
