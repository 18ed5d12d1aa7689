"""Quest's saved games. The records here are built from the format in docs/quest.md."""

import struct
import zlib

import pytest

from emulator import Handset
from midp.lcdui import Display
from midp.rms import RecordStore
from tests.sample_midlets.quest_player import Player


def text(string):
    return struct.pack(">H", len(string)) + string.encode()


def record(version=1, place="meadow"):
    body = b"".join(
        [
            struct.pack(">H", version),
            text(place) + struct.pack(">hh", 9, 14) + text("LEFT"),
            text("bridge") + struct.pack(">ii", 77, 12),
            struct.pack(">h", 1) + text("scarf") + struct.pack(">h", 1),
            struct.pack(">h", 2),
            text("miso") + struct.pack(">ii", 5, 2),
            text("wren") + struct.pack(">ii", 29, 0),
            struct.pack(">i", 1) + text("town") + struct.pack(">hh", 19, 4),
        ]
    )
    return body + struct.pack(">I", zlib.crc32(body))


def with_store(player, action):
    """Runs on the phone's event thread, as the MIDlet would."""
    results = []

    def run():
        store = RecordStore.openRecordStore("game", True)
        results.append(action(store))
        store.closeRecordStore()

    Display.getDisplay(player.phone.midlet).callSerially(run)
    player.phone.advance(100)
    return results[0]


def records(player):
    return with_store(
        player, lambda s: [bytes(s.getRecord(n)) for n in range(1, s.getNextRecordID())]
    )


def playing_with(phone, data):
    player = Player(phone)
    player.start()
    with_store(player, lambda store: store.addRecord(data, 0, len(data)))
    return player


def test_a_version_1_record_loads_whole_and_is_saved_again_unchanged(phone):
    player = playing_with(phone, record())
    player.menu("load")
    player.carry_on()
    assert player.summary() == (
        ("meadow", 9, 14),
        "LEFT",
        [("miso", 5, 2, (24, 8, 8, 4, 10)), ("wren", 29, 0, (29, 8, 10, 4, 7))],
        ("bridge", 77, 12, {"scarf": 1}, {("town", 19, 4)}),
    )
    player.save()
    assert records(player) == [record()]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (record(version=2), "needs a newer"),
        (record()[:-9], "cannot be"),
        (record().replace(b"M", b"N"), "cannot be"),
        (record(place="moon"), "cannot be"),
    ],
    ids=["newer", "cut short", "changed", "unknown map"],
)
def test_a_record_that_cannot_be_read_is_reported_and_kept(phone, data, message):
    player = playing_with(phone, data)
    player.menu("load")
    player.carry_on(message)
    player.carry_on(agree=False)
    assert player.place == ("town", 7, 7)
    player.save()
    kept, _ = records(player)
    assert kept == data


def test_the_language_is_remembered(tmp_path):
    with Handset("k700", tmp_path) as phone:
        Player(phone).press("DOWN", "FIRE")
    with Handset("k700", tmp_path) as phone:
        Player(phone)
        assert "新的旅程" in phone.text()
