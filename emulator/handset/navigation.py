"""Finds the key presses that choose something by its label, for `Handset.select`.

The functions here are generators of key names. The caller presses each key before it asks for the
next, so a generator always sees the screen as the last key left it.
"""

from collections.abc import Callable, Iterator, Sequence

from emulator.errors import BadInput
from midp.lcdui._models.choice import ChoiceModel
from midp.lcdui._system.display_manager import DisplayManager
from midp.lcdui._system.view import View
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.items.choice_popup import ChoicePopup, PopupWidget
from midp.lcdui._widgets.items.image_item import ImageWidget
from midp.lcdui._widgets.items.string_item import StringWidget
from midp.lcdui._widgets.screens.list import ListView
from midp.lcdui._widgets.screens.screen import ScreenView
from midp.lcdui.command import Command
from midp.runtime.profile import KeyName

Keys = Iterator[KeyName]

MAX_STEPS = 20_000
"""The most joystick moves for one target, since a custom item may never let the focus go."""

_MAX_NAMES = 30
"""The most labels that an error message lists."""


def keys_to_select(displays: DisplayManager, label: str) -> Keys:
    """Yield the keys that choose the command, item or list element called `label`.

    Where labels clash, the MIDlet's commands come first, then what is on the screen, and last the
    phone's own soft keys. A menu or a pop-up that is in the way is closed first.
    """
    if displays.menu is not None:
        if _command_named(displays.menu.commands, label):
            yield from _command_keys(displays, label)
            return
        yield "SOFT_RIGHT"
    view = displays.visible
    if view is None:
        raise BadInput(f"cannot select {label!r}: the MIDlet is showing no screen")
    command = _command_named(view.available_commands(), label)
    phones_own = isinstance(command, BoundCommand) and command.source is None
    if isinstance(view, ScreenView) and (command is None or phones_own):
        popup = view.popup
        if isinstance(popup, ChoicePopup) and label in _entries(popup.model):
            yield from _entry_keys(displays, view, popup.model, label)
            return
        if popup and command is None:
            yield from _command_keys(displays, "Cancel")
            yield from keys_to_select(displays, label)
            return
        if not popup and (widget := _item_named(view, label)):
            yield from _item_keys(displays, view, widget, label)
            return
    if command is not None:
        yield from _command_keys(displays, label)
    elif displays.layout.menu_key and label == displays.layout.menu_label:
        yield displays.layout.menu_key
    else:
        raise BadInput(f"cannot select {label!r}: the screen offers {_describe(view)}")


def _command_named(commands: Sequence[Command], label: str) -> Command | None:
    return next((c for c in commands if label in (c.getLabel(), c.getLongLabel())), None)


def _entries(model: object) -> list[str]:
    """The texts of the elements of a list or a choice group. Other items have none."""
    return [each.text for each in model.elements] if isinstance(model, ChoiceModel) else []


def _names(widget: AnyWidget) -> list[str | None]:
    """Every label that leads to an item: its own, its elements' and its commands'."""
    commands = widget.model.commands
    labels = [name for each in commands for name in (each.getLabel(), each.getLongLabel())]
    return [*widget.names(), *_entries(widget.model), *labels]


def _item_named(view: ScreenView, label: str) -> AnyWidget | None:
    """The item that `label` leads to, trying the focused one before the others."""
    widgets = sorted(view.pane.widgets, key=lambda widget: widget is not view.pane.focus)
    return next((widget for widget in widgets if label in _names(widget)), None)


def _describe(view: View) -> str:
    """The labels that can be selected on a view, for an error message."""
    names: list[str | None] = [each.getLabel() for each in view.available_commands()]
    if isinstance(view, ScreenView):
        names += [name for widget in view.pane.widgets for name in _names(widget)]
    known = [repr(name) for name in dict.fromkeys(names) if name]
    return ", ".join(known[:_MAX_NAMES] + ["…"] * (len(known) > _MAX_NAMES)) or "nothing"


def _command_keys(displays: DisplayManager, label: str) -> Keys:
    """Press the key that a command is on, or else choose the command from the menu."""
    if displays.menu is None:
        layout = displays.layout
        for key, command in layout.keys.items():
            if key != "FIRE" and _command_named([command], label):
                yield key
                return
        if layout.menu_key:
            yield layout.menu_key
    menu = displays.menu
    if menu is not None and (wanted := _command_named(menu.commands, label)):
        while displays.menu is menu and menu.commands[menu.index] is not wanted:
            yield "DOWN"
        yield "FIRE"


def _move_keys(
    displays: DisplayManager, view: View, label: str, distance: Callable[[], int]
) -> Keys:
    """Press down while `distance()` is positive, and up while it is negative."""
    for _ in range(MAX_STEPS):
        if displays.visible is not view:
            break
        sign = distance()
        if not sign:
            return
        yield "DOWN" if sign > 0 else "UP"
    raise BadInput(f"cannot select {label!r}: the joystick does not get there")


def _item_keys(displays: DisplayManager, view: ScreenView, widget: AnyWidget, label: str) -> Keys:
    """Move to an item, and then choose the command, element or button that `label` names."""
    pane = view.pane

    def distance() -> int:
        if widget not in pane.widgets:
            raise BadInput(f"cannot select {label!r}: the MIDlet has removed it")
        if not widget.focusable():  # It is enough to scroll it into view.
            end = min(widget.bottom, widget.top + pane.height // 2)
            return -1 if widget.top < pane.scroll else int(end > pane.scroll + pane.height)
        if pane.focus:
            return pane.widgets.index(widget) - pane.widgets.index(pane.focus)
        return 1 if widget.top >= pane.scroll else -1

    yield from _move_keys(displays, view, label, distance)
    model = widget.model
    if _command_named(model.commands, label):
        yield from _command_keys(displays, label)
    elif isinstance(model, ChoiceModel) and label in _entries(model):
        if isinstance(widget, PopupWidget):
            yield "FIRE"
            model = view.popup.model if isinstance(view.popup, ChoicePopup) else model
        yield from _entry_keys(displays, view, model, label)
    elif isinstance(widget, StringWidget | ImageWidget) and model.commands:
        yield "FIRE"


def _entry_keys(displays: DisplayManager, view: ScreenView, model: ChoiceModel, label: str) -> Keys:
    """Move the highlight to the element called `label`, and select it."""

    def distance() -> int:
        elements = model.elements
        if elements and elements[model.cursor].text == label:
            return 0
        index = next((at for at, each in enumerate(elements) if each.text == label), None)
        if index is None:
            raise BadInput(f"cannot select {label!r}: the MIDlet has removed it")
        ahead = index - model.cursor
        # A list wraps round, so the other way may be shorter.
        return -ahead if model.is_list and 2 * abs(ahead) > len(elements) else ahead

    yield from _move_keys(displays, view, label, distance)
    # With no select command, the press would go to some other command.
    if not isinstance(view, ListView) or view.takes_fire() or view.selection():
        yield "FIRE"
