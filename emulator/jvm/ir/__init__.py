"""The intermediate representation: the form that a method has between bytecode and Python source.

It is made of pieces of Python text. A `values.Value` is an expression. An
`operand_stack.OperandStack` holds those as the JVM's stack would, and collects the statements that
use them. A `blocks.Block` is such a run of statements, with the jumps that end it. `lift` makes the
blocks, and `emit` consumes them.
"""
