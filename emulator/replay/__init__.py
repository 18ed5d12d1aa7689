"""Recordings, and the save states that are made of them."""
