"""Converts a suite's record stores to and from a snapshot, which is a JSON value.

Recordings and exported saves hold snapshots. docs/storage.md gives the format.
"""

import base64
from dataclasses import asdict
from typing import Any

from emulator.errors import BadInput
from midp.io.utf16 import units
from midp.rms.record_store import MAX_NAME
from midp.runtime.storage import Store, StoreHeader

FORMAT = 1


def dump(stores: dict[str, Store]) -> dict[str, Any]:
    """Make a snapshot. It is sorted, so that equal stores give equal text and equal hashes."""
    return {
        "format": FORMAT,
        "stores": {
            name: {
                **asdict(store.header),
                "records": {
                    str(record_id): base64.b64encode(data).decode()
                    for record_id, data in sorted(store.records.items())
                },
            }
            for name, store in sorted(stores.items())
        },
    }


def load(snapshot: object) -> dict[str, Store]:
    """Read the stores in a snapshot, or raise BadInput that says what is wrong with it."""
    try:
        version = _number(snapshot, "format", 1, 32)
        if version <= FORMAT:
            stores = _field(snapshot, "stores", dict)
            return {name: _load_store(name, store) for name, store in stores.items()}
    except ValueError as error:
        raise BadInput(f"the saved record stores are damaged: {error}") from None
    raise BadInput(
        f"the saved record stores have format {version}, and this pymidp reads up to {FORMAT}:"
        " upgrade pymidp"
    )


def _load_store(name: object, saved: object) -> Store:
    if not isinstance(name, str) or not 1 <= len(units(name)) <= MAX_NAME:
        raise ValueError(f"{name!r:.50} is not the name of a store")
    header = StoreHeader(
        modified=_number(saved, "modified", -(2**63), 64),
        version=_number(saved, "version", -(2**31), 32),
        next_id=_number(saved, "next_id", 1, 32),
        shared=_field(saved, "shared", bool),
        writable=_field(saved, "writable", bool),
    )
    records, encoded = {}, _field(saved, "records", dict)
    for key in encoded:
        if not (str(key).isdecimal() and str(int(key)) == key and 0 < int(key) < header.next_id):
            raise ValueError(f"{key!r:.20} is not a record id of {name!r}")
        records[int(key)] = base64.b64decode(_field(encoded, key, str), validate=True)
    return Store(header, records)


def _field(owner: object, key: str, kind: type) -> Any:
    """Read a field of exactly this type from a JSON object, or raise ValueError."""
    if not isinstance(owner, dict) or type(owner.get(key)) is not kind:
        raise ValueError(f"{key!r} is missing or is not a {kind.__name__}")
    return owner[key]


def _number(owner: object, key: str, least: int, bits: int) -> int:
    """Read an integer field that is at least `least`, and fits a signed integer of `bits`."""
    value: int = _field(owner, key, int)
    if not least <= value < 2 ** (bits - 1):
        raise ValueError(f"{key!r} is out of range")
    return value
