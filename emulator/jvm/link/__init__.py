"""Connects a JAR's classes to each other and to the API.

`loader` makes a Python class for each Java class, and gives the lifter a symbol for each field and
method. `namespace` makes those symbols, and has the globals in which translated code runs.

`bridge` writes the code for calls from the JAR into `midp`. `overrides` serves the calls that come
back, such as `paint`. Both convert values as the member's descriptor dictates, so a new API method
needs no code here.
"""
