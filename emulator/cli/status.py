"""Exit statuses."""

RAN = 0
CRASHED = 1
BAD_INPUT = 2
SIGNALLED = 128
"""Plus the signal's number."""
INTERRUPTED = 130
