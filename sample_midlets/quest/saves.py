"""The saved game and the options, each in a record store of its own.

A record is a version (short), a body, and the CRC-32 of both (int). Only the last record counts.
One that cannot be read is never overwritten: the next save is added after it.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from midp.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    DataInputStream,
    DataOutputStream,
    IOException,
)
from midp.rms import RecordStore, RecordStoreException

from .content import Content
from .state import Facing, State

VERSION = 1

T = TypeVar("T")


class Unreadable(Exception):
    """`text` is the key of the message for the player."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


class Slot(Generic[T]):
    def __init__(
        self,
        name: str,
        read: Callable[[DataInputStream], T],
        write: Callable[[DataOutputStream, T], None],
    ) -> None:
        self.name, self.read, self.write = name, read, write

    def exists(self) -> bool:
        return self.name in (RecordStore.listRecordStores() or [])

    def load(self) -> T:
        if not self.exists():
            raise Unreadable("ui.no_save")
        try:
            store = RecordStore.openRecordStore(self.name, False)
            try:
                record = store.getRecord(store.getNextRecordID() - 1) or bytearray()
            finally:
                store.closeRecordStore()
            data = DataInputStream(ByteArrayInputStream(record))
            if data.readUnsignedShort() > VERSION:
                raise Unreadable("ui.save_newer")
            if zlib.crc32(record[:-4]) != int.from_bytes(record[-4:]):
                raise Unreadable("ui.save_damaged")
            return self.read(data)
        except (RecordStoreException, IOException, KeyError, ValueError) as error:
            raise Unreadable("ui.save_damaged") from error

    def save(self, value: T) -> None:
        """Raises RecordStoreException if the phone has no room."""
        buffer = ByteArrayOutputStream()
        data = DataOutputStream(buffer)
        data.writeShort(VERSION)
        self.write(data, value)
        data.writeInt(zlib.crc32(buffer.toByteArray()))
        record = buffer.toByteArray()

        replace = False
        with suppress(Unreadable):
            self.load()
            replace = True
        store = RecordStore.openRecordStore(self.name, True)
        try:
            if replace:
                store.setRecord(store.getNextRecordID() - 1, record, 0, len(record))
            else:
                store.addRecord(record, 0, len(record))
        finally:
            store.closeRecordStore()


def write_state(data: DataOutputStream, state: State) -> None:
    # Names, never positions in a list, so that a save outlives additions to the content.
    data.writeUTF(state.map.name)
    data.writeShort(state.x)
    data.writeShort(state.y)
    data.writeUTF(state.facing.name)
    data.writeUTF(state.step)
    data.writeInt(state.coins)
    data.writeInt(state.experience)
    data.writeShort(len(state.bag))
    for name, count in state.bag.items():
        data.writeUTF(name)
        data.writeShort(count)
    data.writeShort(len(state.party))
    for fighter in state.party:
        data.writeUTF(fighter.kind.name)
        data.writeInt(fighter.health)
        data.writeInt(fighter.spirit)
    data.writeInt(len(state.spent))
    for name, x, y in sorted(state.spent):
        data.writeUTF(name)
        data.writeShort(x)
        data.writeShort(y)


def read_state(data: DataInputStream, content: Content) -> State:
    """Raises KeyError or ValueError for a name that this content does not have."""
    state = State(content)
    state.map = content.maps[data.readUTF()]
    state.x, state.y = data.readShort(), data.readShort()
    if state.map.at(state.x, state.y).blocked:  # the map has been edited since
        state.x, state.y = state.map.start
    state.facing = Facing[data.readUTF()]
    state.step = content.steps[content.steps.index(data.readUTF())]
    state.coins, state.experience = data.readInt(), data.readInt()
    state.party.clear()
    for _ in range(data.readShort()):
        state.add_item(content.items[data.readUTF()].name, data.readShort())
    for _ in range(data.readShort()):
        state.join(data.readUTF())
        fighter = state.party[-1]
        fighter.gain(data.readInt() - fighter.health, data.readInt() - fighter.spirit)
    for _ in range(data.readInt()):
        state.spent.add((data.readUTF(), data.readShort(), data.readShort()))
    return state


def game_slot(content: Content) -> Slot[State]:
    return Slot("game", lambda data: read_state(data, content), write_state)


@dataclass
class Options:
    language: str
    sound: bool


def write_options(data: DataOutputStream, options: Options) -> None:
    data.writeUTF(options.language)
    data.writeBoolean(options.sound)


def options_slot() -> Slot[Options]:
    return Slot("options", lambda data: Options(data.readUTF(), data.readBoolean()), write_options)
