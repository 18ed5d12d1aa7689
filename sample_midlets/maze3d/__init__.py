"""Maze 3D: a first-person maze from a software renderer that fills only triangles.

Find the glowing door of each of three mazes, and the gems on the way. Read `camera` first, for
the geometry; then `mesh` for drawing, `sight` and `scene` for depth order, and `canvas` for the
loop. `levels` and `themes` hold the content.
"""
