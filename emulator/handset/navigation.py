"""Finds the key presses that choose something by its label, as a user would."""

from collections.abc import Callable, Iterator, Sequence

from emulator.errors import BadInput
from midp.lcdui._models.choice import ChoiceModel
from midp.lcdui._system.display_manager import Stage
from midp.lcdui._system.view import View
from midp.lcdui._widgets.bound_command import Offer
from midp.lcdui._widgets.items.choice_popup import Popup, PopupLook
from midp.lcdui._widgets.items.string_item import ImageLook, StringLook
from midp.lcdui._widgets.screens.form import ListView
from midp.lcdui._widgets.screens.screen import ScreenView
from midp.lcdui._widgets.screens.scroll_pane import AnyLook
from midp.lcdui.command import Command
from midp.runtime.profile import KeyName

Keys = Iterator[KeyName]

MAX_STEPS = 20_000
"""A custom item that never lets the focus go would otherwise hold `select` for ever."""

_MAX_NAMES = 30


def keys_to_select(stage: Stage, label: str) -> Keys:
    """Each key is to be pressed before the next is asked for.

    Where labels clash, the MIDlet's commands come first, then what is on the screen, and last
    the phone's own soft keys.
    """
    if stage.menu is not None:
        if _find(stage.menu.commands, label):
            yield from _command_keys(stage, label)
            return
        yield "SOFT_RIGHT"
    view = stage.visible
    if view is None:
        raise BadInput(f"cannot select {label!r}: the MIDlet is showing no screen")
    command = _find(view.offered(), label)
    phones_own = isinstance(command, Offer) and command.source is None
    if isinstance(view, ScreenView) and (command is None or phones_own):
        popup = view.overlay
        if isinstance(popup, Popup) and label in _entries(popup.model):
            yield from _entry_keys(stage, view, popup.model, label)
            return
        if popup and command is None:
            yield from _command_keys(stage, "Cancel")
            yield from keys_to_select(stage, label)
            return
        if not popup and (look := _holder(view, label)):
            yield from _item_keys(stage, view, look, label)
            return
    if command is not None:
        yield from _command_keys(stage, label)
    elif stage.layout.menu_key and label == stage.layout.menu_label:
        yield stage.layout.menu_key
    else:
        raise BadInput(f"cannot select {label!r}: the screen offers {_describe(view)}")


def _find(commands: Sequence[Command], label: str) -> Command | None:
    return next((c for c in commands if label in (c.getLabel(), c.getLongLabel())), None)


def _entries(model: object) -> list[str]:
    return [each.text for each in model.elements] if isinstance(model, ChoiceModel) else []


def _names(look: AnyLook) -> list[str | None]:
    commands = look.model.commands
    labels = [name for each in commands for name in (each.getLabel(), each.getLongLabel())]
    return [*look.names(), *_entries(look.model), *labels]


def _holder(view: ScreenView, label: str) -> AnyLook | None:
    """The item that answers to `label`: the focused one before any other."""
    looks = sorted(view.pane.looks, key=lambda look: look is not view.pane.focus)
    return next((look for look in looks if label in _names(look)), None)


def _describe(view: View) -> str:
    names: list[str | None] = [each.getLabel() for each in view.offered()]
    if isinstance(view, ScreenView):
        names += [name for look in view.pane.looks for name in _names(look)]
    known = [repr(name) for name in dict.fromkeys(names) if name]
    return ", ".join(known[:_MAX_NAMES] + ["…"] * (len(known) > _MAX_NAMES)) or "nothing"


def _command_keys(stage: Stage, label: str) -> Keys:
    if stage.menu is None:
        layout = stage.layout
        for key, command in layout.keys.items():
            if key != "FIRE" and _find([command], label):
                yield key
                return
        if layout.menu_key:
            yield layout.menu_key
    menu = stage.menu
    if menu is not None and (wanted := _find(menu.commands, label)):
        while stage.menu is menu and menu.commands[menu.index] is not wanted:
            yield "DOWN"
        yield "FIRE"


def _steer(stage: Stage, view: View, label: str, way: Callable[[], int]) -> Keys:
    """Press down while `way` is positive, and up while it is negative."""
    for _ in range(MAX_STEPS):
        if stage.visible is not view:
            break
        sign = way()
        if not sign:
            return
        yield "DOWN" if sign > 0 else "UP"
    raise BadInput(f"cannot select {label!r}: the joystick does not get there")


def _item_keys(stage: Stage, view: ScreenView, look: AnyLook, label: str) -> Keys:
    pane = view.pane

    def way() -> int:
        if look not in pane.looks:
            raise BadInput(f"cannot select {label!r}: the MIDlet has removed it")
        if not look.focusable():
            end = min(look.bottom, look.top + pane.height // 2)
            return -1 if look.top < pane.scroll else int(end > pane.scroll + pane.height)
        if pane.focus:
            return pane.looks.index(look) - pane.looks.index(pane.focus)
        return 1 if look.top >= pane.scroll else -1

    yield from _steer(stage, view, label, way)
    model = look.model
    if _find(model.commands, label):
        yield from _command_keys(stage, label)
    elif isinstance(model, ChoiceModel) and label in _entries(model):
        if isinstance(look, PopupLook):
            yield "FIRE"
            model = view.overlay.model if isinstance(view.overlay, Popup) else model
        yield from _entry_keys(stage, view, model, label)
    elif isinstance(look, StringLook | ImageLook) and model.commands:
        yield "FIRE"


def _entry_keys(stage: Stage, view: ScreenView, model: ChoiceModel, label: str) -> Keys:
    def way() -> int:
        elements = model.elements
        if elements and elements[model.cursor].text == label:
            return 0
        index = next((at for at, each in enumerate(elements) if each.text == label), None)
        if index is None:
            raise BadInput(f"cannot select {label!r}: the MIDlet has removed it")
        distance = index - model.cursor
        return -distance if model.is_list and 2 * abs(distance) > len(elements) else distance

    yield from _steer(stage, view, label, way)
    # With no select command, the press would go to some other command.
    if not isinstance(view, ListView) or view.takes_fire() or view.selection():
        yield "FIRE"
