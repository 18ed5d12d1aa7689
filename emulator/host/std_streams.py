"""Changes how stdout and stderr behave: silenced, or safe from closed pipes and narrow locales."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

_ERROR_HANDLER = "midp.spell_out"


@contextmanager
def silenced() -> Iterator[None]:
    """Discard all output in the block, and ignore `breakpoint()`, whose prompt would be hidden."""
    hook, sys.breakpointhook = sys.breakpointhook, lambda *args, **kwargs: None
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
    finally:
        sys.breakpointhook = hook


@contextmanager
def output_may_fail() -> Iterator[None]:
    """Ignore errors in the block from printing to a terminal or pipe that has closed."""
    with (
        redirect_stdout(_StreamThatMayClose(sys.stdout)),
        redirect_stderr(_StreamThatMayClose(sys.stderr)),
    ):
        yield


class _StreamThatMayClose:
    """Wraps a stream, and sends it to the null device once a write has failed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            # This is permanent, or Python's flush at exit would fail and change the exit status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        return len(text)

    def flush(self) -> None:
        self.write("")


def allow_any_text() -> None:
    """Make stdout and stderr accept any text from now on, whatever the locale.

    An undecodable file name is printed as its own bytes, and a letter that the terminal's encoding
    lacks as a backslash escape.
    """
    codecs.register_error(_ERROR_HANDLER, _escape_unprintable)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII means that no locale is set. click would then switch to UTF-8 by itself, but
            # would replace the undecodable bytes of file names.
            unset = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if unset else None, errors=_ERROR_HANDLER)


def _escape_unprintable(error: UnicodeError) -> tuple[str | bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)
