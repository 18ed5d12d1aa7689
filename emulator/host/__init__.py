"""Small helpers for the computer's files, terminal and Python."""
