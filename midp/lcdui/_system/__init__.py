"""The phone's side of the user interface: input, the event queue and the LCD. Not API.

A key press travels through these modules:

1. `input_router` receives it from the handset, and posts it to the event queue. `keypad` keeps
   track of the keys that are down, and repeats them.
2. `events` runs it on the event thread, where the router gives it to the open `command_menu`, to
   the command that `soft_keys` has put on that key, or to the visible `view`. The view of a
   `Canvas` calls `keyPressed`.
3. If the MIDlet then calls `repaint`, `display_manager` posts a frame event, which calls `paint`
   with the `Graphics` from `paint_graphics`.
4. `paint` draws in a back buffer. `lcd` copies that to the screen, between the `bars`.

The rest support these: `drawing` has shapes and text wrapping, `alarm` is a timer,
`ticker_scroller` moves the ticker, and `effects` has the vibrator and the backlight.

Times are on the phone's clock, and in microseconds unless a name says `millis` or `MS`.
"""
