"""Stores and draws pixels. It is the only part of `midp` that uses pygame, and so SDL.

Colours are RGB565, as on the handset's display: 16 bits a pixel, of which 5 are red, 6 green and 5
blue. Names shorten that to 565, and 0xRRGGBB to 888. A "surface" is pygame's block of pixels, and
to "blit" is to copy one surface onto another.

- `bitmap` holds the pixels of one `Image`, and `decode` makes a bitmap from a file.
- `painter` draws on a bitmap for one `Graphics`, with the help of `shapes` and `text`.
- `blender` and `alpha_surface` add the translucent drawing that Nokia's API allows.
- `colour` converts single colours, and `argb` whole blocks of pixels. `unchanged_arrays` saves
  converting the same block twice.
- `charges` works out what drawing would take on the real phone.
- `geometry` defines rectangles and transforms, and `limits` the largest image.
- `registry` lists a phone's bitmaps, so that their memory and drawing can be measured.

For example, `Graphics.drawImage` turns its anchor and translation into a corner on the target
bitmap, has its `Painter` put the clip on that bitmap's surface, and blits the image's
`Bitmap.blit_source` there.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

# The original pygame installs into the same folder, and draws clipped shapes differently.
if not getattr(pygame, "IS_CE", False):
    raise ImportError(
        "midp needs pygame-ce, but the original pygame is installed in its place. Run: "
        "pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
    )
