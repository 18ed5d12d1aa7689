"""Java's object model: the root class `Object`, interfaces, and classes at run time."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeAlias, TypeVar, cast

from midp.base.api_packages import java_package_of

if TYPE_CHECKING:
    # `arguments` imports this module, so at run time `midp.base` puts it here once both are loaded.
    from midp.base import arguments as arguments
    from midp.io import InputStream

T = TypeVar("T", bound=type)

PRIVATE_PACKAGE = "_midlet_"
"""A loaded MIDlet's modules live in a package named this, plus a number."""

MaybeNone: TypeAlias = Any
"""Marks a result that is seldom None, so that a type checker demands no test for it."""

SHARED_HASH = -1
"""The identity hash of an object that all handsets share, such as `System.out`.

Other objects take a serial number from their phone. If a shared one did, the numbers of a run would
depend on whether an earlier run had already hashed it.
"""


class PhoneServices(Protocol):
    """The part of `midp.runtime.phone.Phone` that this layer uses, since it cannot import it."""

    java_words: bool

    def next_serial(self) -> int: ...
    def wait(self, target: object, millis: int, nanos: int) -> None: ...
    def notify(self, target: object, everyone: bool) -> None: ...
    def find_class(self, name: str) -> type: ...
    def instantiate(self, cls: type) -> Any: ...
    def find_resource(self, name: str, owner: type | None) -> bytes | None: ...


current_phone = cast(Callable[[], PhoneServices], None)
"""Returns the phone that the running code belongs to. `midp.runtime.phone` sets this on import."""


class Object:
    """The base of every API class, with Java's equality, hashing and monitors.

    Python's `==`, `hash` and `str` call `equals`, `hashCode` and `toString`, so override those.
    Every object is truthy, even an empty collection, so `if vector:` means Java's `vector != null`.
    A class of your own needs this base only to have these methods.
    """

    _midp_hash = 0

    def __init_subclass__(cls, package: str | None = None, **options: Any) -> None:
        """Take the Java `package` of a class whose Python module does not imply it."""
        super().__init_subclass__(**options)
        if package is not None:
            cls._midp_name = f"{package}.{cls.__name__}"  # type: ignore[attr-defined]

    def equals(self, other: object) -> bool:
        """Whether `other` equals this object. Unless overridden, an object equals only itself."""
        return self is other

    def hashCode(self) -> int:
        """A 32-bit hash, which must be the same for equal objects.

        Unless overridden, it is a serial number, so it is the same in every run.
        """
        return identity_hash(self)

    def toString(self) -> str:
        """The object as text. Unless overridden, it is its class, `@` and its hash in hex."""
        return f"{java_name(type(self))}@{self.hashCode() & 0xFFFFFFFF:x}"

    def getClass(self) -> Class:
        """The `Class` of this object."""
        return Class.of(type(self))

    def wait(self, timeout: float = 0, nanos: int = 0) -> None:
        """Release this object's lock and block until another thread notifies it.

        Call it inside `with synchronized(obj):`. The lock is held again when it returns. It also
        returns after `timeout` milliseconds plus `nanos` nanoseconds, unless both are 0.

        Raises:
            IllegalArgumentException: If `timeout` is negative, or `nanos` is outside 0 to 999,999.
            IllegalMonitorStateException: If this thread does not hold the lock.
            InterruptedException: If this thread is interrupted before or while it waits.
        """
        try:
            current_phone().wait(self, int(timeout), int(nanos))
        except arguments.ARGUMENT_ERRORS:
            arguments.raise_for_arguments(Object.wait, timeout, nanos)

    def notify(self) -> None:
        """Wake the thread that has waited longest on this object, if there is one.

        Raises:
            IllegalMonitorStateException: If this thread does not hold the object's lock.
        """
        current_phone().notify(self, False)

    def notifyAll(self) -> None:
        """Wake every thread that is waiting on this object.

        Raises:
            IllegalMonitorStateException: If this thread does not hold the object's lock.
        """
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
    """An object's default hash: a serial number that it gets on first use.

    Its address would not do, because that differs from run to run.
    """
    if not target._midp_hash:
        vars(target)["_midp_hash"] = current_phone().next_serial()
    return target._midp_hash


class InterfaceMeta(type(Protocol)):  # type: ignore[misc]
    """The metaclass of interfaces, which reorders a class's bases so that Python accepts them.

    As in Java, a class may then list interfaces in any order, and repeat ones that it inherits.
    This extends the metaclass of `Protocol`, and so that of `ABC`, so that a class can have those
    as bases too.
    """

    # ABC's versions of these are several times slower, because they look for virtual subclasses.
    __instancecheck__ = type.__instancecheck__
    __subclasscheck__ = type.__subclasscheck__

    def __new__(cls, name: str, bases: tuple[type, ...], /, *rest: Any, **options: Any) -> Any:
        interfaces = [base for base in bases if "_midp_interface" in vars(base)]
        inherited = {above for base in bases for above in base.__mro__[1:]}
        # Interfaces go last, or a method that one only declares would hide a base's real one.
        bases = (
            *(base for base in bases if base not in interfaces and base is not object),
            *(base for base in interfaces if base not in inherited),
        )
        return super().__new__(cls, name, bases, *rest, **options)

    def mro(cls) -> list[type]:
        try:
            return type.mro(cls)
        except TypeError:  # Two bases list the same interfaces in different orders.
            above = dict.fromkeys(each for base in cls.__bases__ for each in base.__mro__)
            last = [each for each in above if "_midp_interface" in vars(each)]
            return [cls, *(e for e in above if e not in (*last, object)), *last, object]


def interface(cls: T) -> T:
    """Make `cls` a Java interface, which may stand anywhere among another class's bases.

    The class must not extend `Object`, only other interfaces.
    """
    if not isinstance(cls, type):
        raise TypeError("interface(cls): cls must be a class. Write @interface above one")
    members = {**vars(cls), "_midp_interface": True}
    for slot in ("__dict__", "__weakref__"):  # They belong to the class that this one replaces.
        members.pop(slot, None)
    members.pop("_midp_progress", None)
    meta = type(cls) if isinstance(cls, InterfaceMeta) else InterfaceMeta
    return cast(T, meta(cls.__name__, cls.__bases__, members))


def java_name(cls: type) -> str:
    """The name that Java would give this class."""
    if name := vars(cls).get("_midp_name"):
        return str(name)
    if package := java_package_of(cls.__module__):
        return f"{package}.{cls.__name__}"
    # A MIDlet's folders are its packages; its files, like Java's, are not part of the name.
    folders = cls.__module__.split(".")[1:-1] if cls.__module__.startswith(PRIVATE_PACKAGE) else []
    return ".".join([*folders, cls.__name__])


def is_subclass(cls: type, base: Any) -> bool:
    """Like `issubclass`, but under Java's rules a class in a function is the same at every call."""
    if isinstance(base, tuple):
        return any(is_subclass(cls, each) for each in base)
    if issubclass(cls, base):
        return True
    is_local = "<locals>" in getattr(base, "__qualname__", "")
    return is_local and Class.of(base) in map(Class.of, cls.__mro__)


class Class(Object):
    """A class or interface at run time, for finding resources and making objects by name.

    Get one from `obj.getClass()`, `Class.of(SomeClass)` or `Class.forName(name)`. There is one for
    each Python type.
    """

    _midp_type: type
    _midp_hash = SHARED_HASH
    _midp_how_to_get = "Get the Class of a Python class with Class.of(cls)"
    __of_builtins: ClassVar[dict[type, Class]] = {}

    @staticmethod
    def of(cls: type) -> Class:
        """The `Class` of the Python type `cls`. This is how to write Java's `Name.class`."""
        try:
            found: Class | None = vars(cls).get("_midp_class") or Class.__of_builtins.get(cls)
        except arguments.ARGUMENT_ERRORS:
            raise arguments.wrong_type("Class.of(cls)", "cls", cls, type) from None
        if found is None and "<locals>" in cls.__qualname__ and current_phone().java_words:
            # Python makes a class each time that its function runs, where Java has only one.
            shared = vars(sys.modules[cls.__module__]).setdefault("_midp_classes", {})
            found = shared.setdefault(cls.__qualname__, Class())
            vars(found).setdefault("_midp_type", cls)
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
        """Load the class whose full name is `className`.

        The name is Java's for a class of the API, such as `"java.util.Vector"`, and `"module.Name"`
        for one of the MIDlet's own.

        Raises:
            ClassNotFoundException: If there is no such class.
            NullPointerException: If `className` is None.
        """
        try:
            return Class.of(current_phone().find_class(className))
        except arguments.ARGUMENT_ERRORS:
            arguments.raise_for_arguments(Class.forName, className)

    def getName(self) -> str:
        """The full name as Java would give it, such as `"java.util.Vector"`.

        For a MIDlet's own class, its folders are the package, and its file is left out.
        """
        return java_name(self._midp_type)

    def getResourceAsStream(self, name: str) -> InputStream | MaybeNone:
        """Open the file called `name` in the MIDlet's folder or JAR, or return None if it has none.

        A name that starts with `/` is looked for from the top folder. Any other is looked for
        beside this class, and then from the top. Letter case is ignored if nothing matches exactly.

        Raises:
            NullPointerException: If `name` is None.
        """
        from midp.io import ByteArrayInputStream

        try:
            data = current_phone().find_resource(name, self._midp_type)
        except arguments.ARGUMENT_ERRORS:
            arguments.raise_for_arguments(Class.getResourceAsStream, name)
        return None if data is None else ByteArrayInputStream(data)

    def isArray(self) -> bool:
        """Whether this is the class of an array, which in Python is a list or a `bytearray`."""
        return issubclass(self._midp_type, list | bytearray)

    def isAssignableFrom(self, cls: Class) -> bool:
        """Whether the `Class` given as `cls` is this one, or extends or implements it."""
        try:
            return self._midp_type is Object or is_subclass(cls._midp_type, self._midp_type)
        except arguments.ARGUMENT_ERRORS:
            raise arguments.wrong_type("Class.isAssignableFrom(cls)", "cls", cls, Class) from None

    def isInstance(self, obj: object) -> bool:
        """Whether `obj` is an instance of this class or interface. None is not.

        An object counts as implementing an interface only if its class inherits it.
        """
        if isinstance(obj, str) and self.getName() == "java.lang.String":
            return True
        return obj is not None and self.isAssignableFrom(Class.of(type(obj)))

    def isInterface(self) -> bool:
        """Whether this is an interface."""
        return "_midp_interface" in vars(self._midp_type)

    def newInstance(self) -> Any:
        """Make an instance, by calling the constructor with no arguments.

        Raises:
            InstantiationException: If this is an interface.
        """
        return current_phone().instantiate(self._midp_type)

    def hashCode(self) -> int:
        """A hash of the class's name."""
        # Classes outlive a handset, so a serial number would depend on the handsets before it.
        return sum(map(ord, self.getName()))

    def toString(self) -> str:
        """The word `class` or `interface`, and then the full name."""
        return f"{'interface' if self.isInterface() else 'class'} {self.getName()}"
