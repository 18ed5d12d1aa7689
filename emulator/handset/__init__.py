"""`Handset`, and what runs a MIDlet for it.

A `Handset` is the public face. Its `SessionManager` outlives each MIDlet, and starts, replaces and
ends sessions. A `Session` is one run of one MIDlet: it owns the `midp.runtime.phone.Phone` that the
API sees, and records every input on its way there. `restore` replays a save state in a new session.
"""
