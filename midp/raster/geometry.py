"""The two ways that a rectangle is written, and the bits of a transform."""

Rect = tuple[int, int, int, int]
"""x, y, width and height."""

Box = tuple[int, int, int, int]
"""Left, top, right and bottom. The right column and the bottom row are just outside the box."""

FLIP_Y, FLIP_X, SWAP_AXES = 1, 2, 4
"""A transform is one of the eight `Sprite.TRANS_` constants, whose value is a set of these bits.

The flips are applied first. Swapping the axes then makes the width the height.
"""
