"""Bricks: a game in the style of MIDP 1, with no thread and no game package.

LEFT and RIGHT move the paddle, and FIRE serves. A stylus does both. Read `canvas` first, for the
loop and the keys; then `game` for the rules, `view` for the drawing, and `sheet` for sprites cut
out with the clip.
"""
