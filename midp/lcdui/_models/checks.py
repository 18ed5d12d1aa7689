"""Argument checks that screens and items share."""

from midp.base.errors import IndexOutOfBoundsException, not_null


def optional_text(text: str | None, what: str) -> str | None:
    """Refuse a number here, where the traceback still shows the caller, and not in a paint."""
    if text is not None and not isinstance(text, str):
        raise TypeError(f"{what} must be a str, not {text!r}: convert it with str()")
    return text


def required_text(text: str | None, what: str) -> str:
    return not_null(optional_text(text, what), what)


def index_below(index: float, limit: int) -> int:
    """Return `index` as an int, or raise unless it is at least 0 and less than `limit`."""
    if not 0 <= int(index) < limit:
        rule = f"must be from 0 to {limit - 1}" if limit else "is out of range: there is nothing"
        raise IndexOutOfBoundsException(f"index {index} {rule}")
    return int(index)
