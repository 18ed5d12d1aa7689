"""Measures the CPU, memory and storage that a MIDlet uses, against the real phone's limits."""

from dataclasses import dataclass

from emulator.handset.session import Session
from midp.raster.registry import BitmapRegistry
from midp.runtime.heap import Heap
from midp.runtime.storage import Storage, StorageError


@dataclass(frozen=True)
class ResourceUsage:
    """One reading of what a MIDlet is using.

    `time`, `frames`, `draws` and `busy_ms` are running totals, so a rate is the difference of two
    readings.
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
    busy_ms: float
    """The phone time for which the CPU has been busy since the launch."""
    cpu_load: float
    """The share of the last second for which it was busy, from 0 to 1. Only at the `real` pace is
    that what the real phone's would be."""
    heap_bytes: int
    heap_limit: int
    """The bytes that its objects would take on the real phone, and how many that phone has."""


def measure(session: Session) -> ResourceUsage:
    """Take a reading, and warn once if the images would not fit on the real phone.

    Nothing that a MIDlet can see is changed.
    """
    phone = session.phone
    registry, storage = phone.service(BitmapRegistry), phone.service(Storage)
    registry.count_draws()
    session.lcd.bitmap.on_draw = None  # What the phone draws on the LCD itself is not counted.
    heap, cpu, now = phone.service(Heap), phone.scheduler.cpu, phone.scheduler.time()
    heap_bytes, image_bytes = heap.read()
    if image_bytes > heap.image_limit:
        phone.warn_once(
            f"this MIDlet's images would not fit the {heap.image_limit >> 10} KB of a real"
            f" {phone.profile.name}"
        )
    return ResourceUsage(
        time=session.now,
        frames=session.lcd.frames,
        draws=registry.draws,
        threads=tuple((task.name, task.doing) for task in phone.scheduler.tasks),
        image_bytes=image_bytes,
        image_limit=heap.image_limit,
        storage_bytes=_storage_bytes(storage),
        storage_limit=storage.quota,
        busy_ms=cpu.busy_until(now) / 1000,
        cpu_load=cpu.load(now),
        heap_bytes=heap_bytes,
        heap_limit=heap.limit,
    )


def _storage_bytes(storage: Storage) -> int:
    try:
        return sum(store.size for store in storage.suite_stores(*storage.suite).stores().values())
    except StorageError:
        return 0  # The fault is reported when the MIDlet opens a store.
