"""Reads the M3G file format, for `Loader`.

`loading` follows one call from file to file, and `sources` fetches each. `sections` splits a file
into the bytes of its objects, `fields` reads the values in those, and `table` keeps the objects
that `nodes`, `appearances`, `geometry` and `animation` make of them, with `inherited`. Those use
only the public API, so a file cannot hold a value that the API would refuse. `pictures` reads PNG
and JPEG, and `limits` bounds the work.

A comment such as "section 6.3" cites the file format's specification, which is part of JSR 184.
"""
