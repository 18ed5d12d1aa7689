"""Commands as a screen offers them: each bound to what it does."""

from collections.abc import Callable, Sequence

from midp.lcdui.command import Command

# Both lie beyond Java's priorities, so they sort ahead of a screen's own commands.
ITEM_RANK = -(2**33)
DEFAULT_RANK = -(2**35)


class BoundCommand(Command):
    """Stands for an item's command, which a screen may hold too, or for one of the phone's own."""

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
        """Offers are made afresh on each asking; an open menu holds older ones."""
        return (
            isinstance(other, BoundCommand)
            and self.source is other.source
            and self.getLabel() == other.getLabel()
        )


def has_confirming(commands: Sequence[Command]) -> bool:
    kinds = (Command.OK, Command.ITEM, Command.SCREEN)
    return any(Command.getCommandType(each) in kinds for each in commands)
