"""What the phone needs from an installed suite: attributes, resources and classes."""

import posixpath
from collections.abc import Mapping
from typing import Any

from midp.base.errors import ClassNotFoundException, InstantiationException, not_null
from midp.base.objects import java_name


class Program:
    """An empty suite. Each kind of MIDlet file has a subclass."""

    attributes: Mapping[str, str] = {}

    def read(self, path: str, any_case: bool) -> bytes | None:
        """The resource at a clean, relative, slash-separated path."""
        return None

    def attribute(self, name: str) -> str | None:
        """An attribute, as the MIDlet asks for it."""
        return self.attributes.get(name)

    def resource(self, path: str, any_case: bool) -> bytes | None:
        """Like `read`, as the MIDlet asks for it."""
        return self.read(path, any_case)

    def find_class(self, name: str) -> type:
        raise ClassNotFoundException(name)

    def instantiate(self, cls: type) -> Any:
        if "_midp_interface" in vars(cls):
            raise InstantiationException(java_name(cls))
        return cls()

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
