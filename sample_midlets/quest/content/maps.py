"""Map files and their tile sets."""

from collections.abc import Iterable

from .events import USAGES, check_group, read_event
from .links import Links
from .model import TILE, Event, Map, Person, Square, TileSet
from .table import Cell, DataError, Row, read_fields, read_rows

TILE_FIELDS = {"picture": "picture", "solid": "tiles...", "wild": "tiles...", "animate": "tiles..."}
MAP_FIELDS = {
    "tiles": "name",
    "start": "x y",
    "outside": "tile",
    "music": "sound",
    "backdrop": "picture",
    "overlay": "picture",
    "encounters": "steps enemies...",
}
CELL_USAGES = {"block": "", "fire": "", "person": "person", "once": "number?", **USAGES}


def read_tile_set(name: Cell, links: Links) -> TileSet:
    file = f"data/tiles/{name.text}.txt"
    fields = read_fields(file, read_rows(file, name), TILE_FIELDS, ("solid", "wild", "animate"))
    picture = links.picture(fields["picture"][0], size=TILE)
    count = picture.width * picture.height // TILE**2

    def tiles(field: str) -> frozenset[int]:
        spans = [
            [end.number(1, count) for end in cell.split("-")] for cell in fields.get(field, [])
        ]
        return frozenset(tile for span in spans for tile in range(min(span), max(span) + 1))

    animations = [
        [tile.number(1, count) for tile in cell.split("+")] for cell in fields.get("animate", [])
    ]
    return TileSet(picture, count, tiles("solid"), tiles("wild"), animations)


def read_square(cell: Cell, tiles: TileSet, people: dict[str, Person], links: Links) -> Square:
    number, *written = cell.split("|")
    tile = number.number(1, tiles.count)
    blocked, on_fire, person, spent_tile = tile in tiles.solid, False, None, 0
    events = []
    for part in written:
        row = part.split(":")
        event = read_event(row, links, CELL_USAGES)
        if event.verb == "block":
            blocked = True
        elif event.verb == "fire":
            on_fire = True
        elif event.verb == "person":
            person = people.get(event.args[0])  # links reports an unknown one
        else:
            events.append(event)
            if event.verb == "once" and event.args:
                spent_tile = row[1].number(1, tiles.count)
    if events and blocked and not on_fire:
        raise cell.error("nobody can step on this cell, so its events need 'fire'")
    as_written = cell.text.partition("|")[2]
    return Square(tile, blocked, tuple(events), on_fire, person, spent_tile, as_written)


def read_map(name: Cell, people: dict[str, Person], links: Links) -> Map:
    file = f"data/maps/{name.text}.txt"
    rows = read_rows(file, name)
    split = next((index for index, row in enumerate(rows) if row[0].text == "cells"), len(rows))
    header, grid = rows[:split], rows[split + 1 :]
    if not grid:
        raise DataError(f"{file}: the line 'cells' and the rows below it are missing")
    fields = read_fields(file, header, MAP_FIELDS, ("backdrop", "overlay", "encounters"))
    tiles = read_tile_set(fields["tiles"][0], links)

    calm, *groups = fields.get("encounters") or (None,)
    encounters = [group.split("+") for group in groups if group]
    for group in encounters:
        check_group(group)
    x, y = fields["start"]
    result = Map(
        name=links.use("text", name, "place."),
        tiles=tiles,
        start=(x.number(0, len(grid[0]) - 1), y.number(0, len(grid) - 1)),
        outside=Square(fields["outside"][0].number(1, tiles.count), blocked=True),
        music=links.use("sound", fields["music"][0]),
        backdrop=links.picture(fields["backdrop"][0]) if "backdrop" in fields else None,
        overlay=links.picture(fields["overlay"][0]) if "overlay" in fields else None,
        calm_steps=calm.number(1) if calm else 0,
        encounters=[[links.use("enemy", cell) for cell in group] for group in encounters],
        rows=read_grid(grid, tiles, people, links),
    )
    check_arrival(result, *result.start, x)
    return result


def read_grid(
    grid: list[Row], tiles: TileSet, people: dict[str, Person], links: Links
) -> list[list[Square]]:
    squares: dict[str, Square] = {}  # cells that are written alike share one Square
    width = len(grid[0])
    for row in grid:
        if len(row) != width:
            cell = row[min(width, len(row) - 1)]
            raise cell.error(f"this row has {len(row)} cells, and the first has {width}")
        for cell in row:
            if cell.text not in squares:
                squares[cell.text] = read_square(cell, tiles, people, links)
    return [[squares[cell.text] for cell in row] for row in grid]


def check_arrival(target: Map, x: int, y: int, source: Cell) -> None:
    if target.at(x, y).blocked:
        raise source.error(f"{x},{y} is blocked or outside the map '{target.name}'")


def check_doors(maps: dict[str, Map], scripts: Iterable[list[Event]]) -> None:
    events = [event for script in scripts for event in script]
    for each in maps.values():
        events += [event for row in each.rows for square in row for event in square.events]
    for verb, args, source in events:
        if verb == "go" and len(args) == 3:
            check_arrival(maps[args[0]], int(args[1]), int(args[2]), source)
