"""The stylus on a Canvas, its soft keys and its menu."""

import pytest

from emulator import BadInput
from tests.midp.lcdui.screens.driving import command, listen
from tests.midp.midlets import Spy, shown_spy

pytestmark = pytest.mark.parametrize("phone", ["p910"], indirect=True)


class Pad(Spy):
    def pointerPressed(self, x, y):
        self.note(f"down {x},{y}")

    def pointerDragged(self, x, y):
        self.note(f"drag {x},{y}")

    def pointerReleased(self, x, y):
        self.note(f"up {x},{y}")


@pytest.mark.parametrize("full_screen", [False, True])
def test_a_stroke_is_in_the_canvass_coordinates_even_when_it_leaves(phone, full_screen):
    pad, _ = shown_spy(phone, Pad)
    pad.setFullScreenMode(full_screen)
    phone.advance(50)
    top = 0 if full_screen else phone.device.profile.screen.status_bar
    for touch, x, y in (("down", 10, top + 20), ("drag", 11, top + 21), ("up", 12, 0)):
        phone.pointer(touch, x, y)
    phone.advance(50)
    assert pad.log[-3:] == ["down 10,20", "drag 11,21", f"up 12,{-top}"]
    assert (pad.hasPointerEvents(), phone.editing) == (True, False)


def test_taps_on_the_bars_and_the_menu_choose_commands_and_never_reach_the_canvas(phone):
    pad, _ = shown_spy(phone, Pad)
    heard = listen(pad, *map(command, ("Left", "Upper", "Lower")))
    phone.advance(50)
    bar = phone.lcd.height - phone.device.profile.screen.soft_bar
    more, elsewhere, lower, upper = (160, bar + 9), (20, 60), (160, bar - 15), (160, bar - 45)
    for point in ((100, 2), (40, bar + 9), more, lower, more, elsewhere, more, upper):
        phone.tap(*point)
    assert [chosen.getLabel() for chosen, _ in heard] == ["Left", "Lower", "Upper"]
    assert set(pad.log) <= {"paint", "show", "hide"}


@pytest.mark.parametrize("point", [(-1, 50), (208, 50), (50, 320)])
def test_a_touch_off_the_lcd_is_refused(phone, point):
    pad, _ = shown_spy(phone, Pad)
    with pytest.raises(BadInput, match="off the 208x320 LCD"):
        phone.tap(*point)
    phone.advance(50)
    assert pad.log == []
