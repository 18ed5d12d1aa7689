"""Events, which are the same in a map's cell and in a script, and the file of scripts."""

from .links import Links
from .model import MOST_FIGHTERS, Event
from .table import NOTHING, Row, expect, read_rows

USAGES = {
    "say": "text",
    "ask": "text script?",
    "go": "map number? number?",
    "need": "condition text",
    "if": "condition script",
    "run": "script",
    "step": "step",
    "give": "item number?",
    "take": "item",
    "coins": "number",
    "join": "member",
    "heal": "",
    "shop": "item...",
    "battle": "enemy...",
    "music": "sound",
    "sound": "sound",
    "picture": "picture",
    "end": "",
}
JUMPS = {"ask": 1, "if": 1, "run": 0}
"""Which argument, if it is there, names the script to carry on in."""


def read_event(row: Row, links: Links, usages: dict[str, str] = USAGES) -> Event:
    verb = row[0].one_of(usages)
    args = expect(row, usages[verb])
    kinds = [word.strip("?.") for word in usages[verb].split()]
    for index, cell in enumerate(args):
        kind = kinds[min(index, len(kinds) - 1)]
        if kind == "number":
            cell.number(least=int(verb == "give"))
        elif kind != "picture" or cell.text != NOTHING:
            links.use(kind, cell)
    if verb == "go" and len(args) == 2:
        raise args[1].error("'go' takes both x and y, or neither")
    if verb == "battle":
        check_group(args)
    return Event(verb, tuple(cell.text for cell in args), row[0])


def check_group(enemies: Row) -> None:
    if len(enemies) > MOST_FIGHTERS:
        raise enemies[MOST_FIGHTERS].error(f"a battle has at most {MOST_FIGHTERS} enemies")


def read_scripts(file: str, links: Links) -> dict[str, list[Event]]:
    scripts: dict[str, list[Event]] = {}
    script = None
    for row in read_rows(file):
        if row[0].text == "script":
            (name,) = expect(row, "name")
            if name.text in scripts:
                raise name.error(f"'{name.text}' is defined twice")
            script = scripts[name.text] = []
            continue
        if script is None:
            raise row[0].error("a line 'script name' must come before the first event")
        event = read_event(row, links)
        target = row[JUMPS[event.verb] + 1 :] if event.verb in JUMPS else []
        if target and target[0].text in scripts:  # so that no script can loop for ever
            raise target[0].error(f"script '{target[0].text}' must come later in the file")
        script.append(event)
    return scripts
