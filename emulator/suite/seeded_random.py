"""The `random` module as a MIDlet imports it, which never asks the system for a seed."""

import itertools
import random
from types import ModuleType
from typing import Any


def seeded_random(start_millis: int) -> ModuleType:
    """Python's `random`, except that a missing seed is made from the phone's date and a count."""
    count = itertools.count(1)

    def or_made(given: Any) -> Any:
        return f"{start_millis} {next(count)}" if given is None else given

    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            super().seed(or_made(a), version)

        def __reduce__(self) -> tuple[Any, ...]:
            # A game may pickle its generator, and this class has no name to be found by.
            return random.Random if type(self) is Random else type(self), (), self.getstate()

    def seed(a: Any = None, version: int = 2) -> None:
        random.seed(or_made(a), version)

    module = ModuleType("random", random.__doc__)
    vars(module).update(Random=Random, seed=seed, __getattr__=lambda name: getattr(random, name))
    return module
