"""Builds the Java fixtures of tests/emulator/jvm: `python -m tools.jvm.build`."""
