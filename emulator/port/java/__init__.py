"""Reads Java source into classes, whose code is a tree with a static type on every expression.

`source` parses a file. `program` collects the classes and their members, with the API's from
`library`. `statements` and `expressions` then resolve each body to the nodes of `tree`. The source
is taken to compile, so this checks only what it needs to know.
"""
