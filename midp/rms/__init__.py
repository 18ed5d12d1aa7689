"""`javax.microedition.rms`: records that outlast a MIDlet."""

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
