"""java.util.Timer and TimerTask, from the MIDP 2.0 specification."""

import pytest

from midp.lang import IllegalArgumentException, IllegalStateException, System, Thread
from midp.midlet import MIDlet
from midp.runtime.timing import START_MILLIS
from midp.util import Date, Timer, TimerTask
from tests.emulator.jvm.jars import main_files, write_jar
from tests.emulator.replay.earlier import launch_as_in_0_1_0
from tests.midp.midlets import start


class Task(TimerTask):
    def __init__(self, first_takes=0):
        self.times, self.planned = [], []
        self.first_takes = first_takes

    def run(self):
        self.times.append(System.currentTimeMillis() - START_MILLIS)
        self.planned.append(self.scheduledExecutionTime() - START_MILLIS)
        if self.first_takes and len(self.times) == 1:
            Thread.sleep(self.first_takes)


def test_a_task_runs_once_after_its_delay_or_at_its_date(phone):
    timer, late, dated, past = Timer(), Task(), Task(), Task()
    timer.schedule(late, 300)
    phone.advance(50)
    timer.schedule(dated, Date(START_MILLIS + 200))
    timer.schedule(past, Date(0))
    phone.advance(1000)
    assert (late.times, dated.times, past.times) == ([300], [200], [50])


def test_a_fixed_delay_slips_after_a_slow_run_and_a_fixed_rate_catches_up(phone):
    slips, catches_up = Task(250), Task(250)
    Timer().schedule(slips, 0, 100)
    Timer().scheduleAtFixedRate(catches_up, Date(START_MILLIS), 100)
    phone.advance(500)
    assert slips.times == [0, 250, 350, 450]
    assert catches_up.times == [0, 250, 250, 300, 400]
    assert catches_up.planned == [0, 100, 200, 300, 400]


def test_cancel_says_whether_it_prevented_a_run(phone):
    timer, once, never, repeating = Timer(), Task(), Task(), Task()
    timer.schedule(once, 10)
    timer.schedule(never, 500)
    timer.schedule(repeating, 10, 50)
    phone.advance(100)
    assert [task.cancel() for task in (once, never, never, repeating, Task())] == [
        *(False, True, False, True, False)
    ]
    phone.advance(1000)
    assert (never.times, repeating.times) == ([], [10, 60])


def test_a_cancelled_timer_runs_nothing_more_and_refuses_new_tasks(phone):
    timer, runs = Timer(), []
    timer.schedule(lambda: (runs.append(1), timer.cancel()), 10, 10)
    phone.advance(100)
    assert runs == [1]
    with pytest.raises(IllegalStateException):
        timer.schedule(Task(), 0)


def test_a_task_is_scheduled_once_with_a_valid_time(phone):
    timer, task = Timer(), Task()
    for bad in ((-1,), (0, 0), (Date(-1),)):
        with pytest.raises(IllegalArgumentException):
            timer.schedule(task, *bad)
    timer.schedule(task, 10)
    with pytest.raises(IllegalStateException):
        Timer().schedule(task, 10)


def test_scheduling_does_not_cut_short_a_task_that_sleeps(phone):
    timer, slow, next_one = Timer(), Task(100), Task()
    timer.schedule(slow, 0)
    phone.advance(10)
    timer.schedule(next_one, 0)
    phone.advance(200)
    assert next_one.times == [100]


def test_the_handset_tells_a_callback_its_own_time_and_not_the_end_of_the_advance(phone):
    times = []
    phone.advance(40)
    start(phone, lambda _: Timer().schedule(lambda: times.append(phone.now), 100, 300))
    phone.advance(800)
    assert times == [140, 440, 740]


def test_a_delay_that_overflows_the_clock_is_refused(phone):
    with pytest.raises(IllegalArgumentException, match="overflows"):
        Timer().schedule(Task(), 2**63 - 1)


class Idle(MIDlet):
    def startApp(self):
        pass


def lateness(phone):
    """How late each run of a fixed-delay task finds itself, when the first is held up."""
    timer, task = Timer(), Task()
    timer.schedule(Task(500), 0)
    timer.schedule(task, 100, 1000)
    phone.advance(2000)
    return [time - planned for time, planned in zip(task.times, task.planned, strict=True)]


def test_a_late_task_is_told_when_it_was_due(phone):
    assert lateness(phone) == [400, 0]


def test_a_date_in_the_past_is_made_up_for_only_at_a_fixed_rate(phone):
    rate, delay, past = Task(), Task(), Date(START_MILLIS - 250)
    Timer().scheduleAtFixedRate(rate, past, 100)
    Timer().schedule(delay, past, 100)
    phone.advance(120)
    assert (rate.times, rate.planned) == ([0, 0, 0, 50], [-250, -150, -50, 50])
    assert (delay.times, delay.planned) == ([0, 100], [-250, 100])


def test_a_timer_is_one_thread_to_all_its_tasks(phone):
    timer, seen = Timer(), []
    for _ in range(2):
        timer.schedule(lambda: seen.append((me := Thread.currentThread(), me.isAlive())), 0)
        phone.advance(100)
    assert seen == [(seen[0][0], True)] * 2


FAILS_THEN_SPEAKS = """
  new java/util/Timer | dup | invokespecial java/util/Timer <init> ()V | astore_1
  aload_1 | new Bad | dup | invokespecial Bad <init> ()V | lconst_1 | lconst_1
  invokevirtual java/util/Timer schedule (Ljava/util/TimerTask;JJ)V
  aload_1 | new Good | dup | invokespecial Good <init> ()V | bipush 50 | i2l
  invokevirtual java/util/Timer schedule (Ljava/util/TimerTask;J)V
  return
"""
SAYING = """
.class public {0} java/util/TimerTask
.method public <init> ()V
  aload_0 | invokespecial java/util/TimerTask <init> ()V | return
.method public run ()V
  getstatic java/lang/System out Ljava/io/PrintStream; | ldc S {0}
  invokevirtual java/io/PrintStream println (Ljava/lang/String;)V
  {1}
"""


@pytest.fixture
def failing_jar(tmp_path):
    tasks = SAYING.format("Bad", "aconst_null | athrow") + SAYING.format("Good", "return")
    return write_jar(tmp_path, main_files(FAILS_THEN_SPEAKS + tasks))


def test_a_task_that_fails_is_reported_and_ends_alone(phone, failing_jar, capsys):
    phone.launch(failing_jar)
    phone.advance(200)
    out, err = capsys.readouterr()
    assert (out.split(), err.count("NullPointerException")) == (["Bad", "Good"], 1)


def test_a_task_that_fails_ends_a_python_midlet(phone):
    timer, later = start(phone) and Timer(), Task()
    timer.schedule(lambda: 1 // 0, 10)
    timer.schedule(later, 10)
    with pytest.raises(ZeroDivisionError):
        phone.advance(100)
    assert later.times == []


def test_in_a_recording_of_0_1_0_a_failure_ends_the_timer(phone, failing_jar, tmp_path, capsys):
    launch_as_in_0_1_0(phone, failing_jar, tmp_path)
    phone.advance(200)
    assert capsys.readouterr().out.split() == ["Bad"]


def test_in_a_recording_of_0_1_0_a_fixed_delay_is_never_late(phone, tmp_path):
    launch_as_in_0_1_0(phone, Idle, tmp_path)
    assert lateness(phone) == [0, 0]
