"""Measures the threads, memory and storage that a MIDlet uses, against the real phone's limits."""

import gc
from dataclasses import dataclass

from emulator.handset.session import Session
from midp.raster.registry import BitmapRegistry
from midp.runtime.storage import Storage, StorageError


@dataclass(frozen=True)
class ResourceUsage:
    """One reading of what a MIDlet is using.

    `time`, `frames` and `draws` are running totals, so a rate is the difference of two readings.
    """

    time: int
    """Milliseconds of phone time since the launch."""
    frames: int
    """The frames shown since the launch."""
    draws: int
    """The drawing operations since the first reading. Painting a whole TiledLayer is one."""
    threads: tuple[tuple[str, str], ...]
    """Each thread's name, and what it is doing or waiting for."""
    image_bytes: int
    image_limit: int
    """The bytes that its images would take on the real phone, and how many that phone has."""
    storage_bytes: int
    storage_limit: int
    """The bytes that its record stores take, and the suite's quota."""


def measure(session: Session) -> ResourceUsage:
    """Take a reading, and warn once if the images would not fit on the real phone.

    Nothing that a MIDlet can see is changed.
    """
    phone = session.phone
    registry, storage = phone.service(BitmapRegistry), phone.service(Storage)
    registry.count_draws()
    session.lcd.bitmap.on_draw = None  # What the phone draws on the LCD itself is not counted.
    limit = phone.profile.memory.image_kb * 1024
    warning = (
        f"this MIDlet's images would not fit the {limit >> 10} KB of a real {phone.profile.name}"
    )
    if _image_bytes(session) > limit and warning not in phone.notices:
        gc.collect()  # A real phone would also collect garbage before it ran out.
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
    """The size of the MIDlet's images, at two bytes a pixel and a third for alpha.

    The LCD's own buffers are left out.
    """
    bitmaps = set(session.phone.service(BitmapRegistry).bitmaps) - session.lcd.buffers
    return sum(each.width * each.height * (2 if each.opaque else 3) for each in bitmaps)


def _storage_bytes(storage: Storage) -> int:
    try:
        return sum(store.size for store in storage.suite_stores(*storage.suite).stores().values())
    except StorageError:
        return 0  # The fault is reported when the MIDlet opens a store.
