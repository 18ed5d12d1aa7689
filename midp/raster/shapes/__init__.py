"""Works out which pixels each shape covers, by the rules in tests/conformance/README.md.

A shape is a function that takes a window and the shape's measurements, and yields horizontal spans
of pixels. The window is the clip, in the shape's own coordinates. It only saves work on rows that
cannot show: it never changes which pixels belong to the shape, and a span may reach outside it.

`straight` has the shapes with straight edges, and `curves` the rest. `cache` keeps small shapes as
surfaces, which `Painter` can then draw with one blit.
"""
