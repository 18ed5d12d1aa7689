"""The other process of the durability tests: `writer JOB FOLDER [ARGUMENT]`."""

import itertools
import random
import sys
from pathlib import Path

from midp.rms import RecordStoreFullException
from tests.midp.rms.phones import contents, emulator, filled


def plan(seed):
    """Endless changes, each a record's id and its new data or None."""
    chance, live = random.Random(seed), []
    ids = itertools.count(1)
    while True:
        roll, data = chance.random(), chance.randbytes(chance.choice([0, 9, 700, 30_000]))
        if roll < 0.5 or not live:
            live.append(next(ids))
            yield live[-1], data
        elif roll < 0.8:
            yield chance.choice(live), data
        else:
            yield live.pop(chance.randrange(len(live))), None


def churn(seed):
    print(0, flush=True)
    store = filled()
    for done, (number, data) in enumerate(plan(int(seed)), 1):
        if data is None:
            store.deleteRecord(number)
        elif number == store.getNextRecordID():
            store.addRecord(data, 0, len(data))
        else:
            store.setRecord(number, data, 0, len(data))
        print(done, flush=True)


def race(tag):
    print("ready", flush=True)
    input()
    store = filled()
    for count in range(40):
        print(store.addRecord(f"{tag}{count}".encode()), flush=True)


def fill(count):
    filled(*[b"x"] * int(count))


def overflow():
    store, kept = filled(), {}
    try:
        while True:
            data = bytes([len(kept)]) * 10_000
            kept[store.addRecord(data)] = data
    except RecordStoreFullException as error:
        print(len(kept), error.getMessage(), sep="\n")
    assert contents(store) == kept
    (Path(sys.argv[2]) / "ballast").unlink()
    assert store.addRecord(bytes(10_000)) == len(kept) + 1


if __name__ == "__main__":
    job, folder, *rest = sys.argv[1:]
    with emulator(Path(folder)):
        {"churn": churn, "race": race, "fill": fill, "overflow": overflow}[job](*rest)
