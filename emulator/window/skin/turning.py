"""Geometry of a picture that is turned clockwise, by a number of quarter `turns` from 0 to 3."""

import pygame

Point = tuple[int, int]

_CLOCKWISE = ("UP", "RIGHT", "DOWN", "LEFT")


def turned_size(size: Point, turns: int) -> Point:
    return (size[1], size[0]) if turns % 2 else size


def turned_area(area: pygame.Rect, within: Point, turns: int) -> pygame.Rect:
    """Where an area of a picture of size `within` lies, once that picture is turned."""
    for _ in range(turns % 4):
        area = pygame.Rect(within[1] - area.bottom, area.x, area.h, area.w)
        within = turned_size(within, 1)
    return area


def turned_picture(picture: pygame.Surface, turns: int) -> pygame.Surface:
    return pygame.transform.rotate(picture, -90 * turns) if turns else picture


def key_towards(direction: str, turns: int) -> str:
    """The joystick key of a turned phone that points in `direction`. Other keys are unchanged."""
    if direction not in _CLOCKWISE:
        return direction
    return _CLOCKWISE[(_CLOCKWISE.index(direction) - turns) % 4]
