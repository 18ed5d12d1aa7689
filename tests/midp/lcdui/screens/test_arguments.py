"""An argument of the wrong type is refused in the call, by an error that names call and fix."""

import inspect
import re
from typing import get_overloads

import pytest

from midp import lcdui
from midp.lang import IllegalArgumentException
from midp.lcdui import (
    Alert,
    AlertType,
    Canvas,
    Choice,
    ChoiceGroup,
    Command,
    CustomItem,
    DateField,
    Display,
    Font,
    Form,
    Gauge,
    Graphics,
    Image,
    ImageItem,
    Item,
    List,
    Spacer,
    StringItem,
    TextBox,
    TextField,
    Ticker,
)
from midp.util import Date, TimeZone
from tests.midp.lcdui.screens.driving import Patch, block, command


class Board(Canvas):
    def paint(self, g): ...


def correct_calls(phone):
    """A correct call of every method and overload that takes arguments, on objects of their own."""
    display, image, font, go = phone.display, block(0), Font.getDefaultFont(), command("Go")
    canvas, alert, menu = Board(), Alert("a"), List("l", List.IMPLICIT, ["a", "b"], None)
    text, picture = StringItem("s", "t"), ImageItem("i", image, 0, "alt")
    patch, spacer, gauge = Patch(), Spacer(1, 1), Gauge("g", True, 9, 1)
    date, field = DateField("d", DateField.DATE), TextField("f", "abc", 20, TextField.ANY)
    form = Form("f", [patch, text, picture, spacer, gauge, date, field])
    calls = [
        (Alert, "a", "text", image, AlertType.INFO),
        (ChoiceGroup, "c", Choice.POPUP),
        (ChoiceGroup, "c", Choice.POPUP, ["a"], [image]),
        (Command, "Go", Command.OK, 1),
        (Command, "Go", "Go on", Command.OK, 1),
        (CustomItem, "c"),
        (DateField, "d", DateField.DATE, TimeZone.getDefault()),
        (Form, "f", [Spacer(1, 1)]),
        (Gauge, "g", True, 9, 1),
        (ImageItem, "i", image, Item.LAYOUT_LEFT, "alt", Item.PLAIN),
        (List, "l", List.IMPLICIT),
        (List, "l", List.IMPLICIT, ["a"], [image]),
        (Spacer, 1, 1),
        (StringItem, "s", "t", Item.PLAIN),
        (TextBox, "t", "abc", 20, TextField.ANY),
        (TextField, "t", "abc", 20, TextField.ANY),
        (Ticker, "news"),
        (Ticker("news").setString, "more"),
        (AlertType.INFO.playSound, display),
        (Display.getDisplay, object()),
        (display.callSerially, lambda: None),
        (display.flashBacklight, 5),
        (display.getBestImageHeight, Display.ALERT),
        (display.getBestImageWidth, Display.ALERT),
        (display.getBorderStyle, True),
        (display.getColor, Display.COLOR_BORDER),
        (display.setCurrent, canvas),
        (display.setCurrent, alert, canvas),
        (display.setCurrentItem, field),
        (display.vibrate, 5),
        (canvas.addCommand, go),
        (canvas.getGameAction, Canvas.KEY_NUM2),
        (canvas.getKeyCode, Canvas.UP),
        (canvas.getKeyName, Canvas.KEY_NUM2),
        (canvas.removeCommand, go),
        (canvas.repaint, 0, 0, 5, 5),
        (canvas.setCommandListener, print),
        (canvas.setFullScreenMode, True),
        (canvas.setTicker, Ticker("news")),
        (canvas.setTitle, "title"),
        (alert.addCommand, go),
        (alert.setImage, image),
        (alert.setIndicator, Gauge(None, False, 9, 1)),
        (alert.setString, "text"),
        (alert.setTimeout, 500),
        (alert.setType, AlertType.INFO),
        (form.append, Spacer(1, 1)),
        (form.delete, 1),
        (form.get, 0),
        (form.insert, 0, Spacer(1, 1)),
        (form.set, 1, Spacer(1, 1)),
        (form.setItemStateListener, print),
        (menu.append, "c", image),
        (menu.delete, 0),
        (menu.getFont, 0),
        (menu.getImage, 0),
        (menu.getSelectedFlags, [False, False]),
        (menu.getString, 0),
        (menu.insert, 0, "c", image),
        (menu.isSelected, 0),
        (menu.removeCommand, go),
        (menu.set, 0, "c", image),
        (menu.setFitPolicy, Choice.TEXT_WRAP_OFF),
        (menu.setFont, 0, font),
        (menu.setSelectCommand, go),
        (menu.setSelectedFlags, [False, True]),
        (menu.setSelectedIndex, 0, True),
        (text.addCommand, go),
        (text.removeCommand, go),
        (text.setDefaultCommand, go),
        (text.setFont, font),
        (text.setItemCommandListener, print),
        (text.setLabel, "label"),
        (text.setLayout, Item.LAYOUT_LEFT),
        (text.setPreferredSize, 20, 20),
        (text.setText, "text"),
        (picture.setAltText, "alt"),
        (picture.setImage, image),
        (patch.getGameAction, Canvas.KEY_NUM2),
        (patch.repaint, 0, 0, 5, 5),
        (spacer.setMinimumSize, 2, 2),
        (gauge.setMaxValue, 5),
        (gauge.setValue, 5),
        (date.setDate, Date(0)),
        (date.setInputMode, DateField.TIME),
        (field.delete, 0, 1),
        (field.getChars, [" "] * 5),
        (field.insert, "x", 0),
        (field.insert, ["x"], 0, 1, 0),
        (field.setChars, ["x"], 0, 1),
        (field.setConstraints, TextField.URL),
        (field.setInitialInputMode, "IS_LATIN_DIGITS"),
        (field.setMaxSize, 5),
        (field.setString, "text"),
    ]
    return calls, {Board: canvas, Alert: alert, List: menu}, form


# These take any value, as they always have: it is a truth value, or is only compared or kept.
ANY_VALUE = {
    *("getDisplay m", "removeCommand cmd", "setInitialInputMode characterSubset"),
    *("getBorderStyle highlighted", "setFullScreenMode mode", "setSelectedIndex selected"),
    *("Gauge interactive", "ImageItem altText", "setAltText text"),
}
UNUSED = {"CustomItem.repaint x", "CustomItem.repaint y"}

# A MIDlet defines these for the phone to call. A Spacer's refuse every argument.
NOT_SWEPT = re.compile(
    r".*\.(key\w+ed|pointer\w+|paint|sizeChanged|traverse|getPrefContent\w+)|\w+Listener\..*"
    r"|Display.__init__|Spacer.(addCommand|setDefaultCommand|setLabel)"
)


def function_of(call):
    return call.__init__ if isinstance(call, type) else getattr(call, "__func__", call)


def parameter_names(function, count):
    """The names in the overload of `function` that takes `count` arguments."""
    for form in get_overloads(function) or [function]:
        names = [name for name in inspect.signature(form).parameters if name != "self"]
        if len(names) == count:
            return names
    raise AssertionError(f"{function.__qualname__} does not take {count} arguments")


def test_the_sweep_has_every_method_and_overload_that_takes_arguments(phone):
    classes = {getattr(lcdui, name) for name in lcdui.__all__} - {Font, Graphics, Image}
    wanted = set()
    for cls in classes:
        for name, function in inspect.getmembers(cls, inspect.isfunction):
            public = name == "__init__" or not name.startswith("_")
            ours = function.__module__.startswith("midp.lcdui")
            if public and ours and not NOT_SWEPT.fullmatch(function.__qualname__):
                for form in get_overloads(function) or [function]:
                    if count := len(inspect.signature(form).parameters.keys() - {"self"}):
                        wanted.add((function.__qualname__, count))
    calls, _, _ = correct_calls(phone)
    assert {(function_of(call).__qualname__, len(args)) for call, *args in calls} == wanted


def attempt(phone, number, at=None, wrong=None):
    """Make one of the calls with its screen on show, and paint. Returns any `TypeError`'s text."""
    calls, screens, form = correct_calls(phone)
    call, *args = calls[number]
    screen = screens.get(type(getattr(call, "__self__", None)), form)
    phone.show(screen, *[form] * isinstance(screen, Alert))
    if at is not None:
        args[at] = wrong
    message = None
    try:
        call(*args)
    except TypeError as error:
        message = str(error)
    phone.advance(40)
    assert phone.state == "active"
    return message


@pytest.mark.parametrize("wrong", [object(), Form, "word", 7.5j], ids=lambda v: type(v).__name__)
def test_every_method_names_itself_and_the_parameter_that_has_the_wrong_type(phone, wrong):
    for number, (call, *args) in enumerate(correct_calls(phone)[0]):
        assert attempt(phone, number) is None
        function = function_of(call)
        names = parameter_names(function, len(args))
        for at, name in enumerate(names):
            if callable(wrong) and callable(args[at]):
                continue  # A class can be called, so it is the right type for a callback.
            message = attempt(phone, number, at, wrong)
            if (
                f"{call.__name__} {name}" in ANY_VALUE
                or f"{function.__qualname__} {name}" in UNUSED
            ):
                assert message is None
            elif message is None:
                takes_text = isinstance(args[at], str | list) or function is Form.append
                assert (wrong, takes_text) == ("word", True), (call, name)
            else:
                start = rf"\w*\.?{call.__name__}\({', '.join(names)}\): {name} must be "
                assert re.match(start, message), message


class Menu:
    def commandAction(self, command, displayable): ...


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda _: Form("t").append(42), "not the int 42. Make one first, such as StringItem("),
        (lambda _: Form("t", ["Hello"]), "Form(title, items): items[0] must be an Item"),
        (lambda d: d.setCurrent(Board), "not the class Board. Pass an instance"),
        (lambda _: Board().addCommand("Exit"), 'such as Command("Exit", Command.EXIT, 1)'),
        (lambda _: Command("Exit", "exit", 1), "Use a constant, such as Command.EXIT"),
        (lambda _: Command("Exit"), "Command takes (label, commandType, priority) or ("),
        (lambda _: List("t", List.IMPLICIT, "abc", None), "Put it in square brackets"),
        (lambda _: List("t", List.IMPLICIT, [1], None), "stringElements[0] must be a str"),
        (lambda _: List("t", List.IMPLICIT, ["a"]), "stringElements, imageElements), not (str,"),
        (lambda d: d.callSerially(3), "not the int 3. An object serves too, if it has a method"),
        (lambda _: Board().setCommandListener(Board()), "commandAction(self, command, displayab"),
        (lambda _: Board().repaint((0, 0, 5, 5)), "takes () or (x, y, width, height), not (tuple)"),
        (lambda _: Board().getKeyCode("FIRE"), "Use a constant, such as Canvas.FIRE"),
        (lambda _: TextBox("t", "", 9, 0).setString(5), "Convert it with str()"),
        (lambda _: TextBox("t", "", 9, 0).setString(5), "TextBox.setString(text): "),
        (lambda _: TextField("t", "", 9, 0).delete("a", 1), "TextField.delete(offset, length): "),
        (lambda _: Board().setCommandListener(Menu), "not the class Menu. Write Menu()"),
        (lambda _: ImageItem("", "/a.png", 0, ""), "Image.createImage("),
    ],
)
def test_a_usual_mistake_is_told_its_fix(phone, mistake, advice):
    with pytest.raises(TypeError, match=re.escape(advice)):
        mistake(phone.display)


@pytest.mark.parametrize("code", [None, 12345])
def test_a_key_code_that_is_missing_or_unknown_is_still_javas_exception(phone, code):
    with pytest.raises(IllegalArgumentException, match=f"this phone has no key with code {code}$"):
        Board().getGameAction(code)


def test_values_that_python_can_convert_are_still_taken():
    assert Command("Go", "4", 1.5).getCommandType() == Command.OK
    assert DateField("d", DateField.DATE, 0).getDate() is None
    assert Form("t", (Spacer(1, 1) for _ in range(2))).size() == 2
    assert List("t", List.IMPLICIT, {"a": 1, "b": 2}, None).getString(1.0) == "b"
