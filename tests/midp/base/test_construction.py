"""A forgotten `super().__init__(...)` is reported in the same way by every kind of class."""

import pytest

from midp.lcdui import Ticker
from midp.lcdui.game import GameCanvas, Layer, Sprite


@pytest.mark.parametrize(
    ("base", "arguments", "use"),
    [
        (Ticker, "text", lambda ticker: ticker.getString()),
        (Layer, "width, height", lambda layer: layer.getX()),
        (Sprite, "image, frameWidth, frameHeight", lambda sprite: sprite.setPosition(1, 1)),
        (GameCanvas, "suppressKeyEvents", lambda canvas: canvas.getKeyStates()),
    ],
)
def test_the_error_shows_the_call_that_is_missing(phone, base, arguments, use):
    class Forgetful(base):
        def __init__(self):
            pass

    with pytest.raises(TypeError) as caught:
        use(Forgetful())
    assert str(caught.value) == (
        f"Forgetful.__init__ must call super().__init__({arguments}) before the object is used, "
        f"because {base.__name__} needs arguments"
    )
