"""Shows a handset in a desktop window. `show` and `Window` are the public names.

`Window.step` in window.py is one pass of the loop: it takes SDL's events, runs the phone up to the
present, and draws whatever has changed.

A key press goes from `SdlEvents` to `HostInput`, which asks `Bindings` what it means. A key of the
phone goes on through `HeldKeys` to `Handset.key_down`, and a hotkey to its handler in hotkeys.py.
A frame goes the other way: `NativeWindow.show` copies the LCD into a `PhoneLook`, and if that has
changed, `PhoneView` draws it inside the phone's body. `Rewinder` and `IncomingCall` may give a
`PhoneLook` of their own instead. `ViewControl` changes the choices in `ViewMemory`, by which
`Arrangement` shares out the window and `WindowFrame` sizes it.

There are three subpackages, each of which may import those before it: `skin` draws the phone,
`input` reads the keyboard, mouse and gamepads, and `panels` draws messages and the sidebar. The
modules here use all three.
"""

from emulator.window.window import Window, show

__all__ = ["Window", "show"]
