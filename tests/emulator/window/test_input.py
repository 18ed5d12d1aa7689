"""The keyboard and the mouse, from SDL's events to what the MIDlet receives."""

from types import SimpleNamespace

import pygame
import pytest

from emulator import Handset
from tests.emulator.device_folders import OWN_SKINS
from tests.emulator.window.driver import open_driver


def stroke(code):
    return [("pressed", code), ("released", code)]


def test_pc_keys_give_the_k700s_codes(driver):
    table = [
        ("up", "", -1), ("down", "", -2), ("left", "", -3), ("right", "", -4),
        ("return", "", -5), ("space", " ", -5), ("q", "q", -6), ("w", "W", -7),
        ("f2", "", -6), ("f3", "", -7), ("backspace", "", -8), ("escape", "", -11),
        ("8", "*", 42), ("3", "#", 35), ("home", "", 42), ("end", "", 35),
        ("[*]", "*", 42), ("[/]", "/", 35),
        *((f"{n}", f"{n}", 48 + n) for n in range(10)),
        *((f"[{pc}]", "", ord(n)) for pc, n in zip("7894561230", "1234567890", strict=True)),
    ]  # fmt: skip
    for name, text, code in table:
        driver.log.clear()
        driver.tap(pygame.key.key_code(name), text)
        assert driver.log == stroke(code), name


@pytest.mark.parametrize("device", [*OWN_SKINS, "s55", "v3", "e61"])
def test_every_key_can_be_clicked_and_visibly_goes_down(device):
    with open_driver(device, scale=2) as driver:
        for name, key in driver.phone.device.profile.keypad.keys.items():
            area = driver.window.view.key_area(name)
            at_rest = driver.picture(area)
            driver.log.clear()
            driver.send(pygame.MOUSEBUTTONDOWN, pos=area.center, button=1)
            driver.step(50)
            assert driver.picture(area) != at_rest, name
            driver.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
            driver.step(50)
            assert driver.picture(area) == at_rest, name
            assert driver.log == stroke(key.code)


def test_a_key_shows_in_the_step_that_reads_it(driver):
    driver.down(pygame.K_UP)
    driver.step()
    assert driver.lcd_colour() == (0, 255, 0)


def test_the_pcs_auto_repeat_adds_no_presses(driver):
    for _ in range(5):
        driver.down(pygame.K_UP)
        driver.step()
    assert driver.log == [("pressed", -1)]


def test_a_key_stays_down_until_its_last_holder_lets_go(driver):
    driver.down(pygame.K_RETURN)
    driver.tap(pygame.K_SPACE, " ")
    assert driver.log == [("pressed", -5)]
    driver.up(pygame.K_RETURN)
    driver.step()
    assert driver.log == stroke(-5)


def test_instant_taps_each_count_and_the_last_outlasts_a_frame(driver):
    for _ in range(2):
        driver.down(pygame.K_UP)
        driver.up(pygame.K_UP)
    driver.step(30)
    assert driver.phone.held == {"UP"}
    driver.settle()
    assert driver.log == stroke(-1) * 2


def test_losing_focus_releases_held_keys(driver):
    driver.down(pygame.K_LEFT)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.window.view.key_area("5").center, button=1)
    driver.settle()
    assert driver.phone.held == {"LEFT", "5"}
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.step()
    assert not driver.phone.held


def test_shortcuts_other_buttons_and_a_plain_lcd_do_nothing(driver):
    driver.tap(pygame.K_w, mod=pygame.KMOD_LCTRL)
    driver.click(driver.window.view.key_area("5").center, button=2)
    driver.click(driver.window.view.lcd.center)
    assert driver.log == []


def test_a_key_that_the_phone_lacks_does_nothing():
    with open_driver("nokia6230") as driver:
        driver.tap(pygame.K_ESCAPE)
        driver.tap(pygame.K_BACKSPACE)
        assert driver.log == []


def test_the_mouse_touches_a_touch_screen_and_stops_at_its_edge():
    with open_driver("p910", scale=2) as driver:
        x, y = driver.window.view.lcd.topleft
        driver.send(pygame.MOUSEMOTION, pos=(x + 5, y + 5))
        for kind, point in [
            (pygame.MOUSEBUTTONDOWN, (x + 21, y + 40)),
            (pygame.MOUSEMOTION, (x + 60, y + 81)),
            (pygame.MOUSEBUTTONUP, (x - 30, y + 900)),
        ]:
            driver.send(kind, pos=point, button=1)
            driver.step()
        assert driver.log == [("down", 10, 20), ("drag", 30, 40), ("up", 0, 319)]


@pytest.fixture
def field(monkeypatch):
    """Stands in for the handset's side of text entry."""
    field = SimpleNamespace(focused=False, typed=[])
    monkeypatch.setattr(Handset, "editing", property(lambda _: field.focused))
    monkeypatch.setattr(
        Handset, "type_text", lambda _, text, wait: field.typed.append(text), raising=False
    )
    return field


def test_a_text_field_takes_the_letters_and_leaves_the_other_keys(driver, field):
    field.focused = True
    for key, text in [(pygame.K_q, "q"), (pygame.K_SPACE, " "), (pygame.K_2, "2"), (0, "ж")]:
        driver.tap(key, text)
    for key in (pygame.K_BACKSPACE, pygame.K_F2, pygame.K_HOME):
        driver.tap(key)
    assert field.typed == ["q", " ", "2", "ж"]
    assert driver.log == stroke(-8) + stroke(-6) + stroke(42)


def test_the_space_that_opens_a_text_field_is_not_typed_into_it(driver, field):
    driver.down(pygame.K_SPACE, " ")
    driver.settle()
    field.focused = True
    driver.send(pygame.TEXTINPUT, text=" ")
    driver.up(pygame.K_SPACE)
    driver.tap(pygame.K_a, "a")
    assert field.typed == ["a"]
