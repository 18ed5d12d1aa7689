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
    handset, speed_control, captures = window.handset, window.speed_control, window.captures
    save_slots = window.save_slots

    def in_program(action: Callable[[], None]) -> Callable[[], None]:
        def checked() -> None:
            if window.launcher.in_menu:
                raise BadInput("start a MIDlet first")
            action()

        return checked

    def next_frame() -> None:
        speed_control.paused = True
        handset.mute()
        frames, end = handset.frames, handset.now + _LONGEST_FRAME_MS
        while handset.frames == frames and handset.now < end and window.running:
            captures.advance(1)

    def call() -> None:
        if window.running and not handset.replaying:
            ringing = handset.state == "active"
            window.host_input.reset()
            handset.send(Input("pause" if ringing else "resume"))
            window.overlay.flash("Incoming call" if ringing else "Call ended")

    return {
        "save": in_program(save_slots.save),
        "next_slot": lambda: save_slots.change_slot(1),
        "previous_slot": lambda: save_slots.change_slot(-1),
        "load": in_program(lambda: window._restore(save_slots.load)),
        "rewind": in_program(lambda: window._restore(save_slots.rewind)),
        "undo": lambda: window._restore(save_slots.undo),
        "redo": lambda: window._restore(lambda: save_slots.undo(redo=True)),
        "pause": speed_control.toggle_pause,
        "frame": next_frame,
        "slow_motion": speed_control.toggle_slow,
        "screenshot": captures.screenshot,
        "phone_screenshot": lambda: captures.phone_screenshot(window.view.scale),
        "video": captures.toggle_video,
        "help": window.sidebar.toggle_help,
        "body": window.native_window.toggle_body,
        "monitor": window.sidebar.toggle_monitor,
        "menu": window.launcher.go_to_menu,
        "restart": in_program(save_slots.restart),
        "call": call,
        "mute": speed_control.toggle_mute,
    }
