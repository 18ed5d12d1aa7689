"""`Shelf`: the record stores of every suite that one handset runs."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from emulator.backends import snapshot as snapshots
from emulator.backends.suite_file import SuiteFile
from emulator.errors import BadInput
from midp.runtime.phone import Phone
from midp.runtime.storage import Cabinet, Storage, StorageError


def default_folder() -> Path:
    """The user's data folder. It may not exist yet."""
    return platformdirs.user_data_path("pymidp", appauthor=False)


def file_name(vendor: str, name: str) -> str:
    """A name that is safe everywhere. The hash tells apart suites whose letters agree."""
    words = re.findall("[a-z0-9]+", f"{name[:40]} {vendor[:30]}".lower())
    digest = hashlib.sha256(json.dumps([vendor, name]).encode()).hexdigest()[:16]
    return "-".join([*words, digest]) + ".sqlite"


class Shelf:
    """Keeps stores in `folder`, one file a suite, or with None in memory until it is dropped."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = None if folder is None else Path(folder).expanduser().absolute()
        self._cabinets: dict[tuple[str, str], Cabinet] = {}

    def attach(self, phone: Phone, vendor: str, name: str) -> None:
        """Give a phone the stores of the suite that it is about to run."""
        self._keep(vendor, name)
        phone.fit(Storage, Storage(phone, (vendor, name), self._visit))

    def export(self, vendor: str, name: str) -> dict[str, Any]:
        """A snapshot of one suite's stores that `json` can write. A bad file is BadInput."""
        with _as_bad_input():
            return snapshots.dump(self._keep(vendor, name).stores())

    def restore(self, vendor: str, name: str, snapshot: object) -> None:
        """Replace a suite's stores with a snapshot's, or raise BadInput and change nothing."""
        stores, cabinet = snapshots.load(snapshot), self._keep(vendor, name)
        with _as_bad_input():
            if not (stores or cabinet.stores()):
                return
            with cabinet.locked():
                for old in list(cabinet.stores()):
                    cabinet.remove(old)
                for new, store in stores.items():
                    cabinet.put_header(new, store.header)
                    for record_id, data in store.records.items():
                        cabinet.put_record(new, record_id, data)

    def close(self) -> None:
        for cabinet in self._cabinets.values():
            cabinet.close()

    def _make(self, vendor: str, name: str) -> Cabinet:
        return SuiteFile(self.folder / file_name(vendor, name)) if self.folder else Cabinet()

    def _keep(self, vendor: str, name: str) -> Cabinet:
        return self._cabinets.setdefault((vendor, name), self._make(vendor, name))

    def _visit(self, vendor: str, name: str) -> Cabinet:
        if (vendor, name) in self._cabinets:
            return self._cabinets[vendor, name]
        cabinet = self._make(vendor, name)
        # A MIDlet can ask after any number of suites, so only those with stores are kept.
        if cabinet.stores():
            self._cabinets[vendor, name] = cabinet
        else:
            cabinet.close()
        return cabinet


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise BadInput(str(error)) from error
