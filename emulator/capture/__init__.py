"""Records the LCD as an animated GIF: `video` times the frames, and `gif` encodes them."""
