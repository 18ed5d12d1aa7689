"""Pictures and films of the phone."""
