"""`Thread` and `Runnable`."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, Protocol, Self, overload

from midp.base.callbacks import callback
from midp.base.errors import IllegalArgumentException, IllegalThreadStateException
from midp.base.objects import Object, interface
from midp.runtime.phone import Phone, current, running
from midp.runtime.scheduler import Task


@interface
class Runnable:
    def run(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define run()")


class _HasRun(Protocol):
    def run(self) -> object: ...


Runs = _HasRun | Callable[[], object]
"""Whatever serves as a `Runnable`."""


class _Numbers:
    def __init__(self, phone: Phone) -> None:
        self.next = itertools.count().__next__


class Thread(Object, Runnable):
    """A thread on the phone's one CPU. Priorities are kept, but all threads take equal turns."""

    MIN_PRIORITY = 1
    NORM_PRIORITY = 5
    MAX_PRIORITY = 10

    __target: Callable[[], object] | None = None
    __task: Task | None = None
    __name: str
    __priority: int
    __phone: Phone

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        self.__phone = phone = current()
        self.__name = f"Thread-{phone.service(_Numbers).next()}"
        parent = phone.scheduler.current.thread
        self.__priority = parent.__priority if parent else Thread.NORM_PRIORITY
        return self

    @overload
    def __init__(self, name: str, /) -> None: ...
    @overload
    def __init__(self, target: Runs | None = None, name: str = ...) -> None: ...
    def __init__(self, target: Runs | str | None = None, name: str | None = None) -> None:
        if isinstance(target, str):
            target, name = None, target
        if target is not None:
            self.__target = callback(target, "run")
        if name is not None:
            self.__name = name

    @staticmethod
    def activeCount() -> int:
        return max(1, len(current().scheduler.tasks))

    @staticmethod
    def currentThread() -> Thread:
        task = current().scheduler.current
        if task.thread is None:
            task.thread = Thread(task.name)
        thread: Thread = task.thread
        thread.__task = task  # A timer hands its Thread on from one task to the next.
        return thread

    @staticmethod
    def sleep(millis: float) -> None:
        millis = int(millis)
        if millis < 0:
            raise IllegalArgumentException(f"cannot sleep for {millis} ms")
        scheduler = running("Thread.sleep").scheduler
        scheduler.rest("sleeping", scheduler.time() + millis * 1000)
        scheduler.check_interrupt()

    @staticmethod
    def yield_() -> None:
        current().scheduler.preempt()

    def run(self) -> None:
        if self.__target is not None:
            self.__target()

    def start(self) -> None:
        if self.__task is not None:
            raise IllegalThreadStateException(f'thread "{self.__name}" was already started')
        self.__phone = running("Thread.start")
        self.__task = self.__phone.scheduler.spawn(self.__name, self.run)
        self.__task.thread = self

    def isAlive(self) -> bool:
        self.__phone.scheduler.charge()
        return self.__alive()

    def interrupt(self) -> None:
        if self.__task is not None and self.__alive():
            self.__phone.scheduler.interrupt(self.__task)

    def join(self) -> None:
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
        return self.__name

    def getPriority(self) -> int:
        return self.__priority

    def setPriority(self, newPriority: int) -> None:
        if not Thread.MIN_PRIORITY <= int(newPriority) <= Thread.MAX_PRIORITY:
            raise IllegalArgumentException(f"priority {newPriority} must be from 1 to 10")
        self.__priority = int(newPriority)

    def toString(self) -> str:
        return f"Thread[{self.__name},{self.__priority}]"

    def __alive(self) -> bool:
        scheduler = self.__phone.scheduler
        return self.__task is scheduler.host or self.__task in scheduler.tasks
