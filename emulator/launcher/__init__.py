"""Chooses which program a handset runs: from a menu, after a restart, or when its files change.

`launcher` decides what runs next, with the settings of each game, and has `place_keeper` keep the
place of each game that is left. A menu is a MIDlet, in `menu`, whose screens are in `screens`: the
library, the MIDlets of one suite, and the menu inside a game. `file_watcher` notices saved files
for `--watch`.
"""
