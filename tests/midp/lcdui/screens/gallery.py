"""One of every screen and item, for tests that need variety."""

from midp.lcdui import (
    Alert,
    AlertType,
    Choice,
    ChoiceGroup,
    Command,
    DateField,
    Form,
    Gauge,
    ImageItem,
    Item,
    List,
    Spacer,
    StringItem,
    TextBox,
    TextField,
    Ticker,
)
from midp.util import Date
from tests.midp.lcdui.screens.driving import LONG, Patch, block, command

NAMES = [
    "New game",
    "Continue",
    "High scores",
    "A rather long entry that has to wrap",
    "设置与帮助",
    "Sound",
    "About",
    "Quit",
]


def button(text, mode=Item.BUTTON):
    item = StringItem(None, text, mode)
    item.setDefaultCommand(command("Press", Command.ITEM))
    return item


def screens():
    when = DateField("Alarm", DateField.DATE_TIME)
    when.setDate(Date(1_086_091_200_000))
    icons = [block(0x204080 + 0x281000 * at) for at in range(len(NAMES))]
    found = {
        "menu": List("Main menu", Choice.IMPLICIT, NAMES, icons),
        "radio": List("Level", Choice.EXCLUSIVE, NAMES[:3], None),
        "checks": List(None, Choice.MULTIPLE, NAMES, None),
        "fields": Form(
            "Account",
            [
                TextField("Name", "Ada", 40, TextField.ANY),
                TextField("PIN", "1234", 4, TextField.NUMERIC | TextField.PASSWORD),
                TextField("Server", "fixed", 20, TextField.UNEDITABLE),
                DateField("Birthday", DateField.DATE),
            ],
        ),
        "choices": Form(
            "Settings",
            [
                ChoiceGroup("Theme", Choice.POPUP, NAMES, icons),
                ChoiceGroup("Speed", Choice.EXCLUSIVE, ["Slow", "Fast"], None),
                ChoiceGroup("Extras", Choice.MULTIPLE, ["Music", "Vibration"], None),
            ],
        ),
        "gauges": Form(
            "Gauges",
            [
                Gauge("Volume", True, 10, 6),
                Gauge("Download", False, 100, 35),
                Gauge("Busy", False, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING),
            ],
        ),
        "dates": Form("Dates", [when, DateField("Time", DateField.TIME)]),
        "mixed": Form(
            "Mixed",
            [
                StringItem("Score", "1200"),
                StringItem(None, "Read the "),
                button("manual", Item.HYPERLINK),
                StringItem(None, " first.\n"),
                button("Yes"),
                button("No"),
                Spacer(4, 4),
                ImageItem(None, block(0x20A040), Item.LAYOUT_DEFAULT, "Go", Item.BUTTON),
                Patch("Custom", cells=2),
                ImageItem(None, block(0xE08020, 40, 20), Item.LAYOUT_CENTER, None),
            ],
        ),
        "reading": Form(
            "Help",
            [StringItem(None, "这是一个很长的中文句子，用来检查换行。" + LONG), button("End")],
        ),
        "editor": TextBox("Note", "Buy milk and eggs on the way home.\nCall", 200, TextField.ANY),
    }
    for name in ("INFO", "WARNING", "ERROR", "ALARM", "CONFIRMATION"):
        found[name] = Alert(
            name.title(), "The note has been saved.", None, getattr(AlertType, name)
        )
    found["ALARM"].setIndicator(Gauge(None, False, 10, 4))
    found["menu"].setTicker(Ticker("Welcome to the show"))
    for name in ("menu", "radio", "fields", "editor", "gauges"):
        found[name].addCommand(command("Back", Command.BACK))
        found[name].addCommand(command("Help", Command.HELP))
    found["fields"].addCommand(command("Save", Command.OK))
    return found
