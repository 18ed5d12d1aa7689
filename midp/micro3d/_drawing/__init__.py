"""Turns figures and primitives into triangles for `midp.raster3d`.

- A drawing call copies its layout and effect into a `RenderState`, from `state`. A `command_list`
  changes that copy as it goes.
- `projection` takes points into the view and onto the screen, and `looks` gives them colours.
- `model` poses a figure, by `animation`, and picks the triangles that show. `primitives` reads the
  arrays of the five primitives, and `shapes` makes triangles of them.
- `scene` keeps everything until a flush. There is no depth buffer: it sorts whole polygons.

As in `midp.raster3d`, an array's shape is (components, corners, polygons).
"""
