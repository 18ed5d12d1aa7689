"""Speed, sound, save states, rewind and replay, by hotkey."""

import pygame
import pytest

from emulator import Handset
from emulator.replay.recording import Recording
from midp.runtime.sound import Speaker
from tests.emulator.window.driver import Probe, WindowDriver, open_driver, open_program
from tests.emulator.window.programs import GREEN, write_app
from tests.paths import TESTS

BUSY = TESTS / "emulator" / "replay" / "fixture.py"


def rate(driver):
    start = driver.phone.now
    driver.wait(1000)
    return round((driver.phone.now - start) / 1000, 2)


def test_each_speed_has_its_rate_and_badge_and_only_real_time_is_heard():
    speakers = []
    with Handset(speaker=lambda phone: speakers.append(Speaker(phone)) or speakers[-1]) as phone:
        driver = WindowDriver(phone, phone.launch(Probe), scale=1)

        def pace():
            return rate(driver), driver.window.overlay.badges, speakers[-1].muted

        with driver.window:
            assert pace() == (1, (), False)
            driver.down(pygame.K_TAB)
            assert pace() == (4, ("4×",), True)
            driver.up(pygame.K_TAB)
            for expected in [(0.25, ("0.25×",), True), (1, (), False)]:
                driver.tap(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
                assert pace() == expected
            for key, expected in [
                (pygame.K_p, (0, ("Paused",), True)),
                (pygame.K_p, (1, (), False)),
                (pygame.K_m, (1, ("Muted",), True)),
                (pygame.K_m, (1, (), False)),
            ]:
                driver.ctrl(key)
                assert pace() == expected


def test_losing_focus_ends_fast_forward():
    with open_driver(speed=2) as driver:
        driver.down(pygame.K_TAB)
        assert rate(driver) == 8
        driver.send(pygame.WINDOWFOCUSLOST)
        assert rate(driver) == 2


def test_next_frame_draws_exactly_one_and_stays_paused():
    with open_program(BUSY) as driver:
        for _ in range(5):
            frames = driver.phone.frames
            driver.ctrl(pygame.K_n)
            assert driver.phone.frames == frames + 1


def test_an_incoming_call_pauses_the_midlet_and_lets_go_of_its_keys(driver):
    driver.down(pygame.K_UP)
    driver.ctrl(pygame.K_i)
    assert (driver.phone.state, driver.phone.held) == ("paused", set())
    driver.ctrl(pygame.K_i)
    assert driver.phone.state == "active"


def test_slots_keep_their_own_states():
    with open_program(BUSY) as driver:
        driver.ctrl(pygame.K_p)
        saved = []
        for _ in range(2):
            driver.ctrl(pygame.K_n)
            driver.tap(pygame.K_F5)
            saved.append((driver.phone.now, driver.phone.lcd.rgb_bytes()))
            driver.tap(pygame.K_F6)
        driver.tap(pygame.K_F7)
        assert "slot 3 of fixture is empty" in driver.messages
        for expected in reversed(saved):
            driver.tap(pygame.K_F6, mod=pygame.KMOD_LSHIFT)
            driver.tap(pygame.K_F7)
            assert (driver.phone.now, driver.picture(driver.window.view.lcd)) == expected


def test_rewind_releases_the_keys_and_stylus_that_were_held_then():
    with open_driver("p910") as driver:
        middle = driver.window.view.lcd.center
        driver.down(pygame.K_5)
        driver.send(pygame.MOUSEBUTTONDOWN, pos=middle, button=1)
        driver.wait(6000)
        driver.tap(pygame.K_F8)
        assert (driver.messages, driver.phone.held) == ("Rewound 5 s    Ctrl+Z: undo", set())
        assert [entry[0] for entry in driver.log] == ["pressed", "down", "released", "up"]


def test_rewind_undoes_a_crash_and_says_that_saved_games_went_back(tmp_path):
    with open_program(write_app(tmp_path / "a.py", GREEN), data=tmp_path / "data") as driver:
        driver.tap(pygame.K_2)
        driver.tap(pygame.K_0)
        driver.tap(pygame.K_F8)
        assert len(list((tmp_path / "data" / "backups").iterdir())) == 1
        assert "own saves went back too" in driver.messages
        assert (driver.lcd_colour(), driver.phone.error) == (GREEN, None)


@pytest.mark.parametrize("closing", [False, True])
def test_a_load_shows_its_progress_and_can_be_given_up(driver, closing):
    driver.wait(20_000)
    driver.tap(pygame.K_F5)
    shown = {}

    def slow_host():
        driver.wall += 0.02
        if progress := driver.window.overlay.progress:
            if progress[1] > 0.5 >= max(shown, default=0):
                driver.send(pygame.QUIT) if closing else driver.down(pygame.K_ESCAPE)
            shown[progress[1]] = driver.picture()

    driver.on_clock = slow_host
    driver.down(pygame.K_F7)
    assert driver.step() != closing
    assert len(set(shown.values())) > 10
    assert (driver.phone.midlet, driver.midlet.destroyed) == (driver.midlet, closing)
    driver.step()
    assert driver.log == []


def test_a_session_with_speed_changes_and_a_rewind_replays_headless(tmp_path):
    with open_program(BUSY, record=tmp_path / "run") as driver:
        driver.down(pygame.K_TAB)
        driver.down(pygame.K_5)
        driver.wait(1500)
        driver.tap(pygame.K_F8)
        driver.tap(pygame.K_8)
        end, frame = driver.phone.now, driver.phone.frame_hash()
    with Handset() as phone:
        phone.replay(BUSY, tmp_path / "run")
        phone.advance(end - phone.now)
        assert (phone.frame_hash(), phone.divergence) == (frame, None)


@pytest.mark.parametrize("changed", [False, True])
def test_a_replay_says_when_it_ends_or_diverges(tmp_path, changed):
    app = write_app(tmp_path / "a.py")
    with Handset() as phone:
        phone.launch(app, record=tmp_path / "run")
        phone.key_down("5")
        phone.advance(2000)
    if changed:
        write_app(app, GREEN)
    with open_program(app, replay=Recording.read(tmp_path / "run")) as driver:
        driver.wait(1500)
        assert driver.window.overlay.badges == ("Diverged" if changed else "Replay",)
        assert ("between 0 s and 1 s" in driver.messages) == changed
        assert "ended" not in driver.messages
        driver.wait(600)
        assert "The replay has ended" in driver.messages
        assert "saves apart from your own" in driver.messages
        assert not driver.phone.held


@pytest.mark.parametrize("device", ["k700", "nokia3410"])
def test_a_call_rings_in_the_window_alone_until_the_soft_key_or_a_click(device):
    with Handset(device) as phone:
        phone.launch(Probe)
        phone.pause()
        paused = phone.frame_hash()
    with open_driver(device) as driver:
        playing, lcd = driver.picture(), driver.window.view.lcd
        for end in (lambda: driver.tap(pygame.K_F2), lambda: driver.click(lcd.center)):
            driver.ctrl(pygame.K_i)
            rings = {driver.step(250) and driver.picture(lcd) for _ in range(6)}
            assert len(rings - {driver.phone.lcd.rgb_bytes()}) >= 4
            assert driver.phone.frame_hash() == paused
            end()
            assert (driver.phone.state, driver.picture()) == ("active", playing)
