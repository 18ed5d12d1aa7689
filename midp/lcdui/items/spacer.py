"""The API's `Spacer`: blank space in a form."""

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IllegalArgumentException, IllegalStateException
from midp.lcdui._models.item import (
    SpacerModel,
)
from midp.lcdui._widgets.items.spacer import SpacerWidget
from midp.lcdui.command import Command
from midp.lcdui.items.item import Item


class Spacer(Item):
    """An item of blank space, `minWidth` by `minHeight` pixels, with no label and no commands.

    Raises:
        IllegalArgumentException: If either size is negative.
    """

    _midp: SpacerModel

    def __init__(self, minWidth: float, minHeight: float) -> None:
        try:
            self._midp = SpacerModel(self)
            self._midp_widget = SpacerWidget(self._midp)
            Spacer.setMinimumSize(self, minWidth, minHeight)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Spacer.__init__, minWidth, minHeight)

    def setMinimumSize(self, minWidth: float, minHeight: float) -> None:
        """Make the space at least `minWidth` by `minHeight` pixels.

        Raises:
            IllegalArgumentException: If either is negative.
        """
        try:
            if min(int(minWidth), int(minHeight)) < 0:
                raise IllegalArgumentException(
                    f"neither of {minWidth} and {minHeight} may be negative"
                )
            self._midp.size = int(minWidth), int(minHeight)
            self._midp.changed()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Spacer.setMinimumSize, minWidth, minHeight)

    def addCommand(self, cmd: Command) -> None:
        """Refuse `cmd`, since a spacer cannot have commands.

        Raises:
            IllegalStateException: Always.
        """
        raise IllegalStateException("a Spacer cannot have commands")

    def setDefaultCommand(self, cmd: Command | None) -> None:
        """Refuse `cmd`, since a spacer cannot have commands.

        Raises:
            IllegalStateException: Always.
        """
        raise IllegalStateException("a Spacer cannot have commands")

    def setLabel(self, label: str | None) -> None:
        """Refuse `label`, since a spacer cannot have one.

        Raises:
            IllegalStateException: Always.
        """
        raise IllegalStateException("a Spacer cannot have a label")
