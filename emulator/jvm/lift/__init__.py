"""Lifts bytecode into basic blocks of Python statements, one instruction at a time.

`lifter.Lifter` follows the control flow, and lifts the jumps, returns and throws itself. It hands
every other instruction to a function that takes the `OperandStack` and the instruction's arguments.
Those are in `stack_ops` (locals, the stack, monitors), `arithmetic`, `array_ops` and `member_ops`
(constants, classes, fields, calls). `metering` writes the statements that take phone time, which
`costs` works out for the `real` pace.

Three modules are there only for speed. `concatenation` removes the buffer from `a + b` on strings,
`loop_counters` finds the range of a `for` loop's counter, and `inlining` replaces the calls of
small arithmetic methods.
"""
