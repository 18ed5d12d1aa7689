"""Connects classes to each other and to the API."""
