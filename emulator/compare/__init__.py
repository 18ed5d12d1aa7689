"""Runs two MIDlets on the same input, and finds where they first differ.

`compare` does what the `midp compare` command does, and returns a `Comparison`.
"""

# `plan` decides the input. A `ProgramRun` feeds it to one program, and turns what that does into
# `events`. `matcher` advances two runs together and matches their events. For the first that do
# not match, `explanation` finds the words, `drawing` the code, and `picture` the pixels.
# `lockstep` puts these together.

from emulator.compare.comparison import Comparison
from emulator.compare.lockstep import compare

__all__ = ["Comparison", "compare"]
