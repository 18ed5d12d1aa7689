"""The screens of the emulator's own menus. Each is a `List` of the phone, from `row_list`.

`games` is the library, whose rows lead to a `game_page`, and `browser` finds more games. `in_game`
is the menu over a running game. Both lead to `slots`, and to `settings` and its `keys`.
"""
