"""The notes, each in a record of its own.

Version 1 of a record is: the version (byte), the time of the last edit (long), the colour (byte),
whether it is pinned (boolean) and the text (UTF).
"""

from dataclasses import dataclass, replace

from midp.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    DataInputStream,
    DataOutputStream,
    IOException,
)
from midp.rms import RecordStore

VERSION = 1
COLOURS = ("Yellow", "Green", "Blue", "Pink")
MAX_LENGTH = 1000


@dataclass(frozen=True)
class Note:
    text: str = ""
    edited: int = 0
    colour: int = 0
    pinned: bool = False
    record: int = 0
    """Its record's id, or 0 until it is saved."""


def encode(note: Note) -> bytearray:
    buffer = ByteArrayOutputStream()
    data = DataOutputStream(buffer)
    data.writeByte(VERSION)
    data.writeLong(note.edited)
    data.writeByte(note.colour)
    data.writeBoolean(note.pinned)
    data.writeUTF(note.text)
    return buffer.toByteArray()


def decode(record: int, content: bytearray | None) -> Note | None:
    """None if the record is damaged, or from a later version."""
    data = DataInputStream(ByteArrayInputStream(content or b""))
    try:
        if data.readByte() != VERSION:
            return None
        edited, colour, pinned = data.readLong(), data.readUnsignedByte(), data.readBoolean()
        text = data.readUTF()
    except IOException:
        return None
    fits = colour < len(COLOURS) and len(text) <= MAX_LENGTH
    return Note(text, edited, colour, pinned, record) if fits else None


class Notebook:
    """Any call may raise RecordStoreException, and then changes nothing."""

    def __init__(self) -> None:
        self.store = RecordStore.openRecordStore("notes", True)
        self.notes: dict[int, Note] = {}
        self.unreadable = 0
        """How many records could not be read. They stay in the store as they are."""
        records = self.store.enumerateRecords(None, None, False)
        while records.hasNextElement():
            record = records.nextRecordId()
            if note := decode(record, self.store.getRecord(record)):
                self.notes[record] = note
            else:
                self.unreadable += 1

    def in_order(self) -> list[Note]:
        """Pinned notes first, and then the newest."""
        return sorted(self.notes.values(), key=lambda note: (not note.pinned, -note.edited))

    def save(self, note: Note) -> Note:
        content = encode(note)
        if note.record:
            self.store.setRecord(note.record, content, 0, len(content))
        else:
            note = replace(note, record=self.store.addRecord(content, 0, len(content)))
        self.notes[note.record] = note
        return note

    def delete(self, note: Note) -> None:
        self.store.deleteRecord(note.record)
        del self.notes[note.record]

    def close(self) -> None:
        self.store.closeRecordStore()
