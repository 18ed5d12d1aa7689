"""The media package's exception."""

from midp.base.errors import Exception as JavaException


class MediaException(JavaException):
    """Sound that cannot be played, or a Player that cannot do what was asked."""
