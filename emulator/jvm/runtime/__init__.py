"""What translated code calls as it runs. `Machine` puts these helpers among its globals.

`arrays`, `numeric`, `exceptions` and `locks` do the instructions that are too long to write inline.
`natives` has the API methods that a JAR gets in place of `midp`'s own, and the helpers for strings.
`memory_limit` and `recursion_limit` keep a runaway JAR from exhausting the host.

Java's values are Python's where they can be. Null is None. A boolean, byte, char, short, int or
long is an `int`. A string is a `str` with one element for each UTF-16 unit, and an array is a list.
"""
