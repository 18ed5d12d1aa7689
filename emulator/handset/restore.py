"""Replays a save state, from its start or a checkpoint, and refuses it unless it is as saved."""

from collections.abc import Callable

from emulator.errors import BadInput
from emulator.handset.session import Session
from emulator.host.std_streams import silenced
from emulator.replay.header import STRING_HASH
from emulator.replay.recording import Recording
from emulator.replay.variables import first_difference
from emulator.suite.base import Read, Suite
from midp.base.terminal import printable
from midp.base.tracebacks import summary

Progress = Callable[[float], None]

_STEP_MS = 250


class Refused(BadInput):
    """A state did not come back as it was saved."""


def changes(suite: Suite, recording: Recording) -> list[Read]:
    """The files and attributes that the recorded run read, and that are different now."""
    return [read for read in recording.reads if suite.has_changed(read)]


def describe(read: Read, suite: Suite) -> str:
    """Name a file or attribute of a program, for a message."""
    name = read.name.lstrip("/") or suite.path.name
    prefixes = {"attribute": "the attribute ", "classes": "the code in "}
    return prefixes.get(read.kind, "") + printable(name[:200])


def load(
    session: Session, recording: Recording, changed: list[Read], progress: Progress | None
) -> None:
    """Run a new session to the end of its recording, or raise BadInput with the cause.

    `changed` is the result of `changes` for the session's suite and that recording.
    """
    assert session.suite is not None
    assert session.replayer is not None
    # An edit to a Python module is allowed if the state's variables come out the same. There is no
    # such check for any other change.
    unchecked = [read for read in changed if read.kind != "module"]
    if changed:
        cause = f"{describe((unchecked or changed)[0], session.suite)} has changed"
    elif recording.header.device_fingerprint != session.header.device_fingerprint:
        cause = "the device has changed"
    else:
        cause = ""

    def refuse(fault: str) -> Refused:
        reason = f"{cause}, and {fault}" if cause else f"{fault}; {_likely_cause(recording)}"
        return Refused(f"cannot load {recording.source}: {reason}")

    if unchecked:
        raise BadInput(f"cannot load {recording.source}: {cause} since it was saved")
    start = session.now
    while True:
        try:
            with silenced():
                session.run_until(min(recording.duration, session.now + _STEP_MS))
        except Exception as error:
            raise refuse(f"the MIDlet fails with {summary(error)}") from error
        if session.replayer.divergence:
            raise refuse(session.replayer.divergence.replace(f" from {recording.source}", ""))
        if progress is not None:
            progress((session.now - start) / (recording.duration - start or 1) or 1)
        if session.now >= recording.duration:
            break
    # A checkpoint of the very moment has nothing to get wrong by replaying.
    replayed = not start or start < session.now
    if replayed and (fault := _hidden_difference(session, recording, edited=bool(changed))):
        raise refuse(fault)


def _hidden_difference(session: Session, recording: Recording, edited: bool) -> str | None:
    """Say what differs from the saved state, other than the frames, or return None."""
    if not (saved := recording.checks):
        return None
    if session.ended:
        return "the MIDlet ends too early"
    if "stores" in saved and saved["stores"] != session.stores_hash():
        return "its record stores come out differently"
    # Compare variables only if there is cause for doubt, since a harmless one may hold an `id()`.
    if edited or _sets_differ(recording) or (session.suite and session.suite.reads_host):
        name = first_difference(saved.get("variables"), session.variable_hashes())
        return name and f"its variable {printable(name)} comes out differently"
    return None


def _sets_differ(recording: Recording) -> bool:
    """Whether a set of strings had another order in the process that made the recording."""
    is_python = any(read.kind == "module" for read in recording.reads)
    return is_python and recording.header.string_hash not in (None, STRING_HASH)


def _likely_cause(recording: Recording) -> str:
    if _sets_differ(recording):
        return "Python orders sets differently here: use `midp run`, or set PYTHONHASHSEED=0"
    if not recording.reads:
        return "the program may have changed"
    return "the run depends on something outside the phone, such as the host's time or files"
