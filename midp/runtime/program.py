"""What the phone needs from an installed suite: attributes, resources and classes."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from types import FrameType
from typing import Any, ClassVar

from midp.base.errors import ClassNotFoundException, InstantiationException, not_null
from midp.base.objects import java_name


class Program:
    """A suite as the API sees it. `emulator.suite` has a subclass for each kind of MIDlet file."""

    attributes: Mapping[str, str] = {}

    def read(self, path: str, any_case: bool) -> bytes | None:
        """The resource at a normalised, slash-separated path, or None if there is none."""
        return None

    def attribute(self, name: str) -> str | None:
        """An attribute that the MIDlet asks for. A subclass notes the request in a recording."""
        return self.attributes.get(name)

    def resource(self, path: str, any_case: bool) -> bytes | None:
        """A resource that the MIDlet asks for. A subclass notes the request in a recording."""
        return self.read(path, any_case)

    def find_class(self, name: str) -> type:
        """The class with this Java name, for `Class.forName`."""
        raise ClassNotFoundException(name)

    def instantiate(self, cls: type) -> Any:
        """A new instance of a class, made with no arguments."""
        if "_midp_interface" in vars(cls):
            raise InstantiationException(java_name(cls))
        return cls()

    def statics(self) -> Iterable[object]:
        """The values of the program's static fields, or of its modules' variables."""
        return ()

    def owns(self, code: Any) -> bool:
        """Whether a class or a function is the program's own."""
        return False

    def own_variables(
        self, frame: FrameType, variables: Mapping[str, object]
    ) -> Iterable[object] | None:
        """The values of the program's own among a frame's `variables`. None for another's frame."""
        return None

    def find_resource(self, name: str, owner: type | None) -> bytes | None:
        """Look beside `owner` for a relative name, then at the root, then in any letter case."""
        name = not_null(name, "the resource name").replace("\\", "/")
        places = [name]
        if owner is not None and not name.startswith("/"):
            places.insert(0, "/".join([*java_name(owner).split(".")[:-1], name]))
        paths = [posixpath.normpath(place.lstrip("/")) for place in places]
        for any_case in (False, True):
            for path in paths:
                if path.split("/")[0] not in (".", ".."):
                    data = self.resource(path, any_case)
                    if data is not None:
                        return data
        return None


class NothingLaunched(Program):
    """The program of a phone on which no MIDlet has been launched."""

    resources: ClassVar[Callable[[str, bool], bytes | None] | None] = None
    """Set by the pytest plugin to read the project's files, so a test need not launch it."""

    def read(self, path: str, any_case: bool) -> bytes | None:
        read = NothingLaunched.resources
        return read(path, any_case) if read else None
