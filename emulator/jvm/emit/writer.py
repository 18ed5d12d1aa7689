"""Writes a method's body as lines of Python, either as nested statements or as a dispatch loop."""

from dataclasses import dataclass, field

from emulator.jvm.emit.structure import (
    IfStatement,
    JumpStatement,
    LoopStatement,
    Statement,
    TryStatement,
    binary_search,
    branches,
    charge_of,
    structure,
)
from emulator.jvm.ir.blocks import Block, SourceLine

_ENDINGS = ("return", "raise ", "continue")


@dataclass
class _OpenLoop:
    """A loop whose body is being written."""

    loop: LoopStatement
    escapes: dict[JumpStatement, None] = field(default_factory=dict)
    """The jumps that pass through this loop to one further out."""

    def keyword(self, jump: JumpStatement) -> str | None:
        """The `continue` or `break` that makes this jump from the loop's body, if either does."""
        return "continue" if jump == self.loop.again else "break" * (jump == self.loop.after)


class SourceWriter:
    """Collects the `lines` of one body. A `depth` is a level of indentation.

    `code_map` is the symbol of the method's `CodeMap`. Every `except` catches all exceptions, and
    asks that which landing block, if any, this one is for:

        except Exception as e:
            if K3(e) != -13: raise
            s0 = thrown(e)
    """

    def __init__(self, code_map: str) -> None:
        self.lines: list[SourceLine] = []
        self._code_map = code_map
        self._open: list[_OpenLoop] = []
        self._numbers: dict[JumpStatement, int] = {}
        """The value of `go` for each jump that leaves several loops."""

    def nested(self, blocks: dict[int, Block], depth: int) -> None:
        """Write the blocks as loops, ifs and trys, or raise CannotStructure."""
        self._write(structure(blocks), depth)
        if self._numbers:
            self.lines.insert(0, SourceLine("    " * depth + "go = 0", -1))

    def dispatched(self, blocks: dict[int, Block], depth: int) -> None:
        """Write one loop that runs the block whose key is in `at`, over and over.

        This serves for any graph, and stays within CPython's limits on nesting.
        """
        arms: list[tuple[int, list[Statement]]] = []
        for key, block in sorted(blocks.items()):
            exits: list[list[Statement]] = [
                [*charge_of(block, edge), SourceLine(f"at = {edge.target}", -1)]
                for edge in block.edges
            ]
            arms.append((key, [*block.lines, *branches(block, exits)]))
        self._line(depth, "at = 0")
        self._line(depth, "while True:")
        if min(blocks) >= 0:
            self._write(binary_search("at", arms), depth + 1)
            return
        self._line(depth + 1, "try:")
        self._write(binary_search("at", arms), depth + 2)
        self._catch(depth + 1, f"(at := {self._code_map}(e)) is None")

    def _line(self, depth: int, code: str, pc: int = -1) -> None:
        self.lines.append(SourceLine("    " * depth + code, pc))

    def _catch(self, depth: int, not_ours: str) -> None:
        """Write the start of an `except`, which raises again on the condition `not_ours`."""
        self._line(depth, "except Exception as e:")
        self._line(depth + 1, f"if {not_ours}: raise")
        self._line(depth + 1, "s0 = thrown(e)")

    def _write(self, code: list[Statement], depth: int) -> None:
        start = len(self.lines)
        pending = code[::-1]
        while pending:
            match statement := pending.pop():
                case SourceLine():
                    self._line(depth, *statement)
                case JumpStatement():
                    self._jump(statement, depth)
                case IfStatement():
                    pending += reversed(self._if(statement, depth))
                case LoopStatement():
                    self._loop(statement, depth)
                case TryStatement():
                    self._line(depth, "try:")
                    self._write(statement.body, depth + 1)
                    self._catch(depth, f"{self._code_map}(e) != {statement.key}")
                    self._write(statement.handler, depth + 1)
        if len(self.lines) == start:
            self._line(depth, "pass")

    def _if(self, statement: IfStatement, depth: int) -> list[Statement]:
        """Write an `if`, with any `elif` and `else`.

        If the first arm jumps away, the other needs no `else`. It is returned for the caller to
        write next.
        """
        word = "if"
        while True:
            (test, pc), then, otherwise = statement.test, statement.then, statement.otherwise
            if _rank(otherwise) < _rank(then):
                test, then, otherwise = f"not ({test})", otherwise, then
            self._line(depth, f"{word} {test}:", pc)
            self._write(then, depth + 1)
            if not otherwise or (word == "if" and _jumps_away(then)):
                return otherwise
            if len(otherwise) > 1 or not isinstance(otherwise[0], IfStatement):
                self._line(depth, "else:")
                self._write(otherwise, depth + 1)
                return []
            word, statement = "elif", otherwise[0]

    def _loop(self, loop: LoopStatement, depth: int) -> None:
        """Write a loop, and after it the tests of `go` for the jumps that lead further out."""
        self._line(depth, "while True:")
        self._open.append(_OpenLoop(loop))
        self._write(loop.body, depth + 1)
        if loop.again is None and not _jumps_away(loop.body):
            self._line(depth + 1, "break")
        if not (escapes := self._open.pop().escapes):
            return
        self._line(depth, "if go:")
        outer = self._open[-1]
        for jump in escapes:
            if keyword := outer.keyword(jump):
                self._line(depth + 1, f"if go == {self._numbers[jump]}: go = 0; {keyword}")
            else:
                outer.escapes[jump] = None
        if not all(map(outer.keyword, escapes)):
            self._line(depth + 1, "break")

    def _jump(self, jump: JumpStatement, depth: int) -> None:
        """Write a jump as `continue` or `break`.

        Python leaves only one loop at a time. A longer jump puts its number in `go` and breaks, and
        the code after each loop passes it on.
        """
        if keyword := self._open[-1].keyword(jump):
            self._line(depth, keyword)
        else:
            self._open[-1].escapes[jump] = None
            number = self._numbers.setdefault(jump, len(self._numbers) + 1)
            self._line(depth, f"go = {number}; break")


def _jumps_away(code: list[Statement]) -> bool:
    """Whether the code plainly never runs off its end."""
    last = code[-1] if code else None
    return isinstance(last, JumpStatement) or (
        isinstance(last, SourceLine) and last.code.startswith(_ENDINGS)
    )


def _rank(arm: list[Statement]) -> int:
    """Orders the arms of an `if`. Writing the lower first keeps a chain of tests from nesting."""
    if not arm:
        return 4
    if _jumps_away(arm):
        return 0 if len(arm) < 3 and not isinstance(arm[0], IfStatement) else 1
    return 3 if len(arm) == 1 and isinstance(arm[0], IfStatement) else 2
