"""Writes dates and lengths of play as the menus show them."""

from datetime import date, datetime

from emulator.saves.notes import StatePreview

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def when(seconds: float) -> str:
    """A date such as "today 20:15", "3 Mar 20:15" or "3 Mar 2024"."""
    try:
        moment, today = datetime.fromtimestamp(seconds), date.today()
    except (ValueError, OverflowError, OSError):
        return "on no date"
    day = f"{moment.day} {_MONTHS.split()[moment.month - 1]}"
    day = {0: "today", 1: "yesterday"}.get((today - moment.date()).days, day)
    if moment.year != today.year and day[0].isdigit():
        return f"{day} {moment.year}"
    return f"{day} {moment:%H:%M}"


def time_played(preview: StatePreview) -> str:
    """A length such as "4:17" or "10:04:17", or else the word that the state is damaged."""
    if preview.millis is None:
        return "damaged"
    minutes, seconds = divmod(preview.millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
