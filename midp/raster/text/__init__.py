"""Bitmap fonts, and text drawn in them."""
