"""Reads Mascot Capsule's three kinds of file. docs/micro3d.md says what is known of each."""
