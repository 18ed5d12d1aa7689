"""Language files."""

import re

from .links import Links
from .model import Language, Page
from .table import Cell, DataError, read_lines

BLANK = re.compile(r"\{(\w*)\}")
ENGINE_TEXTS = {
    "": """title subtitle language new continue exit menu items party save load options quit yes no
        music_on music_off attack flee no_items no_spirit not_now too_poor saved save_failed
        no_save save_damaged save_newer confirm_quit confirm_load who_leads who_gets fled
        no_escape won lost the_end health spirit""",
    "name": "appears joined attacks falls leads",
    "name thing": "uses",
    "thing": "got",
    "thing count": "got_many",
    "count": "coins got_coins level level_up",
    "experience count": "spoils",
    "attack defence": "stats",
}
"""The texts that the engine itself asks for, as `ui.<name>`, under the blanks that it fills."""
BLANKS = {
    f"ui.{name}": blanks.split() for blanks, names in ENGINE_TEXTS.items() for name in names.split()
}


def read_language(name: Cell, links: Links) -> tuple[Language, dict[str, Cell]]:
    """The texts, and where each is defined."""
    file = f"data/text/{name.text}.txt"
    language: Language = {}
    places: dict[str, Cell] = {}
    key = ""
    for number, line in read_lines(file, name):
        match = re.fullmatch(r"(\S+)\s*(?:@(\S*)\s*)?(.*)", line)
        assert match  # any line that is not blank matches
        first, speaker, text = match.groups()
        place = Cell(first, file, number, 1)
        if first != "+":
            if first in language:
                raise place.error(f"'{first}' is defined twice")
            key = first
            language[key], places[key] = [], place
        if not key or not text:
            raise place.error("a line is a key, or + for another page, and then its text")
        if speaker is not None:
            links.use("speaker", Cell(speaker, file, number, 2))
        for blank in BLANK.findall(text):
            if blank not in BLANKS.get(key, ()):
                cell = Cell(text, file, number, 2 if speaker is None else 3)
                raise cell.error(f"nothing fills {{{blank}}} in '{key}'")
        language[key].append(Page(speaker, text))
    for key in BLANKS:
        if key not in language:
            raise DataError(f"{file}: the text '{key}' is missing")
    return language, places


def read_languages(names: list[Cell], links: Links) -> dict[str, Language]:
    read = {name.text: read_language(name, links) for name in names}
    for name, (language, _) in read.items():
        for _, places in read.values():
            for key, place in places.items():
                if key not in language:
                    raise place.error(f"'{key}' is missing from data/text/{name}.txt")
    return {name: language for name, (language, _) in read.items()}
