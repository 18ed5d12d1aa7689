"""The exit statuses of `midp`. docs/cli.md says when each is given."""

RAN = 0
CRASHED = 1
DIFFERENT = 1
INCOMPLETE = 1
BAD_INPUT = 2
SIGNALLED = 128
"""A run that a signal ends has this status plus the signal's number."""
INTERRUPTED = 130
