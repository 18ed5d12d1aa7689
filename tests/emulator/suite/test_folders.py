"""What phones forgave in descriptors and resource names, with a suite in a folder."""

import pytest

from midp.lang import getResourceAsStream

SOURCE = """
from midp.midlet import MIDlet

class First(MIDlet):
    def startApp(self): ...

class Second(First): ...
"""


@pytest.fixture
def suite(tmp_path):
    def make(descriptor=b"MIDlet-1: One, , main.First"):
        (tmp_path / "main.py").write_text(SOURCE)
        (tmp_path / "a.jad").write_bytes(descriptor)
        return tmp_path

    return make


def test_a_midlet_whose_icon_is_missing_starts_without_it(phone, suite):
    phone.launch(suite(b"MIDlet-Icon: /gone.png\nMIDlet-1: One, /gone.png, main.First"))
    assert phone.state == "active"


def test_of_several_midlets_the_first_starts_unless_another_is_chosen(phone, suite):
    folder = suite(b"MIDlet-2: Two, , main.Second\nMIDlet-1: One, , main.First")
    assert type(phone.launch(folder)).__name__ == "First"
    assert type(phone.launch(folder, midlet=2)).__name__ == "Second"


def test_every_attribute_of_an_untidy_descriptor_reaches_the_midlet(phone, suite):
    text = "\ufeffTitle: 贪吃蛇\r\n\r\nMIDlet-1: One, , main.\r\n First\r\nLast: a: b\r\n\r\n"
    midlet = phone.launch(suite(text.encode()))
    assert list(map(midlet.getAppProperty, ("Title", "Last"))) == ["贪吃蛇", "a: b"]


def test_a_resources_exact_name_wins_over_a_normalised_one(phone, suite):
    folder = suite()
    (folder / "A.TXT").write_text("U")
    if (folder / "a.txt").exists():
        pytest.skip("this file system cannot hold names that differ only in case")
    (folder / "a.txt").write_text("l")
    phone.launch(folder)
    assert [chr(getResourceAsStream(name).read()) for name in ("/A.TXT", "/a.txt")] == ["U", "l"]


def test_one_read_of_a_64_kb_resource_file_fills_the_buffer(phone, suite):
    folder, content, buffer = suite(), bytes(range(256)) * 256, bytearray(65536)
    (folder / "level.bin").write_bytes(content)
    phone.launch(folder)
    assert (getResourceAsStream("/level.bin").read(buffer), buffer) == (65536, content)
