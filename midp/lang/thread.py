"""`Thread` and `Runnable`, the API over the tasks of `midp.runtime.scheduler`."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, Protocol, Self, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.callbacks import callback
from midp.base.errors import IllegalArgumentException, IllegalThreadStateException
from midp.base.objects import Object, interface
from midp.runtime.phone import Phone, current, require_phone
from midp.runtime.scheduler import Task


@interface
class Runnable:
    """Code to run on a thread, on a timer or from `Display.callSerially`.

    Inheriting this is optional. Any object with a `run` method serves, and so does a function.
    """

    def run(self) -> None:
        """Do the work."""
        raise NotImplementedError(f"{type(self).__name__} must define run()")


class _Runnable(Protocol):
    """For type checkers: any object with a `run` method, whether or not it inherits `Runnable`."""

    def run(self) -> object: ...


RunnableLike = _Runnable | Callable[[], object]
"""Whatever serves as a `Runnable`: an object with a `run` method, or a function."""


class _ThreadNumbers:
    """Counts a phone's threads, for their default names."""

    def __init__(self, phone: Phone) -> None:
        self.next = itertools.count().__next__


class Thread(Object, Runnable):
    """A thread that runs on the phone's clock. Use it in place of Python's `threading`.

    Threads share one processor, and switch at the same points in every run: when one waits, and in
    the middle of a long loop. Either pass the code to run, or subclass this and override `run`.

    - `Thread(target, name)` will run `target`, a function or an object with a `run` method. Both
      arguments are optional, and the default name is `Thread-0`, `Thread-1` and so on.
    - `Thread(name)` only sets the name, for a subclass.

    Raises:
        IllegalArgumentException: If `target` has no `run` method and is not callable.

    Examples:
        >>> from midp.lang import Thread
        >>> def count_down():
        ...     for left in (3, 2, 1):
        ...         print(left)
        ...         Thread.sleep(1000)
        >>> thread = Thread(count_down)
        >>> thread.start(); thread.join()
        3
        2
        1
        >>> thread.isAlive()
        False
    """

    MIN_PRIORITY = 1
    NORM_PRIORITY = 5
    MAX_PRIORITY = 10
    """The lowest, default and highest priority. Threads take equal turns regardless."""

    __target: Callable[[], object] | None = None
    __task: Task | None = None
    __name: str
    __priority: int
    __phone: Phone

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        self.__phone = phone = current()
        self.__name = f"Thread-{phone.service(_ThreadNumbers).next()}"
        parent = phone.scheduler.current.thread
        self.__priority = parent.__priority if parent else Thread.NORM_PRIORITY
        return self

    @overload
    def __init__(self, name: str, /) -> None: ...
    @overload
    def __init__(self, target: RunnableLike | None = None, name: str = ...) -> None: ...
    def __init__(self, target: RunnableLike | str | None = None, name: str | None = None) -> None:
        if isinstance(target, str):
            target, name = None, target
        if target is not None:
            self.__target = callback(target, "run", "Thread(target)")
        if name is not None:
            self.__name = name

    @staticmethod
    def activeCount() -> int:
        """The number of live threads, counting those of timers and the phone's own."""
        return max(1, len(current().scheduler.tasks))

    @staticmethod
    def currentThread() -> Thread:
        """The thread that is running this call."""
        task = current().scheduler.current
        if task.thread is None:
            task.thread = Thread(task.name)
        thread: Thread = task.thread
        # A Timer keeps one Thread object, but gets a new scheduler task after each idle spell.
        thread.__task = task
        return thread

    @staticmethod
    def sleep(millis: float) -> None:
        """Block the calling thread for `millis` milliseconds of phone time. It keeps its locks.

        Raises:
            IllegalArgumentException: If `millis` is negative.
            IllegalStateException: If no handset is open, or the caller is not one of its threads.
            InterruptedException: If the thread is interrupted before or while it sleeps.
        """
        try:
            millis = int(millis)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Thread.sleep, millis)
        if millis < 0:
            raise IllegalArgumentException(f"cannot sleep for {millis} ms")
        scheduler = require_phone("Thread.sleep").scheduler
        scheduler.rest("sleeping", scheduler.time() + millis * 1000)
        scheduler.check_interrupt()

    @staticmethod
    def yield_() -> None:
        """Let every other thread that is ready have a turn. This is Java's `yield`."""
        current().scheduler.preempt()

    def run(self) -> None:
        """Called on the new thread after `start`. Unless overridden, it runs the target."""
        if self.__target is not None:
            self.__target()

    def start(self) -> None:
        """Start the thread. The caller carries on, and the new thread gets its turn later.

        An exception that escapes from `run` ends a Python MIDlet, with a traceback.

        Raises:
            IllegalStateException: If no handset is open.
            IllegalThreadStateException: If the thread was started before.
            OutOfMemoryError: If the phone already has 1,000 threads.
        """
        if self.__task is not None:
            raise IllegalThreadStateException(f'thread "{self.__name}" was already started')
        self.__phone = require_phone("Thread.start")
        self.__task = self.__phone.scheduler.spawn(self.__name, self.run)
        self.__task.thread = self

    def isAlive(self) -> bool:
        """Whether the thread has been started and has not yet ended."""
        self.__phone.scheduler.charge()
        return self.__alive()

    def interrupt(self) -> None:
        """Make the thread's present or next `sleep`, `join` or `wait` raise `InterruptedException`.

        This does nothing to a thread that is not alive.
        """
        if self.__task is not None and self.__alive():
            self.__phone.scheduler.interrupt(self.__task)

    def join(self) -> None:
        """Block until this thread has ended. It returns at once if the thread is not alive.

        Raises:
            InterruptedException: If the calling thread is interrupted before or while it waits.
        """
        scheduler, task = self.__phone.scheduler, self.__task
        if task is None or not self.__alive():
            return
        me, doing = scheduler.current, f'joining "{self.__name}"'
        scheduler.check_interrupt()
        task.joiners.append(me)
        try:
            self.__phone.monitors.block_on(doing, lambda: task)
            scheduler.rest(doing)
        finally:
            task.joiners.remove(me)
        scheduler.check_interrupt()

    def getName(self) -> str:
        """The thread's name."""
        return self.__name

    def getPriority(self) -> int:
        """The priority, from 1 to 10. A new thread has that of the thread which created it."""
        return self.__priority

    def setPriority(self, newPriority: int) -> None:
        """Set the priority to `newPriority`. It is remembered, but does not affect scheduling.

        Raises:
            IllegalArgumentException: If `newPriority` is outside 1 to 10.
        """
        try:
            if not Thread.MIN_PRIORITY <= int(newPriority) <= Thread.MAX_PRIORITY:
                raise IllegalArgumentException(f"priority {newPriority} must be from 1 to 10")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Thread.setPriority, newPriority)
        self.__priority = int(newPriority)

    def toString(self) -> str:
        """The name and the priority, as in `Thread[Thread-0,5]`."""
        return f"Thread[{self.__name},{self.__priority}]"

    def __alive(self) -> bool:
        scheduler = self.__phone.scheduler
        return self.__task is scheduler.driver_task or self.__task in scheduler.tasks
