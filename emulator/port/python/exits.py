"""Writes `break` and `continue`, which in Python have no labels and do not leave a `match`.

A block that must be left early becomes a loop that runs once. A jump out of more than one loop sets
a flag, which is tested after each.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from emulator.port.analysis.names import legal
from emulator.port.java.tree import Jump, Stmt
from emulator.port.python.context import Context
from emulator.port.python.lines import Line

Exit = tuple[Stmt, bool]
"""The statement that a jump names, and whether it continues that statement."""


@dataclass
class _Frame:
    """A Python loop that is being written."""

    by_break: Exit | None
    by_continue: Exit | None
    before_continue: Callable[[], None]
    passing: dict[Exit, None] = field(default_factory=dict)
    """The jumps that leave this loop on their way to another."""


class Exits:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._frames: list[_Frame] = []
        self._flags: dict[Exit, str] = {}

    @contextmanager
    def loop(
        self,
        by_break: Exit | None,
        by_continue: Exit | None = None,
        before_continue: Callable[[], None] = lambda: None,
    ) -> Iterator[None]:
        """Surround the writing of a Python loop, and say what its `break` and `continue` mean."""
        lines, frame = self._context.lines, _Frame(by_break, by_continue, before_continue)
        start = len(lines)
        self._frames.append(frame)
        yield
        self._frames.pop()
        for exit_ in frame.passing:
            flag = self._flags[exit_]
            if exit_ in (self._frames[-1].by_break, self._frames[-1].by_continue):
                lines.insert(start, Line(f"{flag} = False"))
            with self._context.apart() as body:
                self._leave(exit_)
            lines.append(Line(f"if {flag}:", body))

    def jump(self, jump: Jump) -> None:
        exit_, frame = (jump.target, jump.continues), self._frames[-1]
        if exit_ not in (frame.by_break, frame.by_continue):
            if exit_ not in self._flags:
                word = "continue" if jump.continues else "break"
                self._flags[exit_] = self._context.fresh(legal(f"{word}_{jump.label or 'loop'}"))
            self._context.add(f"{self._flags[exit_]} = True")
        self._leave(exit_)

    def _leave(self, exit_: Exit) -> None:
        frame = self._frames[-1]
        if exit_ == frame.by_continue:
            frame.before_continue()
            self._context.add("continue")
            return
        if exit_ != frame.by_break:
            frame.passing[exit_] = None
        self._context.add("break")

    def flags_of(self, jumps: list[Jump]) -> list[str]:
        """The flags that these jumps have set on their way out of the innermost loop."""
        exits = dict.fromkeys((each.target, each.continues) for each in jumps)
        return [self._flags[each] for each in exits if each in self._frames[-1].passing]
