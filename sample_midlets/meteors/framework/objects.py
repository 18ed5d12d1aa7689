"""Things in the world."""

from .masks import POINT, Mask, overlap


class GameObject:
    """It stays where it is put. (x, y) is its centre, and `look` a name in the atlas."""

    def __init__(self, look: str, x: float, y: float, mask: Mask | None = None) -> None:
        self.look = look
        self.x = x
        self.y = y
        self.mask = mask
        self.age = 0
        """Milliseconds, which pick the frame of an animation."""
        self.alive = True

    def update(self, elapsed: int) -> None:
        self.age += elapsed

    def touches(self, other: "GameObject") -> bool:
        return overlap(self.mask, other.mask, self.x - other.x, self.y - other.y)

    def contains(self, x: float, y: float) -> bool:
        return overlap(self.mask, POINT, self.x - x, self.y - y)


class MovingObject(GameObject):
    """Its velocity is in world units a second."""

    def __init__(
        self, look: str, x: float, y: float, mask: Mask | None = None, vx: float = 0, vy: float = 0
    ) -> None:
        super().__init__(look, x, y, mask)
        self.vx = vx
        self.vy = vy

    def update(self, elapsed: int) -> None:
        self.age += elapsed
        self.x += self.vx * elapsed / 1000
        self.y += self.vy * elapsed / 1000
