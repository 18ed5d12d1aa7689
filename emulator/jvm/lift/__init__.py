"""Turns bytecode into blocks of Python statements."""
