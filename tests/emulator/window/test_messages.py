"""The window's messages: where they go, how long they stay, and their lettering."""

import pygame
import pytest

from emulator.devices import device_ids
from emulator.window.panels import style
from emulator.window.panels.lettering import Lettering, lettering
from emulator.window.panels.overlay import TOAST_SECONDS
from tests.emulator.jvm.jars import main_files, write_jar
from tests.emulator.jvm.test_failures import START
from tests.emulator.window.driver import open_desk

MISSING_CLASS = "this game needs the class com.siemens.mp.game.Light, which this phone lacks"
ADDRESS = "the MIDlet asked to open http://example.com/" + "".join(f"{n}/" for n in range(150))
CHINESE = "《仙剑奇侠传》找不到文件，请重新下载。" * 4


@pytest.fixture
def written(monkeypatch):
    """Each row of text that was drawn whole."""
    rows, draw = [], Lettering.draw

    def spy(self, target, text, x, middle, colour):
        if target.get_clip().contains((x, middle - 6, self.width(text), 12)):
            rows.append(text)
        return draw(self, target, text, x, middle, colour)

    monkeypatch.setattr(Lettering, "draw", spy)
    return rows


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize(("device", "scale"), [*((each, 1) for each in device_ids()), ("k700", 2)])
def test_messages_are_shown_in_full_clear_of_the_lcd_at_one_size(device, scale, bare, written):
    with open_desk(device, scale) as desk:
        if bare:
            desk.tap(pygame.K_F4)
        pane, lcd = desk.window.pane, desk.window.view.lcd
        before = pane.surface.size, desk.picture(lcd)
        desk.ctrl(pygame.K_m)
        desk.ctrl(pygame.K_p)
        desk.phone.notices.extend([MISSING_CLASS, ADDRESS, CHINESE])
        for second in range(90):
            desk.window.overlay.progress = ("Loading", 0.5) if second == 3 else None
            desk.step(1000)
            assert (pane.surface.size, desk.picture(lcd)) == before
    assert {"Paused", "Muted", "Loading"} <= set(" ".join(written).split())
    for notice in (MISSING_CLASS, ADDRESS, CHINESE):
        unread = notice.replace(" ", "")
        for row in written:
            unread = unread.removeprefix(row.replace(" ", ""))
        assert unread == ""


def test_a_notice_stays_until_it_has_had_its_time_and_a_key_is_pressed(desk):
    plain = desk.picture()
    desk.phone.notices.append(MISSING_CLASS)
    desk.step()
    desk.step(TOAST_SECONDS * 1000)
    desk.tap(pygame.K_a)
    desk.step(600_000)
    assert (desk.said, desk.picture() != plain) == (MISSING_CLASS, True)
    desk.tap(pygame.K_a)
    assert (desk.said, desk.picture()) == ("", plain)


def test_a_toast_goes_by_itself(desk):
    plain = desk.picture()
    desk.window.overlay.toast("Saved")
    desk.step()
    assert desk.picture() != plain
    desk.step(TOAST_SECONDS * 1000 + 1)
    assert desk.picture() == plain


def test_a_hotkeys_answer_does_not_wait_behind_notices(desk, written):
    desk.phone.notices.extend(f"{n} {ADDRESS}" for n in range(9))
    desk.tap(pygame.K_F6)
    assert "Slot 2" in written


def drawn(text, height=15):
    surface = pygame.Surface((200, 80))
    lettering(height).draw(surface, text, 0, 40, style.TEXT)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("height", [13, 15, 21, 27, 45])
def test_chinese_cyrillic_and_greek_have_glyphs_of_their_own(height):
    letters = " ?\U0001f600仙剑國あЖяλ"
    assert len({drawn(letter, height) for letter in letters}) == len(letters)


def test_control_characters_are_shown_as_marks_and_reach_no_terminal(desk, capsys):
    assert drawn("a\0\x1b\udc80\u202e\tb") == drawn("a???? b")
    desk.window.overlay.report("\x1b[2J\0\r\n\n" + "x" * 100_000)
    assert desk.step()
    assert "\x1b" not in capsys.readouterr().err


def test_rows_end_at_spaces_and_between_chinese_characters():
    letters = lettering(15)
    assert letters.wrap("one two three\nfour", letters.width("one two t")) == (
        "one two", "three", "four",
    )  # fmt: skip
    assert letters.wrap("找不到，请下载", letters.width("找不到")) == ("找不", "到，请", "下载")


def test_what_a_stuck_jar_lacks_stays_on_show_through_keys_until_a_click(desk, tmp_path):
    code = f"{START} | invokestatic com/acme/Light on ()V | return"
    desk.drop(write_jar(tmp_path, main_files(code)))
    for _ in range(60):
        desk.step(1000)
        desk.tap(pygame.K_a)
    assert desk.window.overlay.messages == (
        "the MIDlet may be stuck: it needs com.acme.Light, which this phone does not have",
    )
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(0, 0))
    desk.step()
    assert desk.window.overlay.messages == ()
