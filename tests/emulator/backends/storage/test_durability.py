"""Records survive a killed process, a second emulator, a full disk and a read-only folder."""

import itertools
import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from midp.rms import (
    RecordStore,
    RecordStoreException,
    RecordStoreFullException,
    RecordStoreNotOpenException,
)
from midp.runtime.storage import Storage
from tests.emulator.backends.storage.writer import plan
from tests.midp.rms.phones import SUITE, contents, emulator, filled, path_in, spawn


def after(seed, steps):
    records = dict(itertools.islice(plan(seed), steps))
    return {number: data for number, data in records.items() if data is not None}


def test_a_kill_loses_no_call_that_returned_and_tears_none(tmp_path, soak):
    for seed in range(200 if soak else 5):
        chance, folder = random.Random(seed), tmp_path / str(seed)
        with spawn("churn", folder, seed) as writer:
            # Every fifth kill is aimed at the making of the file.
            lines = [writer.stdout.readline() for _ in range(1 + seed % 5 * chance.randrange(8))]
            time.sleep(chance.uniform(0, 0.004))
            writer.kill()
            returned = int([*lines, *writer.stdout][-1])
        with emulator(folder) as phone:
            store = filled()
            assert store.getVersion() in (returned, returned + 1), f"seed {seed}"
            assert contents(store) == after(seed, store.getVersion()), f"seed {seed}"
            assert store.getRecord(store.addRecord(b"again")) == b"again"
            assert phone.notices == []


def test_a_write_is_synced_once(tmp_path):
    trace = ["strace", "-fo", tmp_path / "trace", "-e", "trace=fsync,fdatasync"]
    if not shutil.which("strace") or subprocess.run([*trace, "true"]).returncode:
        pytest.skip("counting syncs needs strace")
    with spawn("fill", tmp_path, 200, prefix=trace) as writer:
        assert writer.wait() == 0
    assert 200 <= (tmp_path / "trace").read_text().count("sync(") < 250


def test_a_closed_suite_is_one_file_in_the_rollback_journal_mode(tmp_path):
    with emulator(tmp_path):
        filled(b"a", b"b")
    assert list(tmp_path.iterdir()) == [path_in(tmp_path)]
    assert path_in(tmp_path).read_bytes()[18:20] == b"\1\1"  # A write-ahead log has 2 here.


def test_two_processes_that_race_on_a_new_suite_lose_nothing(tmp_path):
    with spawn("race", tmp_path, "a") as a, spawn("race", tmp_path, "b") as b:
        assert [a.stdout.readline(), b.stdout.readline()] == ["ready\n"] * 2
        for writer in (a, b):
            print(file=writer.stdin, flush=True)
        written = {
            int(line): f"{tag}{count}".encode()
            for tag, writer in [("a", a), ("b", b)]
            for count, line in enumerate(writer.stdout)
        }
    assert sorted(written) == list(range(1, 81))
    with emulator(tmp_path):
        assert contents(filled()) == written


def test_an_open_store_follows_what_another_emulator_does(tmp_path):
    with emulator(tmp_path):
        mine = filled(b"a")
        kept = mine.enumerateRecords(None, None, True)
        with emulator(tmp_path):
            filled(b"b")
        assert (mine.addRecord(b"c"), mine.getRecord(2), kept.numRecords()) == (3, b"b", 3)
        with emulator(tmp_path):
            RecordStore.deleteRecordStore("db")
        with pytest.raises(RecordStoreNotOpenException, match="deleted from outside"):
            mine.addRecord(b"d")
        assert filled().addRecord(b"e") == 1


def test_a_file_that_cannot_grow_is_a_full_store_and_keeps_its_records(tmp_path):
    with emulator(tmp_path) as phone:
        store = filled(b"kept")
        phone.service(Storage).suite_stores(*SUITE)._execute("PRAGMA max_page_count = 1")
        with pytest.raises(RecordStoreFullException, match="the disk is full"):
            store.setRecord(1, bytes(50_000))
        assert (contents(store), store.getVersion()) == ({1: b"kept"}, 1)


def test_a_full_disk_is_a_full_store_until_there_is_room(tmp_path):
    script = (
        'mount -t tmpfs -o size=256k none "$0" && head -c 99999 /dev/zero >"$0/ballast" && "$@"'
    )
    small_disk = ["unshare", "-rm", "sh", "-c", script, tmp_path]
    if not shutil.which("unshare") or subprocess.run([*small_disk, "true"]).returncode:
        pytest.skip("a small disk needs Linux's mount namespaces")
    with spawn("overflow", tmp_path, prefix=small_disk) as writer:
        kept, message = writer.stdout.read().splitlines()
    assert writer.returncode == 0
    assert 5 < int(kept) < 16
    assert message == f"{path_in(tmp_path)} cannot be written: the disk is full"


@pytest.fixture
def read_only():
    """A folder with one record in it. Root may write anywhere, so it gives up being root."""
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        with emulator(folder):
            filled(b"kept")
        path_in(folder).chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or 65534)
        try:
            yield folder
        finally:
            os.seteuid(user)


def test_a_read_only_folder_can_be_read_and_refuses_writes_by_name(read_only):
    with emulator(read_only) as phone:
        store = filled()
        with pytest.raises(RecordStoreException, match="readonly"):
            store.addRecord(b"lost")
        assert contents(store) == {1: b"kept"}
        assert [str(path_in(read_only)) in notice for notice in phone.notices] == [True]
    with emulator(read_only / "new"), pytest.raises(RecordStoreException, match="denied"):
        filled()


def test_a_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "saves").write_text("mine")
    with emulator(tmp_path / "saves"), pytest.raises(RecordStoreException, match="saves"):
        filled()
    assert (tmp_path / "saves").read_text() == "mine"
