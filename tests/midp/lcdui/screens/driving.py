"""Helpers that put screens on a handset and listen to them."""

from midp.lcdui import Command, CustomItem, Display, Image
from midp.midlet import MIDlet

DEVICES = ("k700", "k800", "nokia6230", "p910")
LONG = "The quick brown fox jumps over the lazy dog. " * 12


class Blank(MIDlet):
    def startApp(self): ...
    def pauseApp(self): ...
    def destroyApp(self, unconditional): ...


def start(handset):
    """Launch an empty MIDlet, and give the handset its `display` and a `show`."""
    handset.display = Display.getDisplay(handset.launch(Blank))

    def show(screen, *after):
        handset.display.setCurrent(screen, *after)
        handset.advance(40)
        return screen

    handset.show = show
    return handset


def press(phone, keys):
    """Press each of the keys, which are separated by spaces."""
    for key in keys.split():
        phone.press(key)


def command(label, kind=Command.SCREEN, priority=1):
    return Command(label, kind, priority)


def listen(target, *commands):
    """Add the commands, and return a list that collects each (command, source) that is sent."""
    heard = []
    for each in commands:
        target.addCommand(each)
    setter = getattr(target, "setCommandListener", None) or target.setItemCommandListener
    setter(lambda chosen, source: heard.append((chosen, source)))
    return heard


def watch(form):
    """Return a list that collects each item whose change the form reports."""
    changed = []
    form.setItemStateListener(changed.append)
    return changed


def block(colour, width=12, height=12):
    """An image of one colour."""
    image = Image.createImage(width, height)
    g = image.getGraphics()
    g.setColor(colour)
    g.fillRect(0, 0, width, height)
    return image


def extent(phone, colour):
    """The x, y, width and height of the LCD's pixels of one colour, or None."""
    data, wanted, width = phone.lcd.rgb_bytes(), colour.to_bytes(3), phone.lcd.width
    found = [at // 3 for at in range(0, len(data), 3) if data[at : at + 3] == wanted]
    if not found:
        return None
    xs, top, bottom = [at % width for at in found], found[0] // width, found[-1] // width
    return min(xs), top, max(xs) - min(xs) + 1, bottom - top + 1


class Patch(CustomItem):
    """A custom item of one colour that logs its callbacks. The focus moves through its `cells`."""

    def __init__(self, label=None, size=(40, 20), least=None, colour=0xFF0000, cells=0):
        super().__init__(label)
        self.size, self.least, self.colour, self.cells = size, least or size, colour, cells
        self.log, self.cell, self.entered, self.paints = [], 0, False, 0

    def getMinContentWidth(self):
        return self.least[0]

    def getMinContentHeight(self):
        return self.least[1]

    def getPrefContentWidth(self, height):
        return self.size[0]

    def getPrefContentHeight(self, width):
        return self.size[1]

    def paint(self, g, w, h):
        self.paints += 1
        g.setClip(-500, -500, 5000, 5000)
        g.setColor(self.colour)
        g.fillRect(-500, -500, 5000, 5000)

    def traverse(self, direction, width, height, rect):
        self.log.append(("traverse", direction))
        cell = self.cell + ({1: -1, 6: 1}.get(direction, 0) if self.entered else 0)
        self.entered = True
        if not 0 <= cell < self.cells:
            return super().traverse(direction, width, height, rect)
        self.cell, step = cell, self.size[1] // self.cells
        rect[:] = 0, cell * step, self.size[0], step
        return True

    def traverseOut(self):
        super().traverseOut()
        self.entered = False
        self.log.append(("traverseOut",))


def _logged(name):
    """An override of one of `CustomItem`'s callbacks, which adds each call to the item's `log`."""

    def method(self, *args):
        getattr(CustomItem, name)(self, *args)
        self.log.append((name, *args))

    return method


for _name in (
    *("sizeChanged", "showNotify", "hideNotify", "keyPressed", "keyRepeated", "keyReleased"),
    *("pointerPressed", "pointerDragged", "pointerReleased"),
):
    setattr(Patch, _name, _logged(_name))
