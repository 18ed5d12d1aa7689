"""A small assembler, for bytecode and names that no compiler would write. Its source looks like:

    .class public Name java/lang/Object [interfaces]
    .field static name I [constant]
    .method public,static name (I)V
    again: iinc 0 -1 | iload_0 | ifgt again
    ldc S "text" | invokestatic Owner name (Ljava/lang/String;)V
    .catch start end handler java/lang/Error

A `|` separates instructions on one line, and `-` stands for no flags. A `tableswitch` takes its
lowest key and its labels, and a `lookupswitch` takes keys and labels in turn. Both end with the
default's label.

It shares no table of opcodes with the emulator, so a mistake in either shows up in the tests.
"""

import shlex
import struct
from dataclasses import dataclass, field

from midp.io import modified_utf8


def _each(prefixes: str, *stems: str) -> list[str]:
    return [prefix + stem for stem in stems for prefix in prefixes]


def _slots(verb: str) -> list[str]:
    return _each("ilfda", verb) + [f"{kind}{verb}_{n}" for kind in "ilfda" for n in range(4)]


_TESTS = ("eq", "ne", "lt", "ge", "gt", "le")
_NAMES = f"""
    nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0
    lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w
    {" ".join(_slots("load") + _each("ilfdabcs", "aload"))}
    {" ".join(_slots("store") + _each("ilfdabcs", "astore"))}
    pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
    {" ".join(_each("ilfd", "add", "sub", "mul", "div", "rem", "neg"))}
    {" ".join(_each("il", "shl", "shr", "ushr", "and", "or", "xor"))}
    iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
    {" ".join(stem + test for stem in ("if", "if_icmp") for test in _TESTS)}
    if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch
    ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield
    invokevirtual invokespecial invokestatic invokeinterface invokedynamic new newarray anewarray
    arraylength athrow checkcast instanceof monitorenter monitorexit wide multianewarray ifnull
    ifnonnull goto_w jsr_w
"""
MNEMONICS = _NAMES.split()
"""The name of each opcode, in order from 0."""

_FLAGS = {"-": 0, "public": 1, "private": 2, "protected": 4, "static": 8, "final": 0x10}
_FLAGS |= {"synchronized": 0x20, "native": 0x100, "interface": 0x200, "abstract": 0x400}
_NUMBERS = {"I": (3, ">i"), "F": (4, ">f"), "J": (5, ">q"), "D": (6, ">d")}
_VERSION = 49  # The first in which a name need not be an identifier, and `jsr` is still allowed.
_MOST_STACK, _MOST_LOCALS = 64, 400


def _u2(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


def _table(items: list[bytes]) -> bytes:
    """A count and then the items, which is how a class file holds a list."""
    return _u2(len(items)) + b"".join(items)


def _flags(words: str) -> int:
    return sum(_FLAGS[word] for word in words.split(","))


class _Pool:
    """A constant pool being built. Each method adds a constant if new, and returns its index."""

    def __init__(self) -> None:
        self.entries: dict[bytes, int] = {}
        self.count = 1

    def add(self, tag: int, body: bytes) -> int:
        if (entry := bytes([tag]) + body) not in self.entries:
            self.entries[entry] = self.count
            self.count += 2 if tag in (5, 6) else 1
        return self.entries[entry]

    def text(self, text: str) -> int:
        data = modified_utf8.encode(text)
        return self.add(1, _u2(len(data)) + data)

    def class_(self, name: str) -> int:
        return self.add(7, _u2(self.text(name)))

    def member(self, tag: int, owner: str, name: str, descriptor: str) -> int:
        pair = self.add(12, _u2(self.text(name), self.text(descriptor)))
        return self.add(tag, _u2(self.class_(owner), pair))

    def literal(self, kind: str, value: str) -> int:
        if kind not in _NUMBERS:
            return self.class_(value) if kind == "class" else self.add(8, _u2(self.text(value)))
        tag, layout = _NUMBERS[kind]
        return self.add(tag, struct.pack(layout, float(value) if kind in "FD" else int(value)))

    def attribute(self, name: str, body: bytes) -> bytes:
        return struct.pack(">HI", self.text(name), len(body)) + body


@dataclass
class _Code:
    """A method's bytecode being built. Jumps are filled in at the end, once labels are known."""

    pool: _Pool
    data: bytes = b""
    labels: dict[str, int] = field(default_factory=dict)
    jumps: list[tuple[int, int, str, str]] = field(default_factory=list)
    catches: list[list[str]] = field(default_factory=list)

    def add(self, op: str, *args: str) -> None:
        pc, pool = len(self.data), self.pool
        self.data += bytes([MNEMONICS.index(op)])
        if op == "wide":
            self.data += bytes([MNEMONICS.index(args[0])])
            self.data += _u2(*(int(each) & 0xFFFF for each in args[1:]))
        elif op.startswith(("if", "goto", "jsr")):
            self._jump(pc, args[0], ">i" if op.endswith("_w") else ">h")
        elif op.endswith("switch"):
            self._switch(pc, op, args)
        elif op.startswith("ldc"):
            self.data += struct.pack("B" if op == "ldc" else ">H", pool.literal(*args))
        elif op.startswith(("get", "put")):
            self.data += _u2(pool.member(9, *args))
        elif op == "invokeinterface":
            self.data += _u2(pool.member(11, *args[:3])) + bytes([int(args[3]), 0])
        elif op.startswith("invoke"):
            self.data += _u2(pool.member(10, *args))
        elif op in ("new", "anewarray", "checkcast", "instanceof", "multianewarray"):
            self.data += _u2(pool.class_(args[0])) + bytes(map(int, args[1:]))
        elif op == "sipush":
            self.data += struct.pack(">h", int(args[0]))
        else:
            self.data += bytes(int(each) & 0xFF for each in args)

    def _jump(self, pc: int, label: str, layout: str = ">i") -> None:
        self.jumps.append((len(self.data), pc, label, layout))
        self.data += struct.pack(layout, 0)

    def _switch(self, pc: int, op: str, args: tuple[str, ...]) -> None:
        self.data += bytes(-len(self.data) % 4)
        self._jump(pc, args[-1])
        if op == "tableswitch":
            self.data += struct.pack(">ii", int(args[0]), int(args[0]) + len(args) - 3)
            for label in args[1:-1]:
                self._jump(pc, label)
            return
        self.data += struct.pack(">i", len(args) // 2)
        for key, label in zip(args[:-1:2], args[1::2], strict=True):
            self.data += struct.pack(">i", int(key))
            self._jump(pc, label)

    def attributes(self) -> list[bytes]:
        """The method's attributes: its `Code`, or none if it has no instructions."""
        code = bytearray(self.data)
        for at, pc, label, layout in self.jumps:
            struct.pack_into(layout, code, at, self.labels[label] - pc)
        handlers = [
            _u2(*(self.labels[each] for each in labels), name != "any" and self.pool.class_(name))
            for *labels, name in self.catches
        ]
        head = struct.pack(">HHI", _MOST_STACK, _MOST_LOCALS, len(code))
        body = head + code + _table(handlers) + _table([])
        return [self.pool.attribute("Code", body)] if code else []


def assemble(source: str) -> dict[str, bytes]:
    """Assemble the source, and return each class file by its name, such as `Main.class`."""
    classes: list[list[list[str]]] = []
    for line in source.splitlines():
        for part in line.split(" | "):
            if words := shlex.split(part, comments=True) if set(part) & {*"'\"#"} else part.split():
                if words[0] == ".class":
                    classes.append([])
                classes[-1].append(words)
    return {f"{lines[0][2]}.class": _class(lines) for lines in classes}


def _class(lines: list[list[str]]) -> bytes:
    pool = _Pool()
    (_, flags, name, parent, *interfaces), *body = lines
    fields, methods = [], []
    for word, *args in body:
        if word in (".field", ".method"):
            head = _u2(_flags(args[0]), pool.text(args[1]), pool.text(args[2]))
        if word == ".field":
            kind = "I" if args[2] in "ZBCS" else args[2]
            values = [_u2(pool.literal(kind, each)) for each in args[3:]]
            fields.append(head + _table([pool.attribute("ConstantValue", v) for v in values]))
        elif word == ".method":
            methods.append((head, code := _Code(pool)))
        elif word == ".catch":
            code.catches.append(args)
        elif word.endswith(":"):
            code.labels[word[:-1]] = len(code.data)
            if args:
                code.add(*args)
        else:
            code.add(word, *args)
    rest = _u2(_flags(flags), pool.class_(name), 0 if parent == "-" else pool.class_(parent))
    rest += _table([_u2(pool.class_(each)) for each in interfaces]) + _table(fields)
    rest += _table([head + _table(code.attributes()) for head, code in methods]) + _table([])
    return b"\xca\xfe\xba\xbe" + _u2(0, _VERSION, pool.count) + b"".join(pool.entries) + rest
