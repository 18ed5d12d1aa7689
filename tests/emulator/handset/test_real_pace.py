"""The `real` pace, with Python MIDlets. `tests/emulator/jvm/test_charges.py` has JARs."""

import pytest

from emulator import BadInput, Handset
from emulator.devices import load_device
from midp.runtime.profile import Speed
from tests.emulator.device_folders import copy_device
from tests.emulator.handset.programs import log_of, program, timed

K700 = Speed()

TASTEPHONE = {
    # From Nokia64/J2ME-phone-quirks: MHz, computation, and KB/s read, written and copied. Then ms
    # to create a store, add, set and get 20 records, delete 21, and close and delete the store.
    "k700": ((28.4, 343, 18755, 14934, 25123), (40, 587, 700, 153, 724, 309, 66)),
    "k800": ((59.2, 399, 28504, 28407, 199464), (90, 392, 322, 1, 290, 55, 56)),
    "nokia6230": ((8.2, 261, 5392, 5265, 100907), (6, 51, 73, 52, 58, 6, 5)),
    "p910": ((53.1, 183, 22073, 22700, 120737), (376, 1437, 1997, 62, 1299, 0, 251)),
}


def micros(tmp_path, code, setup="", top="", device="k700", pace="real"):
    with Handset(device, pace=pace) as phone:
        return log_of(phone, timed(tmp_path, code, setup, top))[0]


@pytest.mark.parametrize("device", TASTEPHONE)
def test_each_devices_costs_give_the_real_phones_figures(device):
    """By the instructions in each of TastePhone's loops, which docs/pace.md counts."""
    speed = load_device(device).profile.speed
    plain, read, write = speed.bytecode_ns, speed.array_read_ns, speed.array_write_ns
    ours = (
        6_000 / (8 * plain),
        800_000 / (28 * plain + speed.long_divide_ns),
        1e9 / 256 / (7 * plain + read),
        1e9 / 256 / (7 * plain + write),
        1e9 / (18 * plain + speed.call_ns + read + write + 1020 * speed.copy_byte_ns),
    )
    assert ours == pytest.approx(TASTEPHONE[device][0], rel=0.01)


def test_the_default_costs_are_the_k700s():
    assert load_device("k700").profile.speed == K700


@pytest.mark.parametrize("device", TASTEPHONE)
def test_record_stores_take_the_real_phones_time(device, tmp_path):
    start = """
        def took(work):
            began = System.currentTimeMillis()
            result = work()
            log.append(System.currentTimeMillis() - began)
            return result

        store = took(lambda: RecordStore.openRecordStore("test", True))
        ids = took(lambda: [store.addRecord(bytes(100)) for _ in range(20)])
        took(lambda: [store.setRecord(each, bytes(100)) for each in ids])
        took(lambda: [store.getRecord(each) for each in ids])
        ids.append(store.addRecord(bytes(2048)))
        took(lambda: [store.deleteRecord(each) for each in ids])
        took(store.closeRecordStore)
        took(lambda: RecordStore.deleteRecordStore("test"))
    """
    with Handset(device, pace="real") as phone:
        log = log_of(phone, program(tmp_path, start), 7)
    assert log == pytest.approx(TASTEPHONE[device][1], rel=0.01, abs=2)


def test_closing_a_store_that_was_only_read_is_free(tmp_path):
    setup = 'RecordStore.openRecordStore("a", True).closeRecordStore()'
    assert micros(tmp_path, 'RecordStore.openRecordStore("a", True).closeRecordStore()', setup) < 9


@pytest.mark.parametrize(
    ("body", "extra_ns"),
    [
        ("n = i", 2 * K700.bytecode_ns),
        ("n = data[i]", 3 * K700.bytecode_ns + K700.array_read_ns),
        ("data[i] = i", 3 * K700.bytecode_ns + K700.array_write_ns),
        ("n = i // 7", 3 * K700.bytecode_ns + K700.divide_ns),
        ("n = i * 0.5", 3 * K700.bytecode_ns + K700.float_ns),
        ("n = math.sin(i)", 3 * K700.bytecode_ns + K700.math_ns),
        ("nothing()", K700.call_ns),
        ("Object()", K700.allocate_ns + K700.call_ns),
    ],
)
def test_a_loop_costs_what_its_body_does(tmp_path, body, extra_ns):
    code, setup = f"for i in range(2000): {body}", "data = [0] * 2000"
    took = micros(tmp_path, code, setup, top="def nothing(): pass")
    assert took == pytest.approx(2 * (5 * K700.bytecode_ns + extra_ns), rel=0.02)


HEAVY = "n = " + " + ".join(["i // 3"] * 20)


@pytest.mark.parametrize(
    "code",
    [
        f"for i in range(2000):\n if i < LIMIT: {HEAVY}",
        f"for i in range(2000):\n if i >= LIMIT: continue\n {HEAVY}",
        f"def f(i):\n if i >= LIMIT: return\n {HEAVY}\nfor i in range(2000): f(i)",
        f"for i in range(2000):\n match i < LIMIT:\n  case True: {HEAVY}",
        f"for i in range(2000):\n try: 1 // (i >= LIMIT)\n except ZeroDivisionError: {HEAVY}",
    ],
    ids=["if", "continue", "return", "match", "except"],
)
def test_a_costly_branch_is_charged_only_when_it_is_taken(tmp_path, code):
    never, always = (micros(tmp_path, code, top=f"LIMIT = {limit}") for limit in (0, 2000))
    each = 20 * (K700.divide_ns + 3 * K700.bytecode_ns)
    assert always - never == pytest.approx(2 * each, rel=0.05)
    assert never < always / 5


@pytest.mark.parametrize(
    "code",
    [
        "n = [i * i + 1 for i in range(5000)]",
        "n = sum(i * i + 1 for i in range(5000))",
        "n = {i: i + 1 for i in range(5000)}",
        "n = [i * j + 1 for i in range(50) for j in range(100)]",
        "n = sum(data)",
        "n = data.count(1)",
        "data.sort()",
    ],
)
def test_work_without_a_loop_statement_costs_about_the_same(tmp_path, code):
    loop = micros(tmp_path, "for i in range(5000): data[i] = i * i + 1", "data = [0] * 5000")
    assert 0.4 < micros(tmp_path, code, "data = [0] * 5000") / loop < 1.5


@pytest.mark.parametrize(
    ("code", "size"),
    [
        ("System.arraycopy(a, 0, b, 0, 10_000)", 40_000),
        ("b[:] = a[:]", 40_000),
        ("b[:] = a", 40_000),
        ("System.arraycopy(c, 0, c, 1, 9_999)", 10_000),
    ],
)
def test_a_copy_costs_its_bytes(tmp_path, code, size):
    took = micros(tmp_path, code, "a, b, c = [0] * 10_000, [0] * 10_000, bytearray(10_000)")
    assert took == pytest.approx(size * K700.copy_byte_ns / 1000, rel=0.02)


DRAWING = """
    g, image, data = Image.createImage(100, 100).getGraphics(), Image.createImage(40, 20), [0] * 800
    sprite, layer = Sprite(image), TiledLayer(50, 50, image, 20, 20)
    layer.fillCells(0, 0, 50, 2, 1)
    direct = DirectUtils.getDirectGraphics(g)
"""


@pytest.mark.parametrize(
    ("call", "draws", "pixels"),
    [
        ("g.fillRect(0, 0, 40, 20)", 1, 800),
        ("g.fillRect(-2**31, 90, 2**32, 2**30)", 1, 1000),
        ("g.fillRect(500, 500, 40, 20)", 1, 0),
        ("g.drawLine(0, 0, 90, 10)", 1, 90),
        ("g.drawLine(0, 0, 10**9, 0)", 1, 400),
        ("g.drawRect(0, 0, 40, 20)", 1, 120),
        ("g.drawRoundRect(0, 0, 40, 20, 9, 9)", 1, 120),
        ("g.fillRoundRect(0, 0, 40, 20, 9, 9)", 1, 800),
        ("g.drawArc(0, 0, 40, 20, 0, 90)", 1, 60),
        ("g.fillArc(0, 0, 40, 20, 0, 360)", 1, 800),
        ("g.fillTriangle(0, 0, 40, 0, 0, 20)", 1, 400),
        ("g.fillTriangle(500, 0, 900, 0, 500, 400)", 1, 0),
        ("g.drawString('abcd', 0, 0, 0)", 1, 36 * 18),
        ("g.drawImage(image, 80, 0, 0)", 1, 400),
        ("g.drawRegion(image, 0, 0, 40, 20, 0, 0, 0, 0)", 1, 800),
        ("g.drawRegion(image, 0, 0, 40, 20, Sprite.TRANS_ROT90, 0, 0, 0)", 1, 800),
        ("g.copyArea(0, 0, 40, 20, 50, 50, 0)", 1, 800),
        ("g.drawRGB(data, 0, 40, 0, 0, 40, 20, False)", 1, 800),
        ("image.getRGB(data, 0, 40, 0, 0, 40, 20)", 0, 800),
        ("Image.createImage(40, 20)", 0, 800),
        ("sprite.paint(g)", 1, 800),
        ("layer.paint(g)", 10, 4000),
        ("direct.drawPixels(data, False, 0, 40, 0, 0, 40, 20, 0, 888)", 1, 800),
        ("direct.drawImage(image, 0, 0, 0, 0)", 1, 800),
        ("direct.fillPolygon([0, 40, 40, 0], 0, [0, 0, 20, 20], 0, 4, -1)", 1, 41 * 21),
    ],
)
def test_drawing_costs_each_call_and_each_pixel_in_the_clip(tmp_path, call, draws, pixels):
    top = "from midp.nokia.ui import DirectUtils"
    took = micros(tmp_path, f"for _ in range(10): {call}", DRAWING, top) * 100
    drawing = draws * K700.draw_ns + pixels * K700.pixel_ns
    assert drawing <= took <= drawing + 2500  # The rest is the loop and the arguments.


def test_a_stream_costs_its_bytes(tmp_path):
    setup = "data, buffer = DataInputStream(ByteArrayInputStream(bytes(9000))), bytearray(9000)"
    assert micros(tmp_path, "data.readFully(buffer)", setup) == pytest.approx(344, abs=2)
    took = micros(tmp_path, "for _ in range(1000): data.readInt()", setup)
    assert took == pytest.approx(9 * K700.call_ns + 6 * K700.bytecode_ns, abs=2)


def test_the_charges_change_nothing_that_the_code_does(tmp_path):
    top = f'''
        def documented(n: "[0] * 3", m: list[int][1:] if 0 else int = 0):
            """Its text."""
            {HEAVY.replace("i ", "n ")}
            yield n
        class Table:
            size = 2
            rows = [[x] * 2 for x in range(size) if x]
        def chain(n):
            if n == 0: return 0
            {"".join(f"elif n == {n}: return {n} // 1{chr(10)}            " for n in range(1, 150))}
    '''
    start = """
        log += [documented.__doc__, list(documented(3)), Table.rows, chain(149)]
        log.append([last := x for x in "ab"] + [last])
        log.append(sorted([3, 1], key=lambda n: n // 1 + n // 2 + n // 3 + n // 4))
        log.append(any(1 // (2 - x) for x in range(5)))
    """
    with Handset(pace="real", strict=True) as phone:
        log = log_of(phone, program(tmp_path, start, top))
    assert log == ["Its text.", [20], [[1, 1]], 149, ["a", "b", "b"], [1, 3], True]


SLOW_PAINT = """
    class Slow(Canvas):
        presses = 0
        def paint(self, g):
            for i in range(TURNS): pass
            g.setColor(0xFFFFFF)
            g.fillRect(0, 0, 99, 30)
            g.setColor(0)
            g.drawString(f"pressed {self.presses}", 0, 0, 0)
            if ENDLESS: self.repaint()
        def keyPressed(self, key):
            self.presses += 1
            self.repaint()
"""
SHOW = "Display.getDisplay(self).setCurrent(Slow())"


@pytest.mark.parametrize(("paint_ms", "rate"), [(0, 62.5), (8, 62.5), (50, 19)])
def test_painting_is_part_of_the_frame_time(tmp_path, paint_ms, rate):
    top = f"    TURNS, ENDLESS = {round(paint_ms * 1e6 / 5 / K700.bytecode_ns)}, True{SLOW_PAINT}"
    with Handset(pace="real") as phone:
        phone.launch(program(tmp_path, SHOW, top))
        before = phone.frames
        phone.advance(1000)
        assert phone.frames - before == pytest.approx(rate, abs=1.5)
        assert phone.vitals().cpu_load == pytest.approx(min(1, (paint_ms + 1) / 16), abs=0.1)


def test_launch_and_press_wait_for_a_slow_phone_and_it_gets_no_warning(tmp_path):
    start = f'RecordStore.openRecordStore("a", True).addRecord(b"a")\n{SHOW}'
    path = program(tmp_path, start, f"    TURNS, ENDLESS = 40_000, False{SLOW_PAINT}")
    slow = copy_device(tmp_path, "bytecode_ns = 26.4", "bytecode_ns = 20000")
    with Handset(slow, pace="real") as phone:
        phone.launch(path)
        assert "pressed 0" in phone.text()
        phone.press("FIRE")
        assert "pressed 1" in phone.text()
        assert (phone.now > 8000, phone.notices) == (True, [])


def test_a_callback_that_blocks_is_still_reported(tmp_path):
    start = "Display.getDisplay(self).callSerially(lambda: Thread.sleep(9000))"
    with Handset(pace="real") as phone:
        phone.launch(program(tmp_path, start))
        phone.advance(3100)
        assert "blocked the event queue" in phone.notices[0]


def test_a_thread_that_never_pauses_delays_only_the_first_call(tmp_path):
    slow = copy_device(tmp_path, "bytecode_ns = 26.4", "bytecode_ns = 20000")
    with Handset(slow, pace="real") as phone:
        phone.launch(program(tmp_path, "Thread(spin).start()", "def spin():\n while True: pass"))
        began = phone.now
        phone.press("FIRE")
        assert began < 6000
        assert phone.now - began < 200


def test_slow_storage_does_not_cut_off_a_save_on_exit(tmp_path):
    """The writes before the exit keep a P910 busy for longer than `destroyApp` may be silent."""
    start = """
        self.store = RecordStore.openRecordStore("a", True)
        Thread.sleep(500)
        [self.store.addRecord(b"x") for _ in range(500)]
    """
    path = program(tmp_path, start, end='self.store.setRecord(1, b"saved")')
    with Handset("p910", pace="real") as phone:
        phone.launch(path)
        phone.advance(1000)
        phone.exit()
        assert phone.notices == []
        reader = 'log.append(RecordStore.openRecordStore("a", False).getRecord(1))'
        assert log_of(phone, program(tmp_path, reader)) == [b"saved"]


def test_reading_the_clock_is_cheap_unless_a_thread_waits_by_it(tmp_path):
    assert micros(tmp_path, "for _ in range(500): System.currentTimeMillis()") < 500
    wait = "end = System.currentTimeMillis() + 200\nwhile System.currentTimeMillis() < end: pass"
    assert micros(tmp_path, wait) == pytest.approx(200_000, abs=1100)


def test_the_cpu_load_is_that_of_the_last_second(tmp_path):
    start = """
        while not log:
            for i in range(75_000): pass
            Thread.sleep(30)
    """
    with Handset(pace="real") as phone:
        midlet = phone.launch(program(tmp_path, start))
        phone.advance(1300)
        assert phone.vitals().cpu_load == pytest.approx(0.25, abs=0.02)
        assert phone.vitals().busy_ms == pytest.approx(phone.now / 4, abs=15)
        midlet.log.append("stop")
        phone.advance(1050)
        assert phone.vitals().cpu_load == 0


@pytest.mark.parametrize("sample", ["bricks", "snake", "meteors", "quest", "maze3d"])
def test_a_sample_keeps_its_frame_rate_and_fits_a_k700(sample):
    def frames(**options):
        with Handset(**options) as phone:
            phone.launch(sample)
            for _ in range(2):
                phone.press("FIRE")
                phone.advance(500)
            before = phone.frames
            phone.advance(1000)
            assert phone.vitals().cpu_load < 0.9
            return phone.frames - before

    assert frames(pace="real", strict=True) == pytest.approx(frames(), abs=1)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("bytecode_ns = 26.4", "bytecode_ns = 0", "speed: bytecode_ns must be from 1 to"),
        ("call_ns = 264", "call_ns = nan", "speed: call_ns must be from 0 to"),
        ("record_add_ms = 29.4", "record_add_ms = -1", "speed: record_add_ms must be from 0 to"),
        ("call_ns = 264", 'call_ns = "264"', "speed.call_ns: expected a number"),
        ("free_kb = 460", "free_kb = 600", "memory: free_kb is more than total_kb"),
    ],
)
def test_a_wrong_cost_is_named(tmp_path, old, new, problem):
    with pytest.raises(BadInput, match=problem):
        Handset(copy_device(tmp_path, old, new))


def test_an_unknown_pace_is_refused():
    with pytest.raises(BadInput, match="there is no pace 'rael'; did you mean real"):
        Handset(pace="rael")


SAVER = """
    def save(between):
        store = RecordStore.openRecordStore("a", True)
        for _ in range(20):
            store.addRecord(b"x")
            for _ in range(between): pass
            between = 0
"""
COUNT = 'log.append(RecordStore.openRecordStore("a", False).getNumRecords())'


@pytest.mark.parametrize(
    "start",
    [
        "Thread(lambda: save(0)).start(); Thread.sleep(200); self.notifyDestroyed()",
        "self.notifyDestroyed(); save(0)",
        "while True: save(0); self.notifyDestroyed(); Thread.sleep(10)",
    ],
    ids=["on a thread", "afterwards", "only once"],
)
def test_a_midlet_that_ends_itself_does_not_lose_a_slow_save(tmp_path, start):
    with Handset(pace="real") as phone:
        phone.launch(program(tmp_path, start, SAVER))
        phone.advance(2000)
        assert (phone.state, phone.notices) == ("destroyed", [])
        assert log_of(phone, program(tmp_path, COUNT)) == [20]


def test_a_saving_thread_gets_longer_to_work_between_its_writes(tmp_path):
    """That takes six seconds, where an exit waits three for a thread that has gone quiet."""
    slow = copy_device(tmp_path, "bytecode_ns = 26.4", "bytecode_ns = 20000")
    start = "Thread(lambda: (Thread.sleep(900), save(60_000))).start()"
    with Handset(slow, pace="real") as phone:
        phone.launch(program(tmp_path, start, SAVER))
        phone.advance(1100 - phone.now)
        phone.exit()
        assert log_of(phone, program(tmp_path, COUNT)) == [20]
