"""Keeps record stores in a data folder, in one SQLite file for each game.

`Shelf` is the entry point. It asks `game_index` which game a suite is, which `identity` decides for
one that is new or has changed. It then opens that game's `suite_file`. `snapshot` converts stores
to and from JSON, for recordings and exported saves.
"""

from emulator.backends.storage.shelf import Shelf

__all__ = ["Shelf"]
