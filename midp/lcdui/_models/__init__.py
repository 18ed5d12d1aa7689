"""The state and rules of items and screens, with nothing of their look. Not API."""
