"""Parses a class file, as chapter 4 of the JVM specification lays it out. See `read_class`."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from emulator.jvm.classfile.descriptors import BadClass, check_field, dotted, kind_of, split_method
from midp.base.errors import UTFDataFormatException
from midp.base.terminal import printable
from midp.io import modified_utf8

PUBLIC, PRIVATE, PROTECTED, STATIC, SYNCHRONIZED = 0x1, 0x2, 0x4, 0x8, 0x20
INTERFACE, ABSTRACT = 0x200, 0x400

NEWEST_VERSION = 52

_UTF8, _CLASS, _STRING, _FIELD, _METHOD, _INTERFACE_METHOD, _NAME_AND_TYPE = 1, 7, 8, 9, 10, 11, 12
_NUMBERS = {3: "I", 4: "F", 5: "J", 6: "D"}
_U2, _U2_U2, _U2_U4 = struct.Struct(">H"), struct.Struct(">HH"), struct.Struct(">HI")
_THREE_U2, _FOUR_U2, _CODE = struct.Struct(">HHH"), struct.Struct(">HHHH"), struct.Struct(">4xI")
_LAYOUTS = {
    **{tag: struct.Struct(f">{code}") for tag, code in zip(_NUMBERS, "ifqd", strict=True)},
    **dict.fromkeys((_CLASS, _STRING), _U2),
    **dict.fromkeys((_FIELD, _METHOD, _INTERFACE_METHOD, _NAME_AND_TYPE), _U2_U2),
}
CONSTANT_SIZES = [1 + _LAYOUTS[tag].size if tag in _LAYOUTS else 0 for tag in range(13)]
"""The bytes that a constant takes, by its tag. Text has 0, since it gives its own length."""
STRING_TAG = _STRING
_FOR_INVOKEDYNAMIC = (15, 16, 18)

# A phone skips these attributes, so an obfuscator may leave them broken.
_BAD_DEBUG_INFO = (BadClass, struct.error, IndexError)

Signature = tuple[str, str]
"""A member's name and descriptor. It takes both to identify one, as obfuscators reuse names."""


class MemberRef(NamedTuple):
    """A field or method as an instruction names it. `owner` may only inherit the member."""

    owner: str
    name: str
    descriptor: str

    @property
    def signature(self) -> Signature:
        return self.name, self.descriptor

    @property
    def label(self) -> str:
        """Its name in messages."""
        return printable(f"{dotted(self.owner)}.{self.name} {self.descriptor}")


class Handler(NamedTuple):
    """A row of a method's exception table.

    An exception from a pc in `range(start, end)` goes to the pc `target`, if it is of the class
    `catches`. None catches everything, as for `finally`.
    """

    start: int
    end: int
    target: int
    catches: str | None


def _missing(index: int) -> BadClass:
    return BadClass(f"constant {index} is missing or of the wrong type")


class Pool:
    """A class's constant pool. A look-up raises BadClass unless its entry has the right type."""

    def __init__(self, texts: dict[int, str], entries: dict[int, tuple[int, Any]]) -> None:
        self._texts, self._entries = texts, entries

    def _get(self, index: int, *tags: int) -> Any:
        tag, value = self._entries.get(index, (0, None))
        if tag not in tags:
            raise _missing(index)
        return value

    def text(self, index: int) -> str:
        if (text := self._texts.get(index)) is None:
            raise _missing(index)
        return text

    def class_name(self, index: int) -> str:
        if not (name := self.text(self._get(index, _CLASS)[0])):
            raise BadClass("a class has an empty name")
        return check_field(name) if name[0] == "[" else name

    def field(self, index: int) -> MemberRef:
        found = self._reference(index, _FIELD)
        check_field(found.descriptor)
        return found

    def method(self, index: int) -> MemberRef:
        found = self._reference(index, _METHOD, _INTERFACE_METHOD)
        split_method(found.descriptor)
        return found

    def literal(self, index: int) -> tuple[str, Any]:
        """The kind and value of what `ldc` pushes. A class literal gives "class" and its name."""
        value = self._get(index, _STRING, _CLASS, *_NUMBERS)[0]
        tag = self._entries[index][0]
        if tag == _CLASS:
            return "class", self.class_name(index)
        return ("A", self.text(value)) if tag == _STRING else (_NUMBERS[tag], value)

    def classes(self) -> list[str]:
        return [self.class_name(index) for index in self._tagged(_CLASS)]

    def strings(self) -> list[str]:
        """The string literals. A broken one is left for the method that uses it to report."""
        return [self._texts.get(self._entries[index][1][0], "") for index in self._tagged(_STRING)]

    def fields(self) -> list[MemberRef]:
        return [self.field(index) for index in self._tagged(_FIELD)]

    def methods(self) -> list[MemberRef]:
        return [self.method(index) for index in self._tagged(_METHOD, _INTERFACE_METHOD)]

    def _tagged(self, *tags: int) -> list[int]:
        return [index for index, entry in self._entries.items() if entry[0] in tags]

    def _reference(self, index: int, *tags: int) -> MemberRef:
        owner, member = self._get(index, *tags)
        name, descriptor = self._get(member, _NAME_AND_TYPE)
        return MemberRef(self.class_name(owner), self.text(name), self.text(descriptor))


@dataclass(eq=False, slots=True)
class Member:
    """A field or a method that a class declares.

    A static field may have a `constant` to start with. A method has `code`, unless it is abstract
    or native.
    """

    flags: int
    name: str
    descriptor: str
    constant: Any = None
    code: bytes | None = None
    handlers: Sequence[Handler] = ()
    line_table: bytes = b""

    @property
    def lines(self) -> list[tuple[int, int]]:
        """Pairs of a pc and its line in the Java source, or none if the table is broken."""
        with suppress(*_BAD_DEBUG_INFO):
            table = _ClassReader(self.line_table)
            return list(_U2_U2.iter_unpack(table.chunk(table.u2() * 4)))
        return []

    @property
    def signature(self) -> Signature:
        return self.name, self.descriptor

    @property
    def virtual(self) -> bool:
        """Whether it is a method that a subclass can override."""
        return not self.flags & (STATIC | PRIVATE) and self.name not in ("<init>", "<clinit>")


@dataclass(eq=False)
class ClassFile:
    """A parsed class. `parent` names its superclass, and `source` its Java file, if known."""

    flags: int
    name: str
    parent: str
    interfaces: list[str]
    fields: dict[Signature, Member]
    methods: dict[Signature, Member]
    source: str | None
    pool: Pool

    def label(self, method: Member) -> str:
        """The name of one of its methods in messages."""
        return printable(f"{dotted(self.name)}.{method.name}{method.descriptor}")


def read_class(data: bytes) -> ClassFile:
    """Parse a class file, or raise BadClass. Its methods' bytecode is not yet decoded."""
    if data[:4] != b"\xca\xfe\xba\xbe":
        raise BadClass("it does not begin as a class file does")
    try:
        return _read(_ClassReader(data, 4))
    except (struct.error, IndexError):
        raise BadClass("it is cut short") from None
    except UTFDataFormatException:
        raise BadClass("a name or string is not valid UTF-8") from None


def decode_text(data: bytes) -> str:
    """Decode the modified UTF-8 in which class files keep text."""
    return data.decode() if data.isascii() else modified_utf8.decode(data)


class _ClassReader:
    """A position in some bytes, which moves on as it reads. `u2` is an unsigned 16-bit number."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, layout: struct.Struct) -> tuple[Any, ...]:
        self.at += layout.size
        return layout.unpack_from(self.data, self.at - layout.size)

    def u2(self) -> int:
        self.at = at = self.at + 2
        return self.data[at - 2] << 8 | self.data[at - 1]

    def chunk(self, size: int) -> bytes:
        self.at += size
        if self.at > len(self.data):
            raise BadClass("it is cut short")
        return self.data[self.at - size : self.at]

    def attributes(self, pool: Pool) -> dict[str, bytes]:
        found, self.at = _attributes(self.data, self.at, pool)
        return found


def _attributes(data: bytes, at: int, pool: Pool) -> tuple[dict[str, bytes], int]:
    """Read the attributes at offset `at`. Return their contents by name, and the offset past them.

    This runs twice for every method, so for speed it does without a `_ClassReader`.
    """
    found, count = {}, data[at] << 8 | data[at + 1]
    at += 2
    while count:
        name, size = _U2_U4.unpack_from(data, at)
        at += 6 + size
        found[pool.text(name)] = data[at - size : at]
        count -= 1
    if at > len(data):
        raise BadClass("it is cut short")
    return found, at


def _read(reader: _ClassReader) -> ClassFile:
    if (version := reader.take(_U2_U2)[1]) > NEWEST_VERSION:
        raise BadClass(
            f"it has version {version}, which is for desktop Java and not for a phone: compile it"
            " with `javac --release 8`"
        )
    pool = _read_pool(reader)
    flags, name, parent = reader.u2(), pool.class_name(reader.u2()), pool.class_name(reader.u2())
    interfaces = [pool.class_name(reader.u2()) for _ in range(reader.u2())]
    fields = [_read_field(reader, pool) for _ in range(reader.u2())]
    methods = [_read_method(reader, pool) for _ in range(reader.u2())]
    attributes, source = reader.attributes(pool), None
    with suppress(KeyError, *_BAD_DEBUG_INFO):
        source = pool.text(*_U2.unpack_from(attributes["SourceFile"]))
    return ClassFile(
        flags,
        name,
        parent,
        interfaces,
        {each.signature: each for each in fields},
        {(each.name, each.descriptor): each for each in methods},
        source,
        pool,
    )


def _read_pool(reader: _ClassReader) -> Pool:
    texts: dict[int, str] = {}
    entries: dict[int, tuple[int, Any]] = {}
    index, count = 1, reader.u2()
    data, at = reader.data, reader.at
    while index < count:
        tag = data[at]
        if tag == _UTF8:
            start = at + 3
            at = start + (data[at + 1] << 8 | data[at + 2])
            if at > len(data):
                raise BadClass("it is cut short")
            texts[index] = decode_text(data[start:at])
        elif layout := _LAYOUTS.get(tag):
            entries[index] = tag, layout.unpack_from(data, at + 1)
            at += 1 + layout.size
            index += _NUMBERS.get(tag) in ("J", "D")  # Each of these takes two indexes.
        elif tag in _FOR_INVOKEDYNAMIC:
            raise BadClass(
                "it uses invokedynamic, for a lambda or a method reference: write an anonymous"
                " class instead, as `javac --release 7` demands"
            )
        else:
            raise BadClass(f"constant {index} has tag {tag}, which CLDC does not have")
        index += 1
    reader.at = at
    return Pool(texts, entries)


def _read_field(reader: _ClassReader, pool: Pool) -> Member:
    member = Member(reader.u2(), pool.text(reader.u2()), check_field(pool.text(reader.u2())))
    constant = reader.attributes(pool).get("ConstantValue")
    if constant is not None and member.flags & STATIC:
        kind, member.constant = pool.literal(*_U2.unpack_from(constant))
        if kind != kind_of(member.descriptor):
            raise BadClass(f"field {member.name!r} has a constant of another type")
    return member


def _read_method(reader: _ClassReader, pool: Pool) -> Member:
    flags, name, descriptor = _THREE_U2.unpack_from(reader.data, reader.at)
    member = Member(flags, pool.text(name), pool.text(descriptor))
    split_method(member.descriptor)
    if member.name == "<clinit>":
        member.flags = STATIC
    attributes, reader.at = _attributes(reader.data, reader.at + _THREE_U2.size, pool)
    if (body := attributes.get("Code")) is not None:
        (size,) = _CODE.unpack_from(body)
        if not 0 < size <= 0xFFFF:
            raise BadClass(f"method {member.name!r} has {size} bytes of code")
        at = _CODE.size + size
        member.code = body[_CODE.size : at]
        rest = at + 2 + (body[at] << 8 | body[at + 1]) * _FOUR_U2.size
        member.line_table = _attributes(body, rest, pool)[0].get("LineNumberTable", b"")
        if table := body[at + 2 : rest]:
            member.handlers = [
                Handler(start, end, target, pool.class_name(catches) if catches else None)
                for start, end, target, catches in _FOUR_U2.iter_unpack(table)
            ]
    return member
