"""RecordStore against a dict. One model serves both backends, so they also agree."""

import json
import tempfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from emulator.backends.storage.shelf import Shelf
from midp.rms import InvalidRecordIDException, RecordStore, RecordStoreFullException
from tests.midp.rms.phones import SUITE, contents, filled, running

QUOTA, PER_STORE, PER_RECORD = 1024, 96, 16

names = st.sampled_from(["a", "A", "x'; --\0\ud800"])
ids = st.integers(0, 4)
records = st.binary(max_size=8) | st.sampled_from([bytes(300), b"\xff" * 550])


def size(model):
    return PER_STORE + sum(PER_RECORD + len(data) for data in model.records.values())


class Machine(RuleBasedStateMachine):
    def __init__(self, on_disk):
        super().__init__()
        self.stack = ExitStack()
        self.folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.on_disk, self.shelf, self.models = on_disk, Shelf(None), {}
        self.restart()

    def teardown(self):
        self.stack.close()

    def free(self):
        return QUOTA - sum(map(size, self.models.values()))

    def change(self, name, number, data, call):
        model = self.models[name]
        after = {**model.records, number: data}
        after = {key: value for key, value in after.items() if value is not None}
        if size(SimpleNamespace(records=after)) - size(model) > self.free():
            with pytest.raises(RecordStoreFullException):
                call()
            return
        version = self.stores[name].getVersion()
        assert call() in (None, number)
        assert self.stores[name].getVersion() > version
        model.records, model.time = after, self.phone.millis()
        model.next_id = max(model.next_id, number + 1)

    @rule()
    def restart(self):
        if self.on_disk:
            self.shelf.close()
            self.shelf = Shelf(self.folder)
            self.stack.callback(self.shelf.close)
        self.phone = self.stack.enter_context(running(self.shelf, storage_kb=1))
        self.stores = {name: RecordStore.openRecordStore(name, False) for name in self.models}

    @rule()
    def pass_time(self):
        self.phone.scheduler.run_until(self.phone.scheduler.time() + 7000)

    @rule()
    def restore_own_snapshot(self):
        self.shelf.restore(*SUITE, json.loads(json.dumps(self.shelf.export(*SUITE))))

    @rule(name=names, data=records)
    def add(self, name, data):
        if name not in self.models:
            if self.free() < PER_STORE:
                with pytest.raises(RecordStoreFullException):
                    filled(name=name)
                return
            self.stores[name] = filled(name=name)
            self.models[name] = SimpleNamespace(records={}, next_id=1, time=self.phone.millis())
        store = self.stores[name]
        self.change(name, self.models[name].next_id, data, lambda: store.addRecord(data))

    @rule(name=names, number=ids, data=st.none() | records)
    def set_or_delete(self, name, number, data):
        def call():
            store = self.stores[name]
            return store.deleteRecord(number) if data is None else store.setRecord(number, data)

        if name in self.models and number in self.models[name].records:
            self.change(name, number, data, call)
        elif name in self.models:
            with pytest.raises(InvalidRecordIDException):
                call()

    @rule(name=names)
    def delete_store(self, name):
        if self.models.pop(name, None):
            self.stores.pop(name).closeRecordStore()
            RecordStore.deleteRecordStore(name)

    @invariant()
    def agrees(self):
        assert RecordStore.listRecordStores() == (sorted(self.models) or None)
        for name, model in self.models.items():
            store = self.stores[name]
            assert list(contents(store).items()) == sorted(model.records.items())
            assert store.getNumRecords() == len(model.records)
            assert (store.getSize(), store.getSizeAvailable()) == (size(model), self.free())
            assert (store.getNextRecordID(), store.getLastModified()) == (model.next_id, model.time)


@pytest.mark.parametrize("on_disk", [False, True], ids=["memory", "disk"])
def test_record_stores_behave_as_a_dict(on_disk, soak):
    run_state_machine_as_test(
        lambda: Machine(on_disk), settings=settings(max_examples=300 if soak else 20)
    )
