"""The deterministic machine that a MIDlet runs on.

`phone.Phone` is one running phone, and `phone.current()` is how an API call finds it. It has a
`scheduler` for its threads and clock, `monitors` for Java's locks, and a `profile` that describes
the model. `storage`, `sound` and `network` are the interfaces that the emulator's backends
implement. `timing`, `rules`, `fonts` and `zone` are data that a recording keeps, so that it replays
alike. `meters` and `cpu_usage` count the MIDlet's work, and `heap` and `footprint` its memory.
"""
