"""Turns what the user names into a suite: a program's attributes, resources and MIDlet class.

`finder.open_suite` picks the kind of `base.Suite`. `jar` serves a JAR, through `archive`,
`descriptor` and `midlets`, and hands its classes to `emulator.jvm`. `python` serves Python source,
which `importer` loads afresh at each launch, once `instrument` has added the loop ticks, or the
charges of `costs` and `bulk`. `pack` serves the same from a `.midp` file.
"""
