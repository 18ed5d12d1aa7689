"""Commands that carry their own action, and so do not go to the screen's command listener."""

from collections.abc import Callable, Sequence

from midp.lcdui.command import Command

# The lowest priority sorts first, and these lie below any Java int. So an item's default command
# comes first, then its other commands, and then the screen's.
ITEM_RANK = -(2**33)
DEFAULT_RANK = -(2**35)


class BoundCommand(Command):
    """A command with the function that it runs.

    It is either one of the phone's own, such as Mark, or a wrapper of an item's command. The
    wrapper is needed because a MIDlet may add one `Command` to both an item and its screen.
    """

    def __init__(
        self,
        label: str,
        run: Callable[[], object],
        kind: int = Command.ITEM,
        priority: int = DEFAULT_RANK,
        source: Command | None = None,
    ) -> None:
        super().__init__(label, source.getLongLabel() if source else None, kind, priority)
        self.run = run
        self.source = source
        """The MIDlet's command; None for the phone's own."""

    def equals(self, other: object) -> bool:
        """Compare by origin and label: views make these afresh, and a menu holds old ones."""
        return (
            isinstance(other, BoundCommand)
            and self.source is other.source
            and self.getLabel() == other.getLabel()
        )


def has_confirming(commands: Sequence[Command]) -> bool:
    """Whether any of the commands is of a type that the joystick press can send."""
    kinds = (Command.OK, Command.ITEM, Command.SCREEN)
    return any(Command.getCommandType(each) in kinds for each in commands)
