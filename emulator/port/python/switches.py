"""Writes a `switch` as a `match`. Cases that fall through to the next share one of its cases."""

from collections.abc import Callable, Iterator

from emulator.port.java.tree import Case, Expr, FieldUse, Literal, Stmt, Switch, unconverted
from emulator.port.python.arithmetic import constant
from emulator.port.python.branches import branch, simplified
from emulator.port.python.comments import as_comment
from emulator.port.python.context import Context
from emulator.port.python.fragment import Fragment, Level, string
from emulator.port.python.jumps import can_finish
from emulator.port.python.lines import Line, add_note


def runs_of(switch: Switch) -> Iterator[list[Case]]:
    """The cases in groups. Each case of a group can run on into the next."""
    run: list[Case] = []
    for case in switch.cases:
        run.append(case)
        if not can_finish(case.body) or case is switch.cases[-1]:
            yield run
            run = []


class Match:
    """Writes one switch. `value` writes an expression, and `block` a heading with statements."""

    def __init__(
        self,
        context: Context,
        switch: Switch,
        value: Callable[[Expr], Fragment],
        block: Callable[[str | Line, list[Stmt]], None],
    ) -> None:
        self._context, self._switch, self._value, self._block = context, switch, value, block

    def write(self, runs: list[list[Case]]) -> None:
        context, subject = self._context, self._value(self._switch.value)
        if any(
            len(each) > 1 for each in runs
        ):  # Its value is needed again, and a case may change it.
            subject = context.spill(subject, "key")
        with context.apart() as body:
            # Python takes the first case that matches, so the default must be last.
            for run in sorted(runs, key=lambda run: any(each.is_default for each in run)):
                self._run(run, subject)
        context.lines.append(Line(f"match {subject}:", body) if body else Line(f"_ = {subject}"))

    def _run(self, run: list[Case], subject: Fragment) -> None:
        context = self._context
        labels = [label for case in run for label in case.labels]
        patterns = [self._pattern(each) for each in labels]
        remarks = list(map(self._remark, labels, patterns))
        heading = f"case {' | '.join(patterns)}:"
        if any(each.is_default for each in run):
            heading, remarks = "case _:", [e or p for e, p in zip(remarks, patterns, strict=True)]
        for note in run[0].notes:
            add_note(context.lines, note)
        if len(run) == 1:
            self._block(heading, run[0].body)
        else:
            with context.apart() as body:
                self._fall_through(run, subject)
            context.lines.append(Line(heading, simplified(body)))
        if any(remarks):
            context.lines[-1].comments.append(as_comment(", ".join(filter(None, remarks))))

    def _fall_through(self, run: list[Case], subject: Fragment) -> None:
        for at, case in enumerate(run):
            for note in case.notes if at else ():
                add_note(self._context.lines, note)
            if case is run[-1]:
                self._block("", case.body)
            else:
                entered = self._entered(run[: at + 1], run[at + 1 :], subject)
                self._block(branch("if", Fragment(entered, Level.COMPARISON)), case.body)

    def _entered(self, reached: list[Case], later: list[Case], subject: Fragment) -> str:
        """The test that a group was entered at one of the cases `reached`."""
        yes, no = ([e for case in cases for e in case.labels] for cases in (reached, later))
        by_default = [any(each.is_default for each in cases) for cases in (reached, later)]
        if len(yes) > 3 and not any(by_default):
            highest = max(yes, key=_number)
            if _number(highest) < min(map(_number, no)):
                return f"{subject} <= {self._pattern(highest)}"
        excluded = by_default[0] or (not by_default[1] and len(no) + 2 < len(yes))
        patterns = [self._pattern(each) for each in (no if excluded else yes)]
        if len(patterns) == 1:
            return f"{subject} {'!=' if excluded else '=='} {patterns[0]}"
        return f"{subject} {'not in' if excluded else 'in'} ({', '.join(patterns)})"

    def _pattern(self, label: Expr) -> str:
        """A label as a constant's name, or else as a literal of the switch's own type."""
        type_, inner = self._switch.value.type, unconverted(label)
        alike = (type_ == "char") == (inner.type == "char") and inner.constant == label.constant
        if alike and isinstance(inner, FieldUse | Literal):
            code = self._value(inner)
            if not code.text.endswith(")"):
                return code.text
        return constant(self._context, label.constant, type_).text

    def _remark(self, label: Expr, pattern: str) -> str:
        """How the Java wrote a label, if its pattern does not show that."""
        inner = unconverted(label)
        if isinstance(inner, Literal) and inner.type == "char" != self._switch.value.type:
            return string(chr(_number(inner))).text
        named = getattr(inner, "field", None) or getattr(inner, "variable", None)
        return named.name if named and not pattern[0].isidentifier() else ""


def _number(label: Expr) -> int:
    return label.constant  # type: ignore[return-value]
