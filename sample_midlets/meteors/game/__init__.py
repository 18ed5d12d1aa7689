"""The rules. Nothing here draws, sounds or reads a key."""
