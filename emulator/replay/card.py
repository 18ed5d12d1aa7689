"""Records what the memory card answers, and gives the same answers in a replay.

A request is an operation, a path and a detail. An answer is recorded only if it differs from the
last one to that request, with the number of times that the request had been made before. So a game
that checks a file in every frame, or plays one tune many times, adds little to its recording.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from emulator.host.digest import json_digest

CardRequest = tuple[str, str, int | str]
Answer = dict[str, Any]
"""A JSON object that has either the `value` or, for a failure, the message of the `error`."""

_BASE64 = re.compile("[A-Za-z0-9+/]*={0,2}")


class CardLog:
    """The answers of one run. `recorded` is the values of a recording's `card` entries."""

    CHECKPOINTED = ("_counts", "_last_digests")

    def __init__(self, recorded: Iterable[tuple[Any, ...]]) -> None:
        self._recorded: dict[CardRequest, list[tuple[int, Answer]]] = defaultdict(list)
        for operation, path, detail, earlier, answer in recorded:
            self._recorded[operation, path, detail].append((earlier, answer))
        self._counts: Counter[CardRequest] = Counter()
        self._last_digests: dict[CardRequest, str] = {}

    def recorded_answer(self, request: CardRequest) -> Answer | None:
        """What the recorded run was told at this point, or None if it never asked."""
        answers = self._recorded.get(request, [])
        after = bisect_right(answers, self._counts[request], key=lambda each: each[0])
        return answers[after - 1][1] if after else None

    def note(self, request: CardRequest, answer: Answer) -> tuple[Any, ...] | None:
        """Count a request. Returns the values of an entry to record, if the answer is new."""
        earlier, digest = self._counts[request], json_digest(answer)
        self._counts[request] += 1
        if self._last_digests.get(request) == digest:
            return None
        self._last_digests[request] = digest
        return (*request, earlier, answer)


def is_answer(operation: str, answer: Answer) -> bool:
    """Whether an answer from a file has the form that its operation gives."""
    match operation, answer:
        case _, {"error": error}:
            return isinstance(error, str)
        case "info", {"value": None | [bool(), int(), int(), bool()]}:
            return True
        case "list", {"value": [*names]}:
            return all(isinstance(name, str) for name in names)
        case "read", {"value": str(data)}:
            return len(data) % 4 == 0 and _BASE64.fullmatch(data) is not None
        case ("size", {"value": int()}) | ("space", {"value": [int(), int()]}):
            return True
    return operation not in ("info", "list", "read", "size", "space") and "value" in answer
