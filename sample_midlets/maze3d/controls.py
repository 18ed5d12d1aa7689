"""Turns keys and the stylus into an `Intent`."""

from midp.lcdui import Canvas

from .player import Intent

# Number keys go by their codes, since phones disagree on where GAME_A to GAME_D are.
KEYS = {
    Canvas.KEY_NUM1: "look up",
    Canvas.KEY_NUM3: "look down",
    Canvas.KEY_NUM7: "step left",
    Canvas.KEY_NUM9: "step right",
    Canvas.KEY_STAR: "widen",
    Canvas.KEY_POUND: "narrow",
}
ACTIONS = {
    Canvas.UP: "forward",
    Canvas.DOWN: "back",
    Canvas.LEFT: "left",
    Canvas.RIGHT: "right",
    Canvas.FIRE: "fire",
}
# The stylus is a joystick, centred where it came down. In pixels:
DEAD_ZONE, FULL_TILT = 6, 36


class Controls:
    def __init__(self) -> None:
        self.held: dict[int, str] = {}
        self.tapped: set[str] = set()  # so that a press between two frames still counts
        self.anchor: tuple[int, int] | None = None
        self.stylus = (0, 0)
        self.dragged = False

    def press(self, code: int, action: int) -> None:
        if name := KEYS.get(code) or ACTIONS.get(action):
            self.held[code] = name
            self.tapped.add(name)

    def release(self, code: int) -> None:
        self.held.pop(code, None)

    def touch(self, x: int, y: int) -> None:
        self.anchor = self.stylus = x, y
        self.dragged = False

    def drag(self, x: int, y: int) -> None:
        self.stylus = x, y
        self.dragged = self.dragged or any(self.tilt())

    def lift(self) -> None:
        if self.anchor and not self.dragged:
            self.tapped.add("fire")
        self.anchor = None

    def tilt(self) -> tuple[float, float]:
        """How far the stylus pushes left and forward."""
        if self.anchor is None:
            return 0, 0
        return lean(self.anchor[0] - self.stylus[0]), lean(self.anchor[1] - self.stylus[1])

    def read(self) -> tuple[Intent, bool]:
        """What is asked for in this frame, and whether FIRE has been pressed since the last."""
        tapped, self.tapped = self.tapped, set()
        on = tapped.union(self.held.values())
        left, forward = self.tilt()
        intent = Intent(
            forward=("forward" in on) - ("back" in on) or forward,
            left=("left" in on) - ("right" in on) or left,
            sidestep=("step right" in on) - ("step left" in on),
            up=("look up" in on) - ("look down" in on),
            widen=("widen" in on) - ("narrow" in on),
        )
        return intent, "fire" in tapped


def lean(pixels: int) -> float:
    amount = min(max(abs(pixels) - DEAD_ZONE, 0) / (FULL_TILT - DEAD_ZONE), 1)
    return amount if pixels > 0 else -amount
