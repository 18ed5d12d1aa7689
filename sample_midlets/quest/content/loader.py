"""`game.txt`, and the tables of people, party members, enemies, items and skills."""

from .events import read_scripts
from .links import Links
from .maps import check_doors, read_map
from .model import (
    FRAMES_PER_LOOK,
    MOST_FIGHTERS,
    TILE,
    Ability,
    Content,
    Enemy,
    Member,
    Person,
    Stats,
)
from .table import NOTHING, Cell, Row, read_fields, read_rows, read_table
from .text import read_languages

GAME_FIELDS = {
    "languages": "language...",
    "maps": "map...",
    "party": "member...",
    "coins": "number",
    "steps": "step...",
    "levels": "experience...",
    "defeat": "script",
    "title": "picture",
    "sheet": "picture",
    "icons": "picture",
}
CUES = ("title", "battle", "victory", "choose", "hit", "heal", "item")
SKILL_EFFECTS = ("heal", "heal_all", "spirit", "hurt", "hurt_all")
ITEM_EFFECTS = (*SKILL_EFFECTS, "attack", "defence", NOTHING)
STATS = " ".join(Stats._fields)


def load() -> Content:
    """Raises DataError at the first mistake."""
    links = Links()
    usages = GAME_FIELDS | {f"{cue}_sound": "sound" for cue in CUES}
    game = read_fields("data/game.txt", read_rows("data/game.txt"), usages)
    sheet = links.picture(game["sheet"][0], FRAMES_PER_LOOK, TILE)
    icons = links.picture(game["icons"][0], size=TILE)
    looks = sheet.width * sheet.height // TILE**2 // FRAMES_PER_LOOK
    icon_count = icons.width * icons.height // TILE**2
    skills = read_abilities("data/skills.txt", SKILL_EFFECTS, icon_count, links)
    people = read_people(looks, links)
    content = Content(
        first_map=game["maps"][0].text,
        first_party=[links.use("member", cell) for cell in distinct(game["party"])],
        first_coins=game["coins"][0].number(),
        steps=[links.use("text", cell, "goal.") for cell in distinct(game["steps"])],
        levels=[cell.number() for cell in game["levels"]],
        defeat=links.use("script", game["defeat"][0]),
        title=links.picture(game["title"][0]),
        sheet=sheet,
        icons=icons,
        cues={cue: links.use("sound", game[f"{cue}_sound"][0]) for cue in CUES},
        pictures=links.pictures,
        maps={cell.text: read_map(cell, people, links) for cell in distinct(game["maps"])},
        scripts=read_scripts("data/scripts.txt", links),
        people=people,
        members=read_members(looks, skills, links),
        enemies=read_enemies(skills, links),
        items=read_abilities("data/items.txt", ITEM_EFFECTS, icon_count, links),
        languages=read_languages(game["languages"], links),
    )
    for step in game["steps"]:
        if step.text in content.items:  # a condition could mean either
            raise step.error(f"'{step.text}' is both a step and an item")
    links.check(
        {
            "text": content.languages[game["languages"][0].text],
            "map": content.maps,
            "script": content.scripts,
            "step": content.steps,
            "item": content.items,
            "condition": {*content.steps, *content.items},
            "person": people,
            "member": content.members,
            "speaker": {*people, *content.members},
            "enemy": content.enemies,
        }
    )
    check_doors(content.maps, content.scripts.values())
    return content


def distinct(row: Row) -> Row:
    for index, cell in enumerate(row):
        if any(cell.text == earlier.text for earlier in row[:index]):
            raise cell.error(f"'{cell.text}' is given twice")
    return row


def read_abilities(
    file: str, effects: tuple[str, ...], icons: int, links: Links
) -> dict[str, Ability]:
    abilities = {}
    for name, icon, cost, effect, power in read_table(file, "icon cost effect power"):
        links.use("text", name, "name.")
        links.use("text", name, "about.")
        abilities[name.text] = Ability(
            name.text,
            icon.number(1, icons) - 1,
            cost.number(),
            effect.one_of(effects),
            power.number(),
        )
    return abilities


def read_people(looks: int, links: Links) -> dict[str, Person]:
    table = read_table("data/people.txt", "look script since until")
    return {
        name.text: Person(
            links.use("text", name, "name."),
            look.number(1, looks) - 1,
            links.use("script", script),
            links.maybe("step", since),
            links.maybe("step", until),
        )
        for name, look, script, since, until in table
    }


def read_stats(cells: list[Cell]) -> Stats:
    return Stats(cells[0].number(1), *(cell.number() for cell in cells[1:]))


def read_members(looks: int, skills: dict[str, Ability], links: Links) -> dict[str, Member]:
    members: dict[str, Member] = {}
    for name, look, *stats, skill in read_table("data/party.txt", f"look {STATS} skill"):
        if len(members) == MOST_FIGHTERS:
            raise name.error(f"a party has at most {MOST_FIGHTERS} members")
        pairs = [cell.split("+") for cell in stats]
        for cell, pair in zip(stats, pairs, strict=True):
            if len(pair) != 2:
                raise cell.error(f"'{cell.text}' must be a start and a gain per level, as in 20+4")
        members[name.text] = Member(
            links.use("text", name, "name."),
            look.number(1, looks) - 1,
            read_stats([start for start, _ in pairs]),
            Stats(*(gain.number() for _, gain in pairs)),
            skills[skill.one_of(skills)],
        )
    return members


def read_enemies(skills: dict[str, Ability], links: Links) -> dict[str, Enemy]:
    table = read_table("data/enemies.txt", f"picture {STATS} skill experience coins")
    return {
        name.text: Enemy(
            links.use("text", name, "name."),
            links.picture(picture, columns=2),
            read_stats(stats),
            skills.get(skill.one_of([*skills, NOTHING])),
            experience.number(),
            coins.number(),
        )
        for name, picture, *stats, skill, experience, coins in table
    }
