"""The artwork and music of the quest sample: `python -m tools.art.quest` writes them."""

from . import quest_indoors, quest_outdoors
from .pixels import SAMPLES, Picture, save
from .quest_figures import figures, icons
from .quest_monsters import monsters
from .quest_music import tunes
from .quest_pen import sheet
from .quest_scenes import scenes


def tile_set(groups: dict[str, list[Picture]]) -> Picture:
    """Ten across, so that a tile's number can be read off the picture."""
    return sheet([tile for group in groups.values() for tile in group], 10)


def pictures() -> dict[str, Picture]:
    return {
        "outdoors": tile_set(quest_outdoors.tiles()),
        "room": tile_set(quest_indoors.room()),
        "cave": tile_set(quest_indoors.cave()),
        "people": sheet(figures(), 8),
        "items": sheet(icons(), 8),
        **monsters(),
        **scenes(),
    }


if __name__ == "__main__":
    save("quest/art", pictures())
    for name, midi in tunes().items():
        (SAMPLES / "quest" / "music" / f"{name}.mid").write_bytes(midi)
