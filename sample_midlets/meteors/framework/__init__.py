"""Screens, objects and input for a game in a world of fixed size. It knows no rules."""
