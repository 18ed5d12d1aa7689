"""Skims a class file for the few things that must be known of every class in a JAR.

A launch needs each class's supertypes and method names, to know which API methods may be
overridden, and its strings, to recognise the game's saves. Parsing every class in full would slow
the launch of a large JAR.
"""

import struct
from collections.abc import Iterator

from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.classfile.reader import CONSTANT_SIZES, PRIVATE, STATIC, STRING_TAG, decode_text
from midp.base.errors import UTFDataFormatException

_FOUR_U2, _SIZE = struct.Struct(">HHHH"), struct.Struct(">2xI")


class Outline:
    """A class's supertypes, its members' names and its strings.

    It raises BadClass if it cannot find them, and checks nothing else, so `read_class` may still
    refuse a class that has an outline.
    """

    def __init__(self, data: bytes) -> None:
        self._data = data
        try:
            at = self._skim_pool()
            self.flags, name, parent, count = _FOUR_U2.unpack_from(data, at)
            interfaces = struct.unpack_from(f">{count}H", data, at + _FOUR_U2.size)
            self.name, self.parent, *self.interfaces = map(
                self._named_by, (name, parent, *interfaces)
            )
            fields, at = self._members(at + _FOUR_U2.size + 2 * count)
            methods, at = self._members(at)
        except (struct.error, IndexError, UTFDataFormatException):
            raise BadClass("it has no outline") from None
        self.members = [name for _, name in fields + methods]
        self.instance_methods = [name for flags, name in methods if not flags & (STATIC | PRIVATE)]

    def strings(self) -> Iterator[str]:
        """Yield the string literals, with "" for one that is broken."""
        for index, at in enumerate(self._offsets):
            if self._data[at] == STRING_TAG:
                try:
                    yield self._named_by(index)
                except (IndexError, UTFDataFormatException):
                    yield ""

    def _skim_pool(self) -> int:
        """Note the offset of each constant, and return the offset just past the constant pool."""
        data, at = self._data, 10
        self._offsets = offsets = [0]
        left = (data[8] << 8 | data[9]) - 1
        while left > 0:
            offsets.append(at)
            size = CONSTANT_SIZES[data[at]]
            if size == 9:  # A long or a double takes two indexes.
                offsets.append(0)
                left -= 1
            at += size or 3 + (data[at + 1] << 8 | data[at + 2])
            left -= 1
        return at

    def _members(self, at: int) -> tuple[list[tuple[int, str]], int]:
        """Read the fields or the methods: each one's flags and name, and the offset past them."""
        data, found = self._data, []
        count, at = data[at] << 8 | data[at + 1], at + 2
        for _ in range(count):
            flags, name, _, attributes = _FOUR_U2.unpack_from(data, at)
            found.append((flags, self._text(name)))
            at += _FOUR_U2.size
            while attributes:
                at += _SIZE.size + _SIZE.unpack_from(data, at)[0]
                attributes -= 1
        return found, at

    def _named_by(self, index: int) -> str:
        """The text that a class or string constant points to."""
        at = self._offsets[index]
        return self._text(self._data[at + 1] << 8 | self._data[at + 2])

    def _text(self, index: int) -> str:
        data, at = self._data, self._offsets[index]
        if data[at] != 1:
            raise IndexError(index)
        return decode_text(data[at + 3 : at + 3 + (data[at + 1] << 8 | data[at + 2])])
