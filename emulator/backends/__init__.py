"""Storage, sound and the network for real."""
