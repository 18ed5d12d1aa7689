"""javax.microedition.lcdui"""

from midp.lcdui.canvas import Canvas
from midp.lcdui.choice import Choice
from midp.lcdui.command import Command, CommandListener
from midp.lcdui.display import Display
from midp.lcdui.displayable import Displayable
from midp.lcdui.font import Font
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.lcdui.items.custom import CustomItem
from midp.lcdui.items.fields import ChoiceGroup, DateField, Gauge, TextField
from midp.lcdui.items.item import Item, ItemCommandListener, ItemStateListener
from midp.lcdui.items.static import ImageItem, Spacer, StringItem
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
