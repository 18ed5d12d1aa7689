from types import SimpleNamespace

import pygame
import pytest

from emulator import Handset
from emulator.devices import device_ids
from tests.emulator.window.driver import open_desk


def stroke(code):
    return [("pressed", code), ("released", code)]


def test_pc_keys_give_the_k700s_codes(desk):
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
        desk.log.clear()
        desk.tap(pygame.key.key_code(name), text)
        assert desk.log == stroke(code), name


@pytest.mark.parametrize("device", device_ids())
def test_every_key_can_be_clicked_and_visibly_goes_down(device):
    with open_desk(device, scale=2) as desk:
        for name, key in desk.phone.device.profile.keypad.keys.items():
            area = desk.window.view.key_area(name)
            at_rest = desk.picture(area)
            desk.log.clear()
            desk.send(pygame.MOUSEBUTTONDOWN, pos=area.center, button=1)
            desk.step(50)
            assert desk.picture(area) != at_rest, name
            desk.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
            desk.step(50)
            assert desk.picture(area) == at_rest, name
            assert desk.log == stroke(key.code)


def test_a_key_shows_in_the_step_that_reads_it(desk):
    desk.down(pygame.K_UP)
    desk.step()
    assert desk.lcd_colour() == (0, 255, 0)


def test_the_pcs_auto_repeat_adds_no_presses(desk):
    for _ in range(5):
        desk.down(pygame.K_UP)
        desk.step()
    assert desk.log == [("pressed", -1)]


def test_a_key_stays_down_until_its_last_holder_lets_go(desk):
    desk.down(pygame.K_RETURN)
    desk.tap(pygame.K_SPACE, " ")
    assert desk.log == [("pressed", -5)]
    desk.up(pygame.K_RETURN)
    desk.step()
    assert desk.log == stroke(-5)


def test_instant_taps_each_count_and_the_last_outlasts_a_frame(desk):
    for _ in range(2):
        desk.down(pygame.K_UP)
        desk.up(pygame.K_UP)
    desk.step(30)
    assert desk.phone.held == {"UP"}
    desk.settle()
    assert desk.log == stroke(-1) * 2


def test_losing_focus_releases_held_keys(desk):
    desk.down(pygame.K_LEFT)
    desk.send(pygame.MOUSEBUTTONDOWN, pos=desk.window.view.key_area("5").center, button=1)
    desk.settle()
    assert desk.phone.held == {"LEFT", "5"}
    desk.send(pygame.WINDOWFOCUSLOST)
    desk.step()
    assert not desk.phone.held


def test_shortcuts_other_buttons_and_a_plain_lcd_do_nothing(desk):
    desk.tap(pygame.K_w, mod=pygame.KMOD_LCTRL)
    desk.click(desk.window.view.key_area("5").center, button=3)
    desk.click(desk.window.view.lcd.center)
    assert desk.log == []


def test_a_key_that_the_phone_lacks_does_nothing():
    with open_desk("nokia6230") as desk:
        desk.tap(pygame.K_ESCAPE)
        desk.tap(pygame.K_BACKSPACE)
        assert desk.log == []


def test_the_mouse_touches_a_touch_screen_and_stops_at_its_edge():
    with open_desk("p910", scale=2) as desk:
        x, y = desk.window.view.lcd.topleft
        desk.send(pygame.MOUSEMOTION, pos=(x + 5, y + 5))
        for kind, point in [
            (pygame.MOUSEBUTTONDOWN, (x + 21, y + 40)),
            (pygame.MOUSEMOTION, (x + 60, y + 81)),
            (pygame.MOUSEBUTTONUP, (x - 30, y + 900)),
        ]:
            desk.send(kind, pos=point, button=1)
            desk.step()
        assert desk.log == [("down", 10, 20), ("drag", 30, 40), ("up", 0, 319)]


@pytest.fixture
def field(monkeypatch):
    """Stands in for the handset's side of text entry."""
    field = SimpleNamespace(focused=False, typed=[])
    monkeypatch.setattr(Handset, "editing", property(lambda _: field.focused))
    monkeypatch.setattr(
        Handset, "type_text", lambda _, text, wait: field.typed.append(text), raising=False
    )
    return field


def test_a_text_field_takes_the_letters_and_leaves_the_other_keys(desk, field):
    field.focused = True
    for key, text in [(pygame.K_q, "q"), (pygame.K_SPACE, " "), (pygame.K_2, "2"), (0, "ж")]:
        desk.tap(key, text)
    for key in (pygame.K_BACKSPACE, pygame.K_F2, pygame.K_HOME):
        desk.tap(key)
    assert field.typed == ["q", " ", "2", "ж"]
    assert desk.log == stroke(-8) + stroke(-6) + stroke(42)


def test_the_space_that_opens_a_text_field_is_not_typed_into_it(desk, field):
    desk.down(pygame.K_SPACE, " ")
    desk.settle()
    field.focused = True
    desk.send(pygame.TEXTINPUT, text=" ")
    desk.up(pygame.K_SPACE)
    desk.tap(pygame.K_a, "a")
    assert field.typed == ["a"]
