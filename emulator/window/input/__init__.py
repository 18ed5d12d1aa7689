"""The keyboard, mouse and gamepads."""
