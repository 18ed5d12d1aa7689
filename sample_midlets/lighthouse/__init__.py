"""Lighthouse: an animated 3D scene from a `.m3g` file, drawn with `midp.m3g`.

Read `scene` first, for the 3D; then `canvas` for the loop, the keys and the 2D on top.
"""
