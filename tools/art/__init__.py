"""Draws the samples' PNGs. From the project's root: `python -m tools.art.bricks`."""
