"""The user's games: where their files are, when each was played, and its settings.

`collection.GameLibrary` is the list itself, which `database` keeps in library.db. `scan` walks
folders a little at a time, and has `summary` read each file's name and icon. `search` matches
names, and `settings` holds what the user chose for one game. `emulator.launcher` draws it all.

docs/library.md describes the file.
"""
