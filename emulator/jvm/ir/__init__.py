"""The form that a method has between bytecode and Python."""
