"""The stylus on forms, lists and alerts."""

import pytest

from midp.lcdui import (
    Alert,
    Choice,
    ChoiceGroup,
    DateField,
    Form,
    Gauge,
    ImageItem,
    Item,
    List,
    TextBox,
)
from tests.midp.lcdui.screens.driving import Patch, block, command, extent, listen, press

pytestmark = pytest.mark.parametrize("phone", ["p910"], indirect=True)

RED = 0xFF0000
ROWS = [f"Row {n}" for n in range(40)]
MARKED = [block(RED) if n == 3 else None for n in range(40)]


def tap_red(phone):
    x, y, _, _ = extent(phone, RED)
    phone.tap(x + 5, y + 5)


def drag(phone, *points):
    phone.pointer("down", *points[0])
    for point in points[1:]:
        phone.pointer("drag", *point)
    phone.pointer("up", *points[-1])
    phone.advance(40)


def test_a_tap_selects_and_a_drag_only_scrolls(phone):
    menu = List(None, Choice.IMPLICIT, ROWS, MARKED)
    heard = listen(menu)
    phone.show(menu)
    top = extent(phone, RED)[1]
    drag(phone, (80, 200), (80, 150))
    assert (extent(phone, RED)[1], heard) == (top - 50, [])
    tap_red(phone)
    assert (menu.getSelectedIndex(), len(heard)) == (3, 1)
    drag(phone, (206, 100), (206, 300))
    assert "Row 39" in phone.text()
    press(phone, "DOWN")
    assert "Row 3" in phone.text()


@pytest.mark.parametrize("kind", [Choice.EXCLUSIVE, Choice.MULTIPLE, Choice.POPUP])
def test_a_tap_picks_an_element_of_a_group(phone, kind):
    group = ChoiceGroup(None, kind, ROWS, MARKED)
    phone.show(Form(None, [group]))
    if kind == Choice.POPUP:
        phone.tap(80, 45)
    tap_red(phone)
    assert group.isSelected(3)


def test_a_tap_presses_a_button(phone):
    item, go = ImageItem(None, block(RED), 0, None, Item.BUTTON), command("Go")
    heard = listen(item, go)
    phone.show(Form(None, [Gauge(None, True, 5, 0), item]))
    tap_red(phone)
    assert heard == [(go, item)]


def test_the_stylus_slides_a_gauge_and_places_the_caret(phone):
    gauge = Gauge(None, True, 10, 0)
    phone.show(Form(None, [gauge]))
    drag(phone, (20, 48), (207, 90))
    assert gauge.getValue() == 10
    box = phone.show(TextBox(None, "one\ntwo", 20, 0))
    phone.tap(150, 42)
    assert box.getCaretPosition() == 3


def test_the_stylus_turns_the_wheels_of_a_date(phone):
    field = DateField(None, DateField.TIME)
    phone.show(Form(None, [field]))
    phone.tap(80, 45)
    phone.tap(80, 138)
    phone.tap(40, 305)
    assert field.getDate().getTime() == 13 * 3_600_000


def test_a_custom_item_gets_strokes_in_its_own_coordinates(phone):
    patch = Patch("Label")
    phone.show(Form(None, [Gauge(None, True, 5, 0), patch]))
    x, y, _, _ = extent(phone, RED)
    drag(phone, (x + 3, y + 4), (x + 90, y - 10))
    strokes = [("pointerPressed", 3, 4), ("pointerDragged", 90, -10), ("pointerReleased", 90, -10)]
    assert patch.log[-4:] == [("traverse", 0), *strokes]
    assert patch.getInteractionModes() == 0xFF


def test_a_tap_dismisses_an_alert(phone):
    after = Form(None)
    phone.show(Alert("Hello"), after)
    phone.tap(100, 150)
    assert after.isShown()
