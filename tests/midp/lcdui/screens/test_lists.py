"""Lists and choice groups: their elements, selection and keys."""

import pytest

from emulator.errors import BadInput
from midp.lcdui import Choice, ChoiceGroup, Command, Font, Form, Graphics, List
from tests.midp.lcdui.screens.driving import block, command, extent, listen, press, watch

FRUIT = ["Apple", "Banana", "Cherry"]


def flags(choice):
    found = [None] * choice.size()
    choice.getSelectedFlags(found)
    return found


def test_selecting_an_implicit_entry_sends_the_select_command(each_phone):
    menu = List("Fruit", Choice.IMPLICIT, FRUIT, None)
    heard = listen(menu)
    each_phone.show(menu)
    assert each_phone.text() == ["Fruit", *FRUIT, "Select"]
    each_phone.select("Cherry")
    assert heard == [(List.SELECT_COMMAND, menu)]
    assert menu.getSelectedIndex() == 2


def test_an_ok_command_has_the_soft_key_and_the_joystick_still_selects(each_phone):
    menu, choose = List("Fruit", Choice.IMPLICIT, FRUIT, None), command("Choose", Command.OK)
    heard = listen(menu, choose)
    each_phone.show(menu)
    assert each_phone.text() == ["Fruit", *FRUIT, "Choose"]
    each_phone.select("Cherry")
    each_phone.select("Choose")
    assert [chosen for chosen, _ in heard] == [List.SELECT_COMMAND, choose]


def test_the_highlight_wraps_round_and_is_the_selection(phone):
    menu = phone.show(List(None, Choice.IMPLICIT, FRUIT, None))
    press(phone, "UP")
    assert menu.getSelectedIndex() == 2
    press(phone, "DOWN DOWN")
    assert menu.getSelectedIndex() == 1


def test_a_select_command_replaces_the_default_until_it_is_removed(each_phone):
    menu, read, other = List(None, Choice.IMPLICIT, FRUIT, None), command("Read"), command("Sort")
    heard = listen(menu, other)
    menu.setSelectCommand(read)
    each_phone.show(menu)
    each_phone.select("Banana")
    each_phone.select("Read")
    each_phone.select("Sort")
    menu.removeCommand(read)
    each_phone.select("Apple")
    assert [chosen for chosen, _ in heard] == [read, read, other]
    assert menu.getSelectedIndex() == 0


def test_an_empty_list_sends_no_select_command(phone):
    menu = List(None, Choice.IMPLICIT)
    heard = listen(menu)
    phone.show(menu)
    press(phone, "FIRE SOFT_LEFT DOWN")
    assert (heard, phone.text()) == ([], [])
    menu.append("Late", None)
    phone.select("Late")
    assert len(heard) == 1


def test_exclusive_and_multiple_lists_change_only_on_a_press(each_phone):
    one = List(None, Choice.EXCLUSIVE, FRUIT, None)
    heard = listen(one, command("Done", Command.OK))
    each_phone.show(one)
    press(each_phone, "DOWN")
    assert one.getSelectedIndex() == 0
    press(each_phone, "FIRE")
    assert (one.getSelectedIndex(), heard) == (1, [])
    many = each_phone.show(List(None, Choice.MULTIPLE, FRUIT, None))
    for label in ("Cherry", "Apple", "Banana", "Unmark"):
        each_phone.select(label)
    assert flags(many) == [True, False, True]


def test_the_list_scrolls_to_the_selection_and_draws_only_visible_rows(phone, monkeypatch):
    menu = List(None, Choice.IMPLICIT, [f"Row {n}" for n in range(5000)], None)
    menu.setSelectedIndex(4000, True)
    phone.show(menu)
    assert "Row 4000" in phone.text()
    drawn, measured = [], []
    draw, measure = Graphics.drawString, Font.getHeight
    monkeypatch.setattr(Graphics, "drawString", lambda *a: (drawn.append(a[1]), draw(*a)))
    monkeypatch.setattr(Font, "getHeight", lambda font: measured.append(1) or measure(font))
    menu.append("One more", None)
    press(phone, "DOWN")
    assert "Row 4001" in drawn
    assert len(drawn) < 40
    assert len(measured) < 200


def test_long_entries_wrap_or_else_are_cropped_and_slide_once(phone):
    text = "one two three four five six seven"
    menu = phone.show(List(None, Choice.IMPLICIT, [text], None))
    assert " ".join(phone.text()[:-1]) == text
    menu.setFitPolicy(Choice.TEXT_WRAP_OFF)
    phone.advance(40)
    assert phone.text()[0].endswith("…")
    phone.advance(1500)
    assert phone.text()[0] == text
    phone.advance(10_000)
    frames = phone.frames
    phone.advance(10_000)
    assert (phone.frames, phone.text()[0][-1]) == (frames, "…")


def test_an_element_shows_a_snapshot_of_its_image_and_its_own_font(phone):
    image, large = block(0xFF0000), Font.getFont(0, 0, Font.SIZE_LARGE)
    menu = List(None, Choice.IMPLICIT, ["a"], [image])
    image.getGraphics().fillRect(0, 0, 12, 12)
    phone.show(menu)
    _, top, *size = extent(phone, 0xFF0000)
    assert size == [12, 12]
    menu.setFont(0, large)
    phone.advance(40)
    assert menu.getFont(0) is large
    assert extent(phone, 0xFF0000)[1] > top
    menu.set(0, "a", image)
    phone.advance(40)
    assert extent(phone, 0xFF0000) is None


def test_choice_groups_report_only_real_changes(each_phone):
    one = ChoiceGroup("Fruit", Choice.EXCLUSIVE, FRUIT, None)
    many = ChoiceGroup("Extras", Choice.MULTIPLE, ["Cream", "Nuts"], None)
    popup = ChoiceGroup("Size", Choice.POPUP, [f"Size {n}" for n in range(20)], None)
    form = Form("Order", [one, many, popup])
    changed = watch(form)
    each_phone.show(form)
    for label in ("Apple", "Size 12", "Nuts", "Banana", "Size 12"):
        each_phone.select(label)
    one.setSelectedIndex(2, True)
    assert changed == [popup, many, one]
    assert (flags(many), popup.getSelectedIndex()) == ([False, True], 12)


@pytest.mark.parametrize("leave", ["BACK", "SOFT_RIGHT"])
def test_a_cancelled_popup_keeps_its_choice_and_hides_the_forms_commands(phone, leave):
    popup = ChoiceGroup(None, Choice.POPUP, FRUIT, None)
    form = Form(None, [popup])
    heard = listen(form, command("Back", Command.BACK))
    phone.show(form)
    press(phone, "FIRE DOWN")
    assert phone.text() == [*FRUIT, "Select", "Cancel"]
    press(phone, leave)
    assert (popup.getSelectedIndex(), heard, phone.text()) == (0, [], ["Apple", "Open", "Back"])


def test_a_popup_closes_when_the_midlet_changes_its_elements(phone):
    popup = ChoiceGroup(None, Choice.POPUP, FRUIT, None)
    phone.show(Form(None, [popup]))
    press(phone, "FIRE UP")
    popup.delete(2)
    phone.advance(40)
    assert phone.text() == ["Apple", "Open"]


def test_select_names_what_the_screen_offers(phone):
    phone.show(List(None, Choice.IMPLICIT, FRUIT, None))
    with pytest.raises(BadInput, match="'Apple', 'Banana', 'Cherry'"):
        phone.select("Durian")
