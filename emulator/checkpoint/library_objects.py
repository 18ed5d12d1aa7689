"""Recipes for objects of Python's library that programs often keep, and `pickle` would refuse."""

import io
import logging
import re
import threading
from typing import Any

from emulator.checkpoint.graph import CannotCheckpoint, Recipe, Stage, at_stage
from emulator.checkpoint.recipes import Describe


def _of_file(file: Any) -> Recipe:
    """A closed one stays in its variable after `with open(...) as file`."""
    if not file.closed:
        raise CannotCheckpoint("an open file cannot be copied")
    return (io.StringIO,), (io.StringIO.close,)


def _of_lock(lock: Any) -> Recipe:
    if not repr(lock).startswith("<unlocked"):
        raise CannotCheckpoint("a lock of `threading` is held")
    return ((threading.RLock if hasattr(lock, "_is_owned") else _new_lock,),)


def _new_lock() -> object:
    return threading.Lock()


def _of_match(found: re.Match[Any]) -> Recipe:
    for how in ("match", "fullmatch", "search"):
        for start in (found.pos, found.start()):
            call = found.re, how, found.string, start, found.endpos
            if (again := _match(*call)) and again.regs == found.regs:
                return ((_match, *call),)
    raise CannotCheckpoint("a match cannot be made again")


@at_stage(Stage.CONTENTS)
def _match(pattern: re.Pattern[Any], how: str, *arguments: Any) -> Any:
    return getattr(pattern, how)(*arguments)


RECIPES: dict[type, Describe] = {
    **dict.fromkeys(
        (io.TextIOWrapper, io.BufferedReader, io.BufferedWriter, io.BufferedRandom), _of_file
    ),
    **dict.fromkeys((type(threading.Lock()), type(threading.RLock())), _of_lock),
    logging.Logger: lambda logger: ((logging.getLogger, logger.name),),
    re.Match: _of_match,
}
