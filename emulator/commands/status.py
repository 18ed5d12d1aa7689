"""Exit statuses."""

RAN = 0
CRASHED = 1
BAD_INPUT = 2
INTERRUPTED = 130
