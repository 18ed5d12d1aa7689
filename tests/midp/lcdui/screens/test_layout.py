"""How a form packs its items into rows, and how text wraps."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midp.lcdui import Choice, ChoiceGroup, Font, Form, Gauge, ImageItem, Item, Spacer, StringItem
from midp.lcdui._system.drawing import wrap
from tests.midp.lcdui.screens.driving import LONG, Patch, block, extent

RED, BLUE = 0xFF0000, 0x0000FF
FRAME = 4  # Around a custom item's content, in all.


def picture(colour, layout=0, width=20, height=10):
    return ImageItem(None, block(colour, width, height), layout | Item.LAYOUT_2, None)


def placed(phone, *items):
    """Where the red and the blue item are, from the first row's corner, and the form's width."""
    phone.show(Form(None, [picture(RED)]))
    left, top, _, _ = extent(phone, RED)
    form = phone.show(Form(None, items))
    boxes = [extent(phone, colour) for colour in (RED, BLUE)]
    return *(box and (box[0] - left, box[1] - top, *box[2:]) for box in boxes), form.getWidth()


@pytest.mark.parametrize(
    ("first", "second", "corner"),
    [
        (0, 0, (20, 20)),
        (0, Item.LAYOUT_TOP, (20, 0)),
        (0, Item.LAYOUT_VCENTER, (20, 10)),
        (0, Item.LAYOUT_NEWLINE_BEFORE, (0, 30)),
        (Item.LAYOUT_NEWLINE_AFTER, Item.LAYOUT_NEWLINE_BEFORE, (0, 30)),
    ],
)
def test_items_share_a_row_unless_a_directive_breaks_it(phone, first, second, corner):
    _, blue, _ = placed(phone, picture(RED, first, height=30), picture(BLUE, second))
    assert blue[:2] == corner


def test_an_alignment_holds_for_later_items_and_a_change_breaks_the_row(phone):
    red, blue, width = placed(phone, picture(RED, Item.LAYOUT_RIGHT), picture(BLUE))
    assert (red[:2], blue[:2]) == ((width - 40, 0), (width - 20, 0))
    red, blue, width = placed(phone, picture(RED), picture(BLUE, Item.LAYOUT_CENTER))
    assert blue[:2] == ((width - 20) // 2, 10)


def test_a_midp_1_image_is_aligned_alone(phone):
    old = ImageItem(None, block(RED), Item.LAYOUT_RIGHT, None)
    red, blue, width = placed(phone, old, picture(BLUE))
    assert (red[0], blue[:2]) == (width - 12, (0, 12))


def test_shrinking_items_share_the_room_in_proportion(phone):
    one, two = Patch(None, (110, 9), (10, 9)), Patch(None, (160, 9), (110, 9), BLUE)
    for each in (one, two):
        each.setLayout(Item.LAYOUT_SHRINK)
    red, blue, width = placed(phone, one, two)
    spare = width - 120 - 2 * FRAME
    assert (red[2], blue[2]) == (10 + spare * 2 // 3, 110 + spare - spare * 2 // 3)


def test_expanding_items_fill_the_row_both_ways(phone):
    patch, spacer = Patch(), Spacer(10, 50)
    patch.setLayout(Item.LAYOUT_EXPAND | Item.LAYOUT_VEXPAND)
    red, _, width = placed(phone, spacer, patch)
    assert red[2:] == (width - 10 - FRAME, 50 - FRAME)


def test_a_vshrink_item_takes_the_height_that_others_give_the_row(phone):
    patch = Patch(None, (40, 80), (40, 10))
    patch.setLayout(Item.LAYOUT_VSHRINK)
    assert placed(phone, Spacer(10, 30), patch)[0][3] == 30 - FRAME


@pytest.mark.parametrize(("layout", "shares"), [(0, False), (Item.LAYOUT_2, True)])
def test_a_control_shares_its_row_only_with_layout_2(phone, layout, shares):
    gauge = Gauge(None, False, 1, 0)
    gauge.setPreferredSize(80, -1)
    gauge.setLayout(layout)
    assert placed(phone, gauge, picture(RED))[0][0] == (80 if shares else 0)


@pytest.mark.parametrize(("texts", "rows"), [(["a\n"], 1), (["a\n\n"], 2), (["a\n", "\n\n"], 3)])
def test_each_newline_ends_a_row(phone, texts, rows):
    red, _, _ = placed(phone, *(StringItem(None, text) for text in texts), picture(RED))
    assert red[:2] == (0, rows * Font.getDefaultFont().getHeight())


def test_text_flows_on_from_the_item_before(phone):
    phone.show(Form(None, [Spacer(120, 1), StringItem(None, "one two three")]))
    assert phone.text() == ["one", "two three"]
    phone.show(Form(None, [Spacer(160, 1), StringItem(None, "unbroken")]))
    assert phone.text() == ["unbroken"]


def test_a_locked_string_is_cut_to_its_rectangle(phone):
    item, font = StringItem(None, LONG), Font.getFont(0, 0, Font.SIZE_SMALL)
    item.setFont(font)
    assert item.getFont() is font
    item.setPreferredSize(80, 2 * font.getHeight())
    phone.show(Form(None, [item]))
    first, last = phone.text()
    assert (font.stringWidth(first) <= 80, last[-1]) == (True, "…")


def test_sizes_need_no_handset_and_stay_between_their_limits():
    item, spacer, form = StringItem(None, "Hello"), Spacer(7, 9), Form("Title")
    font = Font.getDefaultFont()
    assert item.getPreferredWidth() == font.stringWidth("Hello")
    assert item.getPreferredHeight() == item.getMinimumHeight() == font.getHeight()
    spacer.setPreferredSize(1, 40)
    assert (spacer.getPreferredWidth(), spacer.getPreferredHeight()) == (7, 40)
    spacer.setMinimumSize(9999, 0)
    assert spacer.getMinimumWidth() == form.getWidth()
    assert form.getHeight() < Form(None).getHeight()


def test_an_item_as_tall_as_the_form_does_not_scroll(phone):
    form = Form("Title")
    form.append(block(RED, form.getWidth(), form.getHeight()))
    phone.show(form)
    before = phone.frame_hash()
    phone.press("DOWN")
    assert phone.frame_hash() == before
    assert extent(phone, RED)[2:] == (form.getWidth(), form.getHeight())


def test_chinese_wraps_between_characters_but_not_before_a_stop():
    font = Font.getDefaultFont()
    assert wrap("你好世界。再见", font, font.stringWidth("你好世界")) == ["你好世", "界。再见"]


@given(st.text("ab -\n中。（", max_size=60), st.integers(20, 120), st.integers(0, 20))
def test_wrapping_keeps_every_character_and_the_width(text, width, first):
    font = Font.getDefaultFont()
    lines = wrap(text, font, width, first)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(font.stringWidth(line.strip(" ")) <= width for line in lines)
    assert font.stringWidth(lines[0].strip(" ")) <= first


def test_layout_2_choice_groups_are_as_wide_as_their_elements(phone):
    groups = [
        ChoiceGroup(None, Choice.MULTIPLE, ["On"], [block(RED)]),
        ChoiceGroup(None, Choice.POPUP, ["kg"], [block(BLUE)]),
    ]
    for group in groups:
        group.setLayout(Item.LAYOUT_2)
    red, blue, _ = placed(phone, *groups)
    assert abs(red[1] - blue[1]) < 12
    assert phone.text()[:2] == ["On", "kg"]
