"""Writes the Python for a resolved and analysed program.

`modules` lays out the files and their imports, `classes` writes each class, and `statements` and
`expressions` write its code. They produce `Line` objects, which `lines` turns into text.
"""
