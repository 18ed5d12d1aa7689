"""Quest: a role-playing engine. The game that it plays is the text files under `data/`.

Read `screen` first, for the thread and keys; then `game` for the main loop, `world_view` for the
layers, and `script` for what events do. `content` reads the files.
"""
