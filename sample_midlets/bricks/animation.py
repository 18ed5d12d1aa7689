"""Animations in which each frame has its own duration."""


class Animation:
    """Keeps no state, so one serves any number of sprites."""

    def __init__(self, *frames: tuple[int, int]) -> None:
        """Takes pairs of a frame number and how many milliseconds it is shown."""
        self.frames = frames
        self.duration = sum(ms for _, ms in frames)

    def frame_at(self, elapsed: int) -> int:
        elapsed %= self.duration
        index = 0
        while elapsed >= self.frames[index][1]:
            elapsed -= self.frames[index][1]
            index += 1
        return self.frames[index][0]


BURST = Animation((0, 40), (1, 60), (2, 80), (3, 120))
CAPSULE_BLINK = Animation((0, 260), (1, 120))
PADDLE_LAMP = Animation((0, 700), (1, 90), (2, 200), (1, 140))
