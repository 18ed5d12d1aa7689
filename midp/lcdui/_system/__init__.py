"""The phone's side of the user interface: events, keys, soft keys and the LCD. Not API."""
