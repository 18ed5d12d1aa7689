"""Java's empty `catch`."""

from midp.base.python_errors import as_java


class _Ignoring:
    __slots__ = ("_classes",)

    def __init__(self, classes: tuple[type[BaseException], ...]) -> None:
        self._classes = classes

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        return error is not None and isinstance(as_java(error), self._classes)


def ignoring(*classes: type[BaseException]) -> _Ignoring:
    """Make a `with` block that ends quietly at an exception of these `classes`.

    This is Java's empty `catch`. Unlike `contextlib.suppress`, it also takes Python's errors for
    the Java ones that they stand for, such as a use of None for a `NullPointerException`.
    """
    return _Ignoring(classes)
