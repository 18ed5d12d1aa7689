"""Measures and draws text, in bitmap fonts that look the same on every machine.

The fonts are "baked": `tools/bake_fonts.py` rendered them once into the files under `fonts/`.
`font_file` reads those, `families` chooses the file for each character, and `typeface` measures and
draws strings. `index` remembers what was drawn where, so that a screen can be read as text.

The "pen" is the point on the baseline where a glyph starts, and the glyph's "advance" is how far
the pen then moves to the right.
"""
