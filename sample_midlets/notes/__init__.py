"""Notes: the phone's own screens, and a record store.

FIRE starts a note. Read `main` first, for how one screen leads to the next; then `screens` for
the List, TextBox, Form and Alerts, and `notebook` for the records.
"""
