"""Java's exception tree. Each class is also its nearest built-in."""

import builtins
import sys
from typing import TypeVar

from midp.base import objects
from midp.base.objects import Object, java_name
from midp.base.tracebacks import format_exception

T = TypeVar("T")


class Throwable(Object, builtins.Exception):
    def __init__(self, message: object = None) -> None:
        self.args = () if message is None else (message,)

    def getMessage(self) -> str | None:
        return str(self.args[0]) if self.args else None

    def toString(self) -> str:
        name, message = java_name(type(self)), self.getMessage()
        return name if message is None else f"{name}: {message}"

    def printStackTrace(self) -> None:
        print(format_exception(self), file=sys.stderr)


class Exception(Throwable): ...


class Error(Throwable): ...


class VirtualMachineError(Error): ...


class OutOfMemoryError(VirtualMachineError, MemoryError): ...


class StackOverflowError(VirtualMachineError, RecursionError): ...


class NoClassDefFoundError(Error, ImportError): ...


class ClassNotFoundException(Exception, ImportError): ...


class IllegalAccessException(Exception): ...


class InstantiationException(Exception, TypeError): ...


class InterruptedException(Exception): ...


class RuntimeException(Exception, RuntimeError): ...


class ArithmeticException(RuntimeException, ZeroDivisionError): ...


class ArrayStoreException(RuntimeException, TypeError): ...


class ClassCastException(RuntimeException, TypeError): ...


class IllegalArgumentException(RuntimeException, ValueError): ...


class IllegalThreadStateException(IllegalArgumentException): ...


class NumberFormatException(IllegalArgumentException): ...


class IllegalMonitorStateException(RuntimeException): ...


class IllegalStateException(RuntimeException): ...


class IndexOutOfBoundsException(RuntimeException, IndexError): ...


class ArrayIndexOutOfBoundsException(IndexOutOfBoundsException): ...


class StringIndexOutOfBoundsException(IndexOutOfBoundsException): ...


class NegativeArraySizeException(RuntimeException, ValueError): ...


class NullPointerException(RuntimeException, TypeError): ...


class SecurityException(RuntimeException, PermissionError): ...


class EmptyStackException(RuntimeException, IndexError, package="java.util"): ...


class NoSuchElementException(RuntimeException, LookupError, package="java.util"): ...


class IOException(Exception, OSError, package="java.io"): ...


class EOFException(IOException, EOFError, package="java.io"): ...


class InterruptedIOException(IOException, package="java.io"):
    bytesTransferred = 0


class UTFDataFormatException(IOException, UnicodeError, package="java.io"): ...


class UnsupportedEncodingException(IOException, LookupError, package="java.io"): ...


class ConnectionNotFoundException(IOException, package="javax.microedition.io"): ...


def not_null(value: T | None, what: str) -> T:
    """Return an argument that Java would refuse as null."""
    if value is None:
        raise NullPointerException(f"{what} is {null_word()}")
    return value


def null_word() -> str:
    """What the running program's language calls the lack of an object."""
    return "null" if objects.current_phone().java_words else "None"


def quoted(text: object) -> str:
    """An argument that should have been good text, for a message in either language."""
    return null_word() if text is None else f"{text!r:.80}"


def of_kind(value: T, kind: type, what: str) -> T:
    """Return an argument that is None or a `kind`, which Java's compiler would have checked.

    One that is only stored would otherwise fail in a later paint, far from the caller's line.
    """
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"{what} must be of class {kind.__name__}, not {value!r}")
    return value
