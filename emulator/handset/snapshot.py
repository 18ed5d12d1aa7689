"""Copies a whole session into a checkpoint, and puts such a copy into a new session.

The objects that touch the computer are not copied. The new session has its own, which take the
place of the old ones, and are given the attributes that `CHECKPOINTED` names in each class.
"""

import os
from collections.abc import Callable
from types import CodeType
from typing import TYPE_CHECKING, Any

from emulator.checkpoint import graph, names
from emulator.checkpoint.frames import FrameReader, resume_thread
from emulator.checkpoint.graph import CannotCheckpoint
from emulator.checkpoint.phone_objects import recipes_for
from emulator.checkpoint.timeline import Checkpoint
from emulator.errors import BadInput
from emulator.handset.exit_guard import SavingThread
from emulator.replay.frame_hashes import FrameHashes
from emulator.saves.run_storage import Change
from emulator.suite.importer import new_package_name
from midp.runtime.sound import Speaker

if TYPE_CHECKING:
    from emulator.handset.session import Session


def begin(session: "Session", time: int) -> tuple[Checkpoint, Callable[[], bytes]]:
    """Start a checkpoint, between two turns. Either step may raise CannotCheckpoint.

    Returns it without its data, and the function that gives that. The function is the slow part,
    and must be called before the phone runs on, or in a copy of the process.
    """
    suite, phone = session.suite, session.phone
    if suite is None or (loaded := suite.loaded_state()) is None:
        raise CannotCheckpoint("no program has been loaded from a file")
    if session.exit.requested or phone.scheduler.stopped or phone.error:
        raise CannotCheckpoint("the MIDlet is ending")
    if session.recorder.has_stopped or session.card.has_unsaved_copy:
        raise CannotCheckpoint("the run has state that is in no recording")
    reader = FrameReader(suite)
    threads = [(task, reader.of_thread(task)) for task in phone.scheduler.tasks]
    try:
        stores = session.storage.copy_state()
    except BadInput as error:
        raise CannotCheckpoint(str(error)) from None
    attributes = [_attributes(each) for each in _updated(session)]
    to_tell: list[object] = []
    root = attributes, loaded, threads, stores, session.random_state(), to_tell
    given = _given(session)
    names.refresh()

    def write() -> bytes:
        allowed = FrameHashes, SavingThread, Change
        return graph.save(root, given, recipes_for(reader, _hierarchy(session), to_tell, allowed))

    package = next((vars(module)["__name__"] for module in suite.modules()), "")
    return Checkpoint(time, session.recorder.length, package, _folder(session), b""), write


def revive(session: "Session", checkpoint: Checkpoint) -> None:
    """Make a new session, whose suite is installed and not loaded, the run that was copied."""
    suite, phone = session.suite, session.phone
    assert suite is not None
    suite.prepare(phone)
    notices, renamed = phone.notices, {}
    if checkpoint.package:  # A JAR's code knows nothing of where it is.
        renamed = {checkpoint.folder: _folder(session)}
        renamed[f"{checkpoint.package}."] = f"{new_package_name()}."
        if checkpoint.folder != _folder(session) and checkpoint.folder.count(os.sep) < 3:
            raise CannotCheckpoint("a path such as /data/ may be a resource's, and must not move")
    attributes, loaded, threads, stores, random_state, to_tell = graph.load(
        checkpoint.data, _given(session), lambda plain: _rename(plain, renamed)
    )
    for target, values in zip(_updated(session), attributes, strict=True):
        for name, value in values.items():
            setattr(target, name, value)
    phone.notices += [each for each in notices if each not in phone.notices]
    suite.adopt(phone, loaded)
    session.storage.set_state(stores)
    session.set_random_state(random_state)
    if session.network is not None:
        session.network.disconnect_all()
    for each in to_tell:
        each._midp_restored()
    for task, frames in threads:
        resume_thread(suite, phone.scheduler, task, frames)


def _updated(session: "Session") -> list[Any]:
    """The objects that keep their identity, and take attributes from a checkpoint."""
    phone = session.phone
    others = session, session.exit, session.card.log, session.network
    return [phone, phone.scheduler, session.life, *filter(None, others)]


def _attributes(target: object) -> dict[str, object]:
    wanted = getattr(target, "CHECKPOINTED", None) or vars(target)
    return {name: getattr(target, name) for name in wanted}


def _given(session: "Session") -> list[object]:
    phone = session.phone
    backends = session.storage, session.card, session.recorder, phone.service(Speaker)
    fixed = phone.profile, phone.timing, session.suite, _hierarchy(session)
    return [names.find, *_updated(session), *backends, *fixed]


def _hierarchy(session: "Session") -> Any:
    return getattr(session.suite, "hierarchy", None)


def _folder(session: "Session") -> str:
    assert session.suite is not None
    return os.path.join(session.suite.path.parent, "")


def _rename(plain: list[Any], renamed: dict[str, str]) -> None:
    """Give each module name and path a new start. A start includes its `.` or `/`."""
    for old, new in renamed.items():
        for at, value in enumerate(plain if old != new else ()):
            if type(value) is str:
                if value.startswith(old) or value == old[:-1]:
                    plain[at] = new + value[len(old) :] if value != old[:-1] else new[:-1]
            elif type(value) is CodeType and value.co_filename.startswith(old):
                plain[at] = _moved(value, new + value.co_filename[len(old) :])


def _moved(code: CodeType, filename: str) -> CodeType:
    inner = (_moved(each, filename) if type(each) is CodeType else each for each in code.co_consts)
    return code.replace(co_filename=filename, co_consts=tuple(inner))
