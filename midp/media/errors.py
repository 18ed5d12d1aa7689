"""`MediaException`, on its own so that the format readers and the API can both import it."""

from midp.base.errors import Exception as JavaException


class MediaException(JavaException):
    """Raised for a sound that cannot be played: an unknown locator, or unreadable data."""
