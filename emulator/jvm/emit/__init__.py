"""Turns a method's basic blocks into Python source, and compiles it.

`translator.translate` takes one method through all the stages. Python has no `goto`, so `structure`
arranges the blocks into a tree of loops, ifs and trys, which `writer` writes out. When that cannot
be done, `writer` writes a dispatch loop, which is slower but serves for any method.
"""
