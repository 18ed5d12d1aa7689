"""`midp run`, which runs a MIDlet in a window or headless. Bare `midp` runs the library too."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from emulator.backends.speaker import MixerSpeaker, soundfont_warning
from emulator.capture.video import Video
from emulator.cli.options import Options, run_options, shared_options
from emulator.cli.settings import data_folder, load_settings
from emulator.cli.shutdown import ShutdownGuard
from emulator.cli.status import BAD_INPUT, CRASHED, RAN
from emulator.devices import AUTO, DEFAULT_DEVICE, Device, is_auto
from emulator.errors import BadInput
from emulator.guess import guess_device
from emulator.handset.handset import Handset, sessions_of
from emulator.host.bundled import OWN_PACK
from emulator.host.output_files import explain_save_errors
from emulator.inputs import Input, parse_keys
from emulator.launcher.file_watcher import FileWatcher
from emulator.launcher.launcher import Launcher
from emulator.launcher.listing import Launch
from emulator.library.collection import GameLibrary
from emulator.replay.device import device_of
from emulator.replay.recording import Recording
from emulator.suite.finder import open_suite
from emulator.window import Window
from emulator.window.skin.phone_picture import save_phone_picture
from midp.base.terminal import printable_lines
from midp.base.tracebacks import format_exception

_HEADLESS_TAIL_MS = 1_000
"""How long a headless run goes on after its last key, unless it is told when to stop."""
_HEADLESS_STEP_MS = 250


@click.command("run")
@click.argument("target")
@shared_options
@run_options
def run_command(**given: Any) -> int:
    """Run TARGET: a sample's name, a .py, .midp, .jad or .jar file, or a folder that holds one.

    A folder of several games is added to the library.
    """
    return run_with(Options(**given))


def run_with(options: Options) -> int:
    """Run the target, or with none the library, and return the exit status."""
    recording = Recording.read(options.replay) if options.replay else None
    if recording is not None:
        _check_replay_options(options, recording)
    run = _run_headless if options.headless else _run_in_window
    with ShutdownGuard() as shutdown:
        try:
            return run(options, recording, shutdown)
        except KeyboardInterrupt:
            if shutdown.signal in (None, signal.SIGINT):
                raise
            return shutdown.status


def _check_replay_options(options: Options, recording: Recording) -> None:
    """Refuse options that a replay could not follow without diverging."""
    header = recording.header
    if options.pace not in (None, header.pace):
        raise BadInput(f"{recording.source} was made at the {header.pace} pace: drop --pace")
    if options.strict not in (None, header.strict):
        how, flag = ("with", "--no-strict") if header.strict else ("without", "--strict")
        raise BadInput(f"{recording.source} was made {how} --strict: drop {flag}")


def _run_headless(options: Options, recording: Recording | None, shutdown: ShutdownGuard) -> int:
    """Run as fast as the computer can, and then save the pictures that were asked for."""
    assert options.target is not None
    if options.soundfont is not None:
        click.echo("midp: the sound font is not used, as a headless run has no sound", err=True)
    with Handset(
        _recorded_device(options, recording) or options.device or DEFAULT_DEVICE,
        options.data,
        allow_network=options.allow_network,
        pace=options.pace or "simple",
        strict=bool(options.strict),
    ) as handset:
        shutdown.handset = handset
        sessions_of(handset).waits_for_slow_work = False  # It might run past --seconds.
        sessions_of(handset).takes_checkpoints = False
        end = _schedule_keys(handset, options, is_auto(options.device)) + _HEADLESS_TAIL_MS
        if options.seconds is not None:
            end = round(options.seconds * 1000)
        elif recording is not None:
            end = recording.duration
        launcher = Launcher(handset, encoding=options.encoding, record=options.record)
        with _reporting_a_crash(handset):
            launcher.open(Launch(options.target, options.midlet or 1, recording))
        if guess := sessions_of(handset).guess:
            click.echo(printable_lines(f"midp: {guess}"), err=True)
        with ExitStack() as stack:
            video = None
            if options.video:
                video = stack.enter_context(closing(Video(handset, options.video, handset.now)))
            with _reporting_a_crash(handset):
                while not handset.error and (left := end - handset.now) > 0:
                    shutdown.check()
                    over = handset.state == "destroyed"
                    handset.advance(left if over else min(left, _HEADLESS_STEP_MS))
                    if video is not None:
                        video.flush()
        shutdown.check()
        _save_pictures(handset, options, options.scale or 1)
        return _status(handset)


def _run_in_window(options: Options, recording: Recording | None, shutdown: ShutdownGuard) -> int:
    """Run in real time until the window closes, with defaults from the settings file."""
    settings = load_settings()
    recorded_on = _recorded_device(options, recording)
    if options.scale and options.fullscreen is None:
        options = replace(options, fullscreen=False)  # Full screen has a scale of its own.
    given = frozenset(name for name in ("device", "pace", "encoding") if getattr(options, name))
    options = options.with_defaults(settings.defaults)
    data = options.data or data_folder()
    # A sound font that cannot be used is reported once, and not by each launch's new speaker.
    font_warning = options.soundfont and soundfont_warning()
    outputs = (data, options.record, options.video)
    watcher = FileWatcher(filter(None, outputs))
    library = GameLibrary(data)

    def volume() -> float:
        return launcher.settings.volume / 100

    soundfont = None if font_warning else options.soundfont
    with (
        closing(watcher),
        closing(library),
        Handset(
            recorded_on or options.device or AUTO,
            data,
            allow_network=options.allow_network,
            start_millis=None,
            speaker=partial(MixerSpeaker, soundfont=soundfont, volume=volume),
            pace=options.pace or "real",
            strict=bool(options.strict),
        ) as handset,
    ):
        shutdown.handset = handset
        sessions_of(handset).waits_for_slow_work = False  # The player sees a loading screen.
        _schedule_keys(handset, options, is_auto(options.device or AUTO))
        launcher = Launcher(
            handset,
            encoding=options.encoding,
            record=options.record,
            watcher=watcher if options.watch else None,
            library=None if OWN_PACK.exists() else library,  # A packed program is just one game.
            given=given,
        )
        handset.mute(bool(options.mute) or options.speed not in (None, 1))
        with _reporting_a_crash(handset, watching=options.watch):
            if options.target is None:
                launcher.go_to_menu()
            else:
                launcher.open_or_add(Launch(options.target, options.midlet, recording))
        with Window(
            handset,
            scale=options.scale,
            fullscreen=options.fullscreen,
            seconds=options.seconds,
            speed=options.speed or 1,
            mute=bool(options.mute),
            monitor=bool(options.monitor),
            captures=options.captures or Path(),
            bindings=settings.bindings(),
            launcher=launcher,
            view_folder=data,
            on_close=shutdown.window_closed,
        ) as window:
            shutdown.close_window = window.ask_to_close
            if shutdown.signal is not None:
                window.ask_to_close()
            if font_warning:
                window.overlay.report(font_warning)
            if options.video:
                window.captures.video = Video(handset, options.video, handset.now)
            window.run()
            if shutdown.signal == signal.SIGINT:
                raise KeyboardInterrupt
            window.captures.stop_video()
            _save_pictures(handset, options, round(window.view.scale))
            window.exit_midlet()
        return _status(handset)


def _recorded_device(options: Options, recording: Recording | None) -> Device | None:
    """The device of a recording that is to be replayed, unless the command names one."""
    return device_of(recording) if recording and is_auto(options.device or AUTO) else None


def _schedule_keys(handset: Handset, options: Options, auto: bool) -> int:
    """Schedule the presses of `--keys`, and return the time at which the last key comes up."""
    guess = None
    if auto and options.keys and options.target:
        guess = guess_device(open_suite(options.target, encoding=options.encoding))
    script = parse_keys(options.keys, (guess or handset).device.profile)

    def send(event: Input) -> None:
        if event.values[0] in handset.device.profile.keypad.keys:  # The device may have changed.
            handset.send(event)

    for at, event in script:
        handset.schedule(at, partial(send, event))
    return max((at for at, _ in script), default=0)


@contextmanager
def _reporting_a_crash(handset: Handset, watching: bool = False) -> Iterator[None]:
    """Print the MIDlet's crash and go on. Any other exception is raised.

    When `watching`, a file that holds no MIDlet counts as a crash, since the next save may add one.
    """
    try:
        yield
    except Exception as error:
        refused = isinstance(error, BadInput)
        if error is not handset.error or (refused and not watching):
            raise
        text = f"midp: {error}" if refused else format_exception(error)
        click.echo(printable_lines(text), err=True)


def _save_pictures(handset: Handset, options: Options, scale: int) -> None:
    for path, save in (
        (options.screenshot, handset.screenshot),
        (options.phone_screenshot, partial(save_phone_picture, handset, scale=scale)),
    ):
        if path:
            with explain_save_errors(path):
                save(path)


def _status(handset: Handset) -> int:
    """The exit status of a run that has ended."""
    if (handset.divergence and not handset.error) or isinstance(handset.error, BadInput):
        return BAD_INPUT
    return CRASHED if handset.error or sessions_of(handset).session.phone.emulator_failed else RAN
