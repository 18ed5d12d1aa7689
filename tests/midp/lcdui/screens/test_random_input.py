"""Random keys, touches and changes by the MIDlet, on every screen."""

import random

import pytest

from emulator import Handset
from midp.lcdui import Alert, Choice, Form, TextBox, TextField
from tests.midp.lcdui.screens.driving import DEVICES, LONG, start
from tests.midp.lcdui.screens.gallery import screens


def meddle(rng, phone, screen):
    """Change a screen at random, as a MIDlet may while the user is working it."""
    target = screen
    if isinstance(screen, Form) and screen.size():
        at = rng.randrange(screen.size())
        target = screen.get(at)
        if rng.random() < 0.4:
            screen.delete(at)
            target.setLayout(rng.getrandbits(15) & 0x7F33)
            target.setPreferredSize(*rng.choices((-1, -1, 0, 30, 400), k=2))
            screen.insert(rng.randint(0, screen.size()), target)
        elif rng.random() < 0.2:
            phone.display.setCurrentItem(target)
    if isinstance(target, Choice):
        if target.size() and rng.random() < 0.6:
            target.delete(rng.randrange(target.size()))
        else:
            target.insert(rng.randint(0, target.size()), LONG[: rng.choice((0, 9, 300))], None)
    elif isinstance(target, TextField | TextBox):
        target.setConstraints(rng.randrange(6) | rng.choice((0, 0, 1 << 16, 1 << 17)))
    else:
        screen.setTitle(rng.choice((None, "Title", LONG)))


def run(device, seed, steps):
    rng, hashes = random.Random(seed), []
    with Handset(device) as phone:
        start(phone)
        profile, gallery = phone.device.profile, screens()
        keys = [*profile.keypad.keys, *["UP", "DOWN", "DOWN", "FIRE"] * 3]
        for screen in gallery.values():
            phone.show(screen, *[gallery["menu"]] * isinstance(screen, Alert))
            for _ in range(steps):
                roll = rng.random()
                if roll < 0.15:
                    meddle(rng, phone, screen)
                elif roll < 0.2 and phone.editing:
                    phone.type_text(rng.choice(("12", "-", "中文 😀\n", "\b\b")), wait=False)
                elif roll < 0.5 and profile.screen.pointer:
                    point = (
                        rng.randrange(profile.screen.width),
                        rng.randrange(profile.screen.height),
                    )
                    phone.pointer(rng.choice(("down", "drag", "up")), *point)
                else:
                    phone.press(rng.choice(keys), hold=rng.choice((0, 0, 0, 20, 20, 20, 20, 620)))
            hashes.append(phone.frame_hash())
        assert (phone.state, phone.notices) == ("active", [])
    return hashes


@pytest.mark.parametrize("device", DEVICES)
def test_random_input_crashes_nothing(device, soak):
    for seed in range(10 if soak else 1):
        assert len(set(run(device, seed, 200 if soak else 20))) > 5


def test_the_same_input_draws_the_same_frames():
    assert run("p910", 99, 5) == run("p910", 99, 5)
