"""Chooses which program a handset runs: from a menu, after a restart, or when its files change.

`launcher` decides what runs next. There are two kinds of menu, the samples and the MIDlets of one
suite: `listing` gathers their rows, and `menu` is the MIDlet that shows them. `file_watcher`
notices saved files for `--watch`.
"""
