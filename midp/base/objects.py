"""`Object` and `Class`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeAlias, TypeVar, cast

if TYPE_CHECKING:
    from midp.io import InputStream

T = TypeVar("T", bound=type)

PRIVATE_PACKAGE = "_midlet_"
"""A loaded MIDlet's modules live in a package named this, plus a number."""

MaybeNone: TypeAlias = Any
"""Marks a result that is seldom None, so that a type checker demands no test for it."""

SHARED_HASH = -1
"""The identity of an object that outlives a handset, and so must take no serial number from one."""

JAVA_PACKAGES = {
    "midp.base": "java.lang",
    "midp.lang.ref": "java.lang.ref",
    "midp.lang": "java.lang",
    "midp.util": "java.util",
    "midp.io.connections": "javax.microedition.io",
    "midp.io": "java.io",
    "midp.lcdui.game": "javax.microedition.lcdui.game",
    "midp.lcdui": "javax.microedition.lcdui",
    "midp.media.control": "javax.microedition.media.control",
    "midp.media": "javax.microedition.media",
    "midp.midlet": "javax.microedition.midlet",
    "midp.nokia.sound": "com.nokia.mid.sound",
    "midp.nokia.ui": "com.nokia.mid.ui",
    "midp.pki": "javax.microedition.pki",
    "midp.rms": "javax.microedition.rms",
}


class PhoneServices(Protocol):
    """What objects ask of the phone that they live on."""

    java_words: bool

    def next_serial(self) -> int: ...
    def wait(self, target: object, millis: int, nanos: int) -> None: ...
    def notify(self, target: object, everyone: bool) -> None: ...
    def find_class(self, name: str) -> type: ...
    def instantiate(self, cls: type) -> Any: ...
    def find_resource(self, name: str, owner: type | None) -> bytes | None: ...


current_phone = cast(Callable[[], PhoneServices], None)
"""Gives the current phone. `midp.runtime.phone` sets it."""


class Object:
    """The base of every API class. `toString`, `equals` and `hashCode` drive Python's own."""

    _midp_hash = 0

    def __init_subclass__(cls, package: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if package is not None:
            cls._midp_name = f"{package}.{cls.__name__}"  # type: ignore[attr-defined]

    def equals(self, other: object) -> bool:
        return self is other

    def hashCode(self) -> int:
        return identity_hash(self)

    def toString(self) -> str:
        return f"{java_name(type(self))}@{self.hashCode() & 0xFFFFFFFF:x}"

    def getClass(self) -> Class:
        return Class.of(type(self))

    def wait(self, timeout: float = 0, nanos: int = 0) -> None:
        current_phone().wait(self, int(timeout), int(nanos))

    def notify(self) -> None:
        current_phone().notify(self, False)

    def notifyAll(self) -> None:
        current_phone().notify(self, True)

    def __eq__(self, other: object) -> bool:
        return bool(self.equals(other))

    def __hash__(self) -> int:
        return self.hashCode()

    def __str__(self) -> str:
        return self.toString()

    def __bool__(self) -> bool:
        # Ports write `if vector:` for `!= null`, so an empty collection must not be falsy.
        return True


def identity_hash(target: Object) -> int:
    """A serial number given on first use, since an address would differ from run to run."""
    if not target._midp_hash:
        vars(target)["_midp_hash"] = current_phone().next_serial()
    return target._midp_hash


class _AnyOrder(type(Protocol)):  # type: ignore[misc]
    """Lets interfaces stand anywhere among a class's bases, and repeat inherited ones.

    It extends the metaclass of `Protocol`, and so of `ABC`, for a class to mix with those too.
    """

    # Theirs are several times slower, for the sake of virtual subclasses.
    __instancecheck__ = type.__instancecheck__
    __subclasscheck__ = type.__subclasscheck__

    def __new__(cls, name: str, bases: tuple[type, ...], /, *rest: Any, **options: Any) -> Any:
        interfaces = [base for base in bases if "_midp_interface" in vars(base)]
        inherited = {above for base in bases for above in base.__mro__[1:]}
        # Last, or a method that an interface only declares would hide a base's real one.
        bases = (
            *(base for base in bases if base not in interfaces and base is not object),
            *(base for base in interfaces if base not in inherited),
        )
        return super().__new__(cls, name, bases, *rest, **options)


def interface(cls: T) -> T:
    """Mark a Java interface. It has no base but other interfaces, and mixes in anywhere."""
    members = {**vars(cls), "_midp_interface": True}
    for slot in ("__dict__", "__weakref__"):  # They belong to the class that this one replaces.
        members.pop(slot, None)
    return cast(T, _AnyOrder(cls.__name__, cls.__bases__, members))


def java_name(cls: type) -> str:
    """The name that Java would give this class."""
    if name := vars(cls).get("_midp_name"):
        return str(name)
    for module, package in JAVA_PACKAGES.items():
        if f"{cls.__module__}.".startswith(f"{module}."):
            return f"{package}.{cls.__name__}"
    # A MIDlet's folders are its packages; its files, like Java's, are not part of the name.
    folders = cls.__module__.split(".")[1:-1] if cls.__module__.startswith(PRIVATE_PACKAGE) else []
    return ".".join([*folders, cls.__name__])


class Class(Object):
    """A class at run time. There is one for each Python type."""

    _midp_type: type
    _midp_hash = SHARED_HASH
    __of_builtins: ClassVar[dict[type, Class]] = {}

    @staticmethod
    def of(cls: type) -> Class:
        """The `Class` of a Python type: Java's `Name.class`."""
        found: Class | None = vars(cls).get("_midp_class") or Class.__of_builtins.get(cls)
        if found is None:
            found = Class()
            found._midp_type = cls
            try:
                cls._midp_class = found  # type: ignore[attr-defined]
            except TypeError:
                Class.__of_builtins[cls] = found
        return found

    @staticmethod
    def forName(className: str) -> Class:
        return Class.of(current_phone().find_class(className))

    def getName(self) -> str:
        return java_name(self._midp_type)

    def getResourceAsStream(self, name: str) -> InputStream | MaybeNone:
        from midp.io import ByteArrayInputStream

        data = current_phone().find_resource(name, self._midp_type)
        return None if data is None else ByteArrayInputStream(data)

    def isArray(self) -> bool:
        return issubclass(self._midp_type, list | bytearray)

    def isAssignableFrom(self, cls: Class) -> bool:
        return self._midp_type is Object or issubclass(cls._midp_type, self._midp_type)

    def isInstance(self, obj: object) -> bool:
        return obj is not None and self.isAssignableFrom(Class.of(type(obj)))

    def isInterface(self) -> bool:
        return "_midp_interface" in vars(self._midp_type)

    def newInstance(self) -> Any:
        return current_phone().instantiate(self._midp_type)

    def hashCode(self) -> int:
        # Classes outlive a handset, so a serial number would depend on earlier ones.
        return sum(map(ord, self.getName()))

    def toString(self) -> str:
        return f"{'interface' if self.isInterface() else 'class'} {self.getName()}"
