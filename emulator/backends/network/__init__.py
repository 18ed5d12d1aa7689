"""The computer's network."""
