"""A JAR's classes, each read and checked when it is first asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from emulator.jvm.api import WHOLE_API, Api
from emulator.jvm.classfile.bytecode import decode, is_decodable
from emulator.jvm.classfile.descriptors import BadClass
from emulator.jvm.classfile.outline import Outline
from emulator.jvm.classfile.reader import ClassFile, read_class


class ClassPath(Mapping[str, ClassFile]):
    """The JAR's undamaged classes, by name. Iterating reads them all, which a launch must not do.

    `read` gives the bytes of one of `names`, or raises BadClass. `api` is the handset's API.
    """

    def __init__(
        self, names: Iterable[str], read: Callable[[str], bytes], api: Api = WHOLE_API
    ) -> None:
        self.api = api
        self._in_jar = list(names)
        # A JAR may carry stubs of the API, and cannot replace the real thing.
        self.names = dict.fromkeys(name for name in self._in_jar if name not in api)
        """The names of all the JAR's classes, including damaged ones."""
        self._read = read
        self._files: dict[str, ClassFile | str] = {}
        """The classes read so far. A damaged one has the cause in place of its file."""
        self._outlines: dict[str, Outline | None] = {}

    def with_api(self, api: Api) -> "ClassPath":
        """The same classes on a handset with another API. No class is read a second time."""
        other = ClassPath(self._in_jar, self._read, api)
        other._files, other._outlines = self._files, self._outlines
        return other

    def __getitem__(self, name: str) -> ClassFile:
        if name in self.names and isinstance(found := self._load(name), ClassFile):
            return found
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (name for name in self.names if name in self)

    def __len__(self) -> int:
        return sum(name in self for name in self.names)

    def read_so_far(self) -> list[ClassFile]:
        return [each for each in self._files.values() if isinstance(each, ClassFile)]

    def fault(self, name: str) -> str | None:
        """Why a class file that the JAR has cannot be used."""
        return found if name in self.names and isinstance(found := self._load(name), str) else None

    def outline(self, name: str) -> Outline | None:
        """A class's `Outline`, which is far cheaper than the class. A damaged one may have none."""
        if name in self.names and name not in self._outlines:
            self._outlines[name] = None
            with suppress(BadClass):
                if (outline := Outline(self._read(name))).name == name:
                    self._outlines[name] = outline
        return self._outlines.get(name) if name in self.names else None

    def outlines(self) -> Iterator[Outline]:
        return filter(None, map(self.outline, self.names))

    def _load(self, name: str) -> ClassFile | str:
        if name not in self._files:
            try:
                file = read_class(self._read(name))
                if file.name != name:
                    raise BadClass(f"it holds {file.name!r}")
                _check_opcodes(file)
                self._files[name] = file
            except BadClass as error:
                self._files[name] = str(error)
        return self._files[name]


def _check_opcodes(file: ClassFile) -> None:
    """Raise BadClass if any method cannot be decoded. `decode` is run only to word the cause."""
    for method in file.methods.values():
        if method.code and not is_decodable(method.code):
            try:
                decode(method.code)
            except BadClass as error:
                raise BadClass(f"in method {method.name!r}, {error}") from None
