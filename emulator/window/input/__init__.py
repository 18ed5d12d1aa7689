"""Turns the computer's keyboard, mouse and gamepads into the phone's input, and into hotkeys.

`sdl_events` fetches events, and `host_input` acts on each. It asks `bindings` for the action of a
key or button: a key of the phone or a hotkey, as listed in `keymap`. `held_keys` then presses and
releases the phone's keys on the handset. `layouts` and `gamepads` say which key or button an event
is about.
"""
