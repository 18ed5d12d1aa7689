"""An argument of the wrong class is refused in the call, and not in a later paint."""

import pytest

from midp.lcdui import Command, DateField, Form, Image, ImageItem, List, StringItem
from midp.lcdui.game import Sprite, TiledLayer


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda: Command(5, Command.OK, 1), "str"),
        (lambda: Command("Go", 5, Command.OK, 1), "str"),
        (lambda: Form("").addCommand("Exit"), "Command"),
        (lambda: Form("").setTicker("News"), "Ticker"),
        (lambda: StringItem("", "").addCommand("Exit"), "Command"),
        (lambda: StringItem("", "").setDefaultCommand("Exit"), "Command"),
        (lambda: StringItem("", "").setFont(12), "Font"),
        (lambda: List("", List.IMPLICIT, ["a"], None).setFont(0, 12), "Font"),
        (lambda: Image.createImage(1, 1).getGraphics().setFont(12), "Font"),
        (lambda: DateField("", DateField.DATE).setDate(0), "Date"),
        (lambda: ImageItem("", "/a.png", 0, ""), "Image"),
        (lambda: Sprite("/a.png"), "Image"),
        (lambda: Image.createImage(1, 1).getGraphics().drawImage("/a.png", 0, 0, 0), "Image"),
        (lambda: TiledLayer(1, 1, "/a.png", 8, 8), "Image"),
    ],
)
def test_the_error_names_the_class_that_is_wanted(call, wanted):
    with pytest.raises(TypeError, match=f"must be of class {wanted}, not"):
        call()
