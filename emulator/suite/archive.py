"""Unpacks a JAR into memory, within limits."""

import io
import posixpath
import zipfile
import zlib
from pathlib import Path

from emulator.errors import BadInput
from emulator.jvm.bytecode import decode, is_decodable
from emulator.jvm.classfile import ClassFile, read_class
from emulator.jvm.descriptors import BadClass, printable

MAX_JAR_BYTES = 32 << 20
MAX_UNPACKED_BYTES = 64 << 20
MAX_ENTRY_BYTES = 8 << 20
MAX_CLASS_BYTES = 8 << 20
MAX_ENTRIES = 20_000

_UTF8_FLAG = 0x800
_ENTRY_SIGNATURE = b"PK\1\2"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError)


def read_jar(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_JAR_BYTES + 1)
    _within(len(data), MAX_JAR_BYTES, f"{path} is")
    return data


def unpack(data: bytes, source: str) -> dict[str, bytes]:
    """Each file, by a clean relative path."""
    # Counted by signature, as `zipfile` takes seconds to list a huge directory.
    if data.count(_ENTRY_SIGNATURE) > MAX_ENTRIES:
        raise BadInput(f"{source} has over {MAX_ENTRIES} entries, which is the limit")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as jar:
            entries = jar.infolist()
            for entry in entries:
                _within(entry.file_size, MAX_ENTRY_BYTES, f"{source}: {entry.filename!r} is")
            size = sum(entry.file_size for entry in entries)
            _within(size, MAX_UNPACKED_BYTES, f"{source} unpacks to")
            files = (entry for entry in entries if not entry.filename.endswith("/"))
            return {_path(entry): _read(jar, entry) for entry in files}
    except BadInput:
        raise
    # The last two are for a bad name or offset, a password, or an unknown compression.
    except (*_ZIP_ERRORS, ValueError, RuntimeError) as error:
        raise BadInput(f"{source} is damaged, or is not a JAR: {printable(str(error))}") from None


def read_classes(files: dict[str, bytes], midlets: list[str], source: str) -> dict[str, ClassFile]:
    """A bad class is an error if any other names it. If none does, it is only a resource."""
    wanted = {path[:-6]: data for path, data in files.items() if path.endswith(".class")}
    _within(sum(map(len, wanted.values())), MAX_CLASS_BYTES, f"the classes of {source} are")
    classes, faults, named = {}, {}, set(midlets)
    for name, data in wanted.items():
        try:
            file = read_class(data)
            if file.name != name:
                raise BadClass(f"it holds {file.name!r}")
            _check_code(file)
            named.update(file.pool.classes())
            classes[name] = file
        except BadClass as error:
            faults[name] = error
    for name, fault in faults.items():
        if name in named:
            raise BadInput(f"{source}: {printable(name)}.class is corrupt: {fault}")
    return classes


def _check_code(file: ClassFile) -> None:
    for method in file.methods.values():
        if method.code and not is_decodable(method.code):
            try:
                decode(method.code)
            except BadClass as error:
                raise BadClass(f"in method {method.name!r}, {error}") from None


def _within(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadInput(f"{what} over the limit of {limit >> 20} MB")


def _read(jar: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Phones have no others, and `zipfile` unpacks those without a bound.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{entry.filename!r} is neither stored nor deflated")
    with jar.open(entry) as file:
        return file.read(entry.file_size + 1)  # Bounded, as the stated size may be a lie.


def _path(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_FLAG:  # Java writes UTF-8 without saying so.
        name = name.encode("cp437").decode(errors="replace")
    return posixpath.normpath(name.replace("\\", "/").lstrip("/"))
