"""Finds out what the whole program allows, so that each line can be written plainly.

`Facts` holds the result of every module here.
"""
