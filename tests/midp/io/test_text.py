"""Encodings, readers and writers. Expected values follow the specification and the encodings."""

import pytest

from midp.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    InputStreamReader,
    IOException,
    OutputStreamWriter,
    Reader,
    UnsupportedEncodingException,
    Writer,
)
from midp.lang import Integer, NumberFormatException, String, StringBuffer


def test_bytes_are_iso_8859_1_unless_another_encoding_is_named():
    data = bytes(range(256))
    assert String(data) == "".join(map(chr, range(256)))
    assert String.getBytes(String(data)) == data
    assert String(b"\xd6\xd0\xce\xc4", "GBK") == "中文"


def test_the_phone_can_have_another_default_encoding(idle_phone):
    idle_phone.encoding = "gbk"
    assert (String([0, -42, -48], 1, 2), String.getBytes("中")) == ("中", b"\xd6\xd0")


@pytest.mark.parametrize("name", ["", "nope", "base64", "unicode_escape", "idna", "a\0b"])
def test_what_is_not_a_charset_is_refused(name):
    with pytest.raises(UnsupportedEncodingException):
        InputStreamReader(ByteArrayInputStream(b""), name)


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "UnicodeLittle", "GB18030"])
def test_text_survives_being_written_and_read_a_char_at_a_time(encoding):
    codes = [0x61, 0x4E2D, 0xD83D, 0xDE00]
    with OutputStreamWriter(data := ByteArrayOutputStream(), encoding) as writer:
        for code in codes:
            writer.write(code)
        writer.flush()
    assert String(data.toByteArray(), encoding) == "a中\U0001f600"
    reader = InputStreamReader(ByteArrayInputStream(data.toByteArray()), encoding)
    assert list(iter(reader.read, -1)) == codes
    with pytest.raises(IOException):
        writer.write("late")


def test_a_reader_fills_its_array_and_returns_to_its_mark():
    chars = [" "] * 4
    with InputStreamReader(ByteArrayInputStream("один".encode() + b"\xd0"), "UTF-8") as reader:
        assert (reader.ready(), reader.markSupported(), reader.skip(1)) == (True, True, 1)
        reader.mark(9)
        assert (reader.read(chars, 1, 3), chars) == (3, list(" дин"))
        reader.reset()
        assert (reader.read(chars), chars[:3]) == (3, list("дин"))
        assert (reader.read(), reader.read()) == (0xFFFD, -1)
    with pytest.raises(IOException):
        reader.read()


def test_subclasses_need_only_the_array_overload():
    class Letters(Reader):
        def read(self, cbuf, off, length):
            cbuf[off] = "x"
            return 1

    class Page(Writer):
        text = ""

        def write(self, cbuf, off, length):
            assert isinstance(cbuf, list)
            self.text += String(cbuf, off, length)

    reader, page = Letters(), Page()
    page.write(reader.read())
    page.write("abc", 1, 1)
    page.write(["y"])
    page.write("z")
    assert (page.text, page.lock) == ("xbyz", page)
    assert (reader.skip(3), reader.ready(), reader.markSupported()) == (3, False, False)
    for unsupported in (reader.reset, lambda: reader.mark(1)):
        with pytest.raises(IOException):
            unsupported()


def test_get_chars_fills_in_place():
    chars = ["."] * 5
    String.getChars("abc", 1, 3, chars, 0)
    StringBuffer("xyz").getChars(0, 2, chars, 3)
    assert String(chars) == "bc.xy"


def test_string_makes_plain_strings():
    assert [String(), String("a"), String(StringBuffer("b")), String([])] == ["", "a", "b", ""]


def test_cldc_maps_case_a_char_at_a_time_and_refuses_a_plus_sign():
    assert String.toUpperCase("straße") == "STRAßE"
    with pytest.raises(NumberFormatException):
        Integer.parseInt("+1")


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-8", "GBK", "UTF-16BE"])
def test_reading_by_characters_gives_what_reading_at_once_does(encoding):
    data = b"a\xc3\xa9b\x81\x41c\xe4\xb8d\xf0\x9f\x98\x80e\xc3"
    singly, at_once = (InputStreamReader(ByteArrayInputStream(data), encoding) for _ in range(2))
    chars = ["\0"] * 40
    count = at_once.read(chars)
    count += max(0, at_once.read(chars, count, 40 - count))
    assert list(iter(singly.read, -1)) == [ord(char) for char in chars[:count]]
