"""Record stores, in which a MIDlet saves data between runs (`javax.microedition.rms`).

Start with `RecordStore.openRecordStore`.
"""

# A write goes from `record_store` (the API and its listeners) to `handle` (permissions, quota and
# ids), and then to `midp.runtime.storage`, which holds the data. `enumeration` implements the
# `RecordEnumeration` that `interfaces` declares, and `arguments` checks what MIDlets pass in.

from midp.rms.errors import (
    InvalidRecordIDException,
    RecordStoreException,
    RecordStoreFullException,
    RecordStoreNotFoundException,
    RecordStoreNotOpenException,
)
from midp.rms.interfaces import RecordComparator, RecordEnumeration, RecordFilter, RecordListener
from midp.rms.record_store import RecordStore

__all__ = [
    "InvalidRecordIDException",
    "RecordComparator",
    "RecordEnumeration",
    "RecordFilter",
    "RecordListener",
    "RecordStore",
    "RecordStoreException",
    "RecordStoreFullException",
    "RecordStoreNotFoundException",
    "RecordStoreNotOpenException",
]
