import pytest

from emulator import Handset
from midp.lang import System, Thread
from midp.midlet import MIDlet
from midp.rms import RecordStore


class Counter(MIDlet):
    def startApp(self):
        Thread.sleep(30)
        store = RecordStore.openRecordStore("runs", True)
        self.runs = store.addRecord(None, 0, 0)
        self.age = System.currentTimeMillis() - store.getLastModified()

    def pauseApp(self):
        pass

    def destroyApp(self, unconditional):
        pass


def runs(phone):
    midlet = phone.launch(Counter)
    phone.advance(100)
    assert midlet.age in (0, 1)
    return midlet.runs


@pytest.mark.parametrize(("on_disk", "later"), [(False, 1), (True, 3)])
def test_records_outlast_a_launch_and_with_a_folder_the_handset(tmp_path, on_disk, later):
    folder = tmp_path if on_disk else None
    with Handset(data_dir=folder) as phone:
        assert [runs(phone), runs(phone)] == [1, 2]
    with Handset(data_dir=folder) as phone:
        assert runs(phone) == later
