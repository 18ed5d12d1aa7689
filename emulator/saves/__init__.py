"""Everything that is saved for a game besides its record stores: states, undo steps and backups.

- `states` has the numbered slots of save states, and `history` the undo steps. Both are recordings,
  written through `files`. `places` has the state in which each game was left, and `notes` the
  picture and date of a state.
- `backups` copies a game's record stores before something replaces them.
- `run_storage` gives a running MIDlet its record stores: the real ones, or copies in a replay.
- `catalogue` lists all of these for `midp saves`, and `bundle` exports and restores them.

docs/saves.md describes the data folder.
"""
