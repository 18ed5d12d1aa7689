"""The views of the high-level screens, and their layout."""
