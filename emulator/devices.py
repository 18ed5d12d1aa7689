"""Finds a handset's folder and reads its profile."""

import os
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.bundled import SKINS
from emulator.host.digest import digest
from emulator.host.file_names import as_text
from emulator.host.toml_schema import read_toml, suggest
from midp.base.api_packages import OPTIONAL
from midp.runtime.profile import Profile

PROFILE_FILE = "device.toml"
DEFAULT_DEVICE = "k700"


@dataclass(frozen=True)
class Device:
    """A model of phone: how it behaves, and the folder that holds its artwork."""

    id: str
    profile: Profile
    folder: Traversable | None
    """None for a device that is known only from a recording."""
    fingerprint: str = ""
    """A hash of a user's `device.toml`, and empty for a built-in one."""


def device_ids() -> list[str]:
    """The names of the built-in handsets."""
    return sorted(each.name for each in SKINS.iterdir() if (each / PROFILE_FILE).is_file())


def load_device(name_or_folder: str | os.PathLike[str]) -> Device:
    """Load a built-in handset by its name, or a user's by its folder."""
    folder = _find_folder(name_or_folder)
    profile = read_toml(folder / PROFILE_FILE, Profile, version=1)
    _check_keys(profile, folder / PROFILE_FILE)
    _check_apis(profile, folder / PROFILE_FILE)
    text = (folder / PROFILE_FILE).read_text(encoding="utf-8-sig")
    fingerprint = "" if _is_built_in(name_or_folder) else digest(text.encode())
    return Device(as_text(folder.name), profile, folder, fingerprint)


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
    raise BadInput(f"no device or device folder called {name!r}; {suggest(name, device_ids())}")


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
