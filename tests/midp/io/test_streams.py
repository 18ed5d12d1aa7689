"""Byte streams. Expected values follow the CLDC 1.1 specification."""

import pytest

from midp.base.variants import find_variant
from midp.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    DataInputStream,
    DataOutputStream,
    EOFException,
    InputStream,
    IOException,
    OutputStream,
    PrintStream,
    UTFDataFormatException,
)
from midp.lang import ArrayStoreException, IndexOutOfBoundsException, NullPointerException


class Source(InputStream):
    def __init__(self, data):
        self.data = iter(data)

    def read(self):
        return next(self.data, -1)


class Sink(OutputStream):
    def __init__(self):
        self.data = []

    def write(self, b):
        self.data.append(b & 0xFF)


def test_a_bytearray_is_filled_unsigned_and_a_list_signed():
    unsigned, signed, view = bytearray(3), [0] * 3, memoryview(bytearray(3))
    for target in (unsigned, signed, view):
        assert ByteArrayInputStream([255, -128]).read(target, 1, 2) == 2
    assert (unsigned, signed, view) == (b"\0\xff\x80", [0, -1, -128], b"\0\xff\x80")


@pytest.mark.parametrize(
    ("args", "error"),
    [
        ((None,), NullPointerException),
        (([0], 1, 1), IndexOutOfBoundsException),
        (([0], -1, 1), IndexOutOfBoundsException),
        ((b"ab",), ArrayStoreException),
    ],
)
def test_a_bad_read_throws_and_loses_nothing(args, error):
    stream = ByteArrayInputStream(b"abc")
    with pytest.raises(error):
        stream.read(*args)
    assert stream.available() == 3


def test_the_stream_shares_its_array_and_returns_to_its_mark():
    data = bytearray(b"abcde")
    with DataInputStream(ByteArrayInputStream(data, 1, 3)) as stream:
        data[1] = 7
        assert (stream.markSupported(), stream.read()) == (True, 7)
        stream.mark(0)
        assert (stream.skip(9), stream.available(), stream.read([0])) == (2, 0, -1)
        stream.reset()
        assert (stream.in_.pos, stream.in_.count, stream.skipBytes(9)) == (2, 4, 2)


def test_a_subclass_with_only_a_plain_read_serves_every_overload():
    stream = DataInputStream(Source(b"\0\0\1\0\0\2hixyz!"))
    assert (stream.readInt(), stream.readUTF(), stream.skipBytes(1)) == (256, "hi", 1)
    rest = bytearray(5)
    assert (stream.in_.read(rest), rest, stream.read(rest)) == (3, b"yz!\0\0", -1)
    assert (stream.available(), stream.markSupported()) == (0, False)
    with pytest.raises(EOFException):
        stream.readByte()
    stream.mark(1)
    with pytest.raises(IOException):
        stream.reset()


def test_an_override_of_read_is_seen_by_data_streams():
    class Masked(ByteArrayInputStream):
        def read(self):
            return super().read() ^ 1

    assert DataInputStream(Masked(b"\0\0")).readShort() == 0x0101


def test_a_subclass_with_only_a_plain_write_serves_every_overload():
    with DataOutputStream(sink := Sink()) as out:
        out.writeShort(-2)
        out.writeUTF("é")
        sink.write([1, -1])
    assert sink.data == [255, 254, 0, 2, 0xC3, 0xA9, 1, 255]


@pytest.mark.parametrize("text", ["\U0001f600", "\ud83d\ude00"])
def test_both_forms_of_an_astral_character_are_written_alike(text):
    out = DataOutputStream(data := ByteArrayOutputStream(0))
    out.writeUTF(text)
    out.writeChars(text)
    assert data.toByteArray().hex() == "0006eda0bdedb880d83dde00"
    source = DataInputStream(ByteArrayInputStream(data.toByteArray()))
    assert DataInputStream.readUTF(source) == "\U0001f600"


def test_a_string_too_long_for_writeutf_writes_nothing():
    data = ByteArrayOutputStream()
    with pytest.raises(UTFDataFormatException, match="65535"):
        DataOutputStream(data).writeUTF("é" * 32768)
    assert data.size() == 0


def test_a_missing_resource_fails_at_the_first_read():
    stream = DataInputStream(None)
    with pytest.raises(NullPointerException, match="resource"):
        stream.readInt()


def test_a_missing_super_init_is_named():
    class Forgetful(DataInputStream):
        def __init__(self):
            pass

    with pytest.raises(TypeError, match=r"super\(\).__init__"):
        Forgetful().read()


def test_print_writes_values_as_java_does():
    out = PrintStream(data := ByteArrayOutputStream())
    for value in (None, True, 1e10, ["a", "b"], "é中"):
        out.print(value)
    out.println()
    out.write(65)
    out.write(b"BC")
    assert data.toString() == "nulltrue1.0E10abé?\nABC"
    data.reset()
    for name in ("print", "println"):
        find_variant(PrintStream, name, "(F)V")(out, 0.10000000149011612)
        find_variant(PrintStream, name, "([C)V")(out, ["c"])
        find_variant(PrintStream, name, "(Ljava/lang/Object;)V")(out, None)
    assert data.toString() == "0.1cnull0.1\nc\nnull\n"


def test_a_print_stream_records_failure_and_never_throws():
    closed, marked = PrintStream(Sink()), PrintStream(Sink())
    closed.close()
    assert (closed.checkError(), marked.checkError()) == (False, False)
    closed.println("late")
    marked.setError()
    assert (closed.checkError(), marked.checkError()) == (True, True)


@pytest.mark.parametrize("kind", [bytes, bytearray, list])
def test_numbers_are_read_alike_from_each_kind_of_array_and_never_past_the_count(kind):
    record = bytes.fromhex("ee ff ff fffe fffe c0200000 fffffffd 0102")
    data = DataInputStream(ByteArrayInputStream(kind(record), 1, len(record) - 2))
    read = [data.readByte(), data.readUnsignedByte(), data.readShort(), data.readUnsignedShort()]
    assert [*read, data.readFloat(), data.readInt()] == [-1, 255, -2, 0xFFFE, -2.5, -3]
    with pytest.raises(EOFException, match="after 1 of 2 bytes"):
        data.readShort()
