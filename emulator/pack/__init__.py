"""Makes a project into one file, for `midp pack`. `emulator.suite.pack` has the format.

`packer` does the steps in order. `references` finds what the source imports and names, and `trial`
what a short run reads. From those, and the `rules` on what stays behind, `selection` chooses the
files. `executable` has PyInstaller build a program around a pack.
"""
