"""The window's main loop, which connects the handset to input, hotkeys and drawing."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self

import pygame

from emulator.errors import BadInput
from emulator.handset.handset import Handset, sessions_of
from emulator.host.file_names import as_name
from emulator.launcher.launcher import Launcher
from emulator.window import hotkeys
from emulator.window.captures import Captures
from emulator.window.game_keys import bindings_for, list_keys
from emulator.window.game_menu import LEAVE_IT_OPEN, GameMenu
from emulator.window.incoming_call import IncomingCall
from emulator.window.input.bindings import Bindings
from emulator.window.input.host_input import HostInput
from emulator.window.input.sdl_events import PRESSES, SdlEvents
from emulator.window.native_window import NativeWindow
from emulator.window.pacer import Pacer
from emulator.window.panels.help import help_rows, hint
from emulator.window.panels.monitor import Monitor
from emulator.window.panels.notices import NoticeReporter
from emulator.window.panels.overlay import Overlay
from emulator.window.panels.sidebar_content import SidebarContent
from emulator.window.panels.toolbar import Toolbar
from emulator.window.rewinder import Rewinder
from emulator.window.save_slots import SaveSlots
from emulator.window.skin.phone_view import PhoneView
from emulator.window.skin.skin import load_skin
from emulator.window.speed import SpeedControl
from emulator.window.speed_limit import SpeedLimit
from emulator.window.stall_handler import StallHandler
from emulator.window.view_choices import ViewMemory
from emulator.window.view_control import ViewControl
from midp.base.tracebacks import format_exception

# The loop polls, which costs less than pygame's event.wait. While the picture is changing it polls
# twice a frame, so that frames reach the desktop evenly. It slows down when the picture is still.
_POLL_PERIODS = ((0.1, 0.008), (2.0, 0.016), (math.inf, 0.025))
"""Pairs of seconds: how long the picture may have been still, and how often to poll until then."""


def show(phone: Handset, **options: Any) -> None:
    """Show a handset in a window, and return when the window closes.

    Args:
        phone: A `Handset` that has launched a MIDlet.
        **options: The keyword arguments of `Window`, such as `scale`, `fullscreen`, `seconds`,
            `speed`, `mute`, `monitor` and `captures`. No settings file is read.

    Raises:
        BadInput: If there is no display, `scale` or `speed` is out of range, or the device's skin
            is faulty.
    """
    with Window(phone, **options) as window:
        window.run()


class Window:
    """A desktop window that shows a handset, runs it in real time and gives it the user's input.

    The window opens at once. Use it in a `with` block on the main thread, and call `run`, or else
    `step` in a loop of your own. Leaving the block closes the window, but not the handset.

    Args:
        phone: A `Handset` that has launched a MIDlet. It is silent unless it was made with
            `speaker=MixerSpeaker`.
        scale: Window pixels for each LCD pixel, from 1 to 16. The default is the largest that fits
            the desktop.
        fullscreen: Whether to start by filling the screen. The default is a window.
        seconds: End when `phone.now` reaches this many seconds. The default is no limit.
        speed: How fast phone time passes against real time, from 0.05 to 20. Only 1 has sound.
        mute: Whether to start with the sound off.
        monitor: Whether to start with the monitor of frames, memory and threads open.
        captures: The folder in which hotkeys save screenshots and GIFs.
        bindings: For the `midp` command: the keys from the user's settings file.
        launcher: For the `midp` command: what launched the MIDlet, so that it can be restarted.
        view_folder: For the `midp` command: the folder that keeps the window's size and the user's
            choices of picture until next time. They replace the defaults above.
        clock: Returns the real time in seconds. A test passes its own.
        on_close: Called as soon as the user closes the window, even if the MIDlet is then slow to
            exit.

    Raises:
        BadInput: If there is no display, `scale` or `speed` is out of range, or the device's skin
            is faulty.
    """

    def __init__(
        self,
        phone: Handset,
        *,
        scale: int | None = None,
        fullscreen: bool | None = None,
        seconds: float | None = None,
        speed: float = 1,
        mute: bool = False,
        monitor: bool = False,
        captures: Path = Path(),
        bindings: Bindings | None = None,
        launcher: Launcher | None = None,
        view_folder: Path | None = None,
        clock: Callable[[], float] = time.perf_counter,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self.handset = handset = phone
        self._sessions = sessions = sessions_of(handset)
        self.launcher = launcher or Launcher(handset)
        self.speed_control = SpeedControl(speed, mute)
        self.overlay = Overlay(clock)
        self._bindings = bindings or Bindings()
        self._speed_limit = SpeedLimit(handset, self.overlay, self._bindings)
        self._device, self._device_news = handset.device, ""
        keys = help_rows(self._bindings, self._device.profile.keypad.keys)
        self.sidebar = SidebarContent(keys, Monitor(handset, clock), monitor)
        self.captures = Captures(handset, captures, self.overlay.report)
        self.save_slots = SaveSlots(
            handset,
            self.launcher,
            self.overlay,
            self._bindings,
            clock,
            self._keep_alive_during_load,
        )
        self.host_input = HostInput(handset, self._bindings, self._hotkey, self.overlay.flash)
        idle_hint = hint(self._bindings, help="keys")
        self.toolbar = Toolbar(self.overlay, self._bindings, clock)
        memory = ViewMemory(view_folder, fullscreen)
        turns = memory.now.turns.get(self._program, 0)
        self.native_window = NativeWindow(
            handset,
            self.overlay,
            self.toolbar,
            memory,
            scale,
            self.sidebar.rows(),
            idle_hint,
            turns,
        )
        self.view_control = ViewControl(self.native_window, memory, self.overlay, self._bindings)
        self.rewinder = Rewinder(handset, self.overlay, clock, self._rewind)
        self.call = IncomingCall(handset, clock)
        self.game_menu = GameMenu(
            handset, self.launcher, self.view_control, self.speed_control, clock
        )
        self.launcher.with_progress = self.save_slots.load_for_launcher
        self.launcher.setup.list_keys = partial(list_keys, self._bindings)
        if self.launcher.watcher is not None:
            self.captures.on_file = self.launcher.watcher.ignore
        self._hotkey_handlers = hotkeys.handlers(
            handset,
            launcher=self.launcher,
            speed_control=self.speed_control,
            speed_limit=self._speed_limit,
            save_slots=self.save_slots,
            captures=self.captures,
            host_input=self.host_input,
            rewinder=self.rewinder,
            call=self.call,
            view_control=self.view_control,
            sidebar=self.sidebar,
            native_window=self.native_window,
            restore=self._restore,
            toggle_game_menu=self._toggle_game_menu,
        )
        self._sdl_events = SdlEvents(self.native_window.invalidate, on_close)
        self._sdl_events.set_text_input(self._typing)
        self._notices = NoticeReporter(handset, self.overlay)
        self._clock = clock
        self._ms_left = None if seconds is None else max(0, round(seconds * 1000) - handset.now)
        self._stall_handler = StallHandler(
            handset, self.overlay, clock, self._keep_alive_during_stall
        )
        self._drawn_at = clock()
        self._pacer = Pacer(clock)
        self._on_new_session(same_program=False)
        self.view_control.announce_fullscreen()
        self.save_slots.offer_to_resume()
        self._draw()
        # Finding gamepads can be slow, so it waits until the first picture is up.
        self.host_input.gamepads.start()
        self._pacer.skip()
        # The handset calls back when its MIDlet stalls or exits. `__exit__` undoes this.
        self._previous_hooks = (
            handset.on_stall,
            handset.paced,
            sessions.on_exit,
            sessions.on_exit_wait,
        )
        handset.on_stall, handset.paced = self._stall_handler.on_stall, True
        sessions.on_exit, sessions.on_exit_wait = (
            self.save_slots.note_exit,
            self._stall_handler.on_exit_wait,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        handset, sessions = self.handset, self._sessions
        handset.on_stall, handset.paced, sessions.on_exit, sessions.on_exit_wait = (
            self._previous_hooks
        )
        self.game_menu.close()
        self.host_input.gamepads.close()
        self.native_window.close()
        self.captures.stop_video()

    @property
    def view(self) -> PhoneView:
        """The drawing of the phone at the window's present size, with its `scale`."""
        return self.native_window.view

    @property
    def running(self) -> bool:
        """Whether the MIDlet has neither exited nor crashed."""
        return self.handset.state != "destroyed" and self.handset.error is None

    @property
    def _program(self) -> str:
        """The id of the MIDlet that is running, or "" in a menu or before any launch."""
        in_game = self.handset.title and not self.launcher.in_menu
        return self._sessions.launched.states.prefix if in_game else ""

    @property
    def _typing(self) -> bool:
        """Whether the keyboard is typing into a text field."""
        if self.game_menu.phone is not None:
            return self.game_menu.phone.editing
        return self.running and not self.handset.replaying and self.handset.editing

    def run(self) -> None:
        """Call `step` until it returns False, and sleep between the calls."""
        while True:
            start = self._clock()
            if not self.step():
                return
            period = next(
                period for still, period in _POLL_PERIODS if start - self._drawn_at < still
            )
            # Sleep a millisecond at least, or the next step would have no phone time to run.
            time.sleep(max(0.001, start + period - self._clock()))

    def step(self) -> bool:
        """Handle the user's input, run the phone for the real time that has passed, and draw.

        It does not sleep. If the MIDlet crashes, the traceback is printed and the window goes on
        showing the error: nothing is raised, and the handset's `error` has the exception.

        Returns:
            False once the window should close: the user has closed it, `seconds` have passed, or
            the MIDlet has exited with no menu to return to.
        """
        self._stall_handler.aborted = False
        self._sdl_events.set_text_input(self._typing)
        for event in self._sdl_events.take():
            self._handle_event(event)
        if self.launcher.watcher is not None and self._files_changed():
            self.launcher.watcher.accept()
            self._replace_midlet(self.save_slots.restart)
        if not self._sdl_events.closing:
            self._advance()
        if self._sdl_events.closing:
            self.exit_midlet()
            return False
        more = self._start_next()
        self._sdl_events.set_text_input(self._typing)
        self._draw()
        return more and (self._ms_left is None or self._ms_left > 0)

    def exit_midlet(self) -> None:
        """End the MIDlet, and keep the window responsive for as long as it is saving."""
        self._close_game_menu()
        with self._guarded(leaving=True):
            self.handset.exit()
        self._report_library_news()

    def ask_to_close(self) -> None:
        """Make `step` exit the MIDlet and return False. A signal handler may call this."""
        self._sdl_events.closing = True

    def _restore(self, restore: Callable[[], None]) -> None:
        """Call `restore`, which loads a state, rewinds or undoes, and then reset the window."""
        before = self._sessions.launched.states.prefix
        try:
            restore()
        finally:
            self._on_new_session(same_program=self._sessions.launched.states.prefix == before)

    def _rewind(self, millis: int, further: bool) -> None:
        self._restore(lambda: self.save_slots.rewind(millis, further))

    def _handle_event(self, event: pygame.Event) -> None:
        """Act on an SDL event. Those that are not for the window itself go to `HostInput`."""
        if event.type in PRESSES:
            self.overlay.dismiss(faults_too=event.type == pygame.MOUSEBUTTONDOWN)
        if event.type == pygame.DROPFILE:
            self._replace_midlet(lambda: self.launcher.open_instead(Path(as_name(event.file))))
        elif _is_escape(event) and self.sidebar.help_shown:
            # Esc only closes the help. As the phone's BACK key it would also quit most games.
            self.sidebar.toggle_help()
        elif event.type == pygame.WINDOWLEAVE:
            self.toolbar.hide()
        elif hotkey := self._clicked_hotkey(event):
            self.host_input.click(hotkey)
        else:
            self.host_input.handle(event, self.view, self.native_window.density)

    def _clicked_hotkey(self, event: pygame.Event) -> str | None:
        """Follow the mouse, and return the hotkey that a click on the toolbar or a call means."""
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return None
        x, y = (int(each * self.native_window.density) for each in event.pos)
        if event.type == pygame.MOUSEMOTION:
            self.toolbar.point_at((x, y))
        elif event.button == pygame.BUTTON_LEFT:
            ringing = self.call.ringing and self.game_menu.phone is None
            on_call = ringing and self.view.lcd.collidepoint(x, y)
            return self.toolbar.hotkey_at((x, y)) or ("call" if on_call else None)
        return None

    def _hotkey(self, name: str) -> None:
        if name not in LEAVE_IT_OPEN:
            self._close_game_menu()
        if name in hotkeys.LEAVING:
            self._replace_midlet(self._hotkey_handlers[name])
        elif name in self._hotkey_handlers:
            with self._guarded():
                self._hotkey_handlers[name]()

    def _toggle_game_menu(self) -> None:
        if self.game_menu.phone is not None:
            self._close_game_menu()
        elif not self._program:
            self.launcher.go_to_menu()
        elif not self.rewinder.active:
            self.game_menu.open(self.save_slots.slot)
            self.native_window.turn_to(0)
            self._attach_input()

    def _close_game_menu(self) -> None:
        if self.game_menu.phone is not None:
            self.game_menu.close()
            self.native_window.turn_to(self.view_control.turns)
            self._attach_input()
            self._pacer.skip()

    def _run_game_menu(self) -> None:
        """Run the menu that is open over the game, and carry out any choice as a hotkey."""
        choice = self.game_menu.advance()
        self.host_input.keys.release_due()
        if choice is not None:
            self.save_slots.slot = choice.slot or self.save_slots.slot
            self._hotkey(choice.hotkey)
            self._close_game_menu()

    def _attach_input(self) -> None:
        """Send input to the phone that is on show. A menu does not have the game's own keys."""
        menu_phone, bindings = self.game_menu.phone, self._bindings
        if menu_phone is None:
            bindings = bindings_for(bindings, self.launcher.settings)
        self.host_input.attach(menu_phone or self.handset, bindings)
        self.sidebar.help = help_rows(bindings, self.handset.device.profile.keypad.keys)

    def _replace_midlet(self, launch: Callable[[], None]) -> None:
        """Call `launch`, which exits the running MIDlet and starts another."""
        self._close_game_menu()
        count, was_running = self._sessions.count, self.running
        # Old messages, such as why the last launch failed, no longer apply.
        self.overlay.withdraw(self.overlay.messages)
        with self._guarded(leaving=True):
            launch()
        if was_running and not self.running and self._sessions.count == count:
            self._replace_midlet(launch)  # The old MIDlet failed on its way out, and is now gone.

    def _files_changed(self) -> bool:
        """Whether `--watch` has seen the program's files saved."""
        return self.launcher.watcher is not None and self.launcher.watcher.saved(self._clock())

    def _advance(self) -> None:
        """Run the phone for the real time that has passed since the last step."""
        if self.game_menu.phone is not None:
            self._run_game_menu()
            return
        self.launcher.scan_a_little(self._clock)
        if self.rewinder.active:
            self.handset.mute()
            with self._guarded():
                self.rewinder.update(self.host_input.holds("rewind"))
            self._pacer.skip()
            return
        self.speed_control.fast = self.host_input.holds("fast_forward")
        self.handset.mute(self.speed_control.silent)
        for ms in self._pacer.slices(self.speed_control.speed):
            if self._ms_left is not None:
                ms = min(ms, self._ms_left)
                self._ms_left -= ms
            if self.running:
                with self._guarded():
                    self.handset.advance(ms)
        if self._notices.replay_ended():
            self.host_input.reset()
        self.host_input.keys.release_due()
        if self._program:
            self.rewinder.record()

    def _start_next(self) -> bool:
        """If the MIDlet has exited, start what follows it. Returns False if nothing does."""
        waiting = self.handset.error or self._stall_handler.aborted or self.game_menu.phone
        if self.running or waiting:
            return True
        if self.launcher.in_menu:
            self.overlay.withdraw(self.overlay.messages)  # They are about the last game.
            if self.handset.midlet.chosen and (
                keys := hint(self._bindings, game_menu="save, settings and more")
            ):
                self.overlay.flash(keys, 4)
        with self._guarded():
            self.handset.exit()  # It has already ended, but this keeps its run for Undo.
            watched = self.launcher.watcher is not None and not self.launcher.in_menu
            return self.launcher.start_next() or watched
        return True

    @contextmanager
    def _guarded(self, *, leaving: bool = False) -> Iterator[None]:
        """Wrap code that runs or replaces a MIDlet, and report its failures without closing.

        Afterwards it brings the window up to date, in case another session has begun. With
        `leaving`, the user wants the MIDlet gone, so it is stopped by force if it gets stuck.
        """
        session = self._sessions.session
        report = session.exit.report
        self._stall_handler.reset(leaving)
        try:
            yield
        except KeyboardInterrupt:
            if not self._stall_handler.aborted:
                raise
        except BadInput as error:
            self.overlay.report(str(error))
        except Exception as error:
            if error is not self.handset.error:
                raise  # It is a bug in the emulator, and not the MIDlet's crash.
            print(format_exception(error).rstrip(), file=sys.stderr, flush=True)
        finally:
            if not self._sdl_events.closing:  # If no exit has begun, the MIDlet goes on.
                session.exit.withdraw_request()
            if self._sessions.count != self._session_count:
                self._on_new_session(same_program=False)
            if session.exit.report and session.exit.report != report:
                self.overlay.toast(session.exit.report)
            self.captures.flush_video()

    def _on_new_session(self, *, same_program: bool) -> None:
        """Reset all that belonged to the last run. A load or a rewind keeps the `same_program`."""
        self._session_count = self._sessions.count
        self._follow_device(same_program)
        self.view_control.follow(self._program)
        self._notices.on_new_session(same_program=same_program)
        self._speed_limit.on_new_session()
        self.save_slots.announce_exit()
        self.sidebar.monitor.reset()
        self._attach_input()
        self._pacer.skip()
        if not same_program:
            self.speed_control.paused = False
        keys = hint(self._bindings, help="keys")
        title = f"{self.handset.title} - {self.handset.device.title}"
        self.native_window.set_title(f"{title} ({keys})" if keys else title)

    def _follow_device(self, same_program: bool) -> None:
        """Show the phone that a guess or a loaded state has chosen, and say which it is."""
        device, guess = self.handset.device, self._sessions.guess
        changed = (device.id, device.profile) != (self._device.id, self._device.profile)
        if changed:
            self._device, skin = device, None
            try:
                skin = load_skin(device)
            except BadInput as error:
                self.overlay.report(str(error))
            self.native_window.change_phone(self.handset, skin)
            self.overlay.withdraw([self._device_news])
        if guess is not None and not self.launcher.in_menu:
            self._device_news = str(guess)
        elif changed and same_program:
            self._device_news = f"That state was saved on the {device.title} ({device.id})."
        else:
            return
        self.overlay.report(self._device_news)

    def _keep_alive_during_load(self) -> bool:
        """Redraw while a save state loads. Returns False if the user has cancelled the load."""
        cancelled = any(map(_is_escape, self._sdl_events.defer(drop_presses=True)))
        self.native_window.redraw()
        return not (cancelled or self._sdl_events.closing)

    def _keep_alive_during_stall(self) -> bool:
        """Redraw while the MIDlet blocks the loop. Returns whether the user wants to leave it."""
        # The phone takes no input in the middle of a thread's turn, so events are deferred. Keys
        # pressed while the MIDlet exits are dropped, or they would reach the next MIDlet.
        exiting = self._sessions.session.exit.has_begun
        leaving = any(
            event.type == pygame.KEYDOWN and self._bindings.action_for_key(event) in hotkeys.LEAVING
            for event in self._sdl_events.defer(drop_presses=exiting)
        )
        self.native_window.redraw()
        return exiting or leaving or self._sdl_events.closing or self._files_changed()

    def _draw(self) -> None:
        """Update the overlay's messages and badges, and then redraw if anything has changed."""
        self._notices.update()
        self._report_library_news()
        self._speed_limit.update()
        gif = ["GIF"] if self.captures.video else []
        self.overlay.badges = (
            *self.speed_control.badges,
            *self._speed_limit.badges,
            *self._notices.badges,
            *gif,
        )
        self.overlay.banner = None if self.running else self._after_exit_hint()
        instead = self.game_menu.look or self.rewinder.look or self.call.look
        if self.native_window.show(self.handset, self.sidebar.rows(), instead):
            self._drawn_at = self._clock()

    def _report_library_news(self) -> None:
        news = self.launcher.setup.library.news
        while news:
            self.overlay.report(news.popleft())

    def _after_exit_hint(self) -> str:
        """What to tell the user once the MIDlet has ended or crashed."""
        if self.launcher.watcher is not None:
            return f"Save to restart    {hint(self._bindings, menu='menu')}"
        return hint(self._bindings, restart="restart", menu="menu")


def _is_escape(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
