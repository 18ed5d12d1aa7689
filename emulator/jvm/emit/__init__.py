"""Writes and compiles a method as a Python function."""
