"""The rules of `CustomItem.traverse` and `invalidate`."""

import pytest

from midp.lcdui import Canvas, Form, TextField
from tests.midp.lcdui.screens.driving import Patch, extent, press

MARK = 0x00FF00


class Pointing(Patch):
    """Reports a rectangle `tall` pixels high at `at`, and marks its top row."""

    def __init__(self, at=0, tall=400, moves=2):
        super().__init__(size=(40, 900))
        self.at, self.tall, self.moves, self.directions = at, tall, moves, []

    def traverse(self, direction, width, height, rect):
        self.directions.append(direction)
        if self.entered and direction:
            if not self.moves:
                return False
            self.moves -= 1
            self.at += 250 if direction == Canvas.DOWN else -250
        self.entered = True
        rect[:] = 0, self.at, 40, self.tall
        return True

    def paint(self, g, w, h):
        g.setColor(MARK)
        g.fillRect(0, self.at, 40, 1)


def test_an_item_with_a_tall_rectangle_hears_each_move_and_its_top_stays_in_view(each_phone):
    item = Pointing()
    each_phone.show(Form("t", [item]))
    for key in ("DOWN", "UP"):
        each_phone.press(key)
        assert extent(each_phone, MARK)
    assert item.directions == [0, Canvas.DOWN, Canvas.UP]


def test_the_top_of_a_tall_rectangle_is_shown_when_it_is_entered_from_below(phone):
    item, field = Pointing(at=500), TextField("Name", "", 9, 0)
    phone.show(Form("t", [item, field]))
    phone.display.setCurrentItem(field)
    phone.advance(50)
    phone.press("UP")
    assert (item.directions[-1], bool(extent(phone, MARK))) == (Canvas.UP, True)


def test_the_focus_gets_past_an_item_that_has_reached_its_edge(phone):
    phone.show(Form("t", [Pointing(moves=0), TextField("Name", "", 9, 0)]))
    press(phone, "DOWN " * 20)
    assert phone.editing


def test_the_form_scrolls_to_the_place_that_an_item_gives_as_it_first_gets_the_focus(phone):
    form = Form("t")
    form.append("Heading\n")
    form.append(Pointing(at=600, tall=20))
    phone.show(form)
    assert extent(phone, MARK)


@pytest.mark.parametrize("tall", [20, 400])
def test_invalidate_asks_for_the_place_again_and_scrolls_to_it(phone, tall):
    item = Pointing(tall=tall)
    phone.show(Form("t", [item]))
    item.at = 450
    item.invalidate()
    phone.advance(50)
    assert (item.directions, bool(extent(phone, MARK))) == ([0, 0], True)


def test_a_traverse_that_always_invalidates_does_not_stop_the_display(phone):
    class Anxious(Pointing):
        def traverse(self, *arguments):
            self.invalidate()
            return super().traverse(*arguments)

    phone.show(Form("t", [item := Anxious()]))
    phone.press("DOWN")
    phone.advance(500)
    assert (item.directions, bool(extent(phone, MARK))) == ([0, 0, Canvas.DOWN, 0], True)
