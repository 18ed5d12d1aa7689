"""Reads class files."""
