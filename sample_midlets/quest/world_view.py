"""The map, seen from above. The hero stays at the centre and the world moves.

The work in a frame depends on the size of the screen, never on the size of the map.
"""

from midp.lcdui import Graphics, Image
from midp.lcdui.game import Sprite, TiledLayer

from . import drawing as d
from .content.model import FRAMES_PER_LOOK, TILE, Person, Picture, TileSet
from .state import Facing, State
from .ui import Ui

BANNER_FRAMES = 75
TICKS_PER_POSE = 12
FIRST_FRAMES = {facing: 2 * index for index, facing in enumerate(Facing)}


class WorldView:
    def __init__(self, ui: Ui, state: State) -> None:
        self.ui, self.screen, self.state = ui, ui.screen, state
        self.left, self.top = (self.screen.width - TILE) // 2, (self.screen.height - TILE) // 2
        # Cells on each side of the hero: enough to reach the edge, and one to scroll in.
        self.reach_x, self.reach_y = -(-self.left // TILE) + 1, -(-self.top // TILE) + 1
        self.hero = Sprite(ui.sheet, TILE, TILE)
        self.hero.setPosition(self.left, self.top)
        self.pose = -1
        self.tiles: TileSet = state.map.tiles
        picture = self.tiles.picture.load()  # once, since two copies would not fit a K700
        self.ground = TiledLayer(2 * self.reach_x + 1, 2 * self.reach_y + 1, picture, TILE, TILE)
        self.slots: list[int] = []  # the layer's animated tiles, which every tile set reuses
        self.animated: dict[int, int] = {}
        self.beat = -1
        self.people: list[tuple[Person, int, int]] = []
        self.listener: Person | None = None
        self.lag = 0  # how many pixels of the last step remain to be scrolled
        self.picture: Picture | None = None
        self.banner, self.banner_until = "", 0
        self.debug = False
        self.use_tiles(picture)
        self.refill()

    def use_tiles(self, picture: Image) -> None:
        tiles = self.state.map.tiles
        self.ground.setStaticTileSet(picture, TILE, TILE)
        if tiles.count < self.tiles.count:  # MIDP then deletes the animated tiles
            self.slots.clear()
        while len(self.slots) < len(tiles.animations):
            self.slots.append(self.ground.createAnimatedTile(0))
        firsts = (frames[0] for frames in tiles.animations)
        self.animated = dict(zip(firsts, self.slots, strict=False))
        self.tiles, self.beat = tiles, -1

    def refill(self) -> None:
        """Copies the part of the map round the hero into the layer."""
        state = self.state
        if state.map.tiles is not self.tiles:
            self.ui.scenes.clear()  # to make room for two tile sets at once
            self.use_tiles(state.map.tiles.picture.load())
        square_at, set_cell, animated = state.map.at, self.ground.setCell, self.animated
        left, top = state.x - self.reach_x, state.y - self.reach_y
        self.people = []
        for row in range(2 * self.reach_y + 1):
            for column in range(2 * self.reach_x + 1):
                square = square_at(left + column, top + row)
                tile = square.tile
                if square.spent_tile and (state.map.name, left + column, top + row) in state.spent:
                    tile = square.spent_tile
                set_cell(column, row, animated.get(tile, tile))
                if square.person and (person := state.person_on(square)):
                    self.people.append((person, column * TILE, row * TILE))

    def announce(self, text: str) -> None:
        self.banner, self.banner_until = text, self.screen.ticks + BANNER_FRAMES

    def paint(self, g: Graphics) -> None:
        screen, state = self.screen, self.state
        if self.picture:
            paint_picture(g, self.ui.scene(self.picture), screen.width, screen.height)
            return
        beat = screen.ticks // TICKS_PER_POSE
        if beat != self.beat:
            self.beat = beat
            for slot, frames in zip(self.slots, self.tiles.animations, strict=False):
                self.ground.setAnimatedTile(slot, frames[beat % len(frames)])
        dx, dy = state.facing.value
        x = self.left - self.reach_x * TILE + dx * self.lag
        y = self.top - self.reach_y * TILE + dy * self.lag
        self.ground.setPosition(x, y)
        self.ground.paint(g)
        for person, across, down in self.people:
            pose = FIRST_FRAMES[state.facing.opposite] if person is self.listener else beat % 2
            d.stamp(g, self.ui.figure, person.look * FRAMES_PER_LOOK + pose, x + across, y + down)
        self.paint_hero(g)
        if state.map.overlay:
            overlay = self.ui.scene(state.map.overlay)
            g.drawImage(overlay, screen.width // 2, screen.height // 2, d.MIDDLE)
        if self.debug:
            self.paint_debug(g)
        elif screen.ticks < self.banner_until:
            d.paragraph(g, self.banner, 0, 0, screen.width, d.GOLD)

    def paint_hero(self, g: Graphics) -> None:
        leader = self.ui.content.members[self.state.party[0].kind.name]
        pose = leader.look * FRAMES_PER_LOOK + FIRST_FRAMES[self.state.facing]
        if pose != self.pose:
            self.pose = pose
            self.hero.setFrameSequence([pose, pose + 1])
        self.hero.setFrame(self.lag >= TILE // 2)
        self.hero.paint(g)

    def paint_debug(self, g: Graphics) -> None:
        state = self.state
        lines = (
            f"{state.map.name} {state.x},{state.y}",
            f"step {state.step}",
            f"here {state.map.at(state.x, state.y).written or '-'}",
            f"ahead {state.map.at(*state.ahead()).written or '-'}",
        )
        rows = [row for line in lines for row in d.wrap(line, self.screen.width - 4)]
        g.setColor(d.NIGHT)
        g.fillRect(0, 0, self.screen.width, len(rows) * d.LINE + 2)
        for index, row in enumerate(rows):
            d.write(g, row, 2, 1 + index * d.LINE, d.GREEN)


def paint_picture(g: Graphics, picture: Image, width: int, height: int) -> None:
    g.setColor(d.NIGHT)
    g.fillRect(0, 0, width, height)
    g.drawImage(picture, width // 2, height // 2, d.MIDDLE)
