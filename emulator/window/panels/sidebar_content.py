"""Chooses whether the sidebar shows the help, the monitor or nothing."""

from dataclasses import dataclass

from emulator.window.panels.monitor import Monitor
from emulator.window.panels.sidebar import SidebarRow


@dataclass
class SidebarContent:
    """Which panels are open. If both are, the help covers the monitor."""

    help: tuple[SidebarRow, ...]
    monitor: Monitor
    monitor_shown: bool = False
    help_shown: bool = False

    def rows(self) -> tuple[SidebarRow, ...]:
        """The rows to draw. With none, the sidebar is hidden."""
        if self.help_shown:
            return self.help
        return self.monitor.rows() if self.monitor_shown else ()

    def toggle_help(self) -> None:
        self.help_shown = not self.help_shown

    def toggle_monitor(self) -> None:
        self.monitor_shown = self.help_shown or not self.monitor_shown
        self.help_shown = False
        self.monitor.reset()
