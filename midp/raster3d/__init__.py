"""Draws triangles with numpy, for both 3D APIs. It follows the rules of OpenGL 1.3.

An API transforms, lights and culls its own vertices. It then hands over batches of triangles in
"clip space", where a corner is (x, y, z, w) and is in view if x, y and z all lie from -w to w.

- `batch` defines a `Batch`, and the `DrawStyle` that says how its pixels are coloured and blended.
- `drawing` has `draw`, which uses a depth buffer, and `draw_far_to_near`, which sorts.
- `charges` counts phone time. An API charges for its meshes, and pixels are charged as they are
  drawn.
- `triangles` finds the "fragments": the pairs of a triangle and a pixel that it covers. `shading`
  colours them, with the help of `textures`.
- `frame_buffer` holds the result, which `target` copies from and to the bitmap of a `Graphics`.

Arrays have a row for each component, so that the long axis comes last, where numpy is fast.

Frames must be the same on every computer. numpy's elementwise `+ - * /` and `sqrt` are, whatever
vector instructions it picks. Its `@`, `dot`, float `sum`, `sin`, `exp` and `power` are not, so they
are never used: `functions` has what is needed in their place. For the sine of a single number,
`math` serves, as it does for `Math.sin`.
"""
