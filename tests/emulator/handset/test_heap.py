"""What `Runtime` reports, and what a strict phone refuses, with Python MIDlets."""

import gc

import pytest

from emulator import Handset
from midp.base.errors import OutOfMemoryError
from tests.emulator.device_folders import copy_device
from tests.emulator.handset.programs import log_of, program

USED = """
    def used():
        runtime = Runtime.getRuntime()
        return runtime.totalMemory() - runtime.freeMemory()
    class Node:
        def __init__(self, next): self.value, self.next = 1, next
    class Hoard:
        kept = None
    def holder(value): return lambda: value
    def suspended(value): yield
    def filled(collection, add):
        for n in range(100): add(collection, n, bytearray(1000))
        return collection
"""
REPORT = "log += Runtime.getRuntime().totalMemory(), Runtime.getRuntime().freeMemory()"


@pytest.mark.parametrize(
    ("device", "total", "free"),
    [("k700", 511, 460), ("k800", 5891, 1223), ("nokia6230", 1000, 953), ("p910", 14837, 62)],
)
def test_the_heap_starts_as_tastephone_found_it(tmp_path, device, total, free):
    with Handset(device, pace="real") as phone:
        log = log_of(phone, program(tmp_path, REPORT))
    assert [size / 1024 for size in log] == [total, pytest.approx(free, abs=0.5)]


@pytest.mark.parametrize("pace", ["simple", "instant"])
def test_at_the_other_paces_the_figures_are_fixed(tmp_path, pace):
    with Handset(pace=pace) as phone:
        log = log_of(phone, program(tmp_path, f"self.big = bytearray(3_000_000)\n{REPORT}"))
        assert log == [1536 * 1024, 1152 * 1024]
        assert phone.vitals().heap_bytes == pytest.approx(3_000_000, abs=500)


def test_a_device_from_0_1_0_has_its_whole_heap_free(tmp_path):
    device = copy_device(tmp_path, "total_kb = 511\nfree_kb = 460\nusable_kb = 1776\n")
    with Handset(device, pace="real") as phone:
        assert log_of(phone, program(tmp_path, REPORT)) == pytest.approx([1536 << 10] * 2, abs=500)
        assert phone.vitals().heap_limit == 1536 << 10


@pytest.mark.parametrize(
    ("place", "value", "size"),
    [
        ("local", "bytearray(100_000)", 100_000),
        ("self.field", "[0] * 25_000", 100_000),
        ("self._private", "'ab' * 25_000", 100_000),
        ("Hoard.kept", "bytes(900_000)", 900_000),
        ("globals()['kept']", "{'a': (bytearray(100_000),)}", 100_000),
        ("local", "[0, bytearray(100_000), *[0] * 600]", 102_400),
        ("local", "holder(bytearray(100_000))", 100_000),
        ("local", "suspended(bytearray(100_000))", 100_000),
        ("local", "[Node(None) for _ in range(5000)]", 100_000),
        ("local", "[bytearray(100_000)] * 9", 100_000),
        ("local", "filled(Vector(), lambda v, n, x: v.addElement(x))", 102_000),
        ("local", "filled(Hashtable(), Hashtable.put)", 104_000),
        ("local", "StringBuffer(50_000)", 100_000),
        ("local", "DataOutputStream(ByteArrayOutputStream(100_000))", 100_000),
        ("local", "Image.createImage(200, 200)", 0),
        ("local", "TiledLayer(250, 100, Image.createImage(8, 8), 8, 8)", 100_000),
    ],
)
def test_the_heap_follows_what_the_midlet_holds(tmp_path, place, value, size):
    start = f"""
        before = used()
        {place} = {value}
        log.append(used() - before)
        log.append(Runtime.getRuntime().freeMemory())
        {place} = None
        System.gc()
        log.append(used() - before)
    """
    with Handset(pace="real") as phone:
        held, free, after = log_of(phone, program(tmp_path, start, USED), 3)
    assert held == pytest.approx(size, abs=1500)
    assert free > 0
    assert after < 100


def test_what_only_the_phone_refers_to_is_held_too(tmp_path):
    top = """
        class Screen(Canvas):
            def __init__(self): self.data = bytearray(100_000)
            def paint(self, g): pass
    """
    with Handset() as phone:
        phone.launch(program(tmp_path, "Display.getDisplay(self).setCurrent(Screen())", top))
        assert phone.vitals().heap_bytes == pytest.approx(100_000, abs=500)


def test_the_figures_do_not_depend_on_the_rest_of_the_process(tmp_path):
    start = """
        self.nodes = []
        for n in range(150):
            ring = Node(None); ring.next = ring
            self.nodes += [Node(str(n)) for _ in range(n % 9)]
            log.append(used())
            Thread.sleep(1)
    """
    path = program(tmp_path, start, USED)
    with Handset(pace="real") as phone:
        alone = list(log_of(phone, path, 150))
    with Handset(pace="real") as other, Handset(pace="real") as phone:
        other.launch("snake")
        midlet = phone.launch(path)
        while len(midlet.log) < 150:
            phone.vitals()
            gc.collect(0)
            phone.advance(37)
        assert midlet.log == alone
    assert alone[-1] - alone[0] > 7_000


@pytest.mark.parametrize(
    ("item", "size"),
    [
        ("bytearray(4096)", 4108),
        ("[0] * 1024", 4108),
        ("[n for n in range(256)]", 1036),
        ("'x' * (2048 + len(log))", 4128),
        ("Node(Node(Node(Node(None))))", 64),
    ],
)
def test_a_strict_phone_refuses_more_than_the_real_one_held(tmp_path, item, size):
    start = f"""
        kept, ballast = [], bytearray(1400 << 10)
        try:
            while True: kept.append({item})
        except OutOfMemoryError as error:
            count, message = len(kept), error.getMessage()
        kept = ballast = None
        again = bytearray(1_500_000)
        log += count, message
    """
    with Handset(strict=True) as phone:
        count, message = log_of(phone, program(tmp_path, start, USED))
    assert count * (size + 4) / 1024 == pytest.approx(1776 - 1400, rel=0.15)
    assert message.startswith("the Sony Ericsson K700 has 1,776 KB of heap, of which the MIDlet")


@pytest.mark.parametrize("pace", ["real", "simple", "instant"])
def test_garbage_does_not_count_and_only_strict_enforces(tmp_path, pace):
    garbage = "for _ in range(20): ring = [bytearray(500_000)]; ring.append(ring)\nlog.append(1)"
    too_much = program(tmp_path, "self.big = bytearray(2_000_000)", name="big.py")
    with Handset(pace=pace, strict=True) as phone:
        assert log_of(phone, program(tmp_path, garbage)) == [1]
        with pytest.raises(OutOfMemoryError, match="asks for 1,954 KB more"):
            phone.launch(too_much)
    with Handset(pace=pace) as phone:
        phone.launch(too_much)
        assert phone.vitals().heap_bytes > phone.vitals().heap_limit


def test_a_strict_phone_enforces_its_image_memory(tmp_path):
    start = """
        for _ in range(30): Image.createImage(200, 200)
        Display.getDisplay(self).setCurrent(Form("the phone's own buffers are free"))
        self.kept = []
        try:
            while True: self.kept.append(Sprite(Image.createImage(100, 100)))
        except OutOfMemoryError as error:
            log += len(self.kept), error.getMessage()
    """
    with Handset(strict=True) as phone:
        count, message = log_of(phone, program(tmp_path, start))
        assert (count, phone.vitals().image_bytes) == (25, 500_000)
        assert "has 500 KB of image memory" in message
        assert any("own buffers" in line for line in phone.text())


@pytest.mark.parametrize(
    "growth",
    [
        "while True: data = data + data",
        "more = bytes(99_000)\n    while True: data += more",
        "while True: data.extend(data)",
        "data = data * 3000",
        "data *= 3000\n    while True: Thread.sleep(100)",
        "data = StringBuffer(3_000_000)",
        "out = ByteArrayOutputStream()\n    while True: out.write(data)",
    ],
)
def test_every_way_of_growing_is_refused(tmp_path, growth):
    start = f"""
data = bytearray(1000)
try:
    {growth}
except OutOfMemoryError:
    log.append(len(data))
data = out = None
"""
    with Handset(strict=True) as phone:
        assert log_of(phone, program(tmp_path, start))[0] <= 3_000_000


@pytest.mark.parametrize(
    ("item", "what"), [("Image.createImage(200, 200)", "image memory"), ("bytes(200_000)", "heap")]
)
@pytest.mark.parametrize("form", ["[{} for _ in range(20)]", "tuple({} for _ in range(20))"])
def test_what_a_comprehension_builds_is_refused_too(tmp_path, form, item, what):
    with Handset(strict=True) as phone, pytest.raises(OutOfMemoryError, match=f"KB of {what}"):
        phone.launch(program(tmp_path, f"self.kept = {form.format(item)}"))


def test_data_that_is_only_passed_on_is_not_counted_twice(tmp_path):
    start = """
        import numpy
        self.data, self.copy = bytes(1_000_000), lambda: self.data
        same = bytes(self.data), self.copy(), self.data[:]
        self.data = same = None
        whole = numpy.zeros(1_000_000, "u1")
        log.append(len(whole[1:]))
    """
    path = program(tmp_path, start)
    with Handset(strict=True) as phone:
        assert log_of(phone, path) == [999_999]


def test_measuring_leaves_odd_objects_and_locals_alone(tmp_path):
    start = """
        self.odd = Node(None)
        vars(self.odd).update({1: 2, "": 3})
        used()
        mine = locals()
        Thread.sleep(500)
        log.append("log" in mine)
    """
    with Handset(pace="real") as phone:
        midlet = phone.launch(program(tmp_path, start, USED))
        phone.vitals()
        phone.advance(600)
        assert midlet.log == [True]
