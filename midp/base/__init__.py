"""The root of Java's class tree, and its exceptions. Everything else stands on this."""
