"""Keyboard layouts, the numpad, and SDL's text input. Events are as SDL 2.32 gives them on X11."""

import pygame
import pytest
from pygame import KMOD_LCTRL, KMOD_LSHIFT, KMOD_RALT

from emulator.window.input import layouts
from emulator.window.input.bindings import Bindings
from midp.lcdui import DateField, Form, TextBox, TextField
from tests.emulator.window.driver import open_driver


def fields(char, place, mod=0):
    """A key event's fields with text input off, when `unicode` ignores Shift and is ASCII."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    return {"key": ord(char), "scancode": scancode, "unicode": char * char.isascii(), "mod": mod}


def action_of(char, place, mod=0, chosen=None):
    return Bindings(chosen).action_for_key(pygame.Event(pygame.KEYDOWN, fields(char, place, mod)))


@pytest.mark.parametrize("keys", ["йцяз", ";ςζπ", "/'זפ", "ضصئح", "ๆไผย"])
def test_a_layout_without_latin_letters_goes_by_place(keys):
    q, w, z, p = keys
    assert (action_of(q, "Q"), action_of(w, "W")) == ("SOFT_LEFT", "SOFT_RIGHT")
    assert (action_of(z, "Z", KMOD_LCTRL), action_of(p, "P", KMOD_LCTRL)) == ("undo", "pause")
    assert action_of(z, "Z", KMOD_LCTRL | KMOD_LSHIFT) == "redo"
    assert action_of(z, "Z", chosen={"FIRE": ["Z"]}) == "FIRE"
    assert action_of(w, "W", KMOD_LCTRL) is None


def test_latin_layouts_keep_their_own_letters():
    assert (action_of("q", "A"), action_of("a", "Q"), action_of(",", "M", KMOD_LCTRL)) == (
        "SOFT_LEFT",
        None,
        None,
    )
    assert (action_of("'", "Q"), action_of(",", "W"), action_of("w", "COMMA")) == (
        None,
        None,
        "SOFT_RIGHT",
    )
    assert (action_of("é", "W"), action_of("é", "2"), action_of("&", "1")) == (None, "2", "1")


def test_a_binding_of_the_layouts_own_character_wins_over_its_place():
    assert action_of("й", "Q", chosen={"UP": ["Й"]}) == "UP"
    assert action_of("&", "1", chosen={"UP": ["&"]}) == "UP"
    assert action_of("х", "LEFTBRACKET", chosen={"UP": ["["]}) == "UP"


def test_star_hash_and_bound_punctuation_work_without_text_input(driver):
    assert (action_of("8", "8", KMOD_LSHIFT), action_of("3", "3", KMOD_LSHIFT)) == ("STAR", "POUND")
    assert action_of("/", "SLASH", KMOD_LSHIFT, {"help": ["?"]}) == "help"


@pytest.mark.parametrize(
    ("layout", "key", "expected"),
    [
        ({"ß": "-"}, ("+", "RIGHTBRACKET", KMOD_LSHIFT), "STAR"),
        ({"ß": "-"}, ("8", "8", KMOD_LSHIFT), "8"),
        ({"ß": "-"}, ("#", "BACKSLASH", KMOD_LSHIFT), None),
        ({"!": "/"}, ("3", "3", KMOD_LSHIFT), "3"),
        ({"!": "/"}, ("3", "3", KMOD_RALT), "POUND"),
    ],
)
def test_shift_and_alt_gr_follow_the_layout(monkeypatch, layout, key, expected):
    monkeypatch.setattr(layouts, "_us_key_at_position_of", layout.get)
    assert action_of(*key) == expected


def test_sdl_says_where_the_layout_has_a_character(driver):
    assert [layouts._us_key_at_position_of(char) for char in "q;ß#"] == ["q", ";", "", ""]


def test_a_key_comes_up_though_the_layout_changed_while_it_was_down(driver):
    driver.send(pygame.KEYDOWN, **fields("й", "Q"))
    driver.settle()
    assert driver.phone.held == {"SOFT_LEFT"}
    driver.send(pygame.KEYUP, **fields("q", "Q"))
    driver.settle()
    assert not driver.phone.held


def show(driver, screen):
    driver.midlet.screens.setCurrent(screen)
    driver.step()
    return screen


def test_text_input_is_on_only_in_a_text_field(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    with open_driver() as driver:
        show(driver, TextBox("", "", 9, TextField.UNEDITABLE))
        assert calls == ["off"]
        box = show(driver, TextBox("", "", 9, TextField.ANY))
        assert calls == ["off", "on"]
        driver.send(pygame.KEYDOWN, **fields("й", "Q"))
        driver.send(pygame.TEXTINPUT, text="й")
        driver.send(pygame.TEXTINPUT, text="中文")
        driver.step()
        assert (box.getString(), driver.phone.held) == ("й中文", set())
        show(driver, driver.midlet.canvas)
        assert calls == ["off", "on", "off"]


def test_a_letter_typed_while_a_slow_midlet_opens_its_field_is_kept(driver):
    driver.send(pygame.KEYDOWN, **fields("ж", "SEMICOLON", KMOD_LSHIFT))
    driver.window._keep_alive_during_stall()
    box = TextBox("", "", 9, TextField.ANY)
    driver.midlet.screens.setCurrent(box)
    driver.phone.advance(50)
    driver.settle()
    assert box.getString() == "Ж"


def test_the_numpad_types_the_digit_on_the_key_whatever_num_lock_says(driver):
    box = show(driver, TextBox("", "", 9, TextField.NUMERIC))
    driver.tap(pygame.K_KP_7, "7")
    driver.tap(pygame.K_KP_2)
    assert box.getString() == "72"


def test_the_numpad_is_not_turned_over_on_the_phones_own_screens(driver):
    show(driver, Form("", [DateField("", DateField.TIME)]))
    driver.down(pygame.K_KP_1, "1")
    driver.step()
    assert driver.phone.held == {"1"}


def test_a_numpad_key_that_the_user_bound_keeps_its_meaning():
    with open_driver(bindings=Bindings({"7": ["KP_7"], "UP": ["KP_8"]})) as driver:
        driver.down(pygame.K_KP_7, "7")
        driver.down(pygame.K_KP_8, "8")
        driver.step()
        assert driver.phone.held == {"7", "UP"}
