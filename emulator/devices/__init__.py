"""Finds a handset's folder and reads its profile."""

import copy
import functools
import os
import re
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path

from emulator.devices.changes import DeviceChanges, split_spec
from emulator.errors import BadInput
from emulator.host.bundled import SKINS
from emulator.host.digest import digest
from emulator.host.file_names import as_text
from emulator.host.toml_schema import read_toml, suggest
from midp.base.api_packages import OPTIONAL
from midp.runtime.profile import Profile

PROFILE_FILE = "device.toml"
DEFAULT_DEVICE = "k700"
LARGE_DEVICE = "k800"
AUTO = "auto"


@dataclass(frozen=True)
class Device:
    """A model of phone: how it behaves, and the folder that holds its artwork."""

    id: str
    profile: Profile
    folder: Traversable | None
    """None for a device that is known only from a recording, or that has another screen size."""
    fingerprint: str = ""
    """A hash of a user's `device.toml`, and empty for a built-in one."""

    @property
    def title(self) -> str:
        """The phone's name, with the screen's size if that is not the phone's own."""
        screen = self.profile.screen
        size = f"{screen.width}x{screen.height}"
        return self.profile.name + f" at {size}" * (f":{size}" in self.id)


def device_ids() -> list[str]:
    """The names of the built-in handsets."""
    return list(_built_in_ids())


@functools.lru_cache(maxsize=1)
def _built_in_ids() -> tuple[str, ...]:
    return tuple(sorted(each.name for each in SKINS.iterdir() if (each / PROFILE_FILE).is_file()))


def load_device(name_or_folder: str | os.PathLike[str]) -> Device:
    """Load a built-in handset by its name, or a user's by its folder.

    Text may go on to give another screen size and more API packages, as in `v3:128x116+m3g`. A size
    by itself means a Sony Ericsson of that size.
    """
    if not isinstance(name_or_folder, str) or _is_built_in(name_or_folder):
        return _load(name_or_folder)
    if is_auto(name_or_folder):
        raise BadInput(f"{AUTO} needs a JAR to choose for: name a device here")
    if os.path.exists(os.path.expanduser(name_or_folder)):
        return _load(name_or_folder)
    name, changes = split_spec(name_or_folder)
    if changes == DeviceChanges():
        return _load(name_or_folder)
    if is_auto(name):
        raise BadInput(f"{AUTO} chooses the size and the APIs too: name a device before {changes}")
    return changed(_load(name or _default_for(changes)), changes)


def changed(device: Device, changes: DeviceChanges) -> Device:
    """A device with another screen or more APIs. Its own skin would not fit another screen."""
    changes = changes.beyond(device.profile)
    folder = None if changes.size else device.folder
    return Device(
        f"{device.id}{changes}", changes.apply(device.profile), folder, device.fingerprint
    )


def is_auto(given: object) -> bool:
    """Whether this asks for the device to be chosen for each program."""
    return isinstance(given, str) and given.lower() == AUTO


def needs_no_folder(given: str) -> bool:
    """Whether this is a built-in handset or a size, with or without changes."""
    try:
        name, changes = split_spec(given)
    except BadInput:
        return False
    return _is_built_in(name) or (not name and changes != DeviceChanges())


def _default_for(changes: DeviceChanges) -> str:
    return LARGE_DEVICE if changes.size and min(changes.size) >= 240 else DEFAULT_DEVICE


def _load(name_or_folder: str | os.PathLike[str]) -> Device:
    folder = _find_folder(name_or_folder)
    name, file = as_text(folder.name), folder / PROFILE_FILE
    if _is_built_in(name_or_folder):
        return Device(name, copy.deepcopy(_built_in_profile(name)), folder)
    profile = _read_profile(file)
    return Device(name, profile, folder, digest(file.read_text(encoding="utf-8-sig").encode()))


@functools.lru_cache(maxsize=32)
def _built_in_profile(name: str) -> Profile:
    """Reading one is most of the cost of a new handset. Each gets a copy, as it has dicts."""
    return _read_profile(SKINS / name / PROFILE_FILE)


def _read_profile(file: Traversable) -> Profile:
    profile = read_toml(file, Profile, version=1)
    _check_keys(profile, file)
    _check_apis(profile, file)
    return profile


def _is_built_in(given: str | os.PathLike[str]) -> bool:
    return isinstance(given, str) and given.lower() in device_ids()


def _find_folder(given: str | os.PathLike[str]) -> Traversable:
    if _is_built_in(given):
        return SKINS / os.fspath(given).lower()
    path = Path(os.path.abspath(os.path.expanduser(given)))
    if os.path.isdir(path):
        return path
    if path.name == PROFILE_FILE and os.path.isfile(path):
        return path.parent
    name = os.fspath(given)
    advice = suggest(name, device_ids())
    if (first := re.split("[:+]", name.lower())[0]) in device_ids():
        advice = f"give a size and then any APIs, as in {first}:240x320+files"
    raise BadInput(f"no device or device folder called {name!r}; {advice}")


def _check_apis(profile: Profile, file: Traversable) -> None:
    for name in profile.apis:
        if name not in OPTIONAL:
            raise BadInput(f"{file}: apis: {name!r} is unknown; {suggest(name, OPTIONAL)}")


def _check_keys(profile: Profile, file: Traversable) -> None:
    if not profile.keypad.keys:
        raise BadInput(f"{file}: keypad.keys: missing; copy the table from a built-in device")
    owners: dict[int, str] = {}
    for name, key in profile.keypad.keys.items():
        where = f"{file}: keypad.keys.{name}.code"
        if key.code == 0:
            raise BadInput(f"{where}: MIDP keeps 0 to mean no key")
        if owners.setdefault(key.code, name) != name:
            raise BadInput(f"{where}: {key.code} is already the code of {owners[key.code]}")
