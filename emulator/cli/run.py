"""`midp run`, and the menu of bare `midp`."""

import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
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
from emulator.devices import PROFILE_FILE, Device, device_ids
from emulator.errors import BadInput
from emulator.handset.handset import Handset, sessions_of
from emulator.host.output_files import saving
from emulator.inputs import parse_keys
from emulator.launcher.file_watcher import FileWatcher
from emulator.launcher.launcher import Launcher
from emulator.launcher.listing import Launch
from emulator.replay.recording import Recording
from emulator.window import Window
from emulator.window.skin.phone_picture import save_phone_picture
from midp.base.terminal import printable_lines
from midp.base.tracebacks import format_exception

_DEVICE = "k700"
_HEADLESS_TAIL_MS = 1_000
_HEADLESS_STEP_MS = 250


@click.command("run")
@click.argument("target")
@shared_options
@run_options
def run_command(**given: Any) -> int:
    """Run TARGET: a sample's name, a .py, .jad or .jar file, or a folder that holds one."""
    return play(Options(**given))


def play(options: Options) -> int:
    """With no target, the samples' menu. Returns the exit status."""
    recording = Recording.read(options.replay) if options.replay else None
    run = _run_headless if options.headless else _run_in_window
    with ShutdownGuard() as ending:
        try:
            return run(options, recording, ending)
        except KeyboardInterrupt:
            if ending.signal in (None, signal.SIGINT):
                raise
            return ending.status


def _device_of(recording: Recording) -> str | Device:
    """A user's device is looked for beside the recording, and then in the current folder.

    Without its folder it has no skin, but the recording holds the rest.
    """
    header = recording.header
    name = header.device
    if not header.device_fingerprint and name in device_ids():
        return name
    for folder in (Path(recording.source).parent / name, Path(name)):
        if os.path.isfile(folder / PROFILE_FILE):
            return os.path.abspath(folder)
    if header.profile is not None:
        return Device(name, header.profile, None, header.device_fingerprint)
    raise BadInput(
        f"{recording.source} was made on a device folder called {name!r}: give it with --device"
    )


def _run_headless(options: Options, recording: Recording | None, ending: ShutdownGuard) -> int:
    assert options.target is not None
    if options.soundfont is not None:
        click.echo("midp: the sound font is not used, as a headless run has no sound", err=True)
    device = options.device or (_device_of(recording) if recording else _DEVICE)
    with Handset(device, options.data, allow_network=options.allow_network) as phone:
        ending.phone = phone
        end = _schedule_keys(phone, options.keys) + _HEADLESS_TAIL_MS
        if options.seconds is not None:
            end = round(options.seconds * 1000)
        elif recording is not None:
            end = recording.duration
        launcher = Launcher(phone, encoding=options.encoding, record=options.record)
        with _reporting_a_crash(phone):
            launcher.open(Launch(options.target, options.midlet or 1, recording))
        with ExitStack() as stack:
            driver: Handset | Video = phone
            if options.video:
                driver = stack.enter_context(closing(Video(phone, options.video, phone.now)))
            with _reporting_a_crash(phone):
                while not phone.error and (left := end - phone.now) > 0:
                    ending.check()
                    over = phone.state == "destroyed"
                    driver.advance(left if over else min(left, _HEADLESS_STEP_MS))
        ending.check()
        _save_pictures(phone, options, options.scale or 1)
        return _status(phone)


def _run_in_window(options: Options, recording: Recording | None, ending: ShutdownGuard) -> int:
    settings = load_settings()
    recorded_on = _device_of(recording) if recording and options.device is None else None
    options = options.with_defaults(settings.defaults)
    data = options.data or data_folder()
    # Said once here, or the speaker of each launch and rewind would say it again.
    unused_font = options.soundfont and soundfont_warning()
    with Handset(
        recorded_on or options.device or _DEVICE,
        data,
        allow_network=options.allow_network,
        start_millis=None,
        speaker=partial(MixerSpeaker, soundfont=None if unused_font else options.soundfont),
    ) as phone:
        ending.phone = phone
        _schedule_keys(phone, options.keys)
        outputs = (data, options.record, options.video)
        watcher = FileWatcher(filter(None, outputs)) if options.watch else None
        launcher = Launcher(
            phone, encoding=options.encoding, record=options.record, watcher=watcher
        )
        phone.mute(bool(options.mute) or options.speed not in (None, 1))
        with _reporting_a_crash(phone, mendable=options.watch):
            if options.target is None:
                launcher.go_to_menu()
            else:
                launcher.open(Launch(options.target, options.midlet, recording))
        with Window(
            phone,
            scale=options.scale,
            seconds=options.seconds,
            speed=options.speed or 1,
            mute=bool(options.mute),
            monitor=bool(options.monitor),
            captures=options.captures or Path(),
            bindings=settings.bindings(),
            launcher=launcher,
            on_close=ending.window_closed,
        ) as window:
            ending.close_window = window.ask_to_close
            if ending.signal is not None:
                window.ask_to_close()
            if unused_font:
                window.overlay.report(unused_font)
            if options.video:
                window.captures.video = Video(phone, options.video, phone.now)
            window.run()
            if ending.signal == signal.SIGINT:
                raise KeyboardInterrupt
            window.captures.stop_video()
            _save_pictures(phone, options, window.view.scale)
            window.leave()
        return _status(phone)


def _schedule_keys(phone: Handset, keys: str) -> int:
    """Returns when the last comes up."""
    script = parse_keys(keys, phone.device.profile)
    for at, event in script:
        phone.schedule(at, event)
    return max((at for at, _ in script), default=0)


@contextmanager
def _reporting_a_crash(phone: Handset, mendable: bool = False) -> Iterator[None]:
    """With `mendable`, a file that holds no MIDlet counts as one: the next save may add it."""
    try:
        yield
    except Exception as error:
        refused = isinstance(error, BadInput)
        if error is not phone.error or (refused and not mendable):
            raise
        text = f"midp: {error}" if refused else format_exception(error)
        click.echo(printable_lines(text), err=True)


def _save_pictures(phone: Handset, options: Options, scale: int) -> None:
    for path, save in (
        (options.screenshot, phone.screenshot),
        (options.phone_screenshot, partial(save_phone_picture, phone, scale=scale)),
    ):
        if path:
            with saving(path):
                save(path)


def _status(phone: Handset) -> int:
    if (phone.divergence and not phone.error) or isinstance(phone.error, BadInput):
        return BAD_INPUT
    return CRASHED if phone.error or sessions_of(phone).session.phone.emulator_failed else RAN
