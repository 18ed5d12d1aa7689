"""Builds the Java fixtures of tests/jvm: `python -m tools.jvm.build`."""
