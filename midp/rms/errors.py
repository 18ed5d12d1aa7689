"""The exceptions of record stores."""

from midp.base import errors


class RecordStoreException(errors.Exception): ...


class InvalidRecordIDException(RecordStoreException, LookupError): ...


class RecordStoreFullException(RecordStoreException): ...


class RecordStoreNotFoundException(RecordStoreException, LookupError): ...


class RecordStoreNotOpenException(RecordStoreException): ...
