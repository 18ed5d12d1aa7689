"""Things that are only seen, and so have no mask."""

from ..framework.objects import GameObject

LIFE_MS = {"spark": 99, "puff": 330, "blast": 462, "warning": 900}


class Effect(GameObject):
    def __init__(self, look: str, x: float, y: float) -> None:
        super().__init__(look, x, y)
        self.life = LIFE_MS[look]

    def update(self, elapsed: int) -> None:
        self.age += elapsed
        self.alive = self.age < self.life
