"""Enlarges a picture to any size, so that its pixels stay sharp and all look equally large."""

import pygame


def scale_sharply(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Enlarge an opaque picture, giving each new pixel the average colour of what it covers.

    Each pixel becomes a block of its exact colour. Only where an edge between two blocks falls
    inside a new pixel is that one mixed, and at a whole scale none is. pygame's `scale` alone would
    make some blocks wider than others, and its `smoothscale` blurs them and shifts their colours.
    """
    width, height = size
    wide = pygame.transform.scale(picture, (width, picture.height))
    for column, after, share in _edges(picture.width, width):
        area = pygame.Rect(after, 0, 1, picture.height)
        _mix(wide, (column, 0), picture, area.move(-1, 0), area, share)
    scaled = pygame.transform.scale(wide, size)
    for row, after, share in _edges(picture.height, height):
        area = pygame.Rect(0, after, width, 1)
        _mix(scaled, (0, row), wide, area.move(0, -1), area, share)
    return scaled


def _edges(old: int, new: int) -> list[tuple[int, int, float]]:
    """The new lines that an edge cuts: each with the old line after the edge, and its share."""
    cuts = ((after, *divmod(after * new, old)) for after in range(1, old))
    return [(line, after, 1 - rest / old) for after, line, rest in cuts if rest]


def _mix(
    target: pygame.Surface,
    place: tuple[int, int],
    source: pygame.Surface,
    first: pygame.Rect,
    second: pygame.Rect,
    share: float,
) -> None:
    """Draw a mixture of two areas of `source`, in which the second has this `share`."""
    target.blit(source, place, first)
    over = source.subsurface(second)
    over.set_alpha(round(255 * share))
    target.blit(over, place)
