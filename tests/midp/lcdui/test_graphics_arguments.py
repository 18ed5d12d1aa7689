"""An argument of the wrong type names the call, the parameter and the fix."""

import inspect
import re
from typing import get_overloads

import pytest

from midp.lang import NullPointerException
from midp.lcdui import Font, Graphics, Image
from midp.lcdui.game import GameCanvas, Layer, LayerManager, Sprite, TiledLayer
from tests.midp.lcdui.pixels import canvas, inked

pytestmark = pytest.mark.usefixtures("phone")

CLASSES = (Graphics, Image, Font, GameCanvas, Layer, LayerManager, Sprite, TiledLayer)
ANY_VALUE = {"processAlpha", "pixelLevel", "visible", "suppressKeyEvents"}
"""Flags, for which Python's rule holds: every value is true or false."""
WRONG = [None, "wrong" * 16, bytes(64), 7, (1, 2), [None] * 64, {"a": 1}, object(), len, Image]


def image():
    return Image.createImage(8, 8)


def graphics():
    return image().getGraphics()


def tiled_layer():
    layer = TiledLayer(4, 4, image(), 2, 2)
    layer.createAnimatedTile(1)
    return layer


def manager():
    layers = LayerManager()
    for _ in range(2):
        layers.append(Sprite(image()))
    return layers


INSTANCES = {
    Graphics: graphics,
    Image: image,
    Font: Font.getDefaultFont,
    GameCanvas: lambda: GameCanvas(False),
    Layer: lambda: Layer(1, 1),
    LayerManager: manager,
    Sprite: lambda: Sprite(image(), 2, 2),
    TiledLayer: tiled_layer,
}
ONE_PIXEL_GIF = bytes.fromhex(
    "47494638396101000100800000000000ffffff2c00000000010001000002024401003b"
)


def good_value(method, name):
    """A valid argument for a parameter. For most, 1 will do."""
    if method == "createImage" and name in ("data", "offset", "length"):
        return {"data": ONE_PIXEL_GIF, "offset": 0, "length": len(ONE_PIXEL_GIF)}[name]
    values = {
        "anchor offset face size fontSpecifier": lambda: 0,
        "animatedTileIndex": lambda: -1,
        "text string data": lambda: "abc",
        "character": lambda: "a",
        "ch": lambda: "a" if method == "charWidth" else ["a", "b"],
        "rgb rgbData sequence": lambda: [0, 0, 0],
        "img image src source": image,
        "other": lambda: Sprite(image()),
        "layer": lambda: Sprite(image()),
        "font": Font.getDefaultFont,
        "g": graphics,
    }
    return next((make() for names, make in values.items() if name in names.split()), 1)


def forms():
    """Each overload of each method that takes arguments: its class, name and parameters."""
    for cls in CLASSES:
        for name in vars(cls):
            public = name[0] != "_" or (name == "__init__" and issubclass(cls, Layer))
            method = getattr(cls, name)
            if not (public and inspect.isfunction(method)) or method is Layer.paint:
                continue
            for form in get_overloads(method) or [method]:
                signature = inspect.signature(inspect.unwrap(form))
                names = [each for each in signature.parameters if each != "self"]
                if set(names) - ANY_VALUE:
                    yield pytest.param(cls, name, names, id=f"{cls.__name__}.{name}/{len(names)}")


def call(cls, method, names, **replaced):
    values = {name: good_value(method, name) for name in names}
    if method == "collidesWith" and "x" in names:
        values["other"] = image()
    function = cls if method == "__init__" else getattr(INSTANCES[cls](), method)
    function(*(values | replaced).values())


def is_valid(method, name, good, value):
    """Whether a value from WRONG happens to be of a type that this parameter takes."""
    if value is None:
        # None selects a default, or looks like an argument that was left out.
        return name in ("font", "sequence") or (method, name) == ("setColor", "green")
    if name in ("text", "string", "ch"):  # Any iterable of characters can be measured.
        return isinstance(value, str) or (isinstance(value, dict) and method.endswith("Width"))
    if name == "character":
        return isinstance(value, str | int)
    if method == "getRGB" and name == "rgbData":
        return isinstance(value, list | dict)
    if name in ("rgb", "rgbData", "sequence", "data"):
        # A range is checked first, and the dict is too short for a whole image file.
        extra = {"drawChars": str, "createImage": dict}.get(method, bytes)
        return isinstance(value, bytes | tuple | extra)
    return isinstance(value, str) if name == "source" else isinstance(good, int) and value == 7


@pytest.mark.parametrize(("cls", "method", "names"), list(forms()))
def test_every_wrong_argument_is_named(cls, method, names):
    call(cls, method, names)
    label = cls.__name__ if method == "__init__" else f"{cls.__name__}.{method}"
    for name in set(names) - ANY_VALUE:
        good = good_value(method, name)
        for value in [*WRONG, Font.getDefaultFont() if name != "font" else image()]:
            if is_valid(method, name, good, value):
                continue
            with pytest.raises(TypeError) as caught:
                call(cls, method, names, **{name: value})
            if isinstance(caught.value, NullPointerException):
                assert value is None, (name, value)
                continue
            named = rf"{label}\(.*\): {name}(\[\d+\])? must be "
            # A last argument of None looks like one that was left out.
            listed = rf"{label} takes \(.*\), not "
            pattern = f"{named}|{listed}" if value is None else named
            assert re.match(pattern, str(caught.value)), (name, value)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (
            lambda g: g.setColor((255, 0, 0)),
            "Graphics.setColor(RGB): RGB must be a number, not the tuple (255, 0, 0). "
            "Pass 0xRRGGBB, such as 0xFF0000, or red, green and blue as three arguments",
        ),
        (
            lambda g: g.setColor("#ff0000"),
            "Graphics.setColor(RGB): RGB must be a number, not the str '#ff0000'. "
            "Pass 0xRRGGBB, such as 0xFF0000, or red, green and blue as three arguments",
        ),
        (
            lambda g: g.setColor(255, 0),
            "Graphics.setColor takes (RGB) or (red, green, blue), not (int, int)",
        ),
        (
            lambda g: g.drawString(42, 0, 0, 0),
            "Graphics.drawString(text, x, y, anchor): text must be a str, not the int 42. "
            "Convert it with str()",
        ),
        (
            lambda g: g.drawImage("/a.png", 0, 0, 0),
            "Graphics.drawImage(img, x, y, anchor): img must be an Image, not the str '/a.png'. "
            'Load one with Image.createImage("/name.png")',
        ),
        (
            lambda g: g.fillRect((1, 2), 3, 4, 5),
            "Graphics.fillRect(x, y, width, height): x must be a number, not the tuple (1, 2). "
            "Pass its items as separate arguments, by writing * before it",
        ),
        (
            lambda g: g.fillRect(0, 0, image().getWidth, 1),
            "Graphics.fillRect(x, y, width, height): width must be a number, not a method. "
            "Call it, with (), to pass its result",
        ),
        (
            lambda g: g.drawLine(None, 0, 1, 1),
            "Graphics.drawLine(x1, y1, x2, y2): x1 must be a number, not None",
        ),
        (
            lambda g: g.setFont("bold"),
            "Graphics.setFont(font): font must be a Font or None, not the str 'bold'. "
            "Get one from Font.getFont(face, style, size)",
        ),
        (
            lambda g: Sprite("/a.png"),
            "Sprite(image): image must be an Image or a Sprite, not the str '/a.png'. "
            'Load one with Image.createImage("/name.png")',
        ),
        (
            lambda g: LayerManager().append(image()),
            "LayerManager.append(layer): layer must be a Layer, not an Image. "
            "To show an image as a layer, make a Sprite(image)",
        ),
    ],
)
def test_a_usual_mistake_is_given_its_fix(mistake, message):
    with pytest.raises(TypeError) as caught:
        mistake(graphics())
    assert str(caught.value) == message


def test_whatever_converts_to_an_int_still_draws():
    picture, g = canvas(4, 4)
    g.fillRect(1.9, True, 1, 1)
    g.fillRect("2", "2", "1", "1")
    assert inked(picture) == {(1, 1), (2, 2)}


def test_an_error_in_a_layers_own_paint_is_not_blamed_on_the_managers_arguments():
    class Faulty(Layer):
        def paint(self, g):
            raise TypeError("the author's own")

    layers = LayerManager()
    layers.append(Faulty(1, 1))
    with pytest.raises(TypeError, match="the author's own"):
        layers.paint(graphics(), "0", "0")
