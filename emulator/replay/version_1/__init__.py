"""Brings a recording of format 1 up to format 2, with the values that 0.1.0 had built in."""

import tomllib
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent
_NOT_RECORDED: dict[str, list[Any]] = {"frame": [""], "end": ["", {}]}


def upgrade_header(table: dict[str, Any]) -> dict[str, Any]:
    """A user's own device gets no profile, since format 1 kept only a hash of it."""
    if (model := table.get("timing")) != 1:
        raise ValueError(f"timing: format 1 has only the model 1, not {model!r:.20}")
    table = table | _read(_HERE / "phone.toml")
    table.pop("fingerprint", None)  # It guessed at the program's files, and missed many.
    for file in _HERE.glob("*.toml"):
        if file.stem == table.get("device") and not table.get("device_fingerprint"):
            table["profile"] = _read(file)
    return table


def upgrade_values(kind: str, values: list[Any]) -> list[Any]:
    """Format 1 hashed only the frame on show. An empty hash matches anything."""
    return values + _NOT_RECORDED.get(kind, [])


def _read(file: Path) -> dict[str, Any]:
    table = tomllib.loads(file.read_text(encoding="utf-8"))
    table.pop("format", None)
    return table
