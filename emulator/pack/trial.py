"""Runs a program for a moment with no window, to see that it starts and what it reads."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from emulator.errors import BadInput
from emulator.handset.handset import Handset, sessions_of
from emulator.host.std_streams import silenced
from emulator.suite.base import Read
from emulator.suite.finder import open_suite
from midp.base.tracebacks import origin, summary
from midp.runtime.network import NetworkOff

_TRIAL_MS = 1_000


@dataclass(frozen=True)
class RunOptions:
    """The options of `midp run` that a program may need in order to start."""

    device: str | None = None
    encoding: str | None = None


def try_starting(target: Path, options: RunOptions, subject: str) -> set[Read]:
    """Start each MIDlet of a suite, and return what they read. Their saves are thrown away.

    If one fails, BadInput is raised, with a message that starts with `subject`.
    """
    reads: set[Read] = set()
    for number in range(1, len(open_suite(target, encoding=options.encoding).entries) + 1):
        with silenced(), Handset(options.device or "k700") as handset:
            try:
                if handset.launch(target, midlet=number, encoding=options.encoding) is None:
                    raise BadInput("it exits as it loads")
                handset.advance(_TRIAL_MS)
            except NetworkOff:
                pass  # It may well work for a player who allows the network.
            except BadInput as error:
                raise BadInput(f"{subject} does not start: {error}") from None
            except Exception as error:
                place = f" ({where})" if (where := origin(error)) else ""
                raise BadInput(f"{subject} does not start: {summary(error)}{place}") from None
            finally:
                with suppress(Exception):  # Only its start is on trial.
                    handset.exit()
            reads |= sessions_of(handset).session.reads
    return reads
