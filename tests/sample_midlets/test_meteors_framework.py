"""The framework under `meteors`: masks, the viewport, the atlas, input and the life cycle."""

import math
import random

import pytest
from PIL import Image, ImageChops

from emulator.inputs import Input
from sample_midlets.meteors.framework.masks import circle, rectangle
from sample_midlets.meteors.framework.objects import GameObject, MovingObject
from tests.sample_midlets.test_meteors_play import ALL, FRAME_MS, launch, press, showing
from tools.art import meteors as art
from tools.art import meteors_music


def tap(phone, thing):
    phone.tap(*phone.midlet.engine.view.to_screen(thing.x, thing.y))
    phone.advance(2 * FRAME_MS)


@pytest.mark.parametrize(
    ("a", "b", "near", "far"),
    [
        (circle(2), circle(3), (3, 4), (3, 4.1)),
        (rectangle(10, 4), rectangle(2, 6), (6, 5), (6.1, 0)),
        (rectangle(10, 4), rectangle(2, 6), (-6, -5), (0, -5.1)),
        (rectangle(10, 4), circle(5), (10, 0), (10.1, 0)),
        (rectangle(10, 4), circle(5), (8, 6), (9, 6)),  # inside the bounding box, past the corner
        (rectangle(40, 40), circle(1), (0, 0), (0, 21.1)),
    ],
)
def test_masks_touch_up_to_their_edges(a, b, near, far):
    one = GameObject("", 0, 0, a)
    for place, expected in ((near, True), (far, False)):
        other = GameObject("", *place, b)
        assert (one.touches(other), other.touches(one)) == (expected, expected)


def test_a_circle_touches_a_rectangle_when_it_holds_one_of_its_points():
    dice, answers = random.Random(1), set()
    box = GameObject("", 0, 0, rectangle(12, 6))
    for _ in range(500):
        x, y, radius = dice.randint(-14, 14), dice.randint(-14, 14), dice.randint(0, 8)
        points = [(u, v) for u in range(-6, 7) for v in range(-3, 4)]
        expected = any(math.dist(point, (x, y)) <= radius for point in points)
        assert box.touches(GameObject("", x, y, circle(radius))) == expected
        answers.add(expected)
    assert answers == {True, False}


def test_an_object_with_no_mask_touches_nothing():
    ghost, ball = GameObject("", 0, 0), GameObject("", 0, 0, circle(9))
    assert [ghost.touches(ball), ball.touches(ghost), ghost.contains(0, 0)] == [False] * 3


def test_motion_follows_elapsed_time_however_it_is_sliced():
    for slices in ([500], [100] * 5, [33, 467]):
        still, mover = GameObject("", 1, 2), MovingObject("", 1, 2, vx=10, vy=-40)
        for elapsed in slices:
            still.update(elapsed)
            mover.update(elapsed)
        assert (still.x, still.y, still.age) == (1, 2, 500)
        assert (mover.x, mover.y) == pytest.approx((6, -18))


@pytest.mark.parametrize(
    ("phone", "origin", "opposite"),
    [
        ("k700", (0, 220), (176, 0)),
        ("k800", (0, 300), (240, 0)),
        ("nokia6230", (13, 128), (115, 0)),
        ("p910", (0, 260), (208, 0)),
    ],
    indirect=["phone"],
)
def test_the_world_has_its_origin_at_the_bottom_left(phone, origin, opposite):
    view = launch(phone).engine.view
    assert (view.to_screen(0, 0), view.to_screen(176, 220)) == (origin, opposite)
    assert view.to_world(*view.to_screen(40, 150)) == pytest.approx((40, 150), abs=1)


def test_the_images_fit_a_real_k700(phone):
    launch(phone)
    vitals = phone.vitals()
    assert 400_000 < vitals.image_bytes <= vitals.image_limit


def test_the_sounds_are_what_the_script_writes():
    paths = (art.SAMPLES / "meteors" / "sounds").iterdir()
    assert {path.stem: path.read_bytes() for path in paths} == meteors_music.sounds()


def test_the_atlas_is_what_the_script_draws(soak):
    if not soak:
        pytest.skip("drawing it takes seconds: make soak")
    folder = art.SAMPLES / "meteors"
    assert (folder / "atlas.txt").read_text(encoding="utf-8") == art.index()
    pictures = art.pictures()
    assert {path.stem for path in folder.glob("*.png")} == set(pictures)
    for name, drawn in pictures.items():
        with Image.open(folder / f"{name}.png") as saved:
            assert saved.size == drawn.size
            # Shading is in floats, so another processor may round a pixel the other way.
            counts = ImageChops.difference(saved, drawn).histogram()
            assert sum(counts) - sum(counts[::256]) < 20, name


# No key or tap leaks into the next screen


def test_the_fire_that_starts_play_sets_off_no_nova_even_as_it_repeats(phone):
    app = launch(phone)
    phone.press("FIRE", hold=1500)
    assert (showing(phone), app.flight.novas) == ("Play", 2)
    press(phone, "FIRE")
    assert app.flight.novas == 1


def test_keys_queued_behind_a_change_of_screen_are_dropped(phone):
    app = launch(phone)
    for key in ("FIRE", "DOWN", "5", "SOFT_LEFT", "LEFT"):
        phone.key_down(key)
    phone.advance(500)
    assert (showing(phone), app.flight.novas, app.flight.ship.x) == ("Play", 2, 88)
    phone.key_up("LEFT")
    press(phone, "LEFT")
    assert app.flight.ship.x < 88


def test_one_back_goes_back_one_screen_and_never_exits(phone):
    launch(phone)
    press(phone, "DOWN", "DOWN", "FIRE")
    assert showing(phone) == "Options"
    phone.press("BACK", hold=1000)
    assert (showing(phone), phone.midlet.engine.screen.buttons.focus) == ("Menu", 0)
    press(phone, "BACK", "BACK")
    assert phone.state == "active"


@pytest.mark.devices("p910")
def test_a_touch_that_pauses_cannot_end_on_a_button(phone):
    app = launch(phone)
    view = app.engine.view
    tap(phone, app.engine.screen.buttons.all[0])
    pad = app.engine.screen.pause_pad
    phone.pointer("down", *view.to_screen(pad.x, pad.y))
    phone.advance(100)
    give_up = app.engine.screen.buttons.all[1]
    seen = []
    app.engine.screen.handle = seen.append
    for stroke in ("drag", "up"):
        phone.pointer(stroke, *view.to_screen(give_up.x, give_up.y))
        phone.advance(100)
    assert (showing(phone), seen) == ("Pause", [])
    del app.engine.screen.handle
    tap(phone, give_up)
    assert showing(phone) == "Lost"


@pytest.mark.devices("p910")
def test_a_second_tap_in_the_same_frame_does_not_reach_the_next_screen(phone):
    app = launch(phone)
    options = app.engine.screen.buttons.all[2]
    for point in [(options.x, options.y), (88, 124)]:
        for stroke in ("down", "up"):
            phone.pointer(stroke, *app.engine.view.to_screen(*point))
    phone.advance(200)
    sound = app.engine.screen.buttons.all[0]
    assert (sound.contains(88, 124), sound.label) == (True, "Sound: on")
    tap(phone, sound)
    assert sound.label == "Sound: off"


# Buttons and steering


@pytest.mark.devices("p910")
def test_a_touch_that_slides_to_another_button_chooses_neither(phone):
    engine = launch(phone).engine
    for stroke, button in zip(("down", "up"), engine.screen.buttons.all, strict=False):
        phone.pointer(stroke, *engine.view.to_screen(button.x, button.y))
        phone.advance(100)
    assert showing(phone) == "Menu"


@pytest.mark.devices("p910")
def test_the_stylus_steers_and_sets_off_novas(phone):
    app = launch(phone)
    tap(phone, app.engine.screen.buttons.all[0])
    ship = app.flight.ship
    phone.pointer("down", 104, 220)
    phone.pointer("drag", 26, 130)
    phone.advance(1200)
    assert (ship.x, ship.y) == pytest.approx((22, 110 + 16), abs=1)
    phone.pointer("up", 26, 130)
    tap(phone, app.engine.screen.nova_pad)
    assert (app.flight.novas, ship.x) == (1, pytest.approx(22, abs=1))


@pytest.mark.devices(*ALL)
def test_keys_reach_every_screen(phone):
    launch(phone)
    for keys, screen in [
        (["8", "5"], "Scores"),
        (["SOFT_RIGHT"], "Menu"),
        (["UP", "UP", "SOFT_LEFT"], "Options"),
        (["UP", "FIRE", "FIRE"], "Play"),
        (["SOFT_LEFT"], "Pause"),
        (["SOFT_RIGHT"], "Play"),
    ]:
        press(phone, *keys)
        assert showing(phone) == screen


# The life cycle


def watch(phone):
    """Logs the screens' calls, the engine's states, and the return of the MIDlet's callbacks."""
    midlet, log = phone.midlet, []
    engine, base = midlet.engine, type(midlet.engine.screen).__mro__[-2]

    def wrap(owner, name, entry):
        inner = getattr(owner, name)

        def outer(*args):
            inner(*args)
            log.append(entry(*args))

        setattr(owner, name, outer)

    wrap(engine, "_enter", lambda state: state.name)
    wrap(base, "dispose", lambda screen: f"{type(screen).__name__}.dispose")
    for name in ("pause", "resume"):
        wrap(engine.screen, name, lambda name=name: f"screen.{name}")
    for name in ("pauseApp", "destroyApp"):
        wrap(midlet, name, lambda *_, name=name: f"{name} returns")
    return log


def test_pause_and_exit_return_only_after_the_game_thread_answers(phone):
    launch(phone)
    log = watch(phone)
    phone.pause()
    assert log == ["PAUSED", "screen.pause", "IDLE", "pauseApp returns"]
    log.clear()
    phone.resume()
    assert log == ["RUNNING", "screen.resume"]
    log.clear()
    phone.exit()
    assert log == ["FINISHED", "screen.pause", "MenuScreen.dispose", "IDLE", "destroyApp returns"]


def test_exit_from_a_pause_is_answered_too(phone):
    launch(phone)
    phone.pause()
    log = watch(phone)
    phone.exit()
    assert log == ["FINISHED", "MenuScreen.dispose", "IDLE", "destroyApp returns"]


def test_the_exit_button_disposes_before_the_midlet_ends(phone):
    launch(phone)
    log = watch(phone)
    press(phone, "UP", "FIRE")
    assert (phone.state, log) == ("destroyed", ["screen.pause", "MenuScreen.dispose", "IDLE"])


def test_a_call_stops_the_flight_until_the_player_goes_on(phone):
    app = launch(phone)
    press(phone, "FIRE")
    world = app.flight
    phone.key_down("LEFT")
    phone.advance(200)
    phone.pause()
    before = world.clock, world.ship.x
    phone.key_up("LEFT")
    phone.advance(5000)
    phone.resume()
    phone.advance(1000)
    assert "PAUSED" in phone.text()
    assert (world.clock, world.ship.x) == before
    press(phone, "FIRE")
    phone.advance(10 * FRAME_MS)
    assert (world.clock - before[0], world.ship.x, world.novas) == (11 * FRAME_MS, before[1], 2)


def test_calls_that_come_all_at_once_leave_it_running(phone):
    engine = launch(phone).engine
    for kind in ("pause", "resume") * 3:
        phone.send(Input(kind))
    phone.advance(200)
    assert engine.state.name == "RUNNING"
    press(phone, "FIRE")
    assert showing(phone) == "Play"


def test_a_crash_on_the_game_thread_does_not_hang_the_exit(phone):
    engine = launch(phone).engine
    engine.screen.update = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        phone.advance(100)
    assert engine.state.name == "IDLE"
