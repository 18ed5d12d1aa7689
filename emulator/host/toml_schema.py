"""Builds dataclasses from TOML files and JSON tables by their type hints, and back."""

import dataclasses
import difflib
import functools
import re
import string
import tomllib
import unicodedata
from collections.abc import Collection
from importlib.resources.abc import Traversable
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from emulator.errors import BadInput
from emulator.host.file_names import to_nfc
from midp.runtime.profile import Colour

T = TypeVar("T")

MAX_CHARACTERS = 1 << 20
BACKSLASH_ADVICE = "in double quotes a backslash is an escape, so put a path in 'single quotes'"

_KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}


class _Mistake(ValueError):
    """A wrong value. `path` is the chain of field names that leads to it."""

    def __init__(self, path: tuple[str, ...], problem: str) -> None:
        super().__init__(f"{'.'.join(path)}: {problem}" if path else problem)


def read_toml(file: Traversable, shape: type[T], *, version: int, verbatim: bool = False) -> T:
    """Read `file`, whose `format` must be `version`, into the dataclass `shape`.

    Its text is made `plain`, unless `verbatim` is set.
    """
    try:
        with file.open("r", encoding="utf-8-sig") as opened:
            text = opened.read(MAX_CHARACTERS + 1)
        if len(text) > MAX_CHARACTERS:
            raise _Mistake((), f"over the limit of {MAX_CHARACTERS >> 20} MB")
        table = tomllib.loads(text)
        found = table.pop("format", None)
        if found is None:
            raise _Mistake(("format",), f"missing; start the file with format = {version}")
        if _expect(int, found, ("format",)) != version:
            raise _Mistake(("format",), f"this pymidp reads format {version}, not {found}")
        return cast(T, _build(shape, table if verbatim else _all_plain(table), ()))
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{file}: not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{file}: {error}{_culprit(text, error)}") from None
    except _Mistake as error:
        raise BadInput(f"{file}: {error}") from None


def plain(text: str) -> str:
    """Text without what pasting adds unseen: no-break spaces, and accents split from letters."""
    return to_nfc(text).replace("\N{NO-BREAK SPACE}", " ")


def _all_plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _all_plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_all_plain, value))
    return plain(value) if isinstance(value, str) else value


def from_table(shape: type[T], table: object) -> T:
    """Build the dataclass `shape`. A mistake is a ValueError that starts with its field."""
    return cast(T, _build(shape, table, ()))


def to_table(value: Any, hint: Any = None) -> Any:
    """The plain tables, lists and values from which `from_table` builds `value` again."""
    shape: Any = type(value)
    if shape not in _KINDS and _is_record(shape):
        found = ((name, getattr(value, name), each) for name, each in _hints(shape).items())
        return {name: to_table(item, each) for name, item, each in found if item is not None}
    if isinstance(value, tuple):
        return [to_table(item, Colour if Colour in get_args(hint) else None) for item in value]
    if isinstance(value, dict):
        return {key: to_table(item) for key, item in value.items()}
    is_colour = shape is int and hint not in (int, None) and Colour in (hint, *get_args(hint))
    return f"#{value:06x}" if is_colour else value


def _is_record(hint: Any) -> bool:
    """Whether this is a dataclass or a NamedTuple."""
    return dataclasses.is_dataclass(hint) or hasattr(hint, "_fields")


@functools.lru_cache(maxsize=64)
def _hints(shape: Any) -> dict[str, Any]:
    return get_type_hints(shape, include_extras=True)


def _culprit(text: str, error: tomllib.TOMLDecodeError) -> str:
    """The end of a TOML error's message, naming a cause that may be invisible in an editor."""
    place = re.search(r"line (\d+), column (\d+)", str(error))
    if place is None:
        return ""
    line, column = text.split("\n")[int(place[1]) - 1], int(place[2])
    if line.lstrip().startswith("```"):
        return "; remove the ``` lines that came with the pasted text"
    if "\\" in line[:column]:
        return f"; {BACKSLASH_ADVICE}"
    if found := line[column - 1 : column].strip(string.printable):
        return f"; found a {unicodedata.name(found, 'control character').lower()}"
    return ""


def suggest(word: str, choices: Collection[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or else all of them."""
    folded = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(unicodedata.normalize("NFKC", word).lower(), folded, n=1)
    return f"did you mean {folded[close[0]]}?" if close else f"choose from {', '.join(choices)}"


def _build(hint: Any, value: Any, path: tuple[str, ...]) -> Any:
    """Check `value` against the type `hint`, and convert it."""
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any:
        return value
    if _is_record(hint):
        return _build_record(hint, _expect(dict, value, path), path)
    if hint is Colour:
        if not isinstance(value, str) or not re.fullmatch("#[0-9a-fA-F]{6}", value):
            raise _Mistake(path, f'expected a colour such as "#2060b8", not {value!r}')
        return int(value[1:], 16)
    if origin is Annotated:
        number, allowed = _build(args[0], value, path), args[1]
        if number not in allowed:
            raise _Mistake(path, f"must be from {allowed[0]} to {allowed[-1]}, not {number}")
        return number
    if origin is Literal:
        if _expect(str, value, path) not in args:
            raise _Mistake(path, f"{value!r} is unknown; {suggest(value, args)}")
        return value
    if origin in (Union, UnionType):
        # TOML has no null, so an optional value that is present is of the other type.
        (present,) = (arg for arg in args if arg is not NoneType)
        return _build(present, value, path)
    if origin is dict:
        return {
            _build(args[0], key, path): _build(args[1], item, (*path, key))
            for key, item in _expect(dict, value, path).items()
        }
    if origin is tuple:
        items = _expect(list, value, path)
        hints = args[:1] * len(items) if args[-1] is ... else args
        if len(items) != len(hints):
            raise _Mistake(path, f"expected a list of {len(hints)}, not of {len(items)}")
        return tuple(_build(hints[at], item, path) for at, item in enumerate(items))
    return _expect(hint, value, path)


def _build_record(shape: Any, table: dict[str, Any], path: tuple[str, ...]) -> Any:
    hints = _hints(shape)
    for name in table:
        if name not in hints:
            raise _Mistake((*path, name), f"unknown field; {suggest(name, hints)}")
    for name in _required(shape):
        if name not in table:
            raise _Mistake((*path, name), "missing")
    values = {name: _build(hints[name], value, (*path, name)) for name, value in table.items()}
    try:
        return shape(**values)
    except ValueError as error:
        raise _Mistake(path, str(error)) from None


def _required(shape: Any) -> list[str]:
    if not dataclasses.is_dataclass(shape):
        return [name for name in shape._fields if name not in shape._field_defaults]
    return [
        field.name
        for field in dataclasses.fields(shape)
        if field.default is field.default_factory is dataclasses.MISSING
    ]


def _expect(kind: type, value: Any, path: tuple[str, ...]) -> Any:
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    if kind is str and isinstance(value, dict):
        raise _Mistake(path, "expected text, not a table; a name with dots needs quotes")
    raise _Mistake(path, f"expected {_KINDS[kind]}, not {value!r:.200}")
