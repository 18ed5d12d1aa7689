"""Gives the exception that Java throws for a mistake which Python code has made."""

from typing import Any

from midp.base import errors


def as_java(error: Any) -> Any:
    """The exception that Java throws where Python raised `error`, or else `error` itself.

    It is the same object each time it is asked for.
    """
    if isinstance(error, errors.Throwable):
        return error
    if (java := vars(error).get("java") or _counterpart(error)) is None:
        return error
    vars(error)["java"] = java
    return java.with_traceback(error.__traceback__)


def _counterpart(error: BaseException) -> errors.Throwable | None:
    match error:
        case IndexError() if str(error).startswith("string"):
            return errors.StringIndexOutOfBoundsException()
        case IndexError():
            return errors.ArrayIndexOutOfBoundsException()
        case ZeroDivisionError():
            return errors.ArithmeticException("/ by zero")
        case RecursionError():
            return errors.StackOverflowError()
        case MemoryError():
            return errors.OutOfMemoryError()
        case AttributeError() | TypeError() if _is_about_null(str(error)):
            return errors.NullPointerException()
    return None


def _is_about_null(message: str) -> bool:
    """Whether Python's message is for a use of None as an object, or for `raise None`."""
    return message.startswith(("'NoneType' object", "object of type 'NoneType'", "exceptions must"))
