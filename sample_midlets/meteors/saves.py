"""Options and high scores, in the first record of one store.

The record is a version byte, a boolean for each option, the number of scores as a byte, and for
each score an int of points, a byte for the wave and a boolean for a win.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from midp.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    DataInputStream,
    DataOutputStream,
    IOException,
)
from midp.rms import RecordStore, RecordStoreException

STORE = "meteors"
VERSION = 1
OPTIONS = "Sound", "Music", "Vibration"
PLACES = 5


class Score(NamedTuple):
    points: int
    wave: int
    won: bool


@contextmanager
def _opened() -> Iterator[RecordStore]:
    store = RecordStore.openRecordStore(STORE, True)
    try:
        yield store
    finally:
        store.closeRecordStore()


class Saves:
    """A record that cannot be read is never written over, and `problem` says why."""

    def __init__(self) -> None:
        self.options = dict.fromkeys(OPTIONS, True)
        self.scores: list[Score] = []
        self.problem = ""
        try:
            with _opened() as store:
                if store.getNumRecords():
                    self._decode(store.getRecord(1) or b"")
        except (RecordStoreException, IOException):
            self.problem = "Cannot read saves"
        self._writable = not self.problem

    def toggle(self, option: str) -> None:
        self.options[option] = not self.options[option]
        self._write()

    def add(self, score: Score) -> int | None:
        """Its row in the table, if it earns one. An older score wins a tie."""
        row = sum(each.points >= score.points for each in self.scores)
        if row >= PLACES or not score.points:
            return None
        self.scores.insert(row, score)
        del self.scores[PLACES:]
        self._write()
        return row

    def _decode(self, record: bytes | bytearray) -> None:
        data = DataInputStream(ByteArrayInputStream(record))
        if data.readUnsignedByte() > VERSION:
            self.problem = "Saves are too new"
            return
        options = {name: data.readBoolean() for name in OPTIONS}
        self.scores = [
            Score(data.readInt(), data.readByte(), data.readBoolean())
            for _ in range(data.readByte())
        ]
        self.options = options

    def _encode(self) -> bytearray:
        record = ByteArrayOutputStream()
        data = DataOutputStream(record)
        data.writeByte(VERSION)
        for name in OPTIONS:
            data.writeBoolean(self.options[name])
        data.writeByte(len(self.scores))
        for score in self.scores:
            data.writeInt(score.points)
            data.writeByte(score.wave)
            data.writeBoolean(score.won)
        return record.toByteArray()

    def _write(self) -> None:
        if not self._writable:
            return
        record = self._encode()
        try:
            with _opened() as store:
                if store.getNumRecords():
                    store.setRecord(1, record, 0, len(record))
                else:
                    store.addRecord(record, 0, len(record))
            self.problem = ""
        except RecordStoreException:
            self.problem = "Cannot save"
