"""The colours of all that is not the phone, and the shapes that the panels share."""

import pygame

Colour = tuple[int, int, int]

PANEL = (14, 18, 26)
EDGE = (110, 130, 160)
TRACK = (44, 54, 70)
TEXT = (236, 241, 248)
MUTED = (140, 156, 180)
ACCENT = (255, 190, 90)
ALARM = (240, 90, 80)


def draw_panel(target: pygame.Surface, area: pygame.Rect, radius: int) -> None:
    """Draw a dark box with an edge and round corners."""
    pygame.draw.rect(target, PANEL, area, border_radius=radius)
    pygame.draw.rect(target, EDGE, area, width=1, border_radius=radius)


def draw_meter(target: pygame.Surface, area: pygame.Rect, fraction: float) -> None:
    """Draw a bar that is filled up to `fraction`, and turns red beyond 1."""
    radius = area.h // 2
    pygame.draw.rect(target, TRACK, area, border_radius=radius)
    if fraction > 0:
        filled = area.x, area.y, max(area.h, round(area.w * min(fraction, 1))), area.h
        pygame.draw.rect(target, ALARM if fraction > 1 else ACCENT, filled, border_radius=radius)
