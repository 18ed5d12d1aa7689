"""Text fields and text boxes: multi-tap, the full keyboard and the constraints."""

import random

import pytest

from midp.lang import IllegalArgumentException
from midp.lcdui import Command, Form, TextBox, TextField
from tests.midp.lcdui.screens.driving import LONG, command, listen, press, watch

T = TextField


@pytest.mark.parametrize(
    ("constraints", "keys", "expected"),
    [
        (T.ANY, "4 4 4 4 4 4 4", "h"),
        (T.ANY, "4 4 RIGHT 4 4 4 POUND 2 1", "hi a."),
        (T.ANY, "STAR 2 STAR 2 2 STAR STAR 2", "A22a"),
        (T.ANY, "2 3 4 LEFT LEFT CLEAR 9", "wdg"),
        (T.INITIAL_CAPS_WORD, "2 3 POUND 4", "Ad G"),
        (T.INITIAL_CAPS_SENTENCE, "2 POUND 3 1 POUND 4", "A d. G"),
        (T.EMAILADDR, "2 1 1 3", "a@d"),
        (T.NUMERIC, "1 1 STAR POUND 2", "-112"),
        (T.NUMERIC, "STAR", ""),
        (T.NUMERIC, "STAR 5 STAR", "5"),
        (T.DECIMAL, "STAR POUND 5 POUND 1", "-.51"),
        (T.PHONENUMBER, "STAR 1 0 0 POUND", "*100#"),
        (T.UNEDITABLE, "2 3", ""),
        (T.ANY, "2 3 4 5 6 7 8 9 9", "adgjmpt"),
    ],
)
def test_multi_tap_follows_the_constraints(phone, constraints, keys, expected):
    box = phone.show(TextBox(None, None, 7, constraints))
    press(phone, keys)
    assert box.getString() == expected


def test_a_pause_starts_a_new_letter_and_a_held_key_gives_its_digit(phone):
    box = phone.show(TextBox(None, None, 9, T.ANY))
    phone.press("2")
    phone.advance(1000)
    phone.press("2")
    phone.press("7", hold=900)
    assert box.getString() == "aa7"
    phone.press("CLEAR", hold=900)
    box.setConstraints(T.PHONENUMBER)
    phone.press("0", hold=600)
    assert box.getString() == "+"


def test_the_initial_input_mode_is_used_and_shown(phone):
    box = TextBox(None, None, 9, T.ANY)
    box.setInitialInputMode("MIDP_UPPERCASE_LATIN")
    phone.show(box)
    press(phone, "2")
    assert phone.text() == ["ABC", "A"]


def test_a_password_shows_only_the_letter_being_chosen(phone):
    box = phone.show(TextBox(None, "xy", 9, T.PASSWORD))
    press(phone, "2")
    assert phone.text() == ["abc", "••a"]
    phone.advance(1100)
    assert (phone.text(), box.getString()) == (["abc", "•••"], "xya")


def test_pc_typing_obeys_the_field_and_tells_the_listener(each_phone):
    name, age = T("Name", None, 6, T.ANY), T("Age", None, 3, T.NUMERIC)
    form = Form(None, [name, age, T("Fixed", "x", 3, T.UNEDITABLE)])
    changed = watch(form)
    each_phone.show(form)
    each_phone.type_text("Zoë 张三 and more")
    each_phone.select("Age")
    each_phone.type_text("x")
    each_phone.type_text("4a23\b")
    assert (name.getString(), age.getString()) == ("Zoë 张三", "42")
    assert changed == [name, age]
    assert "42" in each_phone.text()


def test_editing_is_true_only_while_an_editable_field_has_the_keys(phone):
    box = TextBox(None, None, 9, T.ANY)
    listen(box, *map(command, "abc"))
    phone.show(box)
    assert phone.editing
    phone.select("More")
    assert not phone.editing
    phone.show(TextBox(None, None, 9, T.UNEDITABLE))
    assert not phone.editing


@pytest.mark.parametrize("phone", ["nokia6230"], indirect=True)
def test_a_phone_with_no_c_key_offers_clear_and_still_goes_back(phone):
    box, back = TextBox(None, "ab", 9, T.ANY), command("Back", Command.BACK)
    heard = listen(box, back)
    phone.show(box)
    phone.select("Back")
    press(phone, "SOFT_RIGHT SOFT_RIGHT")
    assert (box.getString(), len(heard)) == ("", 1)
    press(phone, "SOFT_RIGHT")
    assert heard == [(back, box)] * 2


def test_the_screen_follows_the_caret_through_long_text(each_phone):
    box = each_phone.show(TextBox(None, f"First\n{LONG}\nLast", 999, T.ANY))
    assert "Last" in each_phone.text()
    assert "First" not in each_phone.text()
    each_phone.press("UP", hold=5000)
    assert "First" in each_phone.text()
    assert box.getCaretPosition() <= len("First")


def test_a_listener_that_rewrites_the_text_ends_the_letter(phone):
    field = T(None, None, 9, T.ANY)
    form = Form(None, [field])
    form.setItemStateListener(lambda item: item.setString(item.getString().upper()))
    phone.show(form)
    press(phone, "2 2")
    assert field.getString() == "AA"


def test_sizes_count_as_java_does_and_a_character_is_deleted_whole(phone):
    box = phone.show(TextBox(None, "a😀", 4, T.ANY))
    phone.type_text("😀")
    assert (box.size(), box.getString()) == (3, "a😀")
    press(phone, "CLEAR")
    assert box.getString() == "a"


def test_a_numeric_field_always_holds_an_int():
    field = T(None, "-2147483648", 20, T.NUMERIC)
    for text in ("2147483648", "-", "1" * 20):
        with pytest.raises(IllegalArgumentException, match="NUMERIC"):
            field.setString(text)
    assert field.getString() == "-2147483648"


def test_the_caret_blinks_and_then_the_screen_needs_no_frames(phone):
    phone.show(TextBox(None, "a", 9, T.ANY))
    lit = phone.frame_hash()
    phone.advance(600)
    assert phone.frame_hash() != lit
    phone.advance(10_000)
    frames = phone.frames
    phone.advance(60_000)
    assert (phone.frames, phone.frame_hash()) == (frames, lit)


def test_edited_text_wraps_as_the_same_text_would_afresh():
    rng, field = random.Random(1), T(None, None, 9999, T.ANY)
    for _ in range(400):
        at = rng.randint(0, field.size())
        if rng.random() < 0.6:
            field.insert(rng.choice(("word ", " ", "\n", "\r", "中文。", "m" * 11, "-")), at)
        else:
            field.delete(at, min(rng.randint(1, 9), field.size() - at))
        fresh = T(None, field.getString(), 9999, T.ANY)
        assert field._midp_widget._spans(120) == fresh._midp_widget._spans(120)
