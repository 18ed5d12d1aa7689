"""Ports a MIDlet's Java source to Python. docs/porting.md describes the result.

The work is in stages, and each imports only from those before it:

1. `java` parses the files, and resolves every name and type. That gives a tree of our own.
2. `analysis` finds what the whole program allows: where a number can overflow, which loops are
   ranges, which names are free, and which static fields need no initialiser.
3. `python` writes the modules.

`translate` runs those three. `layout` finds the parts of a Java project, and `project` writes the
new one.
"""
