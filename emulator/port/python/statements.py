"""Writes the statements of one function."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from emulator.port.analysis.counters import Counting, assigned_in, named_by
from emulator.port.java.model import Variable
from emulator.port.java.tree import (
    Assign,
    Catch,
    Declare,
    Evaluate,
    Expr,
    ForEach,
    If,
    Jump,
    Labelled,
    Local,
    LocalClass,
    Loop,
    Note,
    Return,
    Stmt,
    Switch,
    Synchronized,
    Throw,
    Try,
    Untranslated,
    unconverted,
    walk,
    without_notes,
)
from emulator.port.python import branches, jumps, local_classes
from emulator.port.python.arrays import default
from emulator.port.python.branches import branch
from emulator.port.python.conditions import min_or_max
from emulator.port.python.context import Context
from emulator.port.python.exits import Exit, Exits
from emulator.port.python.expressions import ExpressionWriter, Written
from emulator.port.python.fragment import Fragment, negated, number, operation
from emulator.port.python.lines import Line, add_note, mentions
from emulator.port.python.order import acts, may_need_statements
from emulator.port.python.switches import Match, runs_of
from emulator.port.python.untranslated import failure_lines

_MAX_BLOCKS, _MAX_DEPTH = 14, 60
"""Python refuses 20 loops and handlers inside each other, and 100 levels of indentation."""
_BLOCKS = {Loop: 2, ForEach: 1, Try: 3, Synchronized: 1, Switch: 1, Labelled: 1}
"""How many of Python's blocks a statement may open."""


class StatementWriter:
    """`heading` is the function's `def`, beside which its first comment may go."""

    def __init__(self, context: Context, heading: Line | None) -> None:
        self._context = context
        self.expressions = ExpressionWriter(context)
        self._value = self.expressions.value
        self._exits = Exits(context)
        self._heading = heading
        self._blocks = self._depth = self._tries = 0
        self._caught: Variable | None = None
        """The variable of the handler that is being written, if a bare `raise` means it."""
        self.parts: list[Line] = []
        """The functions that hold code which is nested too deeply. They go first."""

    def write(self, body: list[Stmt]) -> None:
        context = self._context
        for statement in body:
            if isinstance(statement, Note):
                add_note(context.lines, statement, self._heading)
                continue
            outside, context.definitions = context.definitions, []
            start, blocks = len(context.lines), _BLOCKS.get(type(statement), 0)
            self._blocks += blocks
            if self._must_move(statement):
                self._move(statement)
            else:
                self._statement(statement)
            self._blocks -= blocks
            context.lines[start:start], context.definitions = context.definitions, outside

    def _must_move(self, statement: Stmt) -> bool:
        if self._blocks <= _MAX_BLOCKS + 3 and self._depth <= _MAX_DEPTH:
            return False
        inside = jumps.statements_in([statement])
        leaves = jumps.escaping([statement]) or any(isinstance(each, Return) for each in inside)
        return len(inside) > 1 and not leaves

    def _move(self, statement: Stmt) -> None:
        """Write a statement as a function of its own, which shares this one's variables."""
        context, nodes = self._context, list(walk([statement]))
        shared = {each for each in assigned_in(nodes) if isinstance(each, Variable)}
        shared |= {each.variable for each in nodes if isinstance(each, Declare | ForEach | Catch)}
        types = {context.variable(each): each.type for each in shared if context.is_read(each)}
        name, outside = context.fresh("nested_part"), (self._blocks, self._depth, context.in_part)
        self._blocks, self._depth, context.in_part = 0, 1, True
        with context.apart() as body:
            self.write([statement])
        self._blocks, self._depth, context.in_part = outside
        for each in sorted(types):  # An annotation is enough to make it the outer function's.
            self.parts.insert(0, Line(f"{each}: {context.annotation(types[each])}"))
        declarations = [Line(f"nonlocal {each}") for each in sorted(types)]
        self.parts.append(Line(f"def {name}() -> None:", declarations + branches.simplified(body)))
        context.add(f"{name}()")

    @contextmanager
    def _under(self, heading: str | Line) -> Iterator[Line]:
        """Put the lines that are added under a heading."""
        line, outside = Line(heading) if isinstance(heading, str) else heading, self._heading
        self._heading = line
        self._depth += 1
        with self._context.apart() as line.body:
            yield line
        line.body = branches.simplified(line.body)
        self._heading = outside
        self._depth -= 1
        self._context.lines.append(line)

    def _block(self, heading: str | Line, body: list[Stmt]) -> None:
        if not heading:
            self.write(body)
            return
        with self._under(heading):
            self.write(body)

    def _statement(self, statement: Stmt) -> None:
        context = self._context
        match statement:
            case Declare(variable, value) if value:
                self._evaluate(
                    Assign(variable.type, Local(variable.type, variable), value, declares=True)
                )
            case Declare(variable) if variable in context.never_set:  # That was not translated.
                context.add(f"{context.variable(variable)} = {default(context, variable.type)}")
            case Evaluate(value):
                self._evaluate(value)
            case If():
                self._if(statement)
            case Loop():
                self._loop(statement)
            case ForEach(variable, array, body):
                heading = f"for {context.variable(variable)} in {self._value(array)}:"
                with self._exits.loop((statement, False), (statement, True)):
                    self._block(heading, body)
            case Switch():
                self._switch(statement)
            case Labelled(body):
                self._leavable(body, (statement, False))
            case Jump():
                self._exits.jump(statement)
            case Return(value):
                context.add(f"return {self._value(value)}" if value else "return")
            case Throw(value):
                self._throw(value)
            case Try():
                self._try(statement)
            case Synchronized(lock, body):
                self._block(f"with {context.helper('synchronized', self._value(lock))}:", body)
            case LocalClass(cls):
                local_classes.define(context, cls)
            case Untranslated():
                context.lines += failure_lines(context, statement)

    def _throw(self, value: Expr) -> None:
        if self._caught and named_by(value) is self._caught:
            self._context.add("raise")
        elif unconverted(value).type == "null":
            self._context.add(f"raise {self._context.api('NullPointerException')}()")
        else:
            self._context.add(f"raise {self._value(value)}")

    def _evaluate(self, value: Expr) -> None:
        if self._tries:
            self.expressions.discard(value)
            return
        with self.expressions.assignments.postponing_steps(value):
            self.expressions.discard(value)

    def _if(self, statement: If) -> None:
        context, test, word = self._context, self._value(statement.test), "if"
        if shorter := self._as_min_or_max(statement, test):
            context.add(shorter)
            return
        while True:
            self._block(branch(word, test), statement.yes)
            notes, following = _else_if(statement)
            with context.apart() as before:
                test = self._value(following.test) if following else test
            if not following or before:
                break
            statement, word = replace(following, yes=[*notes, *following.yes]), "elif"
        if following:  # Its test needs statements, so it cannot be an `elif`.
            with self._under("else:"):
                self.write(notes)
                context.lines += before
                self._if(replace(following, test=Written("boolean", test)))
        elif statement.no:
            self._block("else:", statement.no)

    def _as_min_or_max(self, statement: If, test: Fragment) -> str | None:
        """`a = max(a, b)` for `if a < b: a = b`, and the like."""
        match without_notes(statement.yes):
            case [Evaluate(Assign(str(), target, value, False))] if test.parts and not statement.no:
                if acts([target, value]) or may_need_statements(value):
                    return None
            case _:
                return None
        place, new = self.expressions.operands([target, value])
        if chosen := min_or_max(statement.test, test, new, place):
            self.write([Note(e.text) for e in statement.yes if isinstance(e, Note) and e.text])
        return f"{place} = {chosen}" if chosen else None

    def _loop(self, loop: Loop) -> None:
        counting = self._context.facts.ranges.get(loop)
        self.write(loop.start[:-1] if counting else loop.start)
        if counting:
            heading = self._range_heading(counting)
            with self._exits.loop((loop, False), (loop, True)):
                self._block(heading, loop.body)
        elif loop.test_last and loop.test and loop.test.constant is not True:
            with self._exits.loop((loop, False)), self._under("while True:"):
                self._leavable(loop.body, (loop, True))
                self._break_unless(loop)
        else:
            self._while(loop)

    def _break_unless(self, loop: Loop) -> None:
        assert loop.test is not None
        if loop.test.constant is False:
            self._context.add("break")
        else:
            test = negated(self._value(loop.test))
            self._context.lines.append(branch("if", test, [Line("break")]))

    def _while(self, loop: Loop) -> None:
        with self._context.apart() as before:
            test = self._value(loop.test) if loop.test else Fragment("True")
        # A `continue` repeats the step, unless a handler or a lock would then be around it.
        guarded = (e for e in jumps.statements_in(loop.body) if isinstance(e, Try | Synchronized))
        repeats = not (loop.step and jumps.jumps_to(loop, guarded, continues=True))
        frame = self._exits.loop(
            (loop, False), (loop, True) if repeats else None, lambda: self.write(loop.step)
        )
        with frame, self._under("while True:" if before else f"while {test.text}:"):
            if before:
                self._context.lines += [*before, branch("if", negated(test), [Line("break")])]
            if repeats:
                self.write(loop.body)
            else:
                self._leavable(loop.body, (loop, True))
            if jumps.can_finish(loop.body) or not repeats:
                self.write(loop.step)

    def _range_heading(self, counting: Counting) -> str:
        assert counting.start is not None
        start, stop = self.expressions.operands([counting.start, counting.limit])
        if counting.inclusive:
            stop = _plus(stop, 1 if counting.step > 0 else -1)
        arguments = (
            [start, stop] if counting.step == 1 else [start, stop, number(str(counting.step))]
        )
        if len(arguments) == 2 and start.text == "0":
            del arguments[0]
        used = counting.counter in map(named_by, walk(counting.loop.body))
        is_own = isinstance(counting.loop.start[-1], Declare)
        name = self._value(counting.step_statement.target) if used or not is_own else "_"
        return f"for {name} in {Fragment('range').call(arguments)}:"

    def _leavable(self, body: list[Stmt], exit_: Exit) -> None:
        """Write statements in which a jump may skip to their end."""
        plain = jumps.without_jumps(body, set(jumps.jumps_to(exit_[0], body, exit_[1])))
        if plain is not None:
            self.write(plain)
            return
        with self._once(exit_):
            self.write(body)

    @contextmanager
    def _once(self, exit_: Exit) -> Iterator[None]:
        with self._exits.loop(exit_), self._under("for _ in range(1):") as heading:
            heading.comments.append("# So that `break` can skip the rest.")
            yield

    def _switch(self, switch: Switch) -> None:
        runs, plain = list(runs_of(switch)), []
        for run in runs:
            body = run[-1].body
            last = jumps.without_jumps(body, set(jumps.jumps_to(switch, body, continues=False)))
            plain.append(run if last is None else [*run[:-1], replace(run[-1], body=last)])
        match = Match(self._context, switch, self._value, self._block)
        self._depth += 2
        if jumps.jumps_to(switch, [case for run in plain for case in run], continues=False):
            with self._once((switch, False)):
                match.write(plain)
        else:
            match.write(plain)
        self._depth -= 2

    def _try(self, statement: Try) -> None:
        catches, outside = list(statement.catches), self._caught
        while catches and _only_throws_again(catches[-1]):
            catches.pop()
        self._tries += 1
        if statement.final is None and not any(_has_content(each.body) for each in catches):
            names = [self._context.class_name(cls) for each in catches for cls in each.types]
            heading = f"with {self._context.helper('ignoring', *names)}:" if names else ""
            self._block(heading, statement.body)
        else:
            self._block("try:", statement.body)
            for catch in catches:
                self._catch(catch)
        self._tries -= 1
        self._caught = None
        if statement.final is not None:
            self._finally(statement, statement.final)
        self._caught = outside

    def _catch(self, catch: Catch) -> None:
        nodes, variable = list(walk(catch.body)), catch.variable
        self._caught = None if variable in assigned_in(nodes) else variable
        names = ", ".join(map(self._context.class_name, catch.types))
        heading = f"except ({names})" if "," in names else f"except {names}"
        with self._under("except") as line:
            self.write(catch.body)
        name = self._context.variable(variable)
        line.code = f"{heading} as {name}:" if mentions(line.body, name) else f"{heading}:"

    def _finally(self, statement: Try, final: list[Stmt]) -> None:
        context = self._context
        leaving = jumps.escaping([*statement.body, *statement.catches])
        flags = ", ".join(self._exits.flags_of(leaving) if leaving else ())
        with self._under("finally:"):
            if flags:  # A jump is given up if this block throws, or jumps elsewhere.
                pending = context.spill(Fragment(flags), "pending")
                context.add(f"{flags.replace(',', ' =')} = False")
            self.write(final)
            if flags and jumps.can_finish(final):
                context.add(f"{flags} = {pending}")


def _plus(value: Fragment, amount: int) -> Fragment:
    """A range's end, one past an inclusive limit."""
    if value.text.lstrip("-").isdigit():
        return number(str(int(value.text) + amount))
    sign, back = ("+", "-") if amount > 0 else ("-", "+")
    if value.parts and value.parts[1] == back and value.parts[2].text == "1":
        return value.parts[0]
    return operation(value, sign, Fragment("1"))


def _else_if(statement: If) -> tuple[list[Stmt], If | None]:
    """The `if` that is all of an `else`, and the comments before it."""
    match without_notes(statement.no):
        case [If() as following]:
            at = statement.no.index(following)
            before, after = (
                [each for each in part if _has_content([each])]
                for part in (statement.no[:at], statement.no[at + 1 :])
            )
            if following.no:
                return before, replace(following, no=following.no + after)
            return before, replace(following, yes=following.yes + after)
    return [], None


def _has_content(body: list[Stmt]) -> bool:
    return any(not isinstance(each, Note) or each.text for each in body)


def _only_throws_again(catch: Catch) -> bool:
    match [each for each in catch.body if _has_content([each])]:
        case [Throw(value)]:
            return named_by(value) is catch.variable
    return False
