"""The limits of this M3G, which `Graphics3D.getProperties` reports."""

MAX_LIGHTS = 8
MAX_VIEWPORT = 1024
MAX_TEXTURE = 1024
MAX_SPRITE_CROP = 1024
MAX_BONES_PER_VERTEX = 4
TEXTURE_UNITS = 2

MAX_VERTICES = 65535
"""The specification sets this one."""
