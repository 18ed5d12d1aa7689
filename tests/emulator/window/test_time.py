"""Speed, sound, save states, rewind and replay, by hotkey."""

import pygame
import pytest

from emulator import Handset
from emulator.replay.recording import Recording
from midp.runtime.sound import Speaker
from tests.emulator.window.driver import Desk, Probe, open_desk, open_program
from tests.emulator.window.programs import GREEN, write_app
from tests.paths import TESTS

BUSY = TESTS / "emulator" / "replay" / "fixture.py"


def rate(desk):
    start = desk.phone.now
    desk.wait(1000)
    return round((desk.phone.now - start) / 1000, 2)


def test_each_speed_has_its_rate_and_badge_and_only_real_time_is_heard():
    speakers = []
    with Handset(speaker=lambda phone: speakers.append(Speaker(phone)) or speakers[-1]) as phone:
        desk = Desk(phone, phone.launch(Probe), scale=1)

        def pace():
            return rate(desk), desk.window.overlay.badges, speakers[-1].muted

        with desk.window:
            assert pace() == (1, (), False)
            desk.down(pygame.K_TAB)
            assert pace() == (4, ("4×",), True)
            desk.up(pygame.K_TAB)
            for expected in [(0.25, ("0.25×",), True), (1, (), False)]:
                desk.tap(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
                assert pace() == expected
            for key, expected in [
                (pygame.K_p, (0, ("Paused",), True)),
                (pygame.K_p, (1, (), False)),
                (pygame.K_m, (1, ("Muted",), True)),
                (pygame.K_m, (1, (), False)),
            ]:
                desk.ctrl(key)
                assert pace() == expected


def test_losing_focus_ends_fast_forward():
    with open_desk(speed=2) as desk:
        desk.down(pygame.K_TAB)
        assert rate(desk) == 8
        desk.send(pygame.WINDOWFOCUSLOST)
        assert rate(desk) == 2


def test_next_frame_draws_exactly_one_and_stays_paused():
    with open_program(BUSY) as desk:
        for _ in range(5):
            frames = desk.phone.frames
            desk.ctrl(pygame.K_n)
            assert desk.phone.frames == frames + 1


def test_an_incoming_call_pauses_the_midlet_and_lets_go_of_its_keys(desk):
    desk.down(pygame.K_UP)
    desk.ctrl(pygame.K_i)
    assert (desk.phone.state, desk.phone.held) == ("paused", set())
    desk.ctrl(pygame.K_i)
    assert desk.phone.state == "active"


def test_slots_keep_their_own_states():
    with open_program(BUSY) as desk:
        desk.ctrl(pygame.K_p)
        saved = []
        for _ in range(2):
            desk.ctrl(pygame.K_n)
            desk.tap(pygame.K_F5)
            saved.append((desk.phone.now, desk.phone.lcd.rgb_bytes()))
            desk.tap(pygame.K_F6)
        desk.tap(pygame.K_F7)
        assert "slot 3 of fixture is empty" in desk.said
        for expected in reversed(saved):
            desk.tap(pygame.K_F6, mod=pygame.KMOD_LSHIFT)
            desk.tap(pygame.K_F7)
            assert (desk.phone.now, desk.picture(desk.window.view.lcd)) == expected


def test_rewind_releases_the_keys_and_stylus_that_were_held_then():
    with open_desk("p910") as desk:
        middle = desk.window.view.lcd.center
        desk.down(pygame.K_5)
        desk.send(pygame.MOUSEBUTTONDOWN, pos=middle, button=1)
        desk.wait(6000)
        desk.tap(pygame.K_F8)
        assert (desk.said, desk.phone.held) == ("Rewound 5 s    Ctrl+Z: undo", set())
        assert [entry[0] for entry in desk.log] == ["pressed", "down", "released", "up"]


def test_rewind_undoes_a_crash_and_says_that_saved_games_went_back(tmp_path):
    with open_program(write_app(tmp_path / "a.py", GREEN), data=tmp_path / "data") as desk:
        desk.tap(pygame.K_2)
        desk.tap(pygame.K_0)
        desk.tap(pygame.K_F8)
        assert len(list((tmp_path / "data" / "backups").iterdir())) == 1
        assert "own saves went back too" in desk.said
        assert (desk.lcd_colour(), desk.phone.error) == (GREEN, None)


@pytest.mark.parametrize("closing", [False, True])
def test_a_load_shows_its_progress_and_can_be_given_up(desk, closing):
    desk.wait(20_000)
    desk.tap(pygame.K_F5)
    shown = {}

    def slow_host():
        desk.wall += 0.02
        if progress := desk.window.overlay.progress:
            if progress[1] > 0.5 >= max(shown, default=0):
                desk.send(pygame.QUIT) if closing else desk.down(pygame.K_ESCAPE)
            shown[progress[1]] = desk.picture()

    desk.on_clock = slow_host
    desk.down(pygame.K_F7)
    assert desk.step() != closing
    assert len(set(shown.values())) > 10
    assert (desk.phone.midlet, desk.midlet.destroyed) == (desk.midlet, closing)
    desk.step()
    assert desk.log == []


def test_a_session_with_speed_changes_and_a_rewind_replays_headless(tmp_path):
    with open_program(BUSY, record=tmp_path / "run") as desk:
        desk.down(pygame.K_TAB)
        desk.down(pygame.K_5)
        desk.wait(1500)
        desk.tap(pygame.K_F8)
        desk.tap(pygame.K_8)
        end, frame = desk.phone.now, desk.phone.frame_hash()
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
    with open_program(app, replay=Recording.read(tmp_path / "run")) as desk:
        desk.wait(1500)
        assert desk.window.overlay.badges == ("Diverged" if changed else "Replay",)
        assert ("between 0 s and 1 s" in desk.said) == changed
        assert "ended" not in desk.said
        desk.wait(600)
        assert "The replay has ended" in desk.said
        assert "saves apart from your own" in desk.said
        assert not desk.phone.held
