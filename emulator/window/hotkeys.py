"""What each hotkey of keymap.py does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from emulator.errors import BadInput
from emulator.inputs import Input

if TYPE_CHECKING:
    from emulator.window.window import Window

# A MIDlet that is waiting for a key draws no next frame.
_LONGEST_FRAME_MS = 1_000

LEAVING = ("menu", "restart")
"""Those that end the MIDlet, even one that is stuck."""


def actions(window: "Window") -> dict[str, Callable[[], None]]:
    phone, tempo, camera = window.phone, window.tempo, window.camera
    time_machine = window.time_machine

    def in_program(action: Callable[[], None]) -> Callable[[], None]:
        def checked() -> None:
            if window.launcher.in_menu:
                raise BadInput("start a MIDlet first")
            action()

        return checked

    def next_frame() -> None:
        tempo.paused = True
        phone.mute()
        frames, end = phone.frames, phone.now + _LONGEST_FRAME_MS
        while phone.frames == frames and phone.now < end and window.running:
            camera.advance(1)

    def call() -> None:
        if window.running and not phone.replaying:
            ringing = phone.state == "active"
            window.controls.reset()
            phone.send(Input("pause" if ringing else "resume"))
            window.overlay.flash("Incoming call" if ringing else "Call ended")

    return {
        "save": in_program(time_machine.save),
        "next_slot": lambda: time_machine.change_slot(1),
        "previous_slot": lambda: time_machine.change_slot(-1),
        "load": in_program(lambda: window.travel(time_machine.load)),
        "rewind": in_program(lambda: window.travel(time_machine.rewind)),
        "undo": lambda: window.travel(time_machine.undo),
        "redo": lambda: window.travel(lambda: time_machine.undo(redo=True)),
        "pause": tempo.toggle_pause,
        "frame": next_frame,
        "slow_motion": tempo.toggle_slow,
        "screenshot": camera.screenshot,
        "phone_screenshot": lambda: camera.phone_screenshot(window.view.scale),
        "video": camera.toggle_video,
        "help": window.panels.toggle_help,
        "body": window.pane.toggle_body,
        "monitor": window.panels.toggle_monitor,
        "menu": window.launcher.go_to_menu,
        "restart": in_program(time_machine.restart),
        "call": call,
        "mute": tempo.toggle_mute,
    }
