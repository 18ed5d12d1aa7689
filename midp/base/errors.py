"""Java's exception tree, and the check for null that the whole API uses.

Each class also extends the nearest of Python's built-in exceptions, so that `except IndexError`
catches both a bad index into a list and one into a `Vector`.
"""

import builtins
import sys
from typing import TypeVar

from midp.base import objects
from midp.base.objects import Object, java_name
from midp.base.tracebacks import format_exception

T = TypeVar("T")


class Throwable(Object, builtins.Exception):
    """The base of all Java's exceptions and errors. It is also a Python `Exception`.

    The constructor of this class and of its subclasses takes an optional `message`.
    """

    args: tuple[object, ...]
    """The arguments that every Python exception has: the message, if there is one."""

    def __init__(self, message: object = None) -> None:
        self.args = () if message is None else (message,)

    def getMessage(self) -> str | None:
        """The message that the exception was made with, or None."""
        return str(self.args[0]) if self.args else None

    def toString(self) -> str:
        """The full name of the class, then a colon and the message if there is one."""
        name, message = java_name(type(self)), self.getMessage()
        return name if message is None else f"{name}: {message}"

    def printStackTrace(self) -> None:
        """Print the exception and where it was raised to standard error."""
        print(format_exception(self), file=sys.stderr)


class Exception(Throwable):
    """The base of the Java exceptions that a program is expected to catch.

    `import *` leaves it out, so as not to hide Python's `Exception`. Port `catch (Exception e)`
    with Python's, which also catches Python's own errors.
    """


class Error(Throwable):
    """The base of the serious failures that a program is not expected to catch."""


class VirtualMachineError(Error):
    """The phone has run out of something that it needs to go on running the program."""


class OutOfMemoryError(VirtualMachineError, MemoryError):
    """An array, image or other resource would pass a limit. It is also a `MemoryError`."""


class StackOverflowError(VirtualMachineError, RecursionError):
    """A JAR's calls are nested too deeply. Python code gets its base, `RecursionError`."""


class NoClassDefFoundError(Error, ImportError):
    """A class that a JAR uses is missing or failed to load. It is also an `ImportError`."""


class ClassNotFoundException(Exception, ImportError):
    """`Class.forName` found no class of that name. It is also an `ImportError`."""


class IllegalAccessException(Exception):
    """`Class.newInstance` was used on a JAR's class whose constructor is private."""


class InstantiationException(Exception, TypeError):
    """`Class.newInstance` cannot make one of that class. It is also a `TypeError`."""


class InterruptedException(Exception):
    """Another thread interrupted this one in `Thread.sleep`, `Thread.join` or `Object.wait`."""


class RuntimeException(Exception, RuntimeError):
    """The base of the exceptions that Java code need not declare. It is also a `RuntimeError`."""


class ArithmeticException(RuntimeException, ZeroDivisionError):
    """An integer was divided by zero. It is also a `ZeroDivisionError`."""


class ArrayStoreException(RuntimeException, TypeError):
    """An array cannot take the values that were to be stored in it. It is also a `TypeError`."""


class ClassCastException(RuntimeException, TypeError):
    """An object was used as a class that it is not. It is also a `TypeError`."""


class IllegalArgumentException(RuntimeException, ValueError):
    """An argument has a value that the method does not accept. It is also a `ValueError`."""


class IllegalThreadStateException(IllegalArgumentException):
    """A thread was started a second time."""


class NumberFormatException(IllegalArgumentException):
    """A string is not a number of the kind that was asked for."""


class IllegalMonitorStateException(RuntimeException):
    """A thread called `wait`, `notify` or `notifyAll` without holding the object's lock."""


class IllegalStateException(RuntimeException):
    """A method was called when its object was not in a state that allows it."""


class IndexOutOfBoundsException(RuntimeException, IndexError):
    """An index or a range lies outside what it refers to. It is also an `IndexError`."""


class ArrayIndexOutOfBoundsException(IndexOutOfBoundsException):
    """An index lies outside an array or a `Vector`. A Python list raises plain `IndexError`."""


class StringIndexOutOfBoundsException(IndexOutOfBoundsException):
    """An index lies outside a string or a `StringBuffer`."""


class NegativeArraySizeException(RuntimeException, ValueError):
    """An array or a buffer was asked for with a negative size. It is also a `ValueError`."""


class NullPointerException(RuntimeException, TypeError):
    """None was passed where an object is needed. It is also a `TypeError`.

    Calling a method on None in Python code raises `AttributeError` instead.
    """


class SecurityException(RuntimeException, PermissionError):
    """The MIDlet is not allowed to do what it asked. It is also a `PermissionError`."""


class EmptyStackException(RuntimeException, IndexError, package="java.util"):
    """`Stack.pop` or `Stack.peek` found the stack empty. It is also an `IndexError`."""


class NoSuchElementException(RuntimeException, LookupError, package="java.util"):
    """An enumeration or a vector has no element to give. It is also a `LookupError`."""


class IOException(Exception, OSError, package="java.io"):
    """Reading, writing or connecting failed. It is also an `OSError`."""


class EOFException(IOException, EOFError, package="java.io"):
    """A stream ended before a whole value had been read. It is also an `EOFError`."""


class InterruptedIOException(IOException, package="java.io"):
    """A read or a write was cut short, as when its connection is closed or times out."""

    bytesTransferred = 0
    """How many bytes had been moved by then. The API leaves it at 0."""


class UTFDataFormatException(IOException, UnicodeError, package="java.io"):
    """`readUTF` was given malformed bytes, or `writeUTF` too long a string.

    It is also a `UnicodeError`.
    """


class UnsupportedEncodingException(IOException, LookupError, package="java.io"):
    """No text encoding has the name that was given. It is also a `LookupError`."""


class ConnectionNotFoundException(IOException, package="javax.microedition.io"):
    """A URL's target cannot be reached, or the phone does not support its scheme."""


def not_null(value: T | None, what: str) -> T:
    """Return `value`, or raise a `NullPointerException` that calls it `what` if it is None."""
    if value is None:
        raise NullPointerException(f"{what} is {null_word()}")
    return value


def null_word() -> str:
    """The word for a missing object in messages: `null` for a JAR, and `None` for Python."""
    return "null" if objects.current_phone().java_words else "None"


def quoted(text: object) -> str:
    """Show a string argument in a message: in quotes and cut short, or as the word for null."""
    return null_word() if text is None else f"{text!r:.80}"
