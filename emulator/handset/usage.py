"""What a MIDlet is using, against what the real phone has."""

import gc
from dataclasses import dataclass

from emulator.handset.session import Session
from midp.raster.registry import BitmapRegistry
from midp.runtime.storage import Storage, StorageError


@dataclass(frozen=True)
class ResourceUsage:
    """The counts are totals for this launch: a rate is the difference of two readings."""

    time: int
    """Milliseconds of phone time."""
    frames: int
    draws: int
    """Drawing operations since the first reading. A whole TiledLayer is one."""
    threads: tuple[tuple[str, str], ...]
    """Each thread's name, and what it is doing or waiting for."""
    image_bytes: int
    image_limit: int
    storage_bytes: int
    storage_limit: int


def measure(session: Session) -> ResourceUsage:
    """Changes nothing that a MIDlet can see. Warns once if the real phone would be too small."""
    phone = session.phone
    registry, storage = phone.service(BitmapRegistry), phone.service(Storage)
    registry.count_draws()
    session.lcd.bitmap.on_draw = None  # The phone's own drawing.
    limit = phone.profile.memory.image_kb * 1024
    warning = (
        f"this MIDlet's images would not fit the {limit >> 10} KB of a real {phone.profile.name}"
    )
    if _image_bytes(session) > limit and warning not in phone.notices:
        gc.collect()  # So would the phone, before it gave up.
        if _image_bytes(session) > limit:
            phone.warn_once(warning)
    return ResourceUsage(
        time=session.now,
        frames=session.lcd.frames,
        draws=registry.draws,
        threads=tuple((task.name, task.doing) for task in phone.scheduler.tasks),
        image_bytes=_image_bytes(session),
        image_limit=limit,
        storage_bytes=_storage_bytes(storage),
        storage_limit=storage.quota,
    )


def _image_bytes(session: Session) -> int:
    """Two bytes a pixel, and a third for alpha. The LCD's own buffers are not the MIDlet's."""
    bitmaps = set(session.phone.service(BitmapRegistry).bitmaps) - session.lcd.buffers
    return sum(each.width * each.height * (2 if each.opaque else 3) for each in bitmaps)


def _storage_bytes(storage: Storage) -> int:
    try:
        return sum(store.size for store in storage.suite_stores(*storage.suite).stores().values())
    except StorageError:
        return 0  # The MIDlet is told, when it opens a store.
