"""Helpers that run test code as a suite with record stores, here or in a second process."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

from emulator.backends.storage.game_index import make_game_id
from emulator.backends.storage.shelf import Shelf
from emulator.saves.run_storage import RunStorage
from midp.rms import RecordStore
from midp.runtime.phone import Phone, activate, deactivate
from midp.runtime.profile import Memory, Profile
from midp.runtime.storage import Storage
from tests.paths import ROOT

SUITE = ("Acme", "Bricks")


def attach(shelf, phone, suite=SUITE):
    storage = RunStorage(phone, shelf.games.find_by_name(suite), shelf)
    storage.suite = suite
    phone.install(Storage, storage)


@contextmanager
def running(shelf, suite=SUITE, storage_kb=40960):
    """Run test code as a suite, on a phone that has no screen."""
    phone = Phone(replace(Profile(), memory=Memory(storage_kb=storage_kb)))
    attach(shelf, phone, suite)
    activate(phone)
    try:
        yield phone
    finally:
        deactivate(phone)


@contextmanager
def emulator(folder, **options):
    """Like `running`, with the stores in a data folder that is closed afterwards."""
    shelf = Shelf(folder)
    try:
        with running(shelf, **options) as phone:
            yield phone
    finally:
        shelf.close()


def path_in(folder):
    return folder / f"{make_game_id(SUITE)}.sqlite"


def filled(*records, name="db"):
    """Open the store `name`, creating it if need be, and add these records."""
    store = RecordStore.openRecordStore(name, True)
    for record in records:
        store.addRecord(record, 0, len(record))
    return store


def contents(store):
    records = store.enumerateRecords(None, None, False)
    ids = [records.nextRecordId() for _ in range(records.numRecords())]
    return {number: bytes(store.getRecord(number) or b"") for number in ids}


def spawn(*arguments, prefix=()):
    """Start tests/emulator/backends/storage/writer.py."""
    return subprocess.Popen(
        [
            *prefix,
            sys.executable,
            "-m",
            "tests.emulator.backends.storage.writer",
            *map(str, arguments),
        ],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
