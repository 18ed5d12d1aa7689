"""The window as the device changes under it, and the keys of a phone that has letters."""

import shutil

import pygame
import pytest
from PIL import Image, ImageSequence

from emulator import Handset
from emulator.capture.video import Video
from emulator.window.input.bindings import Bindings
from tests.emulator.device_folders import copy_device
from tests.emulator.jvm.jars import MIDLETS, describe
from tests.emulator.window.driver import open_driver, open_program


def shown_size(driver):
    view = driver.window.view
    assert driver.picture(view.lcd) == driver.phone.lcd.rgb_bytes()
    return view.lcd.size


def test_each_dropped_jar_gets_its_phone_and_the_library_the_k800(tmp_path):
    jad = describe(tmp_path, "Demo").rename(tmp_path / "demo_C65.jad")
    with open_program(device="auto") as driver:
        driver.drop(jad)
        driver.tap(pygame.K_RETURN)  # Its menu of MIDlets is on that phone already.
        assert shown_size(driver) == (130, 130)
        assert "Chose the Siemens CX75 at 130x130" in driver.messages
        assert "CX75 at 130x130" in driver.window.native_window.sdl_window.title
        driver.tap(pygame.K_F10)
        assert shown_size(driver) == (130, 130)
        driver.tap(pygame.K_F10)
        assert shown_size(driver) == (240, 320)


def test_loading_a_state_shows_its_phone(tmp_path):
    with Handset("e61", tmp_path) as phone:
        phone.launch("snake")
        phone.save_state()
    with open_program("snake", data=tmp_path) as driver:
        driver.tap(pygame.K_F7)
        assert shown_size(driver) == (320, 240)
        assert "saved on the Nokia E61" in driver.messages
        assert "Letter keys" in [row.value for row in driver.window.sidebar.help]
        driver.ctrl(pygame.K_z)
        assert shown_size(driver) == (176, 220)
        assert "E61" not in driver.messages


def test_a_state_from_a_folder_that_is_gone_has_the_shared_skin(tmp_path):
    folder = copy_device(tmp_path, "width = 176", "width = 150").rename(tmp_path / "k700")
    with Handset(folder, tmp_path / "data") as phone:
        phone.launch("snake")
        phone.save_state()
    with open_program("snake", data=tmp_path / "data") as driver:
        driver.tap(pygame.K_F7)
        assert (shown_size(driver), driver.phone.notices) == ((150, 220), [])
        assert driver.window.view.key_area("5")


def test_a_gif_keeps_its_size_when_the_device_changes(tmp_path):
    jar = shutil.copy(MIDLETS, tmp_path / "a_240x320.jar")
    with Handset("auto") as phone:
        phone.launch("bricks")
        video = Video(phone, tmp_path / "a.gif")
        phone.advance(100)
        video.flush()
        phone.launch(jar)
        video.flush()
        phone.advance(100)
        video.close()
    with Image.open(tmp_path / "a.gif") as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
    assert {frame.size for frame in frames} == {(176, 220)}
    assert frames[0] != frames[-1]


@pytest.mark.parametrize(
    ("device", "codes"), [("e61", [*b"qa ", -6]), ("k700", [-6, -5, -6]), ("v3", [-21, -20, -21])]
)
def test_letters_are_the_phones_own_if_it_has_them(device, codes):
    with open_driver(device) as driver:
        for key, text in ((pygame.K_q, "q"), (pygame.K_a, "a"), (pygame.K_SPACE, " ")):
            driver.tap(key, text)
        driver.tap(pygame.K_F2)
        assert [code for kind, code in driver.log if kind == "pressed"] == codes


def test_a_users_binding_wins_over_a_letter():
    with open_driver("e61", bindings=Bindings({"UP": ["W"]})) as driver:
        driver.tap(pygame.K_w, "w")
        assert driver.log[0] == ("pressed", -1)


@pytest.mark.parametrize("device", ["1x1", "1024x1024", "1024x48", "e61:96x65", "p910:360x640"])
def test_the_shared_skin_fits_any_screen(device):
    with open_driver(device) as driver:
        view, keys = driver.window.view, driver.phone.device.profile.keypad.keys
        assert shown_size(driver) == (driver.phone.lcd.width, driver.phone.lcd.height)
        for name in keys:
            area = view.key_area(name)
            assert view.body.contains(area)
            assert not view.lcd.colliderect(area)
            assert view.key_at(area.center) == name
