"""Forms and their items: the API's rules, the focus, commands and editing."""

import pytest

from midp.lang import IllegalStateException
from midp.lcdui import (
    Command,
    CustomItem,
    DateField,
    Form,
    Gauge,
    Item,
    ItemCommandListener,
    ItemStateListener,
    List,
    StringItem,
    TextField,
)
from midp.util import Date, TimeZone
from tests.midp.lcdui.screens.driving import LONG, Patch, command, extent, listen, press, watch
from tests.midp.lcdui.screens.gallery import button

NOON = 1_086_091_200_000  # 1 June 2004
HOUR, DAY = 3_600_000, 86_400_000


def test_every_line_of_long_text_is_seen_on_the_way_to_the_next_item(each_phone):
    lines, end = [f"Line {n}" for n in range(40)], TextField("End", None, 5, 0)
    each_phone.show(
        Form(None, [TextField("Start", None, 5, 0), StringItem(None, "\n".join(lines)), end])
    )
    for key in ("DOWN", "UP"):
        seen = set()
        for _ in range(25):
            each_phone.press(key)
            seen.update(each_phone.text())
        assert seen >= set(lines)
        if key == "DOWN":
            each_phone.type_text("x")
    each_phone.type_text("y")
    assert end.getString() == "x"
    assert {"Start", "y"} <= set(each_phone.text())


def test_one_command_on_an_item_and_its_form_reaches_each_listener(each_phone):
    shared, link = command("Go"), StringItem(None, "Link", Item.HYPERLINK)
    form = Form(None, [TextField(None, None, 5, 0), link])
    by_form, by_item = listen(form, shared), listen(link, shared)
    each_phone.show(form)
    each_phone.select("Go")
    each_phone.select("Link")
    assert (by_form, by_item) == ([(shared, form)], [(shared, link)])
    link.removeCommand(shared)
    each_phone.select("Go")
    assert (len(by_form), len(by_item)) == (2, 1)


def test_one_command_action_serves_a_form_and_its_items(phone):
    class Both(Form, ItemCommandListener, ItemStateListener):
        def commandAction(self, chosen, source):
            self.heard.append((chosen.getLabel(), source))

        def itemStateChanged(self, item):
            self.heard.append(item)

    ok = button("OK")
    form = Both(None, [StringItem(None, LONG), ok])
    form.heard = []
    ok.addCommand(command("Details", Command.ITEM, 0))
    form.addCommand(command("Quit", Command.EXIT))
    ok.setItemCommandListener(form)
    form.setCommandListener(form)
    form.setItemStateListener(form)
    phone.show(form)
    ok.notifyStateChanged()
    for label in ("Details", "OK", "Quit"):
        phone.select(label)
    assert form.heard == [ok, ("Details", ok), ("Press", ok), ("Quit", form)]


def test_set_current_item_shows_scrolls_and_focuses(phone):
    field = TextField("Deep", None, 5, 0)
    with pytest.raises(IllegalStateException):
        phone.display.setCurrentItem(field)
    form = Form(None, [TextField("Top", None, 5, 0), StringItem("Story", LONG), field])
    phone.display.setCurrentItem(field)
    phone.advance(40)
    phone.type_text("hi")
    assert (form.isShown(), field.getString(), "Deep" in phone.text()) == (True, "hi", True)
    phone.select("Story")
    assert "Story" in phone.text()


def test_the_focus_survives_a_visit_elsewhere_and_moves_when_its_item_goes(phone):
    first, second = TextField("A", None, 5, 0), TextField("B", None, 5, 0)
    form = phone.show(Form(None, [first, second]))
    phone.select("B")
    phone.show(Form("Other"))
    phone.show(form)
    phone.type_text("b")
    form.delete(1)
    phone.type_text("a")
    assert (first.getString(), second.getString()) == ("a", "b")


def test_a_gauge_moves_by_one_within_its_range_and_faster_when_held(each_phone):
    small, large = Gauge("Small", True, 2, 1), Gauge("Large", True, 1000, 0)
    form = Form(None, [small, Gauge("Fixed", False, 5, 2), large])
    changed = watch(form)
    each_phone.show(form)
    press(each_phone, "RIGHT RIGHT LEFT DOWN RIGHT")
    assert (small.getValue(), large.getValue(), changed) == (1, 1, [small, small, large])
    each_phone.press("RIGHT", hold=3500)
    assert large.getValue() == 1000


def test_only_a_running_gauge_that_is_in_view_animates(phone):
    gauge = Gauge(None, False, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING)
    phone.show(Form(None, [gauge, StringItem(None, LONG)]))

    def moves():
        phone.advance(100)
        before = phone.frames, phone.frame_hash()
        phone.advance(250)
        return (phone.frames, phone.frame_hash()) != before

    assert moves()
    press(phone, "DOWN")
    assert not moves()
    press(phone, "UP")
    gauge.setValue(Gauge.INCREMENTAL_UPDATING)
    assert not moves()
    before = phone.frame_hash()
    gauge.setValue(Gauge.INCREMENTAL_UPDATING)
    phone.advance(40)
    assert phone.frame_hash() != before


@pytest.mark.parametrize(
    ("mode", "zone", "given", "kept"),
    [
        (DateField.DATE, "GMT", NOON + 5, NOON - 12 * HOUR),
        (DateField.DATE, "GMT+02:00", NOON, NOON - 14 * HOUR),
        (DateField.DATE_TIME, "GMT", NOON + 61_500, NOON + 60_000),
        (DateField.TIME, "GMT", HOUR + 59_000, HOUR),
        (DateField.TIME, "GMT", NOON, None),
    ],
)
def test_a_date_field_keeps_the_parts_of_its_mode(mode, zone, given, kept):
    field = DateField(None, mode, TimeZone.getTimeZone(zone))
    assert (field.getDate(), field.getInputMode()) == (None, mode)
    field.setDate(Date(given))
    assert field.getDate() == (kept and Date(kept))


def test_a_date_is_edited_by_wheels_and_digits(each_phone):
    field = DateField("When", DateField.DATE_TIME)
    form = Form(None, [field])
    changed = watch(form)
    each_phone.show(form)
    press(each_phone, "FIRE UP SOFT_RIGHT")
    assert (field.getDate(), changed) == (None, [])
    press(each_phone, "FIRE UP LEFT LEFT DOWN FIRE")
    assert (field.getDate(), changed) == (Date(NOON + DAY - HOUR), [field])
    press(each_phone, "FIRE 3 1 2 2 0 0 4 7 4 5 SOFT_LEFT")
    assert "29 Feb 2004 07:45" in each_phone.text()
    field.setInputMode(DateField.TIME)
    assert field.getDate() == Date(7 * HOUR + 45 * 60_000)


def test_a_custom_item_hears_its_life_and_keys_in_order(phone):
    patch = Patch()
    form = phone.show(Form(None, [patch, StringItem(None, LONG)]))
    assert patch.log == [("sizeChanged", 40, 20), ("traverse", 0), ("showNotify",)]
    assert extent(phone, 0xFF0000)[2:] == (40, 20)  # It tried to paint far more.
    patch.log.clear()
    phone.press("5", hold=550)
    press(phone, "DOWN")
    keys = [("keyPressed", 53), ("keyRepeated", 53), ("keyReleased", 53)]
    assert patch.log == [*keys, ("traverse", 6), ("traverseOut",), ("hideNotify",)]
    press(phone, "UP")
    patch.log.clear()
    form.deleteAll()
    phone.advance(40)
    assert patch.log == [("traverseOut",), ("hideNotify",)]
    assert patch.getGameAction(53) == 8
    assert patch.getInteractionModes() == 0x1F


def test_a_form_follows_a_custom_items_traversal(phone):
    patch, field = Patch(size=(40, 600), cells=10), TextField(None, None, 5, 0)
    phone.show(Form(None, [patch, field]))
    press(phone, "DOWN " * 9)
    assert (patch.cell, phone.editing) == (9, False)
    _, top, _, height = extent(phone, 0xFF0000)
    assert top + height >= 190
    press(phone, "DOWN")
    assert (patch.log[-1], phone.editing) == (("traverseOut",), True)


def test_invalidate_resizes_and_repaints_are_merged(phone):
    patch = Patch(cells=1)
    phone.show(Form(None, [patch]))
    patch.size = 60, 30
    patch.log.clear()
    patch.invalidate()
    phone.advance(40)
    assert patch.log == [("sizeChanged", 60, 30), ("traverse", CustomItem.NONE)]
    paints, patch.colour = patch.paints, 0x0000FF
    patch.repaint(0, 0, 5, 5)
    patch.repaint()
    phone.advance(100)
    assert (patch.paints, extent(phone, 0x0000FF)[2:]) == (paints + 1, (60, 30))


@pytest.mark.parametrize(
    ("kind", "method", "arguments"),
    [
        (CustomItem, "getMinContentWidth", ()),
        (CustomItem, "getMinContentHeight", ()),
        (CustomItem, "getPrefContentWidth", (-1,)),
        (CustomItem, "getPrefContentHeight", (-1,)),
        (CustomItem, "paint", (None, 1, 1)),
        (ItemCommandListener, "commandAction", (None, None)),
        (ItemStateListener, "itemStateChanged", (None,)),
    ],
)
def test_an_abstract_method_names_itself(kind, method, arguments):
    with pytest.raises(NotImplementedError, match=method):
        getattr(kind.__new__(kind), method)(*arguments)


@pytest.mark.parametrize(("base", "method"), [(Form, "size"), (List, "size"), (Gauge, "getValue")])
def test_a_missing_super_call_is_named(base, method):
    with pytest.raises(TypeError, match=r"super\(\).__init__"):
        getattr(type("Mine", (base,), {"__init__": lambda self: None})(), method)()


def test_a_number_given_for_text_is_refused_at_the_call():
    with pytest.raises(TypeError, match=r"str\(\)"):
        StringItem("Score", 12)
