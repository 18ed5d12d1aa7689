"""Snake: a MIDP 2 game that draws from its own thread, with the game package.

The joystick or a tap steers. Ten apples open the next garden, and a butterfly is worth a detour.
Read `canvas` first, for the loop; then `game` for the rules, and `scene` for the layers.
"""
