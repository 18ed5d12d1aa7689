"""Gives a running MIDlet its memory card: the real one, or a recording's answers."""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, Protocol, get_args

from emulator.backends.card.card import MemoryCard
from emulator.backends.card.volume import CardVolume
from emulator.replay.card import Answer, CardLog, CardRequest
from emulator.replay.recorder import Recorder
from emulator.replay.recording import CARD, Recording
from midp.base.errors import IOException
from midp.base.terminal import printable
from midp.runtime.card import Alteration, CardOperation, CardSlot
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.phone import Phone

_ALTERATIONS = frozenset(get_args(Alteration))
_MAX_SKIPS_TOLD = 5
_USERS_TO_FIX = (errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EIO)


class CardUser(Protocol):
    """What `RunCard` needs of the run that it serves."""

    began_as_replay: bool
    in_step: bool
    recorder: Recorder
    on_news: Callable[[str], None]

    @property
    def follows_recording(self) -> bool: ...

    def record(self, kind: str, values: tuple[Any, ...]) -> None: ...


class RunCard(CardSlot):
    """The `CardSlot` service of one run of a MIDlet.

    Only a run that is `live` can change the card. One that follows a `recording` is not, unless
    that is a save state and has loaded. Whatever else it does, outside the recording, it does to a
    copy in memory.
    """

    def __init__(
        self, phone: Phone, card: MemoryCard, run: CardUser, recording: Recording | None
    ) -> None:
        super().__init__(phone)
        self.live = recording is None
        self.on_change: Callable[[str, int | None], None] = lambda path, offset: None
        self._card, self._run = card, run
        entries = recording.entries if recording else []
        self.log = CardLog(entry.values for entry in entries if entry.kind == CARD)
        self._has_used_card = False
        self._skipped: set[str] = set()

    @property
    def has_unsaved_copy(self) -> bool:
        """Whether the run has worked on a copy of the card, which only a replay can make again."""
        return "_copy" in vars(self)

    def before_change(self, path: str, offset: int | None = None) -> None:
        self.on_change(path, offset)

    def ask(
        self, operation: CardOperation, path: str, detail: int | str = 0, data: bytes = b""
    ) -> Any:
        request: CardRequest = operation, path, detail
        # A request between steps is a test's own. A replay will not repeat it, so it is not logged.
        run, answer = self._run, None
        if run.in_step and run.follows_recording:
            answer = self.log.recorded_answer(request)
            if answer is None and operation == "write":
                # At another pace, as in a comparison, the same bytes go in other pieces.
                answer = {"value": None}
        if answer is None:
            answer = self._perform(operation, path, detail, data)
        elif run.began_as_replay and operation in _ALTERATIONS and "value" in answer:
            # So a player who takes over finds the files that the replay made.
            with suppress(OSError):
                self._copy.perform(operation, path, detail, data, self._phone.date)
        if (
            run.in_step
            and not run.recorder.has_stopped
            and (values := self.log.note(request, answer))
        ):
            run.record(CARD, values)
        if "error" in answer:
            raise IOException(answer["error"])
        return answer["value"]

    @cached_property
    def _copy(self) -> CardVolume:
        return self._card.scratch_copy()

    def _perform(
        self, operation: CardOperation, path: str, detail: int | str, data: bytes
    ) -> Answer:
        if self.live:
            self._prepare_card()
        elif operation in _ALTERATIONS and self._is_played_after_replay:
            self._phone.warn_once(
                "what the game writes to the memory card after a replay lasts only until it exits"
            )
        volume = self._card.volume if self.live else self._copy
        try:
            return {"value": volume.perform(operation, path, detail, data, self._phone.date)}
        except OSError as error:
            if self.live and self._card.folder and error.errno in _USERS_TO_FIX:
                # Most MIDlets would not show the exception.
                self._phone.warn_once(
                    f"cannot use the memory card, {self._place}: {error.strerror}"
                )
            return {"error": f"cannot {operation} {f'/{path}'!r:.80}: {error.strerror}"}

    @property
    def _is_played_after_replay(self) -> bool:
        run, phone = self._run, self._phone
        leaving = phone.service(LifeCycle).destroying is not None or phone.scheduler.stopped
        return run.began_as_replay and not (run.follows_recording or leaving)

    @property
    def _place(self) -> str:
        return printable(str(self._card.folder))

    def _prepare_card(self) -> None:
        """At the run's first use of the card, make its folder and tell the user where that is."""
        if self._has_used_card or self._card.folder is None:
            return
        self._has_used_card = True
        self._card.on_skip = self._report_skip
        try:
            self._card.make_folder()
        except OSError as error:
            self._phone.warn_once(f"cannot make the memory card, {self._place}: {error.strerror}")
            return
        if not self._card.folder_shown:
            self._card.folder_shown = True
            self._run.on_news(f"The memory card is the folder {self._place}")

    def _report_skip(self, path: str, reason: str) -> None:
        if len(self._skipped) < _MAX_SKIPS_TOLD:
            self._skipped.add(path)
            self._phone.warn_once(f"the phone cannot see {printable(path)}: {reason}")
