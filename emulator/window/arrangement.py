"""Shares out the window between the phone, its messages and the sidebar."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from emulator.window.panels import message_box, sidebar
from emulator.window.panels.sidebar import SidebarRow
from emulator.window.skin.phone_view import fitting_scale
from emulator.window.skin.turning import Point

_LARGER_TEXT_FROM = (760, 1400)
"""The heights of window from which the panels are drawn at scale 2, and at scale 3."""
_LEAST_MARGIN = 200
"""The narrowest margin beside the phone that holds messages."""
_WORTH_A_WHOLE_SCALE = 0.95
"""A window is sized for a whole scale if that is at least this share of what would fit."""


class Areas(NamedTuple):
    """The parts of a window, in pixels. The sidebar has whatever is to the right of them."""

    phone: Point
    """The size of the phone's area, which is at the top left."""
    strip: pygame.Rect | None
    """The strip for messages under the phone's area, if there is one."""
    panel_scale: int


@dataclass(frozen=True)
class Arrangement:
    """What the window holds: a phone of `natural` size at scale 1, and the sidebar's `rows`.

    Messages lie over the keypad if the phone `holds_messages`. Otherwise they go beside the phone,
    or if the window is too narrow for that, in a strip under it.
    """

    natural: Point
    holds_messages: bool
    rows: Sequence[SidebarRow] = ()

    def areas(self, pixels: Point, density: float) -> Areas:
        """Divide a window that has this many `pixels`, and `density` of them to each unit."""
        width, height = pixels
        panel_scale = _panel_scale(round(height / density))
        # A tiling desktop may refuse the room that the sidebar and the strip asked for.
        width = max(width - round(self._sidebar_width(panel_scale) * density), width // 4)
        margin = (width - self.natural[0] * fitting_scale(self.natural, (width, height))) / 2
        if self.holds_messages or margin >= _LEAST_MARGIN * density:
            return Areas((width, height), None, panel_scale)
        top = max(height - round(self._strip_height(panel_scale) * density), height // 4)
        return Areas((width, top), pygame.Rect(0, top, width, height - top), panel_scale)

    def size_at(self, scale: float, tallest: int) -> Point:
        """The window's size for the phone at `scale`. A sidebar may stretch it to `tallest`."""
        width, height = (round(side * scale) for side in self.natural)
        least = min(sidebar.min_height(self.rows), tallest) if self.rows else 0
        for panel_scale in (1, 2, 3):
            total = max(height + self._strip_height(panel_scale), least)
            if _panel_scale(total) <= panel_scale:
                break
        return max(width, message_box.MIN_WIDTH) + self._sidebar_width(panel_scale), total

    def scale_for(self, room: Point, whole: bool) -> float:
        """The scale of a window that is to fit in `room`. It is a whole one if that is near."""
        height = room[1] - self._strip_height(_panel_scale(room[1]))
        scale = fitting_scale(self.natural, (room[0] - self.sidebar_width(room[1]), height))
        return int(scale) if whole or int(scale) >= scale * _WORTH_A_WHOLE_SCALE else scale

    def sidebar_width(self, height: int) -> int:
        """The width of the sidebar in a window of this height, or 0 if it is closed."""
        return self._sidebar_width(_panel_scale(height))

    def _sidebar_width(self, panel_scale: int) -> int:
        return sidebar.width(panel_scale) if self.rows else 0

    def _strip_height(self, panel_scale: int) -> int:
        return 0 if self.holds_messages else message_box.strip_height(panel_scale)


def _panel_scale(height: int) -> int:
    return 1 + sum(height >= limit for limit in _LARGER_TEXT_FROM)
