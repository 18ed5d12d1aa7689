"""Runs every analysis on a program."""

from emulator.port.analysis.counters import countings
from emulator.port.analysis.defaults import DefaultArguments
from emulator.port.analysis.features import find_features
from emulator.port.analysis.flows import Bodies, Flows
from emulator.port.analysis.initialisers import Initialisers
from emulator.port.analysis.loops import range_loops
from emulator.port.analysis.names import Names
from emulator.port.analysis.nulls import Nulls
from emulator.port.analysis.numbers import Numbers
from emulator.port.analysis.overrides import Families
from emulator.port.java.model import Variable
from emulator.port.java.program import JavaProgram
from emulator.port.java.tree import code_of


class Facts:
    """All that is known of a program whose code has been resolved."""

    def __init__(self, program: JavaProgram) -> None:
        self.program, classes = program, program.classes
        self.code: Bodies = {member: nodes for cls in classes for member, nodes in code_of(cls)}
        nodes = [node for each in self.code.values() for node in each]
        counting = list(countings(nodes))
        local = [each for each in counting if isinstance(each.counter, Variable)]
        self.features = find_features(nodes)
        self.overrides = Families(classes)
        self.initialisers = Initialisers(classes, self.code, self.features)
        self.flows = Flows(self.code, self.overrides, self.initialisers.may_be_unset)
        self.numbers = Numbers(
            self.flows, {each.name for each in self.overrides.api_overridden}, local
        )
        self.nulls = Nulls(self.flows)
        self.ranges = range_loops(self.code, counting, self.numbers, self.overrides)
        self.safe_steps = {e.step_statement.value for e in local if self.numbers.counts_safely(e)}
        """The new values of loop counters that stop before they overflow."""
        self.defaults = DefaultArguments(classes, self.overrides)
        self.names = Names(classes, self.code, self.overrides, self.defaults)
