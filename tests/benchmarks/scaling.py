"""What ten times as much costs. Each case sets up for a size, and returns the work to time.

The clock is the process's CPU time: on a busy machine only the shorter run escapes interruption.
"""

from functools import partial
from pathlib import Path
from time import process_time

from emulator import Handset
from emulator.port.java.source import parse
from emulator.port.translate import translate
from midp.lcdui import Display, Form, Image, List
from midp.lcdui.game import LayerManager, Sprite, TiledLayer
from midp.midlet import MIDlet
from midp.rms import RecordStore
from tests.benchmarks import big_jar
from tests.benchmarks.report import at_most, table

_NOISE = 1.3


class Idle(MIDlet):
    def startApp(self):
        pass


def painting(layers):
    g = Image.createImage(176, 220).getGraphics()

    def work():
        for frame in range(200):
            layers.setViewWindow(frame, frame, 176, 220)
            layers.paint(g, 0, 0)

    return work


def picture(width):
    return Image.createImage(Image.createImage(width, 16))


def scroll_map(phone, folder, cells):
    ground, layers = TiledLayer(cells // 64, 64, picture(128), 16, 16), LayerManager()
    for at in range(cells):
        ground.setCell(at // 64, at % 64, 1 + at % 7)
    layers.append(ground)
    return painting(layers)


def crowd(count):
    image, layers = picture(16), LayerManager()
    for at in range(count):
        sprite = Sprite(image)
        sprite.setPosition(at * 37 % 360, at * 53 % 400)
        layers.append(sprite)
    return layers


def paint_sprites(phone, folder, count):
    return painting(crowd(count))


def add_sprites(phone, folder, count):
    return lambda: crowd(count)


def add_records(phone, folder, count):
    store = RecordStore.openRecordStore("bench", True)
    return lambda: [store.addRecord(b"%08d" % (at * 7919 % count), 0, 8) for at in range(count)]


def read_records(phone, folder, count):
    add_records(phone, folder, count)()
    store = RecordStore.openRecordStore("bench", False)

    def work():
        records = store.enumerateRecords(None, None, False)
        while records.hasNextElement():
            records.nextRecord()

    return work


def change_records(phone, folder, count):
    add_records(phone, folder, count)()
    store = RecordStore.openRecordStore("bench", False)
    return lambda: [store.setRecord(1 + at, b"changed", 0, 7) for at in range(200)]


def fill_list(phone, folder, count):
    def work():
        entries = List("Entries", List.IMPLICIT)
        Display.getDisplay(phone.midlet).setCurrent(entries)
        phone.advance(50)
        for at in range(count):
            entries.append(f"Entry {at}", None)
        phone.advance(50)

    return work


def scroll_list(phone, folder, count):
    fill_list(phone, folder, count)()
    return lambda: [phone.press("DOWN") for _ in range(40)]


def grow(phone, folder, count, kind):
    def work():
        screen = Form("Log") if kind is Form else List("Log", List.IMPLICIT)
        Display.getDisplay(phone.midlet).setCurrent(screen)
        for at in range(count):
            screen.append(f"Line {at}\n") if kind is Form else screen.append(f"Line {at}", None)
            phone.advance(20)

    return work


def launch_classes(phone, folder, count, used):
    jar = folder / f"classes-{count}-{used(count)}.jar"
    if not jar.exists():
        big_jar.write_jar(jar, count, used(count))
    return lambda: phone.launch(jar)


def port_source(phone, folder, lines):
    """Ports copies of the benchmark MIDlet, each in a package of its own."""
    java = Path(__file__).with_name("BenchMidlet.java").read_text("utf-8")
    copies = range(round(lines / java.count("\n")))
    return lambda: translate([parse(f"package p{n};{java}", "BenchMidlet.java") for n in copies])


CASES = [
    # What is done, to how many, and how much more work can be seen with ten times as many.
    ("Scroll a map: cells", scroll_map, 4096, 1),
    ("Paint sprites", paint_sprites, 100, 10),
    ("Make sprites and append them to a LayerManager", add_sprites, 300, 10),
    ("Add records", add_records, 300, 10),
    ("Enumerate records", read_records, 300, 10),
    ("Change 200 records among", change_records, 300, 1),
    ("Fill a List on the display", fill_list, 300, 10),
    ("Append a line a frame to a Form", partial(grow, kind=Form), 200, 10),
    ("Append an entry a frame to a List", partial(grow, kind=List), 200, 10),
    ("Scroll 40 entries of a List of", scroll_list, 300, 1),
    ("Launch a JAR, using all its classes", partial(launch_classes, used=int), 20, 10),
    ("Launch a JAR, using 20 of its classes", partial(launch_classes, used=lambda _: 20), 20, 1),
    ("Port lines of Java", port_source, 2140, 10),
]


def milliseconds(case, folder, size):
    with Handset() as phone:
        phone.launch(Idle)
        work = case(phone, folder, size)
        began = process_time()
        work()
        return (process_time() - began) * 1000


def measure(bench):
    rows = []
    for name, case, size, visible in CASES:
        rounds = [
            [milliseconds(case, bench.folder, each) for each in (size, 10 * size)]
            for _ in range(bench.rounds)
        ]
        few, many = map(min, zip(*rounds, strict=True))
        rows.append([name, size, few, many, many / few, at_most(many / few, visible * _NOISE)])
    table("Ten times as much", ["Work", "n", "ms at n", "ms at 10 n", "Growth", "Target"], rows)
