"""The exceptions of record stores."""

from midp.base import errors


class RecordStoreException(errors.Exception):
    """The base of the record store exceptions.

    It is raised itself when the computer cannot read or write the suite's file, and on an attempt
    to delete a store that is open.
    """


class InvalidRecordIDException(RecordStoreException, LookupError):
    """No record has the given id, or an enumeration has run out. It is also a `LookupError`."""


class RecordStoreFullException(RecordStoreException):
    """A change does not fit in the suite's storage quota, or on the computer's disk."""


class RecordStoreNotFoundException(RecordStoreException, LookupError):
    """No record store has the given name. It is also a `LookupError`."""


class RecordStoreNotOpenException(RecordStoreException):
    """A record store was used after it was closed, or after another emulator deleted it."""
