"""The screen on which the ship is flown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..framework.input import Event, Key, Stroke, Touch
from ..framework.masks import circle
from ..framework.objects import GameObject
from ..framework.screen import Screen
from ..framework.space import CENTRE, WIDTH
from ..framework.viewport import Viewport
from ..game.waves import WAVES
from ..game.world import World
from . import scene

if TYPE_CHECKING:
    from ..app import App

SHAKE_MS = {"hurt": 400, "nova": 300, "knock": 200, "blast": 100}
ABOVE_STYLUS = 16
HINT_MS = 5000


class PlayScreen(Screen):
    def __init__(self, app: App, world: World) -> None:
        self.app, self.world = app, world
        self.target: tuple[float, float] | None = None
        self.shake_ms = 0
        self.framed_wave = 0
        y = -30  # on the deck; a screen too short for one has only the keys
        self.pause_pad = GameObject("pause-pad", 22, y, circle(20))
        self.nova_pad = GameObject("nova-pad", WIDTH - 22, y, circle(20))

    def resume(self) -> None:
        self.app.feedback.music(self.tune())

    def pause(self) -> None:
        """After a call, the player says when to go on."""
        self.app.show_pause(self.world)

    def tune(self) -> str | None:
        if self.world.wreck is not None or not self.world.lives:
            return None
        return "breaker" if self.world.wave == len(WAVES) else "flight"

    def handle(self, event: Event) -> None:
        if isinstance(event, Touch):
            self.touch(event)
        elif event is Key.FIRE:
            self.world.set_off_nova()
        elif event in (Key.SELECT, Key.BACK):
            self.pause()

    def touch(self, touch: Touch) -> None:
        stroke, x, y = touch
        if stroke is Stroke.DOWN and self.pause_pad.contains(x, y):
            self.pause()
        elif stroke is Stroke.DOWN and self.nova_pad.contains(x, y):
            self.world.set_off_nova()
        elif stroke is Stroke.UP:
            self.target = None
        elif stroke is Stroke.DOWN or self.target is not None:
            self.target = x, y + ABOVE_STYLUS

    def update(self, elapsed: int, keys: list[Key]) -> None:
        world, feedback = self.world, self.app.feedback
        if self.target is not None:
            world.ship.steer_to(*self.target)
        else:
            dx, dy = (Key.RIGHT in keys) - (Key.LEFT in keys), (Key.UP in keys) - (Key.DOWN in keys)
            world.ship.steer(dx, dy)
        world.update(elapsed)
        self.app.backdrop.update(elapsed, 1 + 5 * scene.warp(world))
        self.shake_ms = max(self.shake_ms - elapsed, 0)
        for cue in dict.fromkeys(world.cues):
            feedback.cue(cue)
            self.shake_ms = max(self.shake_ms, SHAKE_MS.get(cue, 0))
        world.cues.clear()
        feedback.music(self.tune())
        if world.outcome is not None:
            self.app.show_result(world)

    def present(self, view: Viewport) -> None:
        world = self.world
        if self.framed_wave != world.wave:  # the buffer keeps it between frames
            self.framed_wave = world.wave
            scene.draw_frame(view)
            if self.app.stylus and scene.floor(view) > view.bottom:
                view.draw_all([self.pause_pad, self.nova_pad])
                view.text(f"Wave {world.wave}", CENTRE, self.nova_pad.y, scene.PALE, view.bold)
        view.clip(scene.floor(view))
        jolt = (self.shake_ms + 149) // 150 * (1 if self.shake_ms // 33 % 2 else -1)
        view.origin_y += jolt
        scene.draw_world(view, self.app.backdrop, world)
        view.origin_y -= jolt
        scene.draw_news(view, world)
        scene.draw_instruments(view, world)
        if world.clock < HINT_MS:
            first = "Drag to steer" if self.app.stylus else "Guns are automatic"
            view.text(first, CENTRE, 104, scene.PALE, view.small)
            view.text("FIRE sets off a nova", CENTRE, 88, scene.PALE, view.small)
        view.unclip()
