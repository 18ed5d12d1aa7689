"""Charges the real phone's time for M3G's arithmetic, at the `real` pace."""

from midp.runtime.phone import current

# Each is about so many operations on floats.
VISIT = 8
VECTOR = 28
PRODUCT = 64
INVERSE = 128
KEYFRAME = 128


def charge_floats(operations: int) -> None:
    if costs := current().costs:
        costs.spend(operations * costs.speed.float_ns)
