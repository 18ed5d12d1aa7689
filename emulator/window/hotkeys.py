"""What each hotkey does. `input/keymap.py` lists the hotkeys, with their default keys."""

from collections.abc import Callable

from emulator.errors import BadInput
from emulator.handset.handset import Handset
from emulator.launcher.launcher import Launcher
from emulator.window.captures import Captures
from emulator.window.incoming_call import IncomingCall
from emulator.window.input.host_input import HostInput
from emulator.window.native_window import NativeWindow
from emulator.window.panels.sidebar_content import SidebarContent
from emulator.window.rewinder import Rewinder
from emulator.window.save_slots import SaveSlots
from emulator.window.speed import SpeedControl
from emulator.window.speed_limit import SpeedLimit
from emulator.window.view_control import ViewControl

_LONGEST_FRAME_MS = 1_000
"""How long "next frame" waits, since a MIDlet that is waiting for a key may never draw one."""

LEAVING = ("menu", "restart")
"""The hotkeys that end the MIDlet. They work even when it is stuck."""

Handler = Callable[[], None]


def handlers(
    handset: Handset,
    *,
    launcher: Launcher,
    speed_control: SpeedControl,
    speed_limit: SpeedLimit,
    save_slots: SaveSlots,
    captures: Captures,
    host_input: HostInput,
    rewinder: Rewinder,
    call: IncomingCall,
    view_control: ViewControl,
    sidebar: SidebarContent,
    native_window: NativeWindow,
    restore: Callable[[Handler], None],
    toggle_game_menu: Handler,
) -> dict[str, Handler]:
    """The function to call for each hotkey, by its name.

    `restore` runs a handler that brings back an earlier run, and then resets the window for that
    run. "fast_forward" has no handler: the window asks at each step whether it is held.
    """

    def not_in_menu(handler: Handler) -> Handler:
        def checked() -> None:
            if launcher.in_menu:
                raise BadInput("start a MIDlet first")
            handler()

        return checked

    def next_frame() -> None:
        speed_control.paused = True
        handset.mute()
        frames, end = handset.frames, handset.now + _LONGEST_FRAME_MS
        while handset.frames == frames and handset.now < end and handset.state != "destroyed":
            handset.advance(1)

    def toggle_call() -> None:
        host_input.reset()
        call.toggle()

    return {
        "save": not_in_menu(save_slots.save),
        "next_slot": lambda: save_slots.change_slot(1),
        "previous_slot": lambda: save_slots.change_slot(-1),
        "load": not_in_menu(lambda: restore(save_slots.load)),
        "rewind": not_in_menu(rewinder.press),
        "undo": lambda: restore(save_slots.undo),
        "redo": lambda: restore(lambda: save_slots.undo(redo=True)),
        "pause": speed_control.toggle_pause,
        "frame": next_frame,
        "slow_motion": speed_control.toggle_slow,
        "pace": not_in_menu(speed_limit.toggle),
        "screenshot": captures.screenshot,
        "phone_screenshot": lambda: captures.phone_screenshot(round(native_window.view.scale)),
        "video": captures.toggle_video,
        "help": sidebar.toggle_help,
        "fullscreen": view_control.toggle_fullscreen,
        "body": view_control.toggle_body,
        "fit": view_control.toggle_fit,
        "turn": view_control.turn,
        "monitor": sidebar.toggle_monitor,
        "menu": launcher.go_to_menu,
        "game_menu": toggle_game_menu,
        "restart": not_in_menu(save_slots.restart),
        "call": toggle_call,
        "mute": speed_control.toggle_mute,
    }
