"""Gives written `if` and `with` statements the forms that Python's readers and linters expect."""

from dataclasses import replace

from emulator.port.python import conditions
from emulator.port.python.fragment import Fragment, negated
from emulator.port.python.lines import Line, tidied

_TRUTHS = ("return True", "return False")


def branch(word: str, test: Fragment, body: list[Line] | None = None) -> Line:
    """An `if` or an `elif`."""
    return Line(f"{word} {test.text}:", body, test=test)


def simplified(block: list[Line]) -> list[Line]:
    """A block with its own `if` statements in their simplest forms, as those inside it are."""
    made: list[Line] = []
    at = 0
    while at < len(block):
        end = at + 1
        while end < len(block) and block[end].code.startswith(("elif ", "else:")):
            end += 1
        made += _chain(block[at:end]) if block[at].test else map(_with_inner_with, block[at:end])
        at = end
    code = [at for at, each in enumerate(made) if each.code]
    if len(code) > 1 and _word(last := made[code[-2]]) == "if":
        made[code[-2] :] = _as_return(last, made[code[-2] + 1 :]) or made[code[-2] :]
    return made


def _code(lines: list[Line] | None) -> list[Line]:
    return [each for each in lines or () if each.code]


def _remarks(lines: list[Line]) -> list[Line]:
    """The comments of some lines, each on a line of its own."""
    return [Line(comments=[each]) for line in lines for each in line.comments]


def _word(line: Line) -> str:
    return line.code.partition(" ")[0]


def _is_empty(line: Line) -> bool:
    return not (line.comments or tidied(line.body or ()))


def _chain(chain: list[Line]) -> list[Line]:
    """Simplify an `if` with its `elif` and `else` branches."""
    first, last = chain[0], chain[-1]
    if not last.test and _is_empty(last):
        return _chain(chain[:-1])
    if not last.test and len(chain) == 2 and first.test and _is_empty(first):
        return _chain(
            [replace(branch("if", negated(first.test), last.body), comments=last.comments)]
        )
    merged = [first]
    for line in chain[1:]:
        merged[-1:] = _either(merged[-1], line)
    if last.test:
        return [*merged[:-1], _with_inner_if(merged[-1])]
    if shorter := _as_return(merged[-2], [replace(last, code=""), *(last.body or ())]):
        return shorter if len(merged) == 2 else [*merged[:-2], Line("else:", shorter)]
    return merged


def _either(first: Line, second: Line) -> list[Line]:
    """Two branches, as one if they do the same."""
    if not (first.test and second.test and _shape(first.body) == _shape(second.body)):
        return [first, second]
    own = _all_comments([first])
    extra = [Line(comments=[each]) for each in _all_comments([second]) if each not in own]
    test = conditions.joined(first.test, "or", second.test)
    return [
        replace(branch(_word(first), test, [*extra, *(first.body or ())]), comments=first.comments)
    ]


def _shape(lines: list[Line] | None) -> list[object]:
    return [(each.code, _shape(each.body)) for each in _code(lines)]


def _all_comments(lines: list[Line]) -> list[str]:
    return [each for line in lines for each in (*line.comments, *_all_comments(line.body or []))]


def _with_inner_if(outer: Line) -> Line:
    """A last branch, joined with the `if` that is all of its block."""
    body = outer.body or []
    match _code(body):
        case [Line(test=Fragment() as test) as inner] if outer.test:
            at = body.index(inner)
            lines = [*body[:at], *_remarks([inner]), *(inner.body or ()), *body[at + 1 :]]
            joined = branch(_word(outer), conditions.joined(outer.test, "and", test), lines)
            return replace(joined, comments=outer.comments)
    return outer


def _with_inner_with(outer: Line) -> Line:
    """A `with`, joined with the `with` that is all of its block."""
    match _code(body := outer.body or []):
        case [inner] if _word(outer) == _word(inner) == "with":
            at = body.index(inner)
            lines = [*body[:at], *_remarks([inner]), *(inner.body or ()), *body[at + 1 :]]
            return Line(
                f"{outer.code[:-1]},{inner.code.removeprefix('with')}", lines, outer.comments
            )
    return outer


def _as_return(line: Line, otherwise: list[Line]) -> list[Line] | None:
    """`return test`, for a branch that returns True or False where `otherwise` does the other."""
    returns = tuple(each.code for each in (*_code(line.body), *_code(otherwise)))
    if not line.test or len(_code(otherwise)) != 1 or returns not in (_TRUTHS, _TRUTHS[::-1]):
        return None
    test = line.test if returns == _TRUTHS else negated(line.test)
    return [*_remarks([line, *(line.body or ()), *otherwise]), Line(f"return {test}")]
