"""Saves a PNG of the whole phone. It needs no display, so a headless run can use it."""

from pathlib import Path

import pygame

from emulator.handset.handset import Handset
from emulator.window.skin.phone_view import PhoneLook, PhoneView, natural_size
from emulator.window.skin.skin import load_skin


def save_phone_picture(handset: Handset, path: Path, scale: int) -> None:
    screen, skin = handset.device.profile.screen, load_skin(handset.device)
    width, height = natural_size(screen, skin)
    picture = pygame.Surface((width * scale, height * scale), depth=32)
    PhoneView(screen, skin, picture.size, scale).draw(
        picture, PhoneLook.of(handset)._replace(shake=(0, 0))
    )
    with path.open("wb") as file:
        pygame.image.save(picture, file, "png")
