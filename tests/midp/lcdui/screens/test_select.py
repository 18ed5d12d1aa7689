"""`Handset.select` finds a label among the commands, items and elements of a screen."""

import pytest

from emulator.errors import BadInput
from emulator.handset import navigation
from midp.lcdui import Choice, ChoiceGroup, Form, ImageItem, List, Screen, TextField
from tests.midp.lcdui.screens.driving import Patch, block, command, listen, press


def test_select_works_from_an_open_menu_or_popup(each_phone):
    popup = ChoiceGroup("Size", Choice.POPUP, ["Small", "Large"], None)
    form = Form(None, [popup, TextField("Name", None, 5, 0)])
    heard = listen(form, *map(command, "abc"))
    each_phone.show(form)
    menu = each_phone.device.profile.commands.menu_label
    for label in (menu, "c", menu, "Size"):
        each_phone.select(label)
    press(each_phone, "FIRE")
    each_phone.select("Large")
    press(each_phone, "FIRE UP")
    each_phone.select("Name")
    assert [chosen.getLabel() for chosen, _ in heard] == ["c"]
    assert (popup.getSelectedIndex(), each_phone.editing) == (1, True)


def test_an_entry_wins_over_the_phones_own_soft_key(phone):
    menu = phone.show(List(None, Choice.IMPLICIT, ["Other", "Select"], None))
    phone.select("Select")
    assert menu.getSelectedIndex() == 1


def test_select_gives_up_on_an_item_that_traps_the_focus(phone, monkeypatch):
    monkeypatch.setattr(navigation, "MAX_STEPS", 20)
    trap = Patch()
    trap.traverse = lambda *_: True
    phone.show(Form(None, [trap, TextField("Name", None, 5, 0)]))
    with pytest.raises(BadInput, match="does not get there"):
        phone.select("Name")


def test_select_says_when_there_is_nothing_to_choose(phone):
    with pytest.raises(BadInput, match="no screen"):
        phone.select("OK")
    phone.show(Screen())
    with pytest.raises(BadInput, match="offers nothing"):
        phone.select("OK")


def test_an_image_is_pressed_by_its_alternative_text(phone):
    picture, go = ImageItem(None, block(0), 0, "Start", ImageItem.BUTTON), command("Go")
    heard = listen(picture)
    picture.setDefaultCommand(go)
    phone.show(Form(None, [TextField("Name", None, 5, 0), picture]))
    phone.select("Start")
    assert heard == [(go, picture)]


def test_a_custom_item_hears_fire_unless_it_has_a_default_command(phone):
    patch, go = Patch(), command("Go")
    form = Form(None, [patch])
    on_form, on_item = listen(form, command("Save")), listen(patch)
    phone.show(form)
    press(phone, "FIRE")
    patch.setDefaultCommand(go)
    phone.advance(40)
    press(phone, "FIRE")
    assert (patch.log.count(("keyPressed", -5)), on_item, on_form) == (1, [(go, patch)], [])
