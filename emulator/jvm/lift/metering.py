"""Writes the statements by which a method's code takes phone time, for either kind of meter."""

from emulator.jvm.classfile.reader import Member, Pool
from emulator.jvm.ir.blocks import Block
from emulator.jvm.lift.costs import Charge, Prices, plan_charges

COUNTER = "left"
"""The variable that is the counter of a `CostMeter`."""


class TickMetering:
    """A tick for each jump backwards in the bytecode. An empty string stands for no statement."""

    def on_edge(self, source: Block, target: int) -> str:
        return "if next(ticks): preempt()" if target <= source.last_pc else ""

    def on_exit(self, block: Block) -> str:
        """The statement that comes before a block's `return` or `raise`."""
        return ""


class CostMetering:
    """The charges of the `real` pace."""

    def __init__(self, method: Member, pool: Pool, prices: Prices) -> None:
        self._charges = plan_charges(method, pool, prices)
        # An edge into a handler, or of a subroutine, may close a loop that the plan does not show.
        self._unplanned = Charge(round(prices.speed.bytecode_ns), closes_loop=True)

    def on_edge(self, source: Block, target: int) -> str:
        cost, closes_loop = self._charges.edges.get((source.key, target), self._unplanned)
        if closes_loop:
            return f"if ({COUNTER} := {COUNTER} - {cost}.0) < 0.0: preempt()"
        return _subtract(cost)

    def on_exit(self, block: Block) -> str:
        return _subtract(self._charges.exits.get(block.key, 0))


def _subtract(nanoseconds: int) -> str:
    # CPython does arithmetic on floats faster than on large ints, and whole ones are exact.
    return f"{COUNTER} -= {nanoseconds}.0" if nanoseconds else ""
