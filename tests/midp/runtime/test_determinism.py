"""Random programs of threads, timers and keys."""

import random

from hypothesis import given
from hypothesis import strategies as st

from emulator import Handset
from emulator.inputs import Input
from midp.lang import InterruptedException, Object, System, Thread, synchronized
from midp.util import Random, Timer
from tests.midp.midlets import Spy, show, spawn

STEPS = ("sleep", "yield", "give", "timer", "paint", "serially", "interrupt", "dice", "hog")
programs = st.lists(
    st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 20)), max_size=8), max_size=4
)
keys = st.lists(st.tuples(st.integers(1, 150), st.sampled_from(["5", "UP"]), st.booleans()))


def play(program, script, slices):
    """Returns the trace, and how many tokens were given and taken."""
    with Handset() as phone:
        trace, lock, tokens, counts = [], Object(), [], {"given": 0, "taken": 0}

        def give():
            with synchronized(lock):
                tokens.append(1)
                counts["given"] += 1
                lock.notify()

        def take():
            while True:
                with synchronized(lock):
                    try:
                        while not tokens:
                            lock.wait()
                    except InterruptedException:
                        trace.append("interrupted")
                        continue
                    counts["taken"] += tokens.pop()
                Thread.yield_()

        def hog(millis):
            with synchronized(lock):
                Thread.sleep(millis)

        def work(steps):
            for step, n in steps:
                actions[step](n)
                trace.append((step, System.currentTimeMillis()))

        spy = Spy(trace)
        spy.keyPressed = lambda code: give()
        display = show(phone, spy)
        takers = [spawn(take), spawn(take)]
        actions = {
            "sleep": Thread.sleep,
            "yield": lambda n: Thread.yield_(),
            "give": lambda n: give(),
            "timer": lambda n: Timer().schedule(give, n),
            "paint": lambda n: (spy.repaint(), spy.serviceRepaints()),
            "serially": lambda n: display.callSerially(give),
            "interrupt": lambda n: takers[n % 2].interrupt(),
            "dice": lambda n: trace.append((Random().nextInt(), random.random(), hash(Object()))),
            "hog": hog,
        }
        for steps in program:
            spawn(lambda steps=steps: work(steps))
        for at, key, down in script:
            phone.schedule(at, Input("key", (key, down)))
        for millis in slices:
            phone.advance(millis)
            random.random()
        phone.advance(3000 - phone.now)
        return list(trace), dict(counts)


@given(programs, keys, st.lists(st.integers(0, 30), max_size=20))
def test_a_program_gives_one_trace_however_time_is_sliced_and_loses_no_wake_up(
    program, script, slices
):
    trace, counts = play(program, script, [])
    assert play(program, script, slices) == (trace, counts)
    assert counts["given"] == counts["taken"]


def test_two_open_handsets_do_not_disturb_each_other():
    def session(phone):
        phone.launch("snake")
        for key in ("FIRE", "UP", "LEFT"):
            phone.press(key, hold=400)
            yield phone.frame_hash()

    with Handset() as alone:
        expected = list(session(alone))
    with Handset() as one, Handset() as two:
        assert list(zip(session(one), session(two), strict=True)) == [(h, h) for h in expected]
