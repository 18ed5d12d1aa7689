"""The user interface: Java's `javax.microedition.lcdui`.

A MIDlet gets its `Display`, and puts one `Displayable` on it at a time. That is either a `Canvas`,
which the MIDlet paints with `Graphics`, or a `Screen` that the phone draws: a `List`, an `Alert`, a
`TextBox`, or a `Form` of items. Any of them can have `Command` objects, which the phone puts on its
soft keys.

The phone makes its callbacks, such as `paint`, `keyPressed` and `commandAction`, one at a time.
Each should return quickly, so long work belongs in a `Thread`. The methods here may be called from
any thread.
"""

# The API's classes check their arguments and leave the work to three private packages: `_models`
# holds state, `_widgets` draws screens and items, and `_system` has input, events and the LCD.
# A member whose name starts with `_midp` is private too: the prefix keeps it from clashing with a
# name in a MIDlet's subclass. For the same reason, constructors call `Screen.setTitle(self, ...)`
# and not a method that a subclass may have overridden.

from midp.lcdui.canvas import Canvas
from midp.lcdui.choice import Choice
from midp.lcdui.command import Command, CommandListener
from midp.lcdui.display import Display
from midp.lcdui.displayable import Displayable
from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.lcdui.items.choice_group import ChoiceGroup
from midp.lcdui.items.custom_item import CustomItem
from midp.lcdui.items.date_field import DateField
from midp.lcdui.items.gauge import Gauge
from midp.lcdui.items.image_item import ImageItem
from midp.lcdui.items.item import Item, ItemCommandListener, ItemStateListener
from midp.lcdui.items.spacer import Spacer
from midp.lcdui.items.string_item import StringItem
from midp.lcdui.items.text_field import TextField
from midp.lcdui.screens.alert import Alert, AlertType
from midp.lcdui.screens.form import Form
from midp.lcdui.screens.list import List
from midp.lcdui.screens.screen import Screen
from midp.lcdui.screens.text_box import TextBox
from midp.lcdui.ticker import Ticker

__all__ = [
    "Alert",
    "AlertType",
    "Canvas",
    "Choice",
    "ChoiceGroup",
    "Command",
    "CommandListener",
    "CustomItem",
    "DateField",
    "Display",
    "Displayable",
    "Font",
    "Form",
    "Gauge",
    "Graphics",
    "Image",
    "ImageItem",
    "Item",
    "ItemCommandListener",
    "ItemStateListener",
    "List",
    "Screen",
    "Spacer",
    "StringItem",
    "TextBox",
    "TextField",
    "Ticker",
]
