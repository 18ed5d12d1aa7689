"""Thread, Object.wait and monitors, from CLDC 1.1; and how stuck programs are reported."""

import pytest

from midp.lang import (
    IllegalArgumentException,
    IllegalMonitorStateException,
    IllegalStateException,
    IllegalThreadStateException,
    InterruptedException,
    Object,
    OutOfMemoryError,
    System,
    Thread,
    synchronized,
)
from midp.runtime.monitors import Deadlock
from tests.midp.midlets import Spy, shown_spy, spawn, start


def test_start_keeps_the_cpu_and_sleepers_wake_in_order_of_time(phone):
    log = []

    def body(self):
        for millis in (30, 10, 20):
            spawn(lambda millis=millis: (Thread.sleep(millis), log.append(millis)))
        log.append("started")

    start(phone, body)
    phone.advance(50)
    assert log == ["started", 10, 20, 30]


def test_sleep_moves_currentTimeMillis_by_its_length(phone):
    times = []
    read = System.currentTimeMillis
    spawn(lambda: (times.append(read()), Thread.sleep(1234.9), times.append(read())))
    phone.advance(2000)
    assert times[1] - times[0] == 1234


def test_advance_runs_only_what_is_due_strictly_before_its_end(phone):
    log = []
    spawn(lambda: (Thread.sleep(10), log.append("woke")))
    phone.advance(10)
    assert log == []
    phone.advance(1)
    assert log == ["woke"]


def test_an_input_precedes_all_else_at_its_time(phone):
    spy, _ = shown_spy(phone)
    spawn(lambda: (Thread.sleep(10), spy.note("woke")))
    phone.advance(10)
    phone.key_down("5")
    phone.advance(1)
    assert spy.log == ["press 53", "woke"]


def test_a_thread_is_alive_from_start_to_its_end_and_starts_once(phone):
    seen = []

    class Worker(Thread):
        def __init__(self):
            self.name = "mine"

        def run(self):
            seen.append(Thread.currentThread() is self)
            Thread.sleep(10)

    worker = Worker()
    assert not worker.isAlive()
    worker.start()
    spawn(lambda: (worker.join(), seen.append(worker.isAlive())))
    assert (worker.isAlive(), Thread.activeCount()) == (True, 2)
    phone.advance(20)
    assert seen == [True, False]
    with pytest.raises(IllegalThreadStateException):
        worker.start()


def test_names_and_inherited_priorities(phone):
    made = []
    parent = Thread(lambda: made.append(Thread("child")))
    parent.setPriority(Thread.MAX_PRIORITY)
    parent.start()
    phone.advance(1)
    assert (parent.getName(), made[0].getPriority()) == ("Thread-0", 10)
    assert str(made[0]) == "Thread[child,10]"
    with pytest.raises(IllegalArgumentException):
        parent.setPriority(11)


def waiter(lock, log, name, timeout=0):
    def body():
        with synchronized(lock), synchronized(lock):
            try:
                lock.wait(timeout)
                log.append(name)
            except InterruptedException:
                lock.notify()  # Fails unless the lock is held again.
                log.append(f"{name} interrupted")

    return spawn(body, name)


def test_notify_wakes_one_waiter_and_notifyAll_the_rest(phone):
    lock, log = Object(), []
    for name in "abc":
        waiter(lock, log, name)
    phone.advance(10)
    for notify, woken in ((lock.notify, ["a"]), (lock.notifyAll, ["a", "b", "c"])):
        with synchronized(lock):
            notify()
        phone.advance(10)
        assert log == woken


def test_a_waiter_resumes_only_when_it_has_the_lock_again(phone):
    lock, log = Object(), []
    waiter(lock, log, "timed out", timeout=10)

    def hog():
        with synchronized(lock):
            Thread.sleep(50)
            log.append("released")

    spawn(hog)
    phone.advance(100)
    assert log == ["released", "timed out"]


def test_interrupt_ends_wait_sleep_and_join_and_clears_itself(phone):
    lock, log = Object(), []
    first = waiter(lock, log, "wait")

    def blocked(call, name):
        def body():
            try:
                call()
            except InterruptedException:
                Thread.sleep(1)
                log.append(f"{name} interrupted")

        return spawn(body)

    others = [blocked(first.join, "join"), blocked(lambda: Thread.sleep(9999), "sleep")]
    phone.advance(5)
    for thread in (*others, first):
        thread.interrupt()
        phone.advance(5)
    assert log == ["join interrupted", "sleep interrupted", "wait interrupted"]


def test_an_interrupt_waits_for_the_next_blocking_call(phone):
    log = []
    waiter(Object(), log, "late").interrupt()
    phone.advance(5)
    assert log == ["late interrupted"]


def test_a_notification_is_not_lost_on_an_interrupted_waiter(phone):
    lock, log = Object(), []

    def quiet():
        with synchronized(lock), pytest.raises(InterruptedException):
            lock.wait()

    doomed = spawn(quiet)
    waiter(lock, log, "b")
    phone.advance(5)
    doomed.interrupt()
    with synchronized(lock):
        lock.notify()
    phone.advance(5)
    assert (log, doomed.isAlive()) == (["b"], False)


def test_wait_and_notify_need_the_lock_and_a_valid_time(phone):
    lock = Object()
    for call in (lock.wait, lock.notify, lock.notifyAll):
        with pytest.raises(IllegalMonitorStateException):
            call()
    for bad in (lambda: lock.wait(-1), lambda: lock.wait(0, 10**6), lambda: Thread.sleep(-1)):
        with synchronized(lock), pytest.raises(IllegalArgumentException):
            bad()


def test_synchronized_methods_exclude_each_other_and_release_on_exceptions(phone):
    log = []

    class Account(Object):
        @synchronized
        def slow(self):
            Thread.sleep(10)
            log.append("slow")
            raise KeyError

        @synchronized
        def quick(self):
            log.append("quick")

        @synchronized
        @staticmethod
        def shared():
            Account().getClass().notify()
            log.append("static")

    account = Account()

    def fail():
        with pytest.raises(KeyError):
            account.slow()

    spawn(fail)
    spawn(account.quick)
    spawn(Account.shared)
    phone.advance(20)
    assert log == ["static", "slow", "quick"]


def test_a_wait_notify_ping_pong_moves_the_clock(phone):
    lock, turns = Object(), []

    def player():
        with synchronized(lock):
            while True:
                turns.append(1)
                lock.notify()
                lock.wait()

    spawn(player)
    spawn(player)
    phone.advance(10)
    assert len(turns) == 10_000 // 50


def test_a_threads_exception_is_raised_from_advance_once(phone):
    start(phone)
    spawn(lambda: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        phone.advance(1)
    phone.advance(1)
    assert phone.state == "destroyed"


def test_a_deadlock_is_raised_with_each_threads_stack(phone):
    one, two = Object(), Object()

    def cross(first, second):
        with synchronized(first):
            Thread.sleep(1)
            with synchronized(second):
                pass

    spawn(lambda: cross(one, two), "north")
    spawn(lambda: cross(two, one), "south")
    with pytest.raises(Deadlock) as caught:
        phone.advance(10)
    report = str(caught.value)
    assert 'Thread "north", blocked on java.lang.Object, taken by "south"' in report
    assert report.count("with synchronized(second)") == 2


def test_a_blocked_event_queue_is_reported_once_with_stacks(phone, capsys):
    class Stuck(Spy):
        def keyPressed(self, code):
            Thread.sleep(10_000)

    shown_spy(phone, Stuck)
    phone.press("5", hold=2500)
    assert phone.notices == []
    phone.advance(20_000)
    error = capsys.readouterr().err
    assert error.count("blocked the event queue") == 1
    assert "Thread.sleep(10_000)" in error


def test_too_many_threads_are_refused(phone):
    with pytest.raises(OutOfMemoryError, match="at most 1000 threads"):
        [spawn(lambda: None) for _ in range(1001)]


def test_what_needs_a_handset_or_a_midlet_thread_says_so():
    with pytest.raises(IllegalStateException, match="needs a handset"):
        Thread(print).start()
