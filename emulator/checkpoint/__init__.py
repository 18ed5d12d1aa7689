"""Copies a running program, threads included, so that a state loads without a replay.

A checkpoint is only a cache. Whatever cannot be copied exactly raises `CannotCheckpoint`, and that
moment is skipped. docs/replay.md describes how they are used.

- `graph` writes and reads the objects, by the recipes of `recipes`, `classes`, `sets`,
  `library_objects` and `phone_objects`. Those that all runs share go by the names in `names`.
- `frames` copies suspended functions. `sites` finds where each has stopped, and `rest` compiles
  what it has left to do.
- `background` takes a checkpoint without holding up play, `timeline` keeps those of a run in
  memory, and `cache` keeps those of a state on disk.
"""
